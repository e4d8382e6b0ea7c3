package org.coverwright.internal.technique.syntax.format;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.coverwright.ModelException;
import org.coverwright.internal.design.ModelLimits;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.technique.syntax.CharacterSet;
import org.coverwright.internal.technique.syntax.Grammar;
import org.coverwright.internal.technique.syntax.GrammarElement;
import org.coverwright.internal.technique.syntax.GrammarRule;
import org.coverwright.internal.technique.syntax.JavaPattern;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;

/** Reads a Java regular expression as a rule for the texts that it matches as a whole. */
public final class RegexParser {
    private static final Pattern GROUP =
            Pattern.compile("\\((?:\\?<[a-zA-Z][a-zA-Z0-9]*+>|\\?([a-zA-Z-]*+)([:)])|(?!\\?))");
    private static final Pattern SPECIAL_GROUP = Pattern.compile("\\(\\?(?:>|(<)?([=!]))");
    private static final Pattern QUANTIFIER = Pattern.compile("(?:([?*+])|\\{(\\d++)(,(\\d*+))?})(?:\\?|(\\+))?");
    private static final Pattern ANCHOR = Pattern.compile("(\\^|\\\\A)|\\$|\\\\[zZ]");
    private static final Pattern ESCAPE =
            Pattern.compile("(?s)\\\\(?:u[dD][89abAB]..\\\\u[dD][c-fC-F]..|u....|[xpP]\\{[^}]*+}|x..|[cpP]."
                    + "|0[0-3][0-7]{2}|0[0-7]{1,2}|[dDhHsSvVwWtnrfae]|[^a-zA-Z0-9])");
    private static final Pattern QUOTATION = Pattern.compile("(?s)\\\\Q(.*?)(?:\\\\E|\\z)");
    private static final int CLASS_LENGTH = 5_000;

    private final String regex;
    private final ModelLocation place;
    private final Map<String, CharacterSet> sets = new HashMap<>();
    private int flags;
    private int at;
    private int depth;
    private boolean inLookaround;
    private boolean inLookbehind;
    private boolean hasLookaround;
    private boolean atomic;

    /** An element with the index of an anchor at its start and of one at its end, each -1 if there is none. */
    private record AnchoredElement(GrammarElement element, int opening, int closing) {
        AnchoredElement(GrammarElement element) {
            this(element, -1, -1);
        }
    }

    private RegexParser(String regex, ModelLocation place) {
        this.regex = regex;
        this.place = place;
    }

    /** The grammar whose one rule is the pattern. */
    public static Grammar grammar(String regex, int flags, ModelLocation place) {
        return new Grammar(Map.of("regex", read("regex", regex, flags, place)), place);
    }

    public static GrammarRule read(String name, String regex, ModelLocation place) {
        return read(name, regex, 0, place);
    }

    /** @param flags any of {@code CASE_INSENSITIVE}, {@code DOTALL} and {@code UNIX_LINES} */
    public static GrammarRule read(String name, String regex, int flags, ModelLocation place) {
        var reader = new RegexParser(regex, place);
        reader.flags = flags;
        reader.requireShallow();
        try {
            Pattern.compile(regex);
        } catch (PatternSyntaxException e) {
            reader.at = Math.max(0, Math.min(e.getIndex(), regex.length() - 1));
            throw reader.error(
                    "java.util.regex refuses the pattern ("
                            + DisplayText.visible(DisplayText.cap(e.getDescription(), 100)) + ")",
                    "Mend it, or put a backslash before a symbol that stands for itself.");
        }
        GrammarElement body = reader.alternatives().element();
        return new GrammarRule(
                name,
                body,
                place,
                List.of(),
                reader.hasLookaround || reader.atomic ? new JavaPattern(regex, flags, reader.atomic) : null);
    }

    /** Refuses deep nesting before Java's parser sees it, since that one's limit depends on the size of the stack. */
    private void requireShallow() {
        int open = 0;
        int classes = 0;
        for (int i = 0; i < regex.length(); i += regex.charAt(i) == '\\' ? 2 : 1) {
            open += regex.charAt(i) == '(' ? 1 : regex.charAt(i) == ')' ? -1 : 0;
            classes += regex.charAt(i) == '[' ? 1 : regex.charAt(i) == ']' && classes > 0 ? -1 : 0;
            if (Math.max(open, classes) > ModelLimits.NESTING) {
                at = i;
                throw error("brackets nest deeper than " + ModelLimits.NESTING, "Write the pattern flatter.");
            }
        }
    }

    private AnchoredElement alternatives() {
        var pieces = new ArrayList<AnchoredElement>(List.of(sequence()));
        while (regex.startsWith("|", at)) {
            at++;
            pieces.add(sequence());
        }
        return joined(
                GrammarElement.choice(
                        pieces.stream().map(AnchoredElement::element).toList()),
                pieces);
    }

