package org.coverwright.internal.reading.tree;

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
import org.coverwright.internal.design.Assignment;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Text;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.domain.Domain;
import org.coverwright.internal.domain.Labels;
import org.coverwright.internal.domain.Parameter;
import org.coverwright.internal.domain.ValueType;
import org.coverwright.internal.domain.ValueTypes;
import org.coverwright.internal.format.tree.Outline;
import org.coverwright.internal.reading.Domains;
import org.coverwright.internal.reading.Signature;
import org.coverwright.internal.reading.Slot;
import org.coverwright.internal.reading.TestMethod;
import org.coverwright.internal.tree.Constraints;
import org.coverwright.internal.tree.Inputs;
import org.coverwright.internal.tree.Node;
import org.coverwright.internal.tree.Selection;
import org.coverwright.internal.tree.Tree;
import org.jspecify.annotations.Nullable;

/** Builds a tree from its outline. A classification fills the parameter of its name, or is seen through the test case. */
final class OutlineTree implements Inputs {

    private static final Value ABSENT = Labels.constant(null).withLabel("-");
    private static final ValueType TEXT = ValueTypes.of(String.class);

    private final Tree tree;
    private final TestMethod method;
    private final Map<String, List<Node>> classificationsByInput = new LinkedHashMap<>();
    private final Map<Node, String> inputs = new LinkedHashMap<>();
    private final Map<Node, Member> members = new HashMap<>();
    private final Map<String, Parameter> parameters = new HashMap<>();

    /** The inputs that some cases lack. */
    private final Set<String> optional = new HashSet<>();

    OutlineTree(Tree tree, List<Outline> top, TestMethod method) {
        this.tree = tree;
        this.method = method;
        method.signature().inputs().forEach(slot -> classificationsByInput.put(slot.name(), new ArrayList<>()));
        top.forEach(classification -> add(classification, null));
        for (Slot slot : method.signature().inputs()) {
            if (!parameters.containsKey(slot.name())
                    && Domains.declared(slot, method).isPresent()) {
                throw slot.place()
                        .error("the tree has no classification of that name", "Add one, or remove the parameter.");
            }
        }
        classificationsByInput.values().removeIf(List::isEmpty);
        findOptional();
    }

    private void add(Outline written, @Nullable Node under) {
        Optional<Slot> slot = slotOf(written);
        Parameter parameter =
                slot.map(method::parameter).orElseGet(() -> new Parameter(written.name(), TEXT, Domain.of(TEXT)));
        Node classification = tree.addClassification(written.name(), under);
        List<Node> namesakes = classificationsByInput.computeIfAbsent(parameter.name(), key -> new ArrayList<>());
        if (namesakes.stream().anyMatch(other -> !exclude(other, classification))) {
            throw written.place()
                    .error("a case could have two classifications named " + Text.quote(written.name()), "Rename one.");
        }
        namesakes.add(classification);
        inputs.put(classification, parameter.name());
        slot.ifPresent(found -> parameters.put(found.name(), parameter));
        List<Member> classes = written.children().stream()
                .map(child -> Member.of(child, parameter))
                .toList();
        Overlaps.refuse(written.children(), classes);
        for (int i = 0; i < classes.size(); i++) {
            Outline child = written.children().get(i);
            Member member = classes.get(i);
            requireSound(child, member, slot);
            Node node =
                    tree.addClass(child.name(), classification, member.value().valid());
            members.put(node, member);
            for (Outline inner : child.children()) {
                add(inner, node);
            }
        }
        if (classification.children().stream()
                .noneMatch(node -> member(node).value().valid())) {
            throw written.place().error(Text.quote(written.name()) + " has no valid class", "Give it one.");
        }
    }

    private Member member(Node node) {
        return requireNonNull(members.get(node));
    }

    private Optional<Slot> slotOf(Outline written) {
        Signature signature = method.signature();
        boolean takesCase = signature.parameters().stream().anyMatch(slot -> slot.type() == TestCase.class);
        Optional<Slot> slot = takesCase
                ? signature.find(written.name(), written.place())
                : Optional.of(signature.require(written.name(), written.place()));
        if (slot.filter(Slot::isExpected).isPresent()) {
            throw written.place()
                    .error(
                            "'" + slot.get().name() + "' is @Expected, and a tree predicts nothing",
                            "Remove @Expected.");
        }
        if (slot.isEmpty()
                && written.children().stream().anyMatch(child -> !child.values().isEmpty())) {
            throw written.place()
                    .error(
                            "the classes of " + Text.quote(written.name())
                                    + " have values, and no parameter gives them a type",
                            "Add a parameter of that name.");
        }
        return slot;
    }

