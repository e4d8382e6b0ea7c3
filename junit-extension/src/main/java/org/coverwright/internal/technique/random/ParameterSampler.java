package org.coverwright.internal.technique.random;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.EquivalenceClass;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.NumberScale;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.domain.SequenceType;
import org.coverwright.internal.model.domain.ValueGrid;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.internal.model.domain.ValueType;
import org.coverwright.internal.technique.partition.ParameterPartitioning;
import org.coverwright.internal.technique.partition.ValueChoice;

/**
 * Draws one parameter's valid values: first a class by its weight, and then a member of it. A member is a {@link
 * Value}, or the bare instance if that is immutable, which saves making a value for every input of a soak.
 */
final class ParameterSampler {

    private static final String LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
    private static final int LONGEST_ELEMENT = 8;
    // Beside a whole range, a single value such as null would be far too frequent at the usual weight.
    private static final double EXTRA_WEIGHT = 0.05;

    private final Domain domain;
    private final List<Function<Random, Object>> classes = new ArrayList<>();
    private final double[] weightUpTo;

    ParameterSampler(ModelParameter parameter) {
        this.domain = parameter.domain();
        var weights = new ArrayList<Double>();
        double sum = 0;
        for (ValueChoice choice : new ParameterPartitioning(parameter).choices()) {
            if (choice.value().valid()) {
                sum += weight(choice);
                weights.add(sum);
                classes.add(members(choice.members()));
            }
        }
        if (sum == 0) {
            throw parameter.place().error("every valid class has the weight 0", "Raise one.");
        }
        this.weightUpTo = weights.stream().mapToDouble(Double::doubleValue).toArray();
    }

    private double weight(ValueChoice choice) {
        return domain.partitions().stream()
                .filter(each -> each.name().equals(choice.value().partition()))
                .map(EquivalenceClass::weight)
                .findFirst()
                .orElse(domain instanceof RangedDomain && choice.members() instanceof Domain.Listed ? EXTRA_WEIGHT : 1);
    }

    private Function<Random, Object> members(Domain members) {
        if (!(members instanceof RangedDomain range)) {
            List<Value> values = members.representatives();
            return random -> values.get(random.nextInt(values.size()));
        }
        Function<Random, Object> instances = instances(range);
        return ValueLabels.isPlain(range.nominalValue().sample())
                ? instances
                : random -> ((RangedDomain) domain).valueOf(instances.apply(random));
    }

    private static Function<Random, Object> instances(RangedDomain range) {
        NumberScale scale = range.scale();
        List<RangeSampler> stretchSamplers = range.stretches().stream()
                .map(each -> new RangeSampler(range, each))
                .toList();
        Function<Random, RangeSampler> anyStretch =
                random -> stretchSamplers.get(stretchSamplers.size() == 1 ? 0 : random.nextInt(stretchSamplers.size()));
        SequenceType sequence = scale.sequence();
        if (scale.grid() instanceof ValueGrid.Floating) {
            return random -> anyStretch.apply(random).floating(random);
        } else if (sequence == null) {
            return random -> scale.instance().apply(anyStretch.apply(random).position(random));
        }
        Object empty = sequence.build().apply(List.of());
        if (empty instanceof String) {
            return random ->
                    text((int) anyStretch.apply(random).position(random).toLong(), random);
        }
        Function<Random, Object> elements = elements(sequence.element());
        return random -> {
            Rational size = anyStretch.apply(random).position(random);
            Collection<Object> drawn = empty instanceof Set ? new LinkedHashSet<>() : new ArrayList<>();
            for (long i = 0; i < size.toLong(); i++) {
                drawn.add(elements.apply(random));
            }
            if (drawn.size() < size.toLong()) {
                // A set has lost its duplicates, so it is filled up with elements that are known to differ.
                sequence.elements().apply(scale.instance().apply(size)).stream()
                        .takeWhile(element -> drawn.size() < size.toLong())
                        .forEach(drawn::add);
            }
            Object made = sequence.build().apply(new ArrayList<>(drawn));
            return scale.position().apply(made).equals(size)
                    ? made
                    : scale.instance().apply(size);
        };
    }

    private static Function<Random, Object> elements(ValueType type) {
        List<Object> constants = type.constants();
        if (!constants.isEmpty()) {
            return random -> constants.get(random.nextInt(constants.size()));
        }
        return Domain.of(type) instanceof RangedDomain whole
                ? instances(whole.stepped())
                : random -> text(random.nextInt(LONGEST_ELEMENT + 1), random);
    }

    private static String text(int length, Random random) {
        var text = new StringBuilder(length);
        for (int i = 0; i < length; i++) {
            text.append(LETTERS.charAt(random.nextInt(LETTERS.length())));
        }
        return text.toString();
    }

    /** The index of a class, drawn by weight. */
    int drawClass(Random random) {
        if (weightUpTo.length == 1) {
            return 0;
        }
        double drawn = random.nextDouble() * weightUpTo[weightUpTo.length - 1];
        int low = 0;
        for (int high = weightUpTo.length - 1; low < high; ) {
            int middle = (low + high) >>> 1;
            if (weightUpTo[middle] > drawn) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }

    Object drawMember(int classIndex, Random random) {
        return classes.get(classIndex).apply(random);
    }

    Value toValue(Object drawn) {
        return drawn instanceof Value value ? value : ((RangedDomain) domain).valueOf(drawn);
    }
}
