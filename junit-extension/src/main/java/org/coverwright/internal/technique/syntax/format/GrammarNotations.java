package org.coverwright.internal.technique.syntax.format;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Detects a grammar's notation by the symbols that only one notation has. */
public final class GrammarNotations {
    // Quoted text and prose come first, so that the symbols inside them are passed over.
    private static final String PASSED_OVER = "\"[^\"\\n]*+\"|<[^<>\\n]*+>|;[^\\r\\n]*+";
    private static final Pattern TELLTALE =
            Pattern.compile("(?<ebnf>:=|@pass|@terminals|#x|\\(\\*[\\s*]|/\\*\\s|//|[|,{'.?+])|" + PASSED_OVER
                    + "|(?<abnf>[/%]|#[\\w(]|(?<![\\w\")\\]])\\d*+\\*\\d*+[\\w(\"\\[%]|(?<![\\w-])\\d++[A-Za-z(\"])");
    private static final Pattern COMMENT_OR_QUOTED = Pattern.compile(
            "(?s)\\(\\*.{0,5000}?\\*\\)|/\\*.{0,5000}?\\*/|//[^\\n]*+|(?<!\\S)#(?!x\\p{XDigit})[^\\r\\n]*+|(\"[^\"\\n]*+\"|'[^'\\n]*+')");

    private static final Pattern HASH_LINE = Pattern.compile("(?m)^\\h*+#(?![\\w(]).*+|\\A\\s*+#.*+");

    private GrammarNotations() {}

    /**
     * Whether the text is ABNF. Without a telltale symbol only letter case differs, and it is unless it ends in ';'.
     */
    public static boolean isAbnf(String written) {
        String text = HASH_LINE.matcher(written).replaceAll("");
        if (text.stripLeading().startsWith("<")) {
            return false;
        }
        Matcher symbol = TELLTALE.matcher(text.replaceAll("\\h", " "));
        while (symbol.find()) {
            if (symbol.group("ebnf") != null || symbol.group("abnf") != null) {
                return symbol.group("abnf") != null;
            }
        }
        return !text.stripTrailing().endsWith(";");
    }

    static EbnfParser.EbnfDialect dialectOf(String text) {
        String symbols = COMMENT_OR_QUOTED.matcher(text).replaceAll(found -> found.group(1) == null ? " " : "\"");
        int definition = symbols.indexOf('=');
        String head = symbols.substring(0, Math.max(0, definition));
        if (head.contains("<")) {
            return symbols.contains("\"") || symbols.contains("#x")
                    ? EbnfParser.EbnfDialect.BNF
                    : EbnfParser.EbnfDialect.BARE_BNF;
        } else if (head.endsWith("::")) {
            return EbnfParser.EbnfDialect.W3C;
        }
        boolean spacedNames =
                Pattern.compile("\\w\\h++\\w++\\h*+=").matcher(symbols).find();
        return symbols.contains(",") || spacedNames ? EbnfParser.EbnfDialect.ISO : EbnfParser.EbnfDialect.WIRTH;
    }
}
