package org.coverwright.examples.syntax;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.regex.Pattern;
import org.coverwright.Syntax;
import org.coverwright.TestCase;

/** Checks a hand-written pattern against a grammar of tokens, which leaves its white space unsaid. */
class QueryTest {
    private static final Pattern QUERY =
            Pattern.compile("\\s*select\\s+[a-z]+(\\s*,\\s*[a-z]+)*(\\s+limit\\s*[0-9]+)?\\s*;\\s*");

    @Syntax(file = "query.ebnf")
    void matches(String text, TestCase testCase) {
        assertEquals(testCase.isValid(), QUERY.matcher(text).matches());
    }
}
