package org.coverwright.internal.technique.syntax.format;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.coverwright.internal.technique.syntax.CharacterSet;
import org.coverwright.internal.technique.syntax.GrammarElement;

/** The core rules of RFC 5234, appendix B.1. They are inlined where they are used, so that each use is tested. */
final class AbnfCoreRules {
    private AbnfCoreRules() {}

    static Optional<GrammarElement> find(String name) {
        String upper = name.toUpperCase(Locale.ROOT);
        return Optional.ofNullable(
                switch (upper) {
                    case "ALPHA" -> characters(upper, 'A', 'Z', 'a', 'z');
                    case "BIT" -> characters(upper, '0', '1');
                    case "CHAR" -> characters(upper, 0x01, 0x7F);
                    case "CR" -> characters(upper, '\r', '\r');
                    case "CRLF" -> new GrammarElement.Literal("\r\n", false);
                    case "CTL" -> characters(upper, 0x00, 0x1F, 0x7F, 0x7F);
                    case "DIGIT" -> characters(upper, '0', '9');
                    case "DQUOTE" -> characters(upper, '"', '"');
                    case "HEXDIG" -> characters(upper, '0', '9', 'A', 'F', 'a', 'f');
                    case "HTAB" -> characters(upper, '\t', '\t');
                    case "LF" -> characters(upper, '\n', '\n');
                    case "LWSP" -> linearWhiteSpace();
                    case "OCTET" -> characters(upper, 0x00, 0xFF);
                    case "SP" -> characters(upper, ' ', ' ');
                    case "VCHAR" -> characters(upper, 0x21, 0x7E);
                    case "WSP" -> characters(upper, ' ', ' ', '\t', '\t');
                    default -> null;
                });
    }

    private static GrammarElement characters(String name, int... ends) {
        return new GrammarElement.CharacterClass(CharacterSet.of(ends), name);
    }

    private static GrammarElement linearWhiteSpace() {
        GrammarElement blank = find("WSP").orElseThrow();
        GrammarElement folded = GrammarElement.sequence(List.of(find("CRLF").orElseThrow(), blank));
        return new GrammarElement.Repetition(
                GrammarElement.choice(List.of(blank, folded)), 0, GrammarElement.Repetition.UNBOUNDED);
    }
}