    private static AnchoredElement joined(GrammarElement element, List<AnchoredElement> pieces) {
        return new AnchoredElement(
                element,
                pieces.stream().mapToInt(AnchoredElement::opening).max().orElse(-1),
                pieces.stream().mapToInt(AnchoredElement::closing).max().orElse(-1));
    }

    private AnchoredElement sequence() {
        var pieces = new ArrayList<AnchoredElement>();
        while (at < regex.length() && "|)".indexOf(regex.charAt(at)) < 0) {
            Matcher quotation = take(QUOTATION);
            if (quotation == null) {
                pieces.add(quantified(atom()));
            } else if (!quotation.group(1).isEmpty()) {
                quotation.group(1).codePoints().forEach(point -> pieces.add(character(point)));
                pieces.add(quantified(pieces.remove(pieces.size() - 1)));
            }
        }
        var parts = new ArrayList<GrammarElement>();
        int closing = -1;
        for (AnchoredElement piece : pieces) {
            boolean empty = piece.element().equals(GrammarElement.Literal.EMPTY);
            requireAtEdge(parts.stream().allMatch(GrammarElement.Lookaround.class::isInstance) ? -1 : piece.opening());
            requireAtEdge(empty || piece.element() instanceof GrammarElement.Lookaround ? -1 : closing);
            closing = Math.max(closing, piece.closing());
            if (!empty) {
                append(parts, piece.element());
            }
        }
        return joined(GrammarElement.sequence(parts), pieces);
    }

    /** Runs of letters become one word; punctuation stays apart, so that each mark can go missing by itself. */
    private static void append(List<GrammarElement> parts, GrammarElement next) {
        int last = parts.size() - 1;
        if (last >= 0
                && parts.get(last) instanceof GrammarElement.Literal word
                && next instanceof GrammarElement.Literal letter
                && word.ignoreCase() == letter.ignoreCase()
                && (word.text() + letter.text()).matches("[A-Za-z]{2,200}")) {
            parts.set(last, new GrammarElement.Literal(word.text() + letter.text(), word.ignoreCase()));
        } else {
            parts.add(next);
        }
    }

    private void requireAtEdge(int anchor) {
        if (anchor >= 0) {
            at = anchor;
            throw unsupported("an anchor that is not at the pattern's edge");
        }
    }

    private AnchoredElement quantified(AnchoredElement piece) {
        Matcher quantifier = take(QUANTIFIER);
        if (quantifier == null) {
            return piece;
        }
        atomic |= quantifier.group(5) != null;
        String sign = quantifier.group(1);
        int least = sign == null ? GrammarText.count(quantifier.group(2)) : sign.equals("+") ? 1 : 0;
        int most = "?".equals(sign) ? 1 : GrammarElement.Repetition.UNBOUNDED;
        if (sign == null && !",".equals(quantifier.group(3))) {
            most = quantifier.group(3) == null ? least : GrammarText.count(quantifier.group(4));
        }
        requireAtEdge(most > 1 ? Math.max(piece.opening(), piece.closing()) : -1);
        return new AnchoredElement(
                new GrammarElement.Repetition(piece.element(), least, most), piece.opening(), piece.closing());
    }

    private AnchoredElement atom() {
        int start = at;
        Matcher anchor = take(ANCHOR);
        if (anchor != null && inLookaround) {
            return new AnchoredElement(anchorAsLookaround(anchor));
        } else if (anchor != null) {
            return anchor.group(1) != null
                    ? new AnchoredElement(GrammarElement.Literal.EMPTY, start, -1)
                    : new AnchoredElement(GrammarElement.Literal.EMPTY, -1, start);
        }
        int point = regex.codePointAt(at);
        switch (point) {
            case '(' -> {
                return group();
            }
            case '?', '*', '+', '{' -> throw unsupported("a doubled quantifier");
            case '[' -> skipClass();
            case '\\' -> skipEscape();
            case '.' -> at++;
            default -> {
                at += Character.charCount(point);
                return character(point);
            }
        }
        String written = regex.substring(start, at);
        CharacterSet set =
                sets.computeIfAbsent(flags + " " + written, key -> RegexCharacters.matchedBy(written, flags));
        if (!set.spans().isEmpty() && set.spans().get(0).first() > set.horizon()) {
            at = start;
            throw error(
                    "a Unicode property with no Latin member differs from one JDK to the next",
                    "Write its ranges instead.");
        }
        boolean single = set.spans().size() == 1
                && set.spans().get(0).first() == set.spans().get(0).last();
        return single
                ? character(set.spans().get(0).first())
                : new AnchoredElement(new GrammarElement.CharacterClass(set, written));
    }

    private AnchoredElement character(int point) {
        return new AnchoredElement(
                new GrammarElement.Literal(Character.toString(point), (flags & Pattern.CASE_INSENSITIVE) != 0));
    }

