package org.coverwright.internal.technique.random;

import java.math.BigDecimal;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntPredicate;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.DrawableTexts;
import org.coverwright.internal.model.domain.EquivalenceClass;
import org.coverwright.internal.model.domain.Interval;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.NumberScale;
import org.coverwright.internal.model.domain.RangeExtras;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.domain.ScaleDimension;
import org.coverwright.internal.model.domain.TextAlphabet;
import org.coverwright.internal.model.domain.ValueGrid;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.internal.technique.partition.ParameterPartitioning;
import org.coverwright.internal.technique.partition.ValueChoice;

/**
 * Draws one parameter's valid values: first a class by its weight, and then a member of it. A member is a {@link
 * Value}, or the bare instance if that is immutable, which saves making a value for every input of a soak. Of a container
 * whose elements vary it is only the size, for {@link ContainerSampler} to fill.
 *
 * <p>Members lean to the values that break code, unless the parameter declares weights. Then it describes real use, and
 * the members of a class are drawn plainly.
 */
final class ParameterSampler {

    // Beside a whole range, a single value such as null would be far too frequent at the usual weight.
    private static final double EXTRA_WEIGHT = 0.05;

    // How much more often a text is derived from its grammar than taken from the grammar's listed samples.
    private static final double DERIVED_WEIGHT = 19;

    // Large containers cost most of the time and find few bugs, so where no greatest size is declared they are rare.
    private static final int ORDINARY_GROWTH = 40;

    private static final int MOST_EXTRA_DIGITS = 24;

    private interface ClassSampler {
        /** @param longest the length or size to stay within, where the class allows that */
        Object draw(int longest, CaseMemory memory);
    }

    private final Domain domain;
    private final boolean sizeOnly;
    private final boolean weighted;
    private final TextSampler texts;
    private final Map<ZoneId, Integer> classOfZone = new HashMap<>();
    private final ParameterPartitioning partitioning;
    private final List<ClassSampler> classes = new ArrayList<>();
    private final double[] weightUpTo;

