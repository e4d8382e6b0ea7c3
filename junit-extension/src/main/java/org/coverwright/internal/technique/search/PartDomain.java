package org.coverwright.internal.technique.search;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.Interval;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.domain.ScaleDimension;
import org.coverwright.internal.model.domain.SizedDomains;
import org.coverwright.internal.model.domain.ValueGrid;
import org.coverwright.internal.model.domain.ValueLabels;
import org.jspecify.annotations.Nullable;

/** Turns the positions, texts and instances that the search would like into valid values of one parameter. */
final class PartDomain {
    private static final BigDecimal FINEST_UNIT = new BigDecimal("1E-6");
    private static final BigDecimal LARGEST = new BigDecimal("1E+308");
    private static final MathContext DIGITS = new MathContext(24);
    private static final int MOST_DECIMALS = 330;
    private static final int LARGEST_SIZE = 10_000;
    private static final int LONGEST_REMEMBERED = 32;
    private static final int MOST_REMEMBERED = 20_000;
    private static final long DAY = 86_400;

    private final ModelParameter parameter;
    private final @Nullable RangedDomain range;
    private final List<BigDecimal> ends = new ArrayList<>();
    private final Map<Integer, Integer> fittedLengths = new HashMap<>();
    // Small changes lead to the same texts again and again, and making a value costs as much as a run.
    private final Map<String, Optional<Value>> shortTexts = new HashMap<>();
    private final List<Value> named;
    private final List<BigDecimal> strides;

    PartDomain(ModelParameter parameter) {
        this.parameter = parameter;
        this.range = parameter.domain() instanceof RangedDomain ranged ? ranged : null;
        Stream<Value> own = range == null
                ? ((Domain.Listed) parameter.domain()).values().stream()
                : Stream.concat(range.extras().values().stream(), offTheLine(range));
        this.named = own.filter(Value::valid).distinct().toList();
        for (Interval stretch :
                range == null ? List.<Interval>of() : range.stepped().stretches()) {
            ends.add(
                    stretch.lower() == null ? LARGEST.negate() : stretch.lower().toDecimal());
            ends.add(stretch.upper() == null ? LARGEST : stretch.upper().toDecimal());
        }
        this.strides = isOrdered() ? stridesWithinRange() : List.of(BigDecimal.ONE);
    }

    /** The floating-point values that no position stands for. A range that starts at 0 has no negative zero. */
    private static Stream<Value> offTheLine(RangedDomain range) {
        Object ordinary = range.scale().dimension() == ScaleDimension.NUMBER
                        && !(range.scale().grid() instanceof ValueGrid.Steps)
                ? range.valueAt(range.nominal()).sample()
                : null;
        Stream<Object> values = ordinary instanceof Double
                ? Stream.of(Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, -0.0)
                : ordinary instanceof Float
                        ? Stream.of(Float.POSITIVE_INFINITY, Float.NEGATIVE_INFINITY, -0.0f)
                        : Stream.empty();
        Rational lowest = range.stretches().get(0).lower();
        return values.limit(lowest == null || lowest.signum() < 0 ? 3 : 2).map(range::valueOf);
    }

    Class<?> type() {
        return parameter.type().javaType();
    }

    /** The valid values that are given one by one, such as an enum's constants or the null beside a range. */
    List<Value> named() {
        return named;
    }

    /** Whether its values lie on a number line, as numbers, characters and times do. */
    boolean isOrdered() {
        return range != null && !ends.isEmpty() && !isSized();
    }

    boolean isSized() {
        return range != null && !ends.isEmpty() && range.scale().dimension() == ScaleDimension.SIZE;
    }

    /** Whether it has texts beyond those that are {@link #named}. */
    boolean hasFreeText() {
        return parameter.domain() instanceof Domain.Listed listed
                ? listed.isSampled() && type() == String.class
                : isSized() && SizedDomains.isText(type());
    }

    /** The lower and the upper end of each valid stretch. */
    List<BigDecimal> ends() {
        return ends;
    }

    /** The distance between neighbours or, where that is tiny, a natural step: one second, or the number 1. */
    BigDecimal unit() {
        BigDecimal grain = grain();
        return grain.compareTo(FINEST_UNIT) < 0 ? BigDecimal.ONE : grain;
    }

    /**
     * Ever longer steps, at which code may see a change where it saw none at the step before: the units of the calendar, or
     * for a number those that get past a division or a shift.
     */
    List<BigDecimal> strides() {
        return strides;
    }

    private List<BigDecimal> stridesWithinRange() {
        List<Long> lengths = switch (requireNonNull(range).scale().dimension()) {
            case DATE, DAY_OF_YEAR -> List.of(1L, 7L, 31L, 366L);
            case MONTH -> List.of(1L, 12L);
            case TIME, OFFSET_TIME, DATE_TIME, INSTANT, DURATION ->
                List.of(1L, 60L, 3_600L, DAY, 7 * DAY, 31 * DAY, 366 * DAY);
            case NUMBER -> List.of(1L, 1L << 8, 100_000L, 1L << 32, 1L << 48);
            case SIZE, CHARACTER -> List.of(1L);
        };
        BigDecimal span = ends.get(ends.size() - 1).subtract(ends.get(0));
        return lengths.stream()
                .map(length -> unit().multiply(BigDecimal.valueOf(length)))
                .filter(stride -> stride.compareTo(span.max(unit())) <= 0)
                .toList();
    }