    private void requireSound(Outline written, Member member, Optional<Slot> slot) {
        if (!member.value().valid() && !written.children().isEmpty()) {
            throw written.place()
                    .error(
                            "the invalid class " + Text.quote(written.name()) + " has classifications",
                            "Remove them: it gets one case.");
        }
        if (member.value().sample() == null) {
            slot.ifPresent(found -> requireNullable(found, "a class is null"));
        }
    }

    /** Whether the classifications lie under different classes of one classification. */
    private static boolean exclude(Node first, Node second) {
        var chosen = new HashMap<Node, Node>();
        for (Node classification : List.of(first, second)) {
            for (Node above = classification.parent();
                    above != null;
                    above = requireNonNull(above.parent()).parent()) {
                Node other = chosen.put(requireNonNull(above.parent()), above);
                if (other != null && !other.equals(above)) {
                    return true;
                }
            }
        }
        return false;
    }

    private void findOptional() {
        List<Node> top =
                inputs.keySet().stream().filter(node -> node.parent() == null).toList();
        classificationsByInput.keySet().stream()
                .filter(input -> !isAlwaysIn(top, input))
                .forEach(optional::add);
        for (Slot slot : method.signature().inputs()) {
            if (optional.contains(slot.name())) {
                requireNullable(slot, "some cases have no such classification");
            }
        }
    }

    private boolean isAlwaysIn(List<Node> classifications, String input) {
        for (Node classification : classifications) {
            boolean always = true;
            for (Node node : classification.children()) {
                always = always && isAlwaysIn(node.children(), input);
            }
            if (always || input.equals(inputs.get(classification))) {
                return true;
            }
        }
        return false;
    }

    private static void requireNullable(Slot slot, String reason) {
        if (!slot.holdsNull()) {
            throw slot.place()
                    .error(
                            reason + ", and the type " + slot.type().getSimpleName() + " cannot say so",
                            slot.howToHoldNull());
        }
    }

    List<String> optionalParameters() {
        return classificationsByInput.keySet().stream()
                .filter(input -> optional.contains(input) && parameters.containsKey(input))
                .toList();
    }

    /**
     * The inputs that every case has, and then the others from the top of the tree down. The values before one thus say
     * whose it is, which keeps ids apart.
     */
    @Override
    public List<Assignment> of(Selection selection) {
        var chosen = new LinkedHashMap<String, Assignment>();
        inputs.forEach((classification, input) -> selection
                .classOf(classification)
                .ifPresent(node ->
                        chosen.put(input, new Assignment(input, member(node).value()))));
        return Stream.concat(
                        classificationsByInput.keySet().stream().filter(input -> !optional.contains(input)),
                        chosen.keySet().stream().filter(optional::contains))
                .map(input -> requireNonNull(chosen.get(input)))
                .toList();
    }

    /** A parameter that no case names would be left to JUnit, so each case says that it is absent. */
    List<Case> namingEveryParameter(List<Case> cases) {
        var unnamed = new LinkedHashSet<>(optionalParameters());
        cases.forEach(each -> each.inputs().forEach(input -> unnamed.remove(input.parameter())));
        return cases.stream()
                .map(each -> Case.of(Stream.concat(
                                each.inputs().stream(), unnamed.stream().map(name -> new Assignment(name, ABSENT)))
                        .toList()))
                .toList();
    }

    @Override
    public Constraints constraints() {
        var classes = new LinkedHashMap<Parameter, Map<Node, Member>>();
        classificationsByInput.forEach((input, classifications) -> {
            if (parameters.containsKey(input)) {
                var own = new LinkedHashMap<Node, Member>();
                classifications.forEach(each -> each.children().forEach(node -> own.put(node, member(node))));
                classes.put(parameters.get(input), own);
            }
        });
        return ClassValues.constraints(classes, method);
    }

    @Override
    public Selection classesOf(Case testCase) {
        Map<String, Value> values =
                testCase.inputs().stream().collect(Collectors.toMap(Assignment::parameter, Assignment::value));
        Selection selection = Selection.empty(tree);
        for (Map.Entry<Node, String> input : inputs.entrySet()) {
            Value value = values.get(input.getValue());
            if (value != null && selection.reaches(input.getKey())) {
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
