package org.coverwright.internal.technique.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.Predicate;
import org.coverwright.internal.design.Design;
import org.coverwright.testing.Designs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SetDifferenceTest {
    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            s ::= 'c' ([abc]* - ([abc]* 'ab' [abc]*)) 'c'  ~ c(?![abc]*ab)[abc]*c
            s ::= [a-c]+ - ('a' | 'c' | 'bc')              ~ (?!(a|c|bc)$)[abc]+
            s ::= ('a'* - '') 'b'                          ~ a+b
            s ::= ('a'* - 'a') 'b'                         ~ (aa+)?b
            s ::= (n - 'a') 'c' n ; n ::= [ab]+ - ('b' 'b'*) ~ (?!ac)b*a[ab]*cb*a[ab]*
            s ::= [ab]+ - ([ab]+ - ('a' [ab]*))            ~ a[ab]*
            """)
    void agreesWithARegularExpression(String text, String regex) {
        Grammar grammar = Texts.grammar(text);
        Predicate<String> recogniser = Texts.recogniser(grammar);
        Design design = Texts.design(grammar);

        assertThat(Texts.upTo(6, "abc")).allMatch(each -> recogniser.test(each) == each.matches(regex));
        assertThat(design.cases())
                .hasSizeGreaterThan(5)
                .allMatch(each -> each.valid() == Texts.of(each).matches(regex));
    }

    @Test
    void eachExceptedWordIsAnInvalidCase() {
        assertThat(Texts.invalid(Texts.design("name ::= [a-z]+ - ('if' | 'else')")))
                .contains("if", "else");
    }

    @Test
    void anAlternativeThatIsExceptedIsNotCounted() {
        Design design = Texts.design("s ::= ('ab' | 'cd') - 'cd'");

        assertThat(Texts.valid(design)).containsExactly("ab");
        assertThat(Designs.criterion(design, "alternatives").undecided()).isEqualTo(1);
    }
}
