package org.coverwright.internal.technique.tree.reader;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.coverwright.TestCase;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.ParameterValue;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.internal.model.domain.ValueType;
import org.coverwright.internal.model.domain.ValueTypes;
import org.coverwright.internal.parameter.MethodSignature;
import org.coverwright.internal.parameter.ValueSlot;
import org.coverwright.internal.parameter.method.NamedInputs;
import org.coverwright.internal.parameter.method.TestMethod;
import org.coverwright.internal.parameter.source.DomainResolver;
import org.coverwright.internal.technique.tree.ClassSelection;
import org.coverwright.internal.technique.tree.TreeInputs;
import org.coverwright.internal.technique.tree.TreeModel;
import org.coverwright.internal.technique.tree.TreeNode;
import org.coverwright.internal.technique.tree.ValueConstraints;
import org.coverwright.internal.technique.tree.format.TreeText;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;

/** Builds a tree from its outline. A classification fills the parameter of its name, or is read from a TestCase. */
final class OutlineTreeBuilder implements TreeInputs {

    private static final Value ABSENT = ValueLabels.constant(null).withLabel("-");
    private static final ValueType TEXT = ValueTypes.of(String.class);

    private final TreeModel tree;
    private final TestMethod method;
    private final NamedInputs nameable;
    private final Map<String, List<TreeNode>> classificationsByInput = new LinkedHashMap<>();
    private final Map<TreeNode, String> inputs = new LinkedHashMap<>();
    private final Map<TreeNode, ClassMembers> members = new HashMap<>();
    private final Map<String, ModelParameter> parameters = new HashMap<>();

    /** The inputs that some cases lack. */
    private final Set<String> optional = new HashSet<>();

    OutlineTreeBuilder(TreeModel tree, List<TreeText> top, TestMethod method) {
        this.tree = tree;
        this.method = method;
        this.nameable = new NamedInputs(method);
        method.signature().inputs().forEach(slot -> classificationsByInput.put(slot.name(), new ArrayList<>()));
        top.forEach(classification -> add(classification, null));
        for (ValueSlot slot : method.signature().inputs()) {
            if (slot.isParameter()
                    && !parameters.containsKey(slot.name())
                    && DomainResolver.declared(slot, method).isPresent()) {
                throw slot.place()
                        .error("the tree has no classification of that name", "Add one, or remove the parameter.");
            }
        }
        classificationsByInput.values().removeIf(List::isEmpty);
        findOptional();
    }

    private void add(TreeText written, @Nullable TreeNode under) {
        Optional<ValueSlot> slot = slotOf(written);
        ModelParameter parameter = slot.map(nameable::parameterOf)
                .orElseGet(() -> new ModelParameter(written.name(), TEXT, Domain.of(TEXT)));
        TreeNode classification = tree.addClassification(written.name(), under);
        List<TreeNode> namesakes = classificationsByInput.computeIfAbsent(parameter.name(), key -> new ArrayList<>());
        if (namesakes.stream().anyMatch(other -> !exclude(other, classification))) {
            throw written.place()
                    .error(
                            "a case could have two classifications named " + DisplayText.quote(written.name()),
                            "Rename one.");
        }
        namesakes.add(classification);
        inputs.put(classification, parameter.name());
        slot.ifPresent(found -> parameters.put(found.name(), parameter));
        List<ClassMembers> classes = written.children().stream()
                .map(child -> ClassMembers.of(child, parameter))
                .toList();
        ClassOverlapCheck.refuse(written.children(), classes);
        for (int i = 0; i < classes.size(); i++) {
            TreeText child = written.children().get(i);
            ClassMembers member = classes.get(i);
            requireSound(child, member, slot);
            TreeNode node =
                    tree.addClass(child.name(), classification, member.value().valid());
            members.put(node, member);
            for (TreeText inner : child.children()) {
                add(inner, node);
            }
        }
        if (classification.children().stream()
                .noneMatch(node -> member(node).value().valid())) {
            throw written.place().error(DisplayText.quote(written.name()) + " has no valid class", "Give it one.");
        }
    }

    private ClassMembers member(TreeNode node) {
        return requireNonNull(members.get(node));
    }

    private Optional<ValueSlot> slotOf(TreeText written) {
        MethodSignature signature = method.signature();
        boolean takesCase = signature.parameters().stream().anyMatch(slot -> slot.type() == TestCase.class);
        Optional<ValueSlot> slot = nameable.find(written.name(), written.place())
                .or(() ->
                        takesCase ? Optional.empty() : Optional.of(signature.require(written.name(), written.place())));
        if (slot.filter(ValueSlot::isExpected).isPresent()) {
            throw written.place()
                    .error(
                            "'" + slot.get().name() + "' is @Expected, and a tree predicts nothing",
                            "Remove @Expected.");
        }
        if (slot.isEmpty()
                && written.children().stream().anyMatch(child -> !child.values().isEmpty())) {
            throw written.place()
                    .error(
                            "the classes of " + DisplayText.quote(written.name())
                                    + " have values, and no parameter gives them a type",
                            "Add a parameter of that name.");
        }
        return slot;
    }

