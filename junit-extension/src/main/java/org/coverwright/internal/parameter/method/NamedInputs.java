package org.coverwright.internal.parameter.method;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.PartPresence;
import org.coverwright.internal.model.domain.ValueTypes;
import org.coverwright.internal.model.expression.ExpressionScope;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.model.expression.ModelCondition;
import org.coverwright.internal.model.expression.PartNesting;
import org.coverwright.internal.model.expression.Term;
import org.coverwright.internal.parameter.ValueDeclarations;
import org.coverwright.internal.parameter.ValueSlot;
import org.coverwright.internal.parameter.reflection.RecordTypes;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the inputs of a technique whose own text names them, such as a table. The text is read over all {@link
 * #candidates}, the technique designs over the {@link #model} of those that it names, and {@link UnnamedParts} adds the rest.
 */
public final class NamedInputs {
    private final TestMethod method;
    private final Map<String, ValueSlot> slots = new HashMap<>();
    private final List<ModelParameter> candidates;
    private final ExpressionScope scope;

    public NamedInputs(TestMethod method) {
        this.method = method;
        method.signature().parts().forEach(slot -> slots.put(slot.path(), slot));
        this.candidates =
                InputModelReader.read(method, slot -> Optional.of(Domain.of(ValueTypes.of(slot.type())))).stream()
                        .map(each -> withSubtypeLabels(slotOf(each).with(each.domain())))
                        .toList();
        this.scope = new ExpressionScope(candidates);
    }

    /** Lets a text name a subtype as such, since the subtype's components are inputs of their own. */
    private ModelParameter withSubtypeLabels(ModelParameter parameter) {
        ValueSlot slot = slotOf(parameter);
        if (!ValueDeclarations.isSealed(slot.type())
                || ValueDeclarations.takesWholeValues(slot.element())
                || !(parameter.domain() instanceof Domain.Listed listed)) {
            return parameter;
        }
        return parameter.with(new Domain.Listed(listed.representatives().stream()
                .map(value -> slot.contents().stream()
                        .<Class<?>>map(content -> content.slot().type())
                        .filter(subtype -> subtype.isInstance(value.sample()))
                        .findFirst()
                        .or(() -> recordWithoutComponents(value))
                        .map(subtype -> value.withLabel(subtype.getSimpleName()))
                        .orElse(value))
                .toList()));
    }

    private static Optional<Class<?>> recordWithoutComponents(Value value) {
        return Optional.ofNullable(value.sample())
                .<Class<?>>map(Object::getClass)
                .filter(type -> RecordTypes.isRecord(type)
                        && RecordTypes.components(type).isEmpty());
    }

    /** Every input and part that a text can name. One that declares nothing has all the values of its type. */
    public List<ModelParameter> candidates() {
        return candidates;
    }

    /** The input, outcome or part that a name in a model's text means. */
    public Optional<ValueSlot> find(String name, ModelLocation place) {
        return method.signature()
                .find(name, place)
                .or(() -> scope.find(name, place).map(candidates::get).map(this::slotOf));
    }

    /** The candidate of a slot that is no outcome. */
    public ModelParameter parameterOf(ValueSlot slot) {
        return candidates.stream()
                .filter(each -> each.path().equals(slot.path()))
                .findFirst()
                .orElseGet(() -> method.parameter(slot));
    }

    public ValueSlot slotOf(ModelParameter parameter) {
        return Objects.requireNonNull(slots.get(parameter.path()));
    }

    /**
     * The named inputs, the parameters that declare values, and the parts that the method's rules need. A part has a
     * presence only with respect to a holder that is in this model too.
     *
     * @param withComponents whether it also has the unnamed components that every case has
     */
    public InputModel model(List<ModelParameter> named, boolean withComponents) {
        InputModel whole = method.modelOver(UndeclaredParts.parameters(method, named));
        List<ModelParameter> all = whole.parameters();
        PartNesting nesting = whole.nesting();
        Set<String> paths = named.stream().map(ModelParameter::path).collect(Collectors.toSet());
        var chosen = new BitSet();
        var holders = new BitSet();
        for (int i = 0; i < all.size(); i++) {
            if (paths.contains(all.get(i).path())) {
                chosen.set(i);
                for (int up = nesting.holderOf(i); up != PartNesting.NONE; up = nesting.holderOf(up)) {
                    holders.set(up);
                }
            }
        }
        BitSet ruled = whole.valid().variables();
        // A validator's rule can be asked without a part. Leaving the part out lets its holder be null in a case.
        BitSet written = Term.and(
                        whole.allowed(),
                        ModelCondition.all(whole.validWhen().stream()
                                .filter(rule -> !isValidators(rule))
                                .toList()))
                .variables();
        Set<String> leaves =
                method.signature().inputs().stream().map(ValueSlot::path).collect(Collectors.toSet());
        var parameters = new ArrayList<ModelParameter>();
        for (int i = 0; i < all.size(); i++) {
            ValueSlot slot = slotOf(all.get(i));
            int holder = nesting.holderOf(i);
            boolean always = holder == PartNesting.NONE && slot.varies() && (withComponents || slot.isParameter());
            boolean needed = (holder == PartNesting.NONE ? ruled : written).get(i)
                    && (leaves.contains(slot.path()) || (holder != PartNesting.NONE && holders.get(holder)));
            if (chosen.get(i) || ((always || needed) && slot.components().isEmpty() && !holders.get(i))) {
                chosen.set(i);
                ModelParameter parameter = all.get(i);
                parameters.add(slot.with(parameter.domain(), presenceAmong(chosen, whole, i)));
            }
        }
        InputModel own = method.modelOver(parameters);
        // A rule that also reads an unnamed part is left to the UnnamedParts, which know that part's value.
        List<ModelCondition> decidable = own.validWhen().stream()
                .filter(rule -> whole.validWhen().stream()
                        .noneMatch(fuller -> fuller.text().equals(rule.text())
                                && isValidators(fuller)
                                && !fuller.term().variables().stream().allMatch(chosen::get)
                                && pathsIn(fuller, whole).containsAll(pathsIn(rule, own))))
                .toList();
        return new InputModel(own.place(), parameters, own.constraints(), decidable);
    }

    private static boolean isValidators(ModelCondition validWhen) {
        return !validWhen.place().toString().startsWith("@ValidWhen");
    }

    private static Set<String> pathsIn(ModelCondition rule, InputModel model) {
        return rule.term().variables().stream()
                .mapToObj(index -> model.parameters().get(index).path())
                .collect(Collectors.toSet());
    }

    /** Where a part exists, as far as the nearest of its holders that is chosen can say. */
    private static @Nullable PartPresence presenceAmong(BitSet chosen, InputModel whole, int part) {
        int holder = whole.nesting().holderOf(part);
        if (holder == PartNesting.NONE) {
            return null;
        }
        return chosen.get(holder) ? whole.parameters().get(part).presence() : presenceAmong(chosen, whole, holder);
    }
}
