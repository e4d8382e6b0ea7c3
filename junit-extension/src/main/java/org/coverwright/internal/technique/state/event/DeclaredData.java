package org.coverwright.internal.technique.state.event;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.Interval;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.domain.ScaleDimension;
import org.coverwright.internal.model.domain.SizedDomains;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.model.expression.ModelCondition;
import org.coverwright.internal.model.expression.Term;
import org.jspecify.annotations.Nullable;

/**
 * Something that an event's record declares, and that a step must therefore try: an end of a range, a class, a listed
 * value, an invalid value, or data that breaks a rule of validity.
 *
 * @param component the one that has the value, or {@link #WHOLE} for a broken rule
 * @param example data that has it, and that is otherwise valid
 */
public record DeclaredData(String text, int component, EventData example) implements StepMark.MarkSubject {
    public static final String VALID_KIND = "event-values";
    static final int WHOLE = -1;

    public static List<DeclaredData> of(EventType type) {
        var all = new ArrayList<DeclaredData>();
        InputModel model = type.model();
        for (int i = 0; i < type.components().size(); i++) {
            int component = i;
            for (Value value :
                    type.isDeclared(i) ? valuesOf(type.components().get(i).domain()) : List.<Value>of()) {
                Predicate<EventData> fits = data ->
                        !data.values().get(component).isAbsent() && (value.valid() ? data.valid() : data.canBeMade());
                type.ordinary()
                        .with(i, value)
                        .filter(fits)
                        .or(() -> type.solve(value.valid() ? model.valid() : model.allowed(), Map.of(component, value))
                                .flatMap(type::dataOf)
                                .filter(fits))
                        .ifPresent(data -> all.add(new DeclaredData(
                                type.components().get(component).name() + "=" + value.label(), component, data)));
            }
        }
        for (ModelCondition rule : model.validWhen()) {
            type.solve(Term.and(model.allowed(), new Term.Not(rule.term())), Map.of())
                    .flatMap(type::dataOf)
                    .filter(data -> !data.valid() && data.canBeMade())
                    .ifPresent(data -> all.add(new DeclaredData("not (" + rule.text() + ")", WHOLE, data)));
        }
        return all;
    }

    /** A range's middle was not declared, and nor was an end that only the type sets. */
    private static List<Value> valuesOf(Domain domain) {
        if (!(domain instanceof RangedDomain declared) || !domain.partitions().isEmpty()) {
            return domain.representatives();
        }
        RangedDomain range = declared.stepped();
        var ends = new HashSet<@Nullable Rational>();
        for (Interval stretch : range.stretches()) {
            for (boolean above : new boolean[] {false, true}) {
                if (!range.isUnbounded(stretch, above)) {
                    ends.add(above ? stretch.upper() : stretch.lower());
                }
            }
        }
        return domain.representatives().stream()
                .filter(value -> !value.valid()
                        || range.extras().values().contains(value)
                        || ends.contains(range.positionOf(value.sample())))
                .toList();
    }

    public Value value() {
        return example.values().get(component);
    }

    /** Whether the data has it. A class is had by each of its members, and a size by every value of that size. */
    public boolean isIn(EventData data) {
        if (component == WHOLE) {
            return data.key().equals(example.key());
        }
        Value own = value();
        Value other = data.values().get(component);
        if (own.partition() != null) {
            return own.partition().equals(other.partition());
        }
        return own.key().equals(other.key()) || (isSize() && own.valid() == other.valid() && size(own) == size(other));
    }

    /** Whether the value stands for its length or size. */
    public boolean isSize() {
        return example.type().components().get(component).domain() instanceof RangedDomain range
                && range.scale().dimension() == ScaleDimension.SIZE
                && !range.extras().values().contains(value());
    }

    private static int size(Value value) {
        return SizedDomains.sizeOf(value.sample());
    }

    /** The base with this in it, as far as the record's rules let it be. */
    public EventData putInto(EventData base) {
        return component == WHOLE
                ? example
                : base.with(component, value())
                        .filter(data -> data.valid() == example.valid() && isIn(data) && data.canBeMade())
                        .orElse(example);
    }

    @Override
    public String kind() {
        return VALID_KIND;
    }

    @Override
    public String describe(int outcome) {
        return example.type().name() + " with " + text + (outcome == StepMark.REFUSED ? ", refused" : "");
    }
}
