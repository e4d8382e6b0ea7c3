package org.coverwright.internal.technique.syntax.reader;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import jakarta.validation.Validation;
import jakarta.validation.Validator;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Size;
import java.util.List;
import org.coverwright.Matching;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Interval;
import org.coverwright.internal.model.domain.IntervalSet;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.parameter.ValueSlot;
import org.coverwright.internal.parameter.method.TestMethod;
import org.coverwright.internal.parameter.source.DomainResolver;
import org.coverwright.internal.parameter.source.PatternValues;
import org.hibernate.validator.messageinterpolation.ParameterMessageInterpolator;
import org.junit.jupiter.api.Test;
import org.junit.platform.commons.support.HierarchyTraversalMode;
import org.junit.platform.commons.support.ReflectionSupport;

class GrammarDomainsTest {
    private static final Validator HIBERNATE = Validation.byDefaultProvider()
            .configure()
            .messageInterpolator(new ParameterMessageInterpolator())
            .buildValidatorFactory()
            .getValidator();

    static class Fixture {
        @NotBlank
        @Size(min = 3, max = 12)
        @Pattern(regexp = "[a-z ][\\p{L} ]*", flags = Pattern.Flag.CASE_INSENSITIVE)
        String name = "";

        void takes(
                @Matching("zip = 5DIGIT [\"-\" 4DIGIT]") String zip,
                @Matching(regex = "yes|no", invalid = false) String answer,
                @Matching(regex = "\\d") int digit,
                @Matching("a = \"1\"\nb = \"2\"") String either) {}
    }

    private final TestMethod method = new TestMethod(
            Fixture.class,
            ReflectionSupport.findMethods(
                            Fixture.class, each -> each.getName().equals("takes"), HierarchyTraversalMode.TOP_DOWN)
                    .get(0));

    private ValueSlot slot(int position) {
        return method.signature().parameters().get(position);
    }

    private List<Value> values(int position) {
        return DomainResolver.declared(slot(position), method).orElseThrow().representatives();
    }

    @Test
    void aGrammarGivesValidAndInvalidValues() {
        assertThat(values(0))
                .allMatch(value -> value.valid() == ((String) value.sample()).matches("\\d{5}(-\\d{4})?"))
                .map(Value::sample)
                .contains("00000", "0000", "000000", "");
        assertThat(values(1)).map(Value::sample).containsExactly("no", "yes");
    }

    @Test
    void refusesAnotherTypeAndAnUnclearStart() {
        assertThatThrownBy(() -> values(2)).hasMessageContaining("parameter 'digit': @Matching needs a String");
        assertThatThrownBy(() -> values(3)).hasMessageContaining("parameter 'either': no rule leads to all others");
    }

    @Test
    void aValidatorAgreesOnAPatternBesideOtherConstraints() throws NoSuchFieldException {
        Pattern pattern = Fixture.class.getDeclaredField("name").getAnnotation(Pattern.class);
        IntervalSet lengths = IntervalSet.of(Interval.closed(Rational.of(3), Rational.of(12)));
        var regex = new PatternValues.PatternConstraint(pattern.regexp(), List.of(pattern.flags()));

        List<Value> values = PatternValues.ofPatterns(List.of(regex), lengths, false, slot(0));

        assertThat(values)
                .allMatch(value -> value.valid()
                        == HIBERNATE
                                .validateValue(Fixture.class, "name", value.sample())
                                .isEmpty())
                .map(value -> ((String) value.sample()).length())
                .contains(2, 3, 12, 13);
    }

    @Test
    void refusesAFlagThatItCannotHonour() {
        var regex = new PatternValues.PatternConstraint("a b", List.of(Pattern.Flag.COMMENTS));

        assertThatThrownBy(() -> PatternValues.ofPatterns(List.of(regex), IntervalSet.ALL, true, slot(0)))
                .hasMessageContaining("the flag COMMENTS");
    }
}