    private void requireSound(TreeText written, ClassMembers member, Optional<ValueSlot> slot) {
        if (!member.value().valid() && !written.children().isEmpty()) {
            throw written.place()
                    .error(
                            "the invalid class " + DisplayText.quote(written.name()) + " has classifications",
                            "Remove them: it gets one case.");
        }
        if (member.value().sample() == null) {
            slot.ifPresent(found -> requireNullable(found, "a class is null"));
        }
    }

    /** Whether the classifications lie under different classes of one classification. */
    private static boolean exclude(TreeNode first, TreeNode second) {
        var chosen = new HashMap<TreeNode, TreeNode>();
        for (TreeNode classification : List.of(first, second)) {
            for (TreeNode above = classification.parent();
                    above != null;
                    above = requireNonNull(above.parent()).parent()) {
                TreeNode other = chosen.put(requireNonNull(above.parent()), above);
                if (other != null && !other.equals(above)) {
                    return true;
                }
            }
        }
        return false;
    }

    private void findOptional() {
        List<TreeNode> top =
                inputs.keySet().stream().filter(node -> node.parent() == null).toList();
        classificationsByInput.keySet().stream()
                .filter(input -> !isAlwaysIn(top, input))
                .forEach(optional::add);
        for (ValueSlot slot : method.signature().inputs()) {
            if (optional.contains(slot.name()) && !isInNamedHolder(slot)) {
                requireNullable(slot, "some cases have no such classification");
            }
        }
    }

    /** A component whose object has a classification too is left out together with that object. */
    private boolean isInNamedHolder(ValueSlot slot) {
        return parameters.values().stream().anyMatch(holder -> slot.path().startsWith(holder.path() + "."));
    }

    private boolean isAlwaysIn(List<TreeNode> classifications, String input) {
        for (TreeNode classification : classifications) {
            boolean always = true;
            for (TreeNode node : classification.children()) {
                always = always && isAlwaysIn(node.children(), input);
            }
            if (always || input.equals(inputs.get(classification))) {
                return true;
            }
        }
        return false;
    }

    private static void requireNullable(ValueSlot slot, String reason) {
        if (!slot.holdsNull()) {
            throw slot.place()
                    .error(
                            reason + ", and the type " + slot.type().getSimpleName() + " cannot say so",
                            slot.howToHoldNull());
        }
    }

    /** The parameters and parts that the classifications fill. */
    List<ModelParameter> filled() {
        return classificationsByInput.keySet().stream()
                .filter(parameters::containsKey)
                .map(parameters::get)
                .toList();
    }

    List<String> optionalParameters() {
        return classificationsByInput.keySet().stream()
                .filter(input -> optional.contains(input) && parameters.containsKey(input))
                .toList();
    }

    /**
     * The inputs that every case has, and then the optional ones from the top of the tree down. In this order, the
     * values before an optional input show which classification it belongs to, so different cases get different ids.
     */
    @Override
    public List<ParameterValue> of(ClassSelection selection) {
        var chosen = new LinkedHashMap<String, ParameterValue>();
        inputs.forEach((classification, input) -> selection
                .classOf(classification)
                .ifPresent(node ->
                        chosen.put(input, new ParameterValue(input, member(node).value()))));
        return Stream.concat(
                        classificationsByInput.keySet().stream().filter(input -> !optional.contains(input)),
                        chosen.keySet().stream().filter(optional::contains))
                .map(input -> requireNonNull(chosen.get(input)))
                .toList();
    }

    /**
     * The cases, with each parameter that none of them names added as absent. JUnit would otherwise have to resolve it.
     */
    List<Case> namingEveryParameter(List<Case> cases) {
        var unnamed = new LinkedHashSet<>(optionalParameters());
        cases.forEach(each -> each.inputs().forEach(input -> unnamed.remove(input.parameter())));
        return cases.stream()
                .map(each -> Case.of(Stream.concat(
                                each.inputs().stream(), unnamed.stream().map(name -> new ParameterValue(name, ABSENT)))
                        .toList()))
                .toList();
    }

    @Override
    public boolean isOptional(String input) {
        return optional.contains(input);
    }

    @Override
    public ValueConstraints constraints() {
        var classes = new LinkedHashMap<ModelParameter, Map<TreeNode, ClassMembers>>();
        classificationsByInput.forEach((input, classifications) -> {
            if (parameters.containsKey(input)) {
                var own = new LinkedHashMap<TreeNode, ClassMembers>();
                classifications.forEach(each -> each.children().forEach(node -> own.put(node, member(node))));
                classes.put(parameters.get(input), own);
            }
        });
        return ClassValues.constraints(classes, method);
    }

    @Override
    public ClassSelection classesOf(Case testCase) {
        Map<String, Value> values =
                testCase.inputs().stream().collect(Collectors.toMap(ParameterValue::parameter, ParameterValue::value));
        ClassSelection selection = ClassSelection.empty(tree);
        for (Map.Entry<TreeNode, String> input : inputs.entrySet()) {
            Value value = values.get(input.getValue());
            if (value != null && !value.isAbsent() && selection.reaches(input.getKey())) {
                selection = input.getKey().children().stream()
                        .filter(node -> member(node).holds(value))
                        .findFirst()
                        .map(selection::with)
                        .orElse(selection);
            }
        }
        return selection;
    }
}
