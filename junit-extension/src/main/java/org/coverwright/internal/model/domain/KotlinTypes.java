package org.coverwright.internal.model.domain;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.function.ToLongFunction;

/** Kotlin's unsigned numbers and its {@code Duration}, known by name so that Kotlin need not be on the class path. */
final class KotlinTypes {
    private static final String DURATION = "kotlin.time.Duration";
    private static final Map<String, Integer> UNSIGNED_BITS =
            Map.of("kotlin.UByte", 8, "kotlin.UShort", 16, "kotlin.UInt", 32, "kotlin.ULong", 64);

    /** About 146 years. Kotlin keeps a longer duration in milliseconds. */
    private static final long MOST_NANOSECONDS = 4_611_686_018_426_999_999L;

    private KotlinTypes() {}

    static boolean includes(Class<?> type) {
        return type.getName().equals(DURATION) || UNSIGNED_BITS.containsKey(type.getName());
    }

    static Optional<ValueType> find(Class<?> type) {
        if (!includes(type)) {
            return Optional.empty();
        }
        Integer bits = UNSIGNED_BITS.get(type.getName());
        return Optional.of(bits == null ? duration(type) : unsigned(type, bits));
    }

    private static ValueType unsigned(Class<?> type, int bits) {
        BigInteger greatest = BigInteger.ONE.shiftLeft(bits).subtract(BigInteger.ONE);
        return like(
                BigInteger.class,
                type,
                "a whole number from 0 to " + greatest,
                Interval.closed(Rational.ZERO, Rational.of(greatest)),
                raw -> BigInteger.valueOf(raw).and(greatest),
                BigInteger::longValue);
    }

    /** Kotlin stores a duration in a long, whose lowest bit says whether the rest is milliseconds or nanoseconds. */
    private static ValueType duration(Class<?> type) {
        ValueType java = ValueTypes.of(Duration.class);
        var most = (Rational) requireNonNull(java.datum(Duration.ofNanos(MOST_NANOSECONDS)));
        return like(
                Duration.class,
                type,
                java.form() + ", of at most 146 years",
                Interval.closed(most.negate(), most),
                raw -> (raw & 1) == 0 ? Duration.ofNanos(raw >> 1) : Duration.ofMillis(raw >> 1),
                duration -> duration.toNanos() << 1);
    }

    /** A value class with the literals and the scale of a Java type, within narrower limits. */
    private static <T> ValueType like(
            Class<T> model,
            Class<?> type,
            String form,
            Interval limits,
            LongFunction<T> decode,
            ToLongFunction<T> encode) {
        ValueType java = ValueTypes.of(model);
        NumberScale line = requireNonNull(java.scale());
        Function<Rational, Object> instance =
                at -> box(type, encode.applyAsLong(model.cast(line.instance().apply(at))));
        var scale = new NumberScale(
                line.dimension(),
                line.grid(),
                limits,
                line.ordinary(),
                value -> line.position().apply(decode.apply(unbox(value))),
                instance);
        Function<String, Object> parser = text -> scale.requireInstance(
                line.position().apply(requireNonNull(java.parser()).apply(text)));
        return NumberTypes.ordered(type, form, parser, scale);
    }

    private static long unbox(Object value) {
        try {
            return ((Number) value.getClass().getMethod("unbox-impl").invoke(value)).longValue();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("Cannot read a " + value.getClass().getName(), e);
        }
    }

    private static Object box(Class<?> type, long raw) {
        try {
            Class<?> underlying = type.getMethod("unbox-impl").getReturnType();
            Object narrowed = switch (underlying.getName()) {
                case "byte" -> Byte.valueOf((byte) raw);
                case "short" -> Short.valueOf((short) raw);
                case "int" -> Integer.valueOf((int) raw);
                default -> Long.valueOf(raw);
            };
            return type.getMethod("box-impl", underlying).invoke(null, narrowed);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("Cannot make a " + type.getName(), e);
        }
    }
}
