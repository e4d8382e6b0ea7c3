package org.coverwright.internal.parameter.validation;

import java.lang.annotation.Annotation;
import java.time.Duration;
import java.util.Collection;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.coverwright.internal.model.domain.SizedDomains;
import org.coverwright.internal.model.domain.ValueTypes;

/** The constraints whose meaning we know, each named as its annotation is, and the types on which we know it. */
public enum ConstraintKind {
    NOT_NULL(type -> true),
    NULL(type -> true),
    ASSERT_TRUE(type -> type == Boolean.class),
    ASSERT_FALSE(type -> type == Boolean.class),
    MIN(ConstraintKind::isNumeric),
    MAX(ConstraintKind::isNumeric),
    DECIMAL_MIN(ConstraintKind::isNumeric),
    DECIMAL_MAX(ConstraintKind::isNumeric),
    POSITIVE(ConstraintKind::isNumeric),
    POSITIVE_OR_ZERO(ConstraintKind::isNumeric),
    NEGATIVE(ConstraintKind::isNumeric),
    NEGATIVE_OR_ZERO(ConstraintKind::isNumeric),
    DIGITS(ConstraintKind::isNumeric),
    SIZE(SizedDomains::isSized),
    NOT_EMPTY(SizedDomains::isSized),
    NOT_BLANK(SizedDomains::isText),
    PATTERN(SizedDomains::isText),
    EMAIL(SizedDomains::isText),
    PAST(ClockValues::knows),
    PAST_OR_PRESENT(ClockValues::knows),
    FUTURE(ClockValues::knows),
    FUTURE_OR_PRESENT(ClockValues::knows),
    LENGTH(SizedDomains::isText),
    URL(SizedDomains::isText),
    UNIQUE_ELEMENTS(type -> Collection.class.isAssignableFrom(type) && SizedDomains.isSized(type)),
    DURATION_MIN(type -> type == Duration.class),
    DURATION_MAX(type -> type == Duration.class),
    /** Any other constraint, which only a validator can decide. */
    CODE(type -> false);

    static final String HIBERNATE = "org.hibernate.validator.constraints.";

    private static final Map<String, ConstraintKind> BY_LETTERS =
            Stream.of(values()).collect(Collectors.toMap(kind -> kind.name().replace("_", ""), kind -> kind));

    @SuppressWarnings("ImmutableEnumChecker") // The predicates hold no state.
    private final Predicate<Class<?>> types;

    ConstraintKind(Predicate<Class<?>> types) {
        this.types = types;
    }

    static ConstraintKind of(Class<? extends Annotation> type) {
        boolean standard = ValidationNames.of(type).equals("constraints." + type.getSimpleName())
                && !type.getName().startsWith("constraints.");
        return standard || type.getName().startsWith(HIBERNATE)
                ? BY_LETTERS.getOrDefault(type.getSimpleName().toUpperCase(Locale.ROOT), CODE)
                : CODE;
    }

    /** Whether we can judge a value of the type without a validator. */
    public boolean isKnownOn(Class<?> type) {
        return types.test(ValueTypes.of(type).javaType());
    }

    public boolean forbidsNull() {
        return this == NOT_NULL || this == NOT_EMPTY || this == NOT_BLANK;
    }

    public boolean dependsOnClock() {
        return this == PAST || this == PAST_OR_PRESENT || this == FUTURE || this == FUTURE_OR_PRESENT;
    }

    /** Whether it speaks of a number, which on a string is the number that the text spells. */
    public boolean isOfNumber() {
        return compareTo(MIN) >= 0 && compareTo(DIGITS) <= 0;
    }

    private static boolean isNumeric(Class<?> type) {
        return CharSequence.class.isAssignableFrom(type)
                ? SizedDomains.isText(type)
                : Number.class.isAssignableFrom(type) && ValueTypes.of(type).scale() != null;
    }
}
