package org.coverwright.internal.parameter.method;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.Interval;
import org.coverwright.internal.model.domain.IntervalSet;
import org.coverwright.internal.model.domain.MemberSet;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.PartPresence;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.domain.SizedDomains;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.internal.model.domain.ValueSet;
import org.coverwright.internal.model.domain.ValueSetLists;
import org.coverwright.internal.model.domain.ValueTypes;
import org.coverwright.internal.parameter.CollectionEnd;
import org.coverwright.internal.parameter.SlotContent;
import org.coverwright.internal.parameter.ValueSlot;
import org.jspecify.annotations.Nullable;

/**
 * Reads a test's parameters, at any depth, into the parameters of one flat model. A part of a value says by its {@link
 * PartPresence} where it exists, and so every technique over values treats nested ones alike.
 */
final class InputModelReader {
    /** What a case holds in place of an object that is not null. The object itself is put together from its parts. */
    private static final Value PRESENT = Value.constant("present", "present", "present");

    private final TestMethod method;
    private final Function<ValueSlot, Optional<Domain>> ofUndeclared;
    private final List<ModelParameter> parameters = new ArrayList<>();

    private InputModelReader(TestMethod method, Function<ValueSlot, Optional<Domain>> ofUndeclared) {
        this.method = method;
        this.ofUndeclared = ofUndeclared;
    }

    /** @param ofUndeclared gives the domain of a slot that has nothing to vary, or leaves the slot out of the model */
    static List<ModelParameter> read(TestMethod method, Function<ValueSlot, Optional<Domain>> ofUndeclared) {
        var reader = new InputModelReader(method, ofUndeclared);
        method.signature().fillable().forEach(parameter -> reader.add(parameter, null));
        return reader.parameters;
    }

    private void add(ValueSlot slot, @Nullable PartPresence presence) {
        if (slot.isExpected()) {
            return;
        }
        if (slot.components().isEmpty()) {
            (slot.varies() ? method.domainOf(slot) : ofUndeclared.apply(slot))
                    .ifPresent(domain -> addWithContents(slot, slot.with(domain, presence)));
            return;
        }
        PartPresence inside = presence;
        Optional<Boolean> validityOfNull = slot.validityOfNull();
        if (validityOfNull.isPresent()) {
            var values = List.of(PRESENT, ValueLabels.constant(null).withValidity(validityOfNull.get()));
            parameters.add(slot.with(new Domain.Listed(values), presence));
            inside = where(parameters.get(parameters.size() - 1), Objects::nonNull);
        }
        for (ValueSlot component : slot.components()) {
            add(component, inside);
        }
    }

    private void addWithContents(ValueSlot slot, ModelParameter holder) {
        parameters.add(holder);
        ModelParameter position = null;
        for (SlotContent content : slot.contents()) {
            switch (content.role()) {
                case SUBTYPE -> add(content.slot(), where(holder, content.slot().type()::isInstance));
                case PRESENT ->
                    add(content.slot(), where(holder, value -> value instanceof Optional<?> held && held.isPresent()));
                case POSITION -> position = addPosition(slot, content, holder);
                default -> {
                    if (position != null) {
                        add(content.slot(), where(position, content.end()::equals));
                    } else if (slot.contents().get(0).role() != SlotContent.ContentRole.POSITION) {
                        fromSize(holder, content.leastSizeIn(slot))
                                .ifPresent(presence -> add(content.slot(), presence));
                    }
                }
            }
        }
    }

    /** Null where no element of the set or map has anything to try, so that its position would not matter. */
    private @Nullable ModelParameter addPosition(ValueSlot container, SlotContent position, ModelParameter holder) {
        boolean wanted = container.contents().stream()
                .skip(1)
                .flatMap(content -> content.slot().parts())
                .anyMatch(part -> part.varies() || ofUndeclared.apply(part).isPresent());
        Optional<PartPresence> presence = fromSize(holder, 1).filter(each -> wanted);
        presence.ifPresent(each ->
                parameters.add(position.slot().with(Domain.of(ValueTypes.of(CollectionEnd.class)), each)));
        return presence.isPresent() ? parameters.get(parameters.size() - 1) : null;
    }

    private static PartPresence where(ModelParameter holder, Predicate<@Nullable Object> hasPart) {
        var values = new ArrayList<ValueSet>(List.of(MemberSet.NONE));
        for (Value value : holder.domain().representatives()) {
            if (hasPart.test(value.sample())) {
                values.add(MemberSet.of(holder.type().datum(value.sample())));
            }
        }
        return new PartPresence(holder.path(), ValueSetLists.union(values), false);
    }

    /** Empty if no valid container is so large. */
    private static Optional<PartPresence> fromSize(ModelParameter holder, int least) {
        IntervalSet sizes = IntervalSet.of(Interval.closed(Rational.of(least), null));
        boolean possible = holder.domain() instanceof RangedDomain range
                ? !range.stretchesWithin(sizes).isEmpty()
                : holder.domain().representatives().stream()
                        .anyMatch(value -> value.valid()
                                && value.sample() != null
                                && SizedDomains.sizeOf(value.sample()) >= least);
        return possible ? Optional.of(new PartPresence(holder.path(), sizes, true)) : Optional.empty();
    }
}