    ParameterSampler(ModelParameter parameter, boolean sizeOnly) {
        this.domain = parameter.domain();
        this.sizeOnly = sizeOnly;
        this.weighted = domain.partitions().stream().anyMatch(each -> each.weight() != 1);
        this.texts = new TextSampler(TextAlphabet.of(domain).orElse(null));
        this.partitioning = new ParameterPartitioning(parameter);
        var weights = new ArrayList<Double>();
        double sum = 0;
        for (ValueChoice choice : partitioning.choices()) {
            if (choice.value().valid()) {
                sum += weight(choice);
                weights.add(sum);
                Optional.ofNullable(choice.value().sample())
                        .filter(sample -> domain.partitions().isEmpty())
                        .flatMap(ZoneTransitions::zoneNamedBy)
                        .ifPresent(zone -> classOfZone.put(zone, classes.size()));
                classes.add(members(choice));
            }
        }
        if (sum == 0) {
            throw parameter.place().error("every valid class has the weight 0", "Raise one.");
        }
        if (domain instanceof Domain.Listed listed
                && listed.partitions().isEmpty()
                && listed.others() instanceof DrawableTexts language) {
            weights.add(sum + sum * DERIVED_WEIGHT);
            classes.add(derivations(listed, language));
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

    /** Whether the parameter declares weights, so that its values must follow them. */
    boolean isWeighted() {
        return weighted;
    }

    private boolean isPlain(CaseMemory memory) {
        return weighted || memory.isPlain();
    }

    private ClassSampler derivations(Domain.Listed samples, DrawableTexts language) {
        Function<Random, Optional<String>> derived = language.sampler();
        return (longest, memory) -> Optional.ofNullable(
                        !isPlain(memory) && memory.oneIn(2) ? texts.nearCopy(memory) : null)
                .filter(copy -> language.admits(copy).orElse(false))
                .or(() -> derived.apply(memory.random()))
                .map(text -> ValueLabels.constant(memory.texts().keep(text)))
                .orElseGet(samples::nominalValue);
    }

    private ClassSampler members(ValueChoice choice) {
        if (!(choice.members() instanceof RangedDomain range)) {
            List<Value> values = choice.members().representatives();
            return (longest, memory) -> {
                Value value = values.size() == 1 ? values.get(0) : memory.pick(values);
                if (value.sample() instanceof String text) {
                    memory.texts().keep(text);
                }
                return value;
            };
        }
        var whole = (RangedDomain) domain;
        List<ClassSampler> stretches =
                range.stretches().stream().map(each -> instances(range, each)).toList();
        ClassSampler instances = stretches.size() == 1
                ? stretches.get(0)
                : (longest, memory) -> memory.pick(stretches).draw(longest, memory);
        return sizeOnly || ValueLabels.isPlain(range.nominalValue().sample())
                ? instances
                : (longest, memory) -> whole.valueOf(instances.draw(longest, memory));
    }

    private ClassSampler instances(RangedDomain range, Interval stretch) {
        NumberScale scale = range.scale();
        if (scale.grid() instanceof ValueGrid.Floating) {
            var floats = new FloatingSampler(range, stretch);
            return (longest, memory) -> isPlain(memory) ? floats.plain(memory.random()) : floats.draw(memory);
        }
        var edges = new EdgeSampler(range, stretch);
        if (scale.dimension() == ScaleDimension.SIZE) {
            return sized(scale, edges, range.isUnbounded(stretch, true));
        }
        return (longest, memory) -> isPlain(memory)
                ? scale.instance().apply(edges.plain().position(memory.random()))
                : inAnotherForm(scale.instance().apply(edges.position(memory)), range, memory);
    }

    /** Varies what a position does not say: a moment's zone, and the decimals of a number whose range has no step. */
    private Object inAnotherForm(Object instance, RangedDomain members, CaseMemory memory) {
        if (instance instanceof ZonedDateTime || instance instanceof OffsetDateTime) {
            return memory.oneIn(4) ? instance : ZoneTransitions.inZone(instance, memory.zone());
        }
        if (!(instance instanceof BigDecimal number
                && ((RangedDomain) domain).scale().grid() instanceof ValueGrid.Continuous)) {
            return instance;
        }
        int digits = 1 + memory.random().nextInt(memory.oneIn(2) ? 3 : MOST_EXTRA_DIGITS);
        BigDecimal other = switch (memory.random().nextInt(12)) {
            case 0, 1 -> number.setScale(number.scale() + digits);
            case 2 -> number.stripTrailingZeros();
            case 3 -> number.scaleByPowerOfTen(digits);
            case 4 -> number.scaleByPowerOfTen(-digits);
            case 5 -> number.add(BigDecimal.valueOf(memory.pick(List.of(-1, 1, 5)), number.scale() + digits));
            default -> number;
        };
        return members.valid().contains(Rational.of(other)) ? other : number;
    }

    private ClassSampler sized(NumberScale scale, EdgeSampler sizes, boolean unbounded) {
        boolean isText = scale.instance().apply(Rational.ZERO) instanceof String;
        int least = sizes.plain().first().intValue();
        int greatest = sizes.plain().last().intValue();
        return (longest, memory) -> {
            int size = isPlain(memory) || (isText && texts.hasWideAlphabet(memory) && !memory.oneIn(4))
                    ? sizes.plain().size(longest, memory.random())
                    : sizes.size(longest, memory);
            if (isText) {
                int most = Math.min(greatest, longest);
                String text = memory.texts().keep(text(size, length -> length >= least && length <= most, memory));
                memory.positions(ScaleDimension.SIZE).keep(Rational.of(text.length()));
                return text;
            }
            if (unbounded && size > least + ORDINARY_GROWTH && !weighted && !memory.oneIn(4)) {
                size = sizes.size(least + ORDINARY_GROWTH, memory);
            }
            Rational position = memory.positions(ScaleDimension.SIZE).keep(Rational.of(size));
            return sizeOnly ? (Object) size : scale.instance().apply(position);
        };
    }

    /** A valid text. One that is blank or otherwise refused gives way to a plain one, and that to the ordinary one. */
    private String text(int length, IntPredicate allowedLength, CaseMemory memory) {
        var range = (RangedDomain) domain;
        String text = isPlain(memory) ? texts.plain(length, memory) : texts.draw(length, allowedLength, memory);
        if (isAdmitted(text, range.extras())) {
            return text;
        }
        text = texts.plain(length, memory);
        return isAdmitted(text, range.extras())
                ? text
                : (String) range.scale().instance().apply(Rational.of(length));
    }

    private static boolean isAdmitted(String text, RangeExtras extras) {
        for (Value named : extras.values()) {
            if (text.equals(named.sample())) {
                return named.valid();
            }
        }
        return extras.others().admits(text).orElse(false);
    }

    /** The index of a class, drawn by weight. Of listed zones it is mostly the case's, whose transitions its times lean to. */
    int drawClass(CaseMemory memory) {
        if (weightUpTo.length == 1) {
            return 0;
        }
        Integer ofZone = classOfZone.isEmpty() || memory.oneIn(4) ? null : classOfZone.get(memory.zone());
        if (ofZone != null) {
            return ofZone;
        }
        Random random = memory.random();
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

    Object drawMember(int classIndex, int longest, CaseMemory memory) {
        return classes.get(classIndex).draw(longest, memory);
    }

    /** The name of the class that holds a value, however that came about. */
    Optional<String> classOf(Value value) {
        return partitioning.nameOf(value);
    }

    Value toValue(Object drawn) {
        return drawn instanceof Value value ? value : ((RangedDomain) domain).valueOf(drawn);
    }
}
