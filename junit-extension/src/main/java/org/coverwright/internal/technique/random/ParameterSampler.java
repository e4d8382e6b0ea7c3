package org.coverwright.internal.technique.random;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.DrawableTexts;
import org.coverwright.internal.model.domain.EquivalenceClass;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.NumberScale;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.domain.ScaleDimension;
import org.coverwright.internal.model.domain.ValueGrid;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.internal.technique.partition.ParameterPartitioning;
import org.coverwright.internal.technique.partition.ValueChoice;

/**
 * Draws one parameter's valid values: first a class by its weight, and then a member of it. A member is a {@link
 * Value}, or the bare instance if that is immutable, which saves making a value for every input of a soak. Of a container
 * whose elements vary it is only the size, for {@link ContainerSampler} to fill.
 */
final class ParameterSampler {

    private static final String LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
    // Beside a whole range, a single value such as null would be far too frequent at the usual weight.
    private static final double EXTRA_WEIGHT = 0.05;

    // How much more often a text is derived from its grammar than taken from the grammar's listed samples.
    private static final double DERIVED_WEIGHT = 19;

    private interface ClassSampler {
        /** @param longest the length or size to stay within, where the class allows that */
        Object draw(int longest, Random random);
    }

    private final Domain domain;
    private final boolean sizeOnly;
    private final ParameterPartitioning partitioning;
    private final List<ClassSampler> classes = new ArrayList<>();
    private final double[] weightUpTo;

    ParameterSampler(ModelParameter parameter, boolean sizeOnly) {
        this.domain = parameter.domain();
        this.sizeOnly = sizeOnly;
        this.partitioning = new ParameterPartitioning(parameter);
        var weights = new ArrayList<Double>();
        double sum = 0;
        for (ValueChoice choice : partitioning.choices()) {
            if (choice.value().valid()) {
                sum += weight(choice);
                weights.add(sum);
                classes.add(members(choice));
            }
        }
        if (sum == 0) {
            throw parameter.place().error("every valid class has the weight 0", "Raise one.");
        }
        if (domain instanceof Domain.Listed listed
                && listed.partitions().isEmpty()
                && listed.others() instanceof DrawableTexts texts) {
            Function<Random, Optional<String>> derived = texts.sampler();
            weights.add(sum + sum * DERIVED_WEIGHT);
            classes.add((longest, random) ->
                    derived.apply(random).map(ValueLabels::constant).orElseGet(listed::nominalValue));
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

    private ClassSampler members(ValueChoice choice) {
        if (!(choice.members() instanceof RangedDomain range)) {
            List<Value> values = choice.members().representatives();
            return (longest, random) -> values.get(random.nextInt(values.size()));
        }
        var whole = (RangedDomain) domain;
        ClassSampler instances = instances(range);
        return sizeOnly || ValueLabels.isPlain(range.nominalValue().sample())
                ? instances
                : (longest, random) -> whole.valueOf(instances.draw(longest, random));
    }

    private ClassSampler instances(RangedDomain range) {
        NumberScale scale = range.scale();
        List<RangeSampler> stretchSamplers = range.stretches().stream()
                .map(each -> new RangeSampler(range, each))
                .toList();
        Function<Random, RangeSampler> anyStretch =
                random -> stretchSamplers.get(stretchSamplers.size() == 1 ? 0 : random.nextInt(stretchSamplers.size()));
        if (scale.grid() instanceof ValueGrid.Floating) {
            return (longest, random) -> anyStretch.apply(random).floating(random);
        } else if (scale.dimension() != ScaleDimension.SIZE) {
            return (longest, random) ->
                    scale.instance().apply(anyStretch.apply(random).position(random));
        }
        boolean isText = scale.instance().apply(Rational.ZERO) instanceof String;
        return (longest, random) -> {
            int size = anyStretch.apply(random).size(longest, random);
            return sizeOnly
                    ? (Object) size
                    : isText ? text(size, random) : scale.instance().apply(Rational.of(size));
        };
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

    Object drawMember(int classIndex, int longest, Random random) {
        return classes.get(classIndex).draw(longest, random);
    }

    /** The name of the class that holds a value, however that came about. */
    Optional<String> classOf(Value value) {
        return partitioning.nameOf(value);
    }

    Value toValue(Object drawn) {
        return drawn instanceof Value value ? value : ((RangedDomain) domain).valueOf(drawn);
    }
}