    private AnchoredElement group() {
        int start = at;
        int outer = flags;
        Matcher opening = take(GROUP);
        if (opening == null) {
            return specialGroup(Objects.requireNonNull(take(SPECIAL_GROUP)));
        }
        boolean on = true;
        for (char letter : Objects.requireNonNullElse(opening.group(1), "").toCharArray()) {
            int flag = letter == 'i'
                    ? Pattern.CASE_INSENSITIVE
                    : letter == 's' ? Pattern.DOTALL : letter == 'd' ? Pattern.UNIX_LINES : 0;
            on &= letter != '-';
            if (flag == 0 && on) {
                at = start;
                throw unsupported("the flag " + letter);
            }
            flags = on ? flags | flag : flags & ~flag;
        }
        if (")".equals(opening.group(2))) {
            return new AnchoredElement(GrammarElement.Literal.EMPTY);
        }
        return restOfGroup(outer);
    }

    /** A lookaround, or an atomic group, which is read as a plain one. */
    private AnchoredElement specialGroup(Matcher opening) {
        if (opening.group(2) == null) {
            atomic = true;
            return restOfGroup(flags);
        }
        boolean ahead = opening.group(1) == null;
        requireNoLookaheadInLookbehind(ahead, opening.start());
        boolean wasInLookaround = inLookaround;
        boolean wasInLookbehind = inLookbehind;
        hasLookaround = true;
        inLookaround = true;
        inLookbehind |= !ahead;
        GrammarElement body = restOfGroup(flags).element();
        inLookaround = wasInLookaround;
        inLookbehind = wasInLookbehind;
        return new AnchoredElement(new GrammarElement.Lookaround(
                body, ahead, opening.group(2).equals("!"), regex.substring(opening.start(), at)));
    }

    private void requireNoLookaheadInLookbehind(boolean ahead, int start) {
        if (ahead && inLookbehind) {
            at = start;
            throw unsupported("a lookahead or an end anchor inside a lookbehind");
        }
    }

    /** Inside a lookaround an anchor may stand anywhere, so it becomes the lookarounds that it is short for. */
    private GrammarElement anchorAsLookaround(Matcher anchor) {
        boolean ahead = anchor.group(1) == null;
        requireNoLookaheadInLookbehind(ahead, anchor.start());
        String end = "(?!(?s:.))";
        String spelt;
        if (!ahead) {
            spelt = "(?<!(?s:.))";
        } else if (anchor.group().equals("\\z")) {
            spelt = end;
        } else if ((flags & Pattern.UNIX_LINES) != 0) {
            spelt = "(?=\n?" + end + ")";
        } else {
            spelt = "(?=(?:|\r\n|(?<!\r)\n|[\r\\x85\\u2028\\u2029])" + end + ")";
        }
        return new RegexParser(spelt, place).alternatives().element();
    }

    private AnchoredElement restOfGroup(int outerFlags) {
        if (++depth > ModelLimits.NESTING) {
            throw error("groups nest deeper than " + ModelLimits.NESTING, "Write the pattern flatter.");
        }
        AnchoredElement inside = alternatives();
        depth--;
        at++;
        flags = outerFlags;
        return inside;
    }

    private void skipEscape() {
        if (take(ESCAPE) == null) {
            char letter = regex.charAt(at + 1);
            throw unsupported(
                    switch (letter) {
                        case 'N' -> "a named character";
                        case 'X' -> "a grapheme cluster";
                        case 'b', 'B', 'G' -> "a boundary";
                        case 'R' -> "a line break matcher";
                        default -> "a back reference";
                    });
        }
    }

    /** Skips a character class. Java decides which bracket closes it: the class is the shortest text that compiles. */
    private void skipClass() {
        int start = at;
        while (at - start < CLASS_LENGTH) {
            if (regex.charAt(at) != '\\') {
                if (regex.charAt(at++) == ']' && compiles(regex.substring(start, at))) {
                    return;
                }
            } else if (take(QUOTATION) == null) {
                skipEscape();
            }
        }
        at = start;
        throw error(
                "a class is longer than " + DisplayText.count(CLASS_LENGTH) + " characters", "Write it with ranges.");
    }

    private static boolean compiles(String pattern) {
        try {
            Pattern.compile(pattern);
            return true;
        } catch (PatternSyntaxException e) {
            return false;
        }
    }

    private @Nullable Matcher take(Pattern pattern) {
        Matcher matcher = pattern.matcher(regex).region(at, regex.length());
        if (!matcher.lookingAt()) {
            return null;
        }
        at = matcher.end();
        return matcher;
    }

    private ModelException unsupported(String feature) {
        return error(
                feature + " cannot be turned into a grammar",
                "Write the pattern with characters, classes, groups, alternatives and plain quantifiers.");
    }

    private ModelException error(String problem, String remedy) {
        return place.then("column " + (at + 1))
                .error(problem + " at " + DisplayText.quote(DisplayText.cap(regex.substring(at), 40)), remedy);
    }
}
