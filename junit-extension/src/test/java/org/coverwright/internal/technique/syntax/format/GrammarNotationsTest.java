package org.coverwright.internal.technique.syntax.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.coverwright.ModelException;
import org.coverwright.internal.technique.syntax.Grammar;
import org.coverwright.internal.technique.syntax.Texts;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class GrammarNotationsTest {
    private static final String NUMBER = "-?[01]+(\\.[01]+)?";
    private static final List<String> NUMBERS = List.of("""
            ; a number, in ABNF
               Number = [ "-" ] digits   ; with 'quotes', | and {braces}
                        [ %d46 DIGITS ]
               digits = 1*bit
            """, """
            number = *1%x2D (digits)
            number =/ *1%b101101 digits "." digits
            digits = %x30-31 / digits %i"0" / digits %s"1"
            """, """
            <number> ::= <unsigned number> | -<unsigned number>
            <unsigned number> ::= <digits> | <digits> . <digits>
            <digits> ::= <digit> | <digits><digit>
            <digit> ::= 0
            <digit> ::= 1
            """, """
            <number> ::= ["-"] <digit>+ <fraction>
            <fraction> ::= '.' <digit> {<digit>} | ""
            <digit> ::= [0-1]
            """, """
            (* a number, in ISO's notation *)
            signed number = [ "-" ], digits, [ '.', digits ] ;
            digits = { 1 * binary digit }- ;
            binary digit = ("0" | "1" | "2") - "2" ;
            """, """
            Number = ["-"] Digits ["." Digits] .
            Digits = Digit {Digit} .  // Wirth's
            Digit = "0" \u2026 "1" .
            """, """
            /* as the W3C writes */
            [1] Number ::= '-'? Digit+ (#x2E Digit Digit*)? [WFC: Small]
            [2a] Digit ::= [#x30-#x39] - [^01]
            """, """
            # A number, with / and 100% in a comment: it's x = <y>
            Number ::= ('-' | /* empty */) Digits ('.' Digits |) # or none
            #gratuitous
            Digits ::= [0-2]+ - ([0-2]* '2' [0-2]*) (* no "2" *)
            """, """
            # a | comment
            number = ["-"] 1*BIT ['.' 1*BIT]
            """, """
            # a number
            <number> ::= <bits> | -<bits> | <bits>.<bits> | -<bits>.<bits>
            # and its digits
            <bits> ::= 0 | 1 | <bits><bits>
            """);

    static List<String> numbers() {
        return NUMBERS;
    }

    @ParameterizedTest
    @MethodSource("numbers")
    void everyNotationGivesTheSameLanguage(String grammar) {
        List<String> texts = Texts.upTo(5, "-.012");

        assertThat(texts.stream().filter(Texts.recogniser(Texts.grammar(grammar))))
                .containsExactlyElementsOf(
                        texts.stream().filter(text -> text.matches(NUMBER)).toList());
    }

    @ParameterizedTest
    @MethodSource("numbers")
    void lineEndsAndKindsOfSpaceChangeNothing(String grammar) {
        List<String> expected = Texts.valid(Texts.plain(Texts.grammar(grammar)));
        for (String saved : List.of(
                grammar.replace("\n", "\r\n"),
                grammar.replace("\n", "\r"),
                grammar.replace("\n", " \n\n"),
                grammar.replace(" ", "\u00A0"),
                grammar.replace(" ", "\t"),
                grammar.indent(6).replaceAll("(?m)^ +#", "#"))) {
            assertThat(Texts.valid(Texts.plain(Texts.grammar(saved)))).isEqualTo(expected);
        }
    }

    @Test
    void quotesMayBeMembersOfAClass() {
        Grammar grammar = Texts.grammar("value ::= '\"' [^<&\"] '\"' | ['\"]");

        assertThat(Stream.of("\"x\"", "\"<\"", "\"\"\"", "'", "\"", "x").filter(Texts.recogniser(grammar)))
                .containsExactly("\"x\"", "'", "\"");
    }

    @Test
    void quotedTextIgnoresCaseInAbnfOnly() {
        assertThat(Texts.valid(Texts.design("s = \"a\""))).containsExactly("a", "A");
        assertThat(Texts.valid(Texts.design("s = \"a\" ; a letter"))).containsExactly("a", "A");
        assertThat(Texts.valid(Texts.design("s = %s\"a\""))).containsExactly("a");
        assertThat(Texts.valid(Texts.design("s = \"a\";"))).containsExactly("a");
        assertThat(Texts.valid(Texts.design("s ::= \"a\""))).containsExactly("a");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            ALPHA  ; \\p{Alpha}
            BIT    ; [01]
            CHAR   ; [\\p{ASCII}&&[^\\x00]]
            CTL    ; \\p{Cntrl}
            DIGIT  ; \\d
            DQUOTE ; "
            HEXDIG ; \\p{XDigit}
            OCTET  ; [\\x00-\\xFF]
            VCHAR  ; \\p{Graph}
            WSP    ; \\p{Blank}
            SP     ; \\x20
            HTAB   ; \\t
            CR     ; \\r
            LF     ; \\n
            CRLF   ; \\r\\n
            LWSP   ; ((\\r\\n)?[ \\t])*
            """)
    void theCoreRulesAreBuiltIn(String name, String regex) {
        Predicate<String> core = Texts.recogniser(Texts.grammar("s = " + name + "\n" + name + " = <see RFC 5234>"));

        assertThat(Stream.concat(
                        IntStream.range(0, 300).mapToObj(Character::toString), Texts.upTo(4, " \r\n").stream()))
                .allMatch(text -> core.test(text) == text.matches(regex));
    }

    @Test
    void proseThatIsNotNeededIsNoError() {
        assertThat(Texts.valid(Texts.plain(Texts.grammar("s = \"1\" 0<pchar>\nother = <words> s"))))
                .containsExactly("1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            s = a\\na = "x" b                  ~ line 2: the rule 'b' is not defined
            s = "x" / a\\na = b\\nb = "(" b ")" ~ line 3: the rule 'b' is endless
            s = a\\n\\na = <any name>          ~ line 3: the rule 'a' needs '<any name>', which is prose
            s = "a", ? space ? ;               ~ line 1: the rule 's' needs '? space ?'
            s = "a"\\nS = "b"                  ~ line 2: the rule 'S' is already defined
            s =/ "a"                           ~ line 1: =/ adds to 's'
            s = "a"\\nt "b"                    ~ line 2: a line neither defines a rule
            s = ("a" / "b"\\nt = "c"           ~ line 2: expected )
            s = "a                             ~ line 1: a quote is not closed
            s = \u201Ca\u201D                  ~ typographic quotes
            s = %x39-30                        ~ a range runs backwards
            s = %x110000                       ~ '110000' is not a code point
            s = %b12                           ~ '12' is not a code point in base 2
            s = %xD800                         ~ half of a surrogate pair
            s = 3*2DIGIT                       ~ least count is above its most
            s = DIGIT* "a" / "b"               ~ a * stands apart
            s = "a" | "b"                      ~ the rule 's' has not ended
            ; nothing                          ~ the grammar has no rule
            <e> ::= <e> + <e> | 1              ~ what is a terminal and what an operator
            <e> ::= <e> + <e> | "1"            ~ expected a rule's name or a terminal
            <d> ::= 0 | 1 | ... | 9            ~ what is a terminal and what an operator
            s ::= [sign] '1'\\nsign ::= '-'    ~ square brackets hold a character class
            s ::= 'a' [ 'b' ]                  ~ square brackets hold a character class
            s ::= "\\t"                        ~ whether a backslash starts an escape
            s ::= "\\u0041"                    ~ whether a backslash starts an escape
            s ::= [\\d]+                       ~ a class in EBNF has no escapes
            <d> ::= 0-9                        ~ whether this is a terminal at '0-9'
            <s> ::= a <s> | epsilon            ~ whether this is a terminal at 'epsilon'
            <s> ::= <d>\\n// a bit\\n<d> ::= 0 ~ line 2: without quotes it is not clear whether this is a terminal
            <d> ::= 0 | 1 ; one bit            ~ whether this is a terminal at '; one bit'
            s = 1#token                        ~ HTTP's # for a list
            s = #( token ["q"] )               ~ HTTP's # for a list
            s = 1*1000000000DIGIT              ~ covering '1*1000000000DIGIT'
            s = 1*99999999999DIGIT             ~ covering '1*...DIGIT'
            s ::= 'a' | 'b'+ - s               ~ what 's' excepts leads back to that rule
            s ::= 'ab' - [a-z]+                ~ no text was found for
            s ::= t - 'a'\\nt ::= T T\\n@terminals\\nT ::= 'a' ~ an exception works within one token
            s ::= t\\nt ::= 'a' | '{' s '}' /* ws: explicit */ ~ 't' is read as one token, and holds 's'
            name ::= /* any letters */         ~ line 1: the rule 'name' needs 'any letters', which is prose
            s ::= 'a' | // and others          ~ needs 'and others', which is prose
            name = (* any letters *) ;         ~ needs 'any letters', which is prose
            s ::= [http://example.org/#NT-Name] ~ which is prose
            unit ::= | "kg" | "lb"             ~ a | with nothing before it
            unit ::=\\n  | "kg"\\n  | "lb"     ~ line 2: a | with nothing before it
            unit = "kg" || "lb" ;              ~ a | with nothing before it
            <unit> ::= | kg | lb               ~ a | with nothing before it
            list ::= item [","item]\\nitem ::= 'a' ~ square brackets hold a character class
            s ::= 'a' ['.'b]                   ~ square brackets hold a character class
            s ::= [digit+]\\ndigit ::= [0-9]   ~ square brackets hold a character class
            s ::= [(my-sign)*]\\nmy-sign ::= '-' ~ square brackets hold a character class
            s ::= [+|-]                        ~ is a member and not a separator
            s ::= [a-z | A-Z]                  ~ is a member and not a separator
            s ::= [0x20-0x7E]                  ~ would read this code point as several characters
            s ::= [U+0041-U+005A]              ~ would read this code point as several characters
            s ::= [x,y,z]                      ~ is a member and not a separator
            s ::= [a\\-z]                      ~ a class in EBNF has no escapes
            s ::= [0-9\\.]                     ~ a class in EBNF has no escapes
            """)
    void aFaultIsRefusedWithItsPlace(String grammar, String message) {
        assertThatThrownBy(() -> Texts.design(grammar.replace("\\n", "\n")))
                .isInstanceOf(ModelException.class)
                .hasMessageContaining(message);
    }
}
