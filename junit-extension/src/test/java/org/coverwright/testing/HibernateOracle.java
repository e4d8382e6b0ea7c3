package org.coverwright.testing;

import static org.assertj.core.api.Assertions.assertThat;

import jakarta.validation.Validation;
import jakarta.validation.ValidationException;
import jakarta.validation.Validator;
import java.util.List;
import org.coverwright.TestCase;
import org.coverwright.Violation;
import org.hibernate.validator.messageinterpolation.ParameterMessageInterpolator;

/** Holds a case's validity and violation to what Hibernate Validator says of its argument. */
public final class HibernateOracle {
    public static final Validator VALIDATOR = Validation.byDefaultProvider()
            .configure()
            .messageInterpolator(new ParameterMessageInterpolator() {
                @Override
                public String interpolate(String template, Context context) {
                    return template; // The built-in messages need an expression language, and would each log a warning.
                }
            })
            .buildValidatorFactory()
            .getValidator();

    private HibernateOracle() {}

    public static void check(Object argument, TestCase testCase, Class<?>... groups) {
        List<Violation> found;
        try {
            found = VALIDATOR.validate(argument, groups).stream()
                    .map(violation -> new Violation(
                            violation.getPropertyPath().toString(),
                            violation
                                    .getConstraintDescriptor()
                                    .getAnnotation()
                                    .annotationType()
                                    .getSimpleName()))
                    .toList();
        } catch (ValidationException e) {
            // This is how its check of @Digits turns NaN and the infinities away.
            assertThat(e).hasCauseInstanceOf(NumberFormatException.class);
            assertThat(testCase.isValid()).isFalse();
            return;
        }
        assertThat(testCase.isValid())
                .as("valid, where Hibernate finds %s", found)
                .isEqualTo(found.isEmpty());
        assertThat(testCase.violation().isEmpty()).isEqualTo(found.isEmpty());
        testCase.violation().ifPresent(violation -> assertThat(found).contains(violation));
    }

    /** The first lines of each failure's message, which name the case and the difference. */
    public static List<String> disagreements(Run run) {
        return run.failures().stream()
                .map(failure ->
                        String.valueOf(failure.getMessage()).replaceAll("\\s+", " ") + " " + failure.getStackTrace()[0])
                .toList();
    }
}
