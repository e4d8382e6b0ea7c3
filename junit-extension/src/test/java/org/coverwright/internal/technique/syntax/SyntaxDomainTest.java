package org.coverwright.internal.technique.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.coverwright.Syntax.Mutation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SyntaxDomainTest {
    private static List<String> texts(String regex, boolean valid) {
        return SyntaxDomain.of(SyntaxModel.of(Texts.regex(regex), "regex"), true).values().stream()
                .filter(value -> value.valid() == valid)
                .map(value -> (String) value.sample())
                .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"\\d{5}(-\\d{4})?", "[a-z]+@[a-z]+\\.(com|org)", "yes|no", "[A-Z]*", "(?s).*"})
    void hasAFewValuesOnWhichJavaAgrees(String regex) {
        List<String> valid = texts(regex, true);

        assertThat(valid).hasSizeBetween(2, 6).doesNotHaveDuplicates().allMatch(text -> text.matches(regex));
        assertThat(texts(regex, false))
                .hasSizeLessThanOrEqualTo(Mutation.values().length)
                .doesNotHaveDuplicates()
                .noneMatch(text -> text.matches(regex));
    }

    @Test
    void takesEachAlternativeWhereSixValuesSuffice() {
        assertThat(texts("red|green|blue", true)).containsExactly("red", "blue", "green");
    }
}
