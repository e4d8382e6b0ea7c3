package org.coverwright.internal.model.domain;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Period;
import java.time.temporal.TemporalAccessor;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;

/** Names values in a way that is the same in every JVM, which {@code toString} often is not. */
public final class ValueLabels {
    private static final Set<Class<?>> PLAIN = Set.of(
            String.class,
            Boolean.class,
            Character.class,
            Byte.class,
            Short.class,
            Integer.class,
            Long.class,
            Float.class,
            Double.class,
            BigInteger.class,
            BigDecimal.class,
            Duration.class,
            Period.class,
            Locale.class,
            UUID.class,
            Class.class);
    private static final List<Class<?>> FAMILIES = List.of(List.class, Set.class, Map.class, Path.class);

    private ValueLabels() {}

    /** Whether the value is null or of a type that is known to be immutable and to have a steady label. */
    public static boolean isPlain(@Nullable Object value) {
        return value == null
                || value instanceof Enum
                || PLAIN.contains(value.getClass())
                || KotlinTypes.includes(value.getClass())
                || (value instanceof TemporalAccessor
                        && value.getClass().getPackageName().equals("java.time"));
    }

    /** The valid value for an instance that {@link #isPlain}. */
    public static Value constant(@Nullable Object plain) {
        String label = of(plain).orElseThrow();
        return Value.constant(typeOf(plain) + ":" + label, label, plain);
    }

    /** The name of the value's type, which tells apart look-alikes such as {@code 7}, {@code 7L} and {@code "7"}. */
    public static String typeOf(@Nullable Object value) {
        if (value instanceof String) {
            return "String";
        } else if (value instanceof Enum<?> constant) {
            return constant.getDeclaringClass().getSimpleName();
        }
        for (Class<?> family : FAMILIES) {
            if (family.isInstance(value)) {
                return family.getSimpleName();
            }
        }
        return value == null || value.getClass().isHidden()
                ? ""
                : value.getClass().getSimpleName();
    }

    /** Text as it is where that is unmistakable in a case's name, and otherwise as a Java literal. */
    public static String ofText(String text) {
        return needsQuotes(text) || !DisplayText.visible(text).equals(text) ? DisplayText.literal(text) : text;
    }

    private static boolean needsQuotes(String text) {
        return text.isEmpty()
                || text.equals("null")
                || text.charAt(0) == '~'
                || text.charAt(0) == ' '
                || text.charAt(text.length() - 1) == ' '
                || text.indexOf(',') >= 0
                || text.indexOf('=') >= 0
                || text.indexOf('"') >= 0
                || text.indexOf('\\') >= 0;
    }

    /**
     * The value's label, which shows no more than its own {@code toString} does. Empty if it has no steady one, because
     * that shows an identity hash code, throws or never ends.
     */
    public static Optional<String> of(@Nullable Object value) {
        return ValueRenderer.LABEL.tryRender(value);
    }

    /** Whether the value's class has its own {@code toString}, in which case its parts must not be shown one by one. */
    public static boolean hasOwnText(@Nullable Object value) {
        return value != null && ValueRenderer.hasOwnText(value);
    }

    /** The label of a value that {@link #isPlain}. */
    static String plain(@Nullable Object value) {
        if (value instanceof String || value instanceof Character) {
            return ofText(value.toString());
        }
        if (value instanceof Double || value instanceof Float) {
            return floating(((Number) value).doubleValue(), new ValueGrid.Floating(value instanceof Float));
        }
        if (value instanceof Enum<?> constant) {
            return constant.name();
        }
        if (value instanceof Locale locale) {
            return locale.toLanguageTag();
        }
        return value instanceof Class<?> type ? type.getName() : String.valueOf(value);
    }

    private static String floating(double value, ValueGrid.Floating grid) {
        if (value == 0 || !Double.isFinite(value)) {
            return Double.toString(value);
        }
        BigDecimal digits = grid.shortest(value).stripTrailingZeros();
        return digits.scale() <= 0 && Math.abs(value) < 1e15 ? digits.toPlainString() + ".0" : digits.toString();
    }
}