    /** The distance between neighbours; 0 if that is not fixed. */
    BigDecimal grain() {
        return requireNonNull(range).scale().grid() instanceof ValueGrid.Steps steps
                ? steps.step().toDecimal()
                : BigDecimal.ZERO;
    }

    /** Null for a value that is not on the line, such as null or NaN. */
    @Nullable
    BigDecimal positionOf(Value value) {
        Object sample = value.sample();
        if (sample instanceof Number) {
            return BranchDistance.positionOf(BranchDistance.plain(sample));
        }
        Rational position = requireNonNull(range).positionOf(sample);
        return position == null ? null : position.toDecimal();
    }

    /** The valid position that is nearest to the wanted one. */
    BigDecimal nearest(BigDecimal wanted) {
        BigDecimal best = ends.get(0);
        for (int i = 0; i < ends.size(); i += 2) {
            BigDecimal within = wanted.max(ends.get(i)).min(ends.get(i + 1));
            if (i == 0 || distance(within, wanted).compareTo(distance(best, wanted)) < 0) {
                best = within;
            }
        }
        if (requireNonNull(range).scale().grid() instanceof ValueGrid.Steps steps) {
            BigDecimal origin = steps.origin().toDecimal();
            BigDecimal step = steps.step().toDecimal();
            BigDecimal count = bounded(best).subtract(origin).divide(step, 0, RoundingMode.HALF_EVEN);
            return origin.add(step.multiply(count));
        }
        return ends.contains(best) ? best : bounded(best.round(DIGITS));
    }

    private static BigDecimal bounded(BigDecimal number) {
        return number.scale() - number.precision() > MOST_DECIMALS ? BigDecimal.ZERO : number;
    }

    private static BigDecimal distance(BigDecimal from, BigDecimal to) {
        return from.subtract(to, BranchDistance.PRECISION).abs();
    }

    /** The valid size that is nearest to the wanted one. Sizes that would take long to build are not tried. */
    int nearestSize(BigDecimal wanted) {
        BigDecimal size = wanted.max(BigDecimal.ZERO).min(BigDecimal.valueOf(LARGEST_SIZE));
        return (isSized() ? nearest(size) : size).intValue();
    }

    Value at(BigDecimal wanted) {
        return requireNonNull(range).valueAt(Rational.of(nearest(wanted)));
    }

    /** The value for just this instance, such as a decimal with its scale. Empty unless it is valid. */
    Optional<Value> of(@Nullable Object instance) {
        Optional<Value> listed = named.stream()
                .filter(value -> ValueLabels.isPlain(value.sample())
                        && Objects.equals(BranchDistance.plain(value.sample()), instance))
                .findFirst();
        if (listed.isPresent() || instance == null || !type().isInstance(instance)) {
            return listed;
        }
        if (instance instanceof String text) {
            return ofText(text);
        }
        return Optional.ofNullable(range)
                .filter(ranged -> Optional.ofNullable(ranged.positionOf(instance))
                        .filter(ranged.scale()::holds)
                        .isPresent())
                .flatMap(ranged -> ifValid(ranged, instance));
    }

    /** Empty too where the instance is neither valid nor invalid, as a text outside the declared characters is. */
    private static Optional<Value> ifValid(RangedDomain range, Object instance) {
        return range.extras().others().admits(instance).orElse(false)
                ? Optional.of(range.valueOf(instance)).filter(Value::valid)
                : Optional.empty();
    }

    /** The text, cut or filled up to a valid length. Empty if it is invalid even so, or has half a surrogate pair. */
    Optional<Value> ofText(String text) {
        if (text.length() > LONGEST_REMEMBERED) {
            return fittedText(text);
        } else if (shortTexts.size() == MOST_REMEMBERED) {
            shortTexts.clear();
        }
        return shortTexts.computeIfAbsent(text, this::fittedText);
    }

    private Optional<Value> fittedText(String text) {
        String fitted = isSized()
                ? resized(
                        text,
                        fittedLengths.computeIfAbsent(text.length(), length -> nearestSize(BigDecimal.valueOf(length))))
                : text;
        for (int i = 0; i < fitted.length(); i += Character.charCount(fitted.codePointAt(i))) {
            if (Character.getType(fitted.codePointAt(i)) == Character.SURROGATE) {
                return Optional.empty();
            }
        }
        if (parameter.domain() instanceof Domain.Listed listed) {
            return named.stream()
                    .filter(value -> fitted.equals(value.sample()))
                    .findFirst()
                    .or(() -> listed.unlisted(fitted))
                    .filter(Value::valid);
        }
        // A copy, because the code's own constant would pass a comparison by == that no real input passes.
        return hasFreeText() ? ifValid(requireNonNull(range), new String(fitted.toCharArray())) : Optional.empty();
    }

    /** Cuts a text, or repeats its last character. */
    String resized(String text, int length) {
        if (length <= text.length()) {
            return text.substring(0, length);
        }
        boolean repeatable = !text.isEmpty() && !Character.isSurrogate(text.charAt(text.length() - 1));
        String filler = repeatable
                ? text.substring(text.length() - 1)
                : range == null ? "a" : String.valueOf(range.scale().instance().apply(Rational.ONE));
        return text + filler.repeat(length - text.length());
    }
}
