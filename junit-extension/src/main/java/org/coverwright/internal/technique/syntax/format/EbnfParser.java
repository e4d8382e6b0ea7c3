package org.coverwright.internal.technique.syntax.format;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.ModelSource;
import org.coverwright.internal.technique.syntax.Grammar;
import org.coverwright.internal.technique.syntax.GrammarElement;
import org.coverwright.internal.technique.syntax.GrammarRule;
import org.coverwright.internal.util.DisplayText;

/** Reads BNF and the dialects of EBNF. Names and terminals heed letter case in all of them. */
public final class EbnfParser {
    private static final Pattern ANGLED = Pattern.compile("<[\\p{L}\\d][^<>|\"'\\n]*+>");
    private static final Pattern HYPHENATED = Pattern.compile("[\\p{L}_][\\p{L}\\d_-]*+");
    private static final Pattern SPACED = Pattern.compile("[\\p{L}_][\\p{L}\\d_\\h-]*(?<![\\h-])");
    private static final Pattern DEFINED_AS = Pattern.compile("::=|:=|=");
    private static final Pattern PRODUCTION_NUMBER = Pattern.compile("\\[\\d++[a-z]?]");
    private static final Pattern NUMBERED_HEAD = Pattern.compile("\\[\\d++[a-z]?]\\h*+[\\w-]++[\\s\\h]*+::=");
    private static final Pattern ANNOTATION = Pattern.compile("\\[\\h*+(?i:wfc|vc):[^]]*+]");
    private static final Pattern END_OF_SEQUENCE = Pattern.compile("[|)\\]};]|\\.(?!\\.)|\\z");
    private static final Pattern END_OF_BARE_SEQUENCE = Pattern.compile("\\||\\z");
    private static final Pattern TOKENS_HEADING =
            Pattern.compile("@terminals\\b|<\\?TOKENS\\?>|Productions\\h++for\\h++terminals:?");
    private static final Pattern GAP_HEAD = Pattern.compile("@pass\\b");
    private static final Pattern EMPTY_IN_WORDS = Pattern.compile(
            "(?i)\\W*+(?:the\\h++)?(?:(?:empty|null)(?:\\h++\\w++)?|nothing|none|void|epsilon|lambda|[\\u03B5\\u03BB\\u03F5])\\W*+");
    private static final Pattern LINK = Pattern.compile("\\[\\h*+https?://[^]\\n]++]");
    private static final Pattern TIMES = Pattern.compile("\\d++\\h*+\\*");
    private static final Pattern SUFFIX = Pattern.compile("[?*+]");
    // A # right before a digit, or before an x and one, is a code point, however badly written.
    private static final Pattern HASH_COMMENT = Pattern.compile("#(?![xX]?\\d|[xX]\\p{XDigit})");
    private static final Pattern CODE = Pattern.compile("#x\\p{XDigit}++");
    private static final Pattern CLASS = Pattern.compile("\\[[^]\\n]++]");
    private static final Pattern PLAIN_HEAD = Pattern.compile("(?<![\\w-])([\\w-]++)\\h*+::=");
    private static final Pattern RANGES = Pattern.compile("\\[(?:\\w-\\w){1,20}]");
    private static final Pattern THROUGH = Pattern.compile("\\.\\.\\.?|\u2026");
    private static final Pattern SPECIAL = Pattern.compile("\\?[^?]*+\\?");
    private static final Pattern BARE = Pattern.compile("[^\\s\\h|][^\\s\\h|<]*+");
    private static final Pattern OPERATOR =
            Pattern.compile("[\\[\\]{}()*+?\"'\u2018\u2019\u201C\u201D\u2026]|\\.\\.|::=");

    // In bare BNF, each could be a terminal, and is more likely a comment, a range or the empty text.
    private static final Pattern UNCLEAR = Pattern.compile(
            "(?://|#|--)\\h*+\\p{L}|;\\h*+\\p{L}++\\h++\\p{L}|(?:\\w-\\w|(?i:epsilon|empty)|[\u03BB\u03F5])(?![^\\s\\h|])");

    enum EbnfDialect {
        /** Names in angle brackets, and no quotes: all else is a terminal. */
        BARE_BNF,
        /** Names in angle brackets, with quoted terminals and the usual extensions. */
        BNF,
        /** As in the XML specification: {@code ::=}, character classes and suffixes. */
        W3C,
        /** ISO 14977, whose commas allow spaces in names. */
        ISO,
        /** ISO's brackets and rule endings, without its commas. */
        WIRTH
    }

    private final GrammarText text;
    private final EbnfDialect dialect;
    private final Pattern names;
    private final EbnfCharacters characters;
    private final TokenMarks marks = new TokenMarks();

    private EbnfParser(ModelSource source, EbnfDialect dialect) {
        this.dialect = dialect;
        Set<String> defined = PLAIN_HEAD
                .matcher(source.text())
                .results()
                .map(head -> head.group(1))
                .collect(Collectors.toSet());
        this.text = dialect == EbnfDialect.BARE_BNF
                ? new GrammarText(source, GrammarText.CommentSyntax.HASH_LINE)
                : new GrammarText(
                        source,
                        new GrammarText.CommentSyntax("/*", "*/"),
                        new GrammarText.CommentSyntax("(*", "*)"),
                        new GrammarText.CommentSyntax("//", null),
                        new GrammarText.CommentSyntax("#", null, HASH_COMMENT));
        this.characters = new EbnfCharacters(text, defined);
        this.names = switch (dialect) {
            case BARE_BNF, BNF -> ANGLED;
            case W3C, WIRTH -> HYPHENATED;
            case ISO -> SPACED;
        };
    }

    public static Grammar read(ModelSource source) {
        var reader = new EbnfParser(source, GrammarNotations.dialectOf(source.text()));
        var rules = new LinkedHashMap<String, GrammarRule>();
        while (!reader.text.atEnd()) {
            if (reader.text.take(TOKENS_HEADING) != null) {
                reader.marks.beginTokens();
                continue;
            }
            int start = reader.text.position();
            GrammarRule rule = reader.rule();
            reader.marks.note(rule, reader.text.commentsSince(start));
            // BNF commonly gives each alternative a line of its own.
            rules.merge(rule.name(), rule, reader::joined);
        }
        return reader.marks.applyTo(new Grammar(rules, source.place()));
    }

    private GrammarRule joined(GrammarRule first, GrammarRule second) {
        if (dialect != EbnfDialect.BNF && dialect != EbnfDialect.BARE_BNF) {
            throw second.place()
                    .error(
                            "the rule " + DisplayText.quote(first.name()) + " is already defined (" + first.place()
                                    + ")",
                            "Join the two with |, or rename one.");
        }
        List<GrammarElement> alternatives = Stream.of(first.body(), second.body())
                .flatMap(body -> body instanceof GrammarElement.Choice ? body.children().stream() : Stream.of(body))
                .toList();
        return new GrammarRule(first.name(), GrammarElement.choice(alternatives), first.place());
    }

    private GrammarRule rule() {
        text.take(PRODUCTION_NUMBER);
        if (!text.sees(names, DEFINED_AS) && !text.sees(GAP_HEAD)) {
            throw text.error("expected a rule", "Write <name> ::= elements, name ::= elements or name = elements ;");
        }
        ModelLocation place = text.place();
        String name = text.take(GAP_HEAD) == null ? name() : Grammar.GAP;
        text.take(DEFINED_AS);
        GrammarElement body = alternatives();
        boolean ended = text.takes(";") || text.takes(".");
        if (!ended && !name.equals(Grammar.GAP) && (dialect == EbnfDialect.ISO || dialect == EbnfDialect.WIRTH)) {
            throw text.error(
                    "the rule " + DisplayText.quote(name) + " has not ended",
                    "End each rule of EBNF with ; or, if this is ABNF, write / between alternatives and \" for quotes.");
        }
        return new GrammarRule(name, body, place);
    }

    private String name() {
        return requireNonNull(text.take(names)).replaceAll("[<>]", "").strip().replaceAll("\\h+", " ");
    }

    private GrammarElement alternatives() {
        var alternatives = new ArrayList<GrammarElement>();
        do {
            int mark = text.mark();
            var parts = new ArrayList<GrammarElement>();
            while (!endsSequence()) {
                parts.add(dialect == EbnfDialect.BARE_BNF ? bare() : term());
                if (dialect == EbnfDialect.ISO) {
                    text.takes(",");
                }
            }
            alternatives.add(parts.isEmpty() ? emptyAlternative(mark) : GrammarElement.sequence(parts));
        } while (text.takes("|"));
        return GrammarElement.choice(alternatives);
    }

    /** An alternative with no element is the empty text if it comes last or a comment says so. Any other comment is prose. */
    private GrammarElement emptyAlternative(int mark) {
        List<String> comments = text.commentsSince(mark);
        if (!comments.isEmpty()) {
            return EMPTY_IN_WORDS.matcher(comments.get(0)).matches()
                    ? GrammarElement.Literal.EMPTY
                    : text.sees("|")
                            ? refuseLeadingBar()
                            : new GrammarElement.Prose(comments.get(0), text.placeOf(mark));
        }
        return text.sees("|") ? refuseLeadingBar() : GrammarElement.Literal.EMPTY;
    }

    private GrammarElement refuseLeadingBar() {
        throw text.error(
                "a | with nothing before it may mean the empty text, or be there only for the layout,",
                "Remove the |, or write the empty text before it as "
                        + (dialect == EbnfDialect.BARE_BNF ? "\u03B5." : "\"\"."));
    }

    private boolean endsSequence() {
        while (dialect == EbnfDialect.W3C && text.sees(ANNOTATION)) {
            text.take(ANNOTATION);
        }
        return text.sees(dialect == EbnfDialect.BARE_BNF ? END_OF_BARE_SEQUENCE : END_OF_SEQUENCE)
                || text.sees(names, DEFINED_AS)
                || text.sees(TOKENS_HEADING)
                || text.sees(GAP_HEAD)
                || (dialect == EbnfDialect.W3C && text.sees(NUMBERED_HEAD));
    }

    private GrammarElement bare() {
        int start = text.position();
        if (text.sees(names) || text.sees(RANGES)) {
            return primary();
        }
        if (text.sees(UNCLEAR)) {
            throw text.error(
                    "without quotes it is not clear whether this is a terminal",
                    "Remove a comment, write a range as [a-z] and the empty text as an empty alternative, or put every"
                            + " terminal of the grammar in straight quotes.");
        }
        String word = requireNonNull(text.take(BARE));
        if (OPERATOR.matcher(word).find()) {
            throw text.errorAt(
                    start,
                    "without quotes it is not clear what is a terminal and what an operator",
                    "Put every terminal of the grammar in straight quotes.");
        }
        return word.equals("\u03B5") ? GrammarElement.Literal.EMPTY : new GrammarElement.Literal(word, false);
    }

    private GrammarElement term() {
        GrammarElement base = factor();
        ModelLocation place = text.place();
        if (!text.takes("-")) {
            return base;
        }
        // ISO's way to say "at least one" is {x}-, a repetition but for the empty text.
        if (base instanceof GrammarElement.Repetition repetition && (endsSequence() || text.takes(","))) {
            return new GrammarElement.Repetition(repetition.body(), 1, repetition.most());
        }
        return new GrammarElement.SetDifference(base, factor(), place);
    }

    private GrammarElement factor() {
        String times = text.take(TIMES);
        GrammarElement element = primary();
        if (times != null) {
            int count = GrammarText.count(times.replaceAll("\\D", ""));
            element = new GrammarElement.Repetition(element, count, count);
        }
        // Elsewhere a sign that stands apart may be a terminal that lacks its quotes.
        String suffix = dialect == EbnfDialect.W3C ? text.take(SUFFIX) : text.takeAdjacent(SUFFIX);
        return suffix == null
                ? element
                : new GrammarElement.Repetition(
                        element,
                        suffix.equals("+") ? 1 : 0,
                        suffix.equals("?") ? 1 : GrammarElement.Repetition.UNBOUNDED);
    }

    private GrammarElement primary() {
        ModelLocation place = text.place();
        if (text.takes("\u03B5")) {
            return GrammarElement.Literal.EMPTY;
        } else if (text.sees(LINK)) {
            return new GrammarElement.Prose(requireNonNull(text.take(LINK)), place);
        } else if (text.sees(dialect == EbnfDialect.W3C ? CLASS : RANGES)) {
            int opening = text.position();
            return characters.classOf(requireNonNull(text.take(CLASS)), opening);
        } else if (text.takes("(")) {
            return text.bracketed(this::alternatives, ")");
        } else if (text.takes("[")) {
            return new GrammarElement.Repetition(text.bracketed(this::alternatives, "]"), 0, 1);
        } else if (text.takes("{")) {
            return new GrammarElement.Repetition(
                    text.bracketed(this::alternatives, "}"), 0, GrammarElement.Repetition.UNBOUNDED);
        } else if (dialect != EbnfDialect.W3C && text.sees(SPECIAL)) {
            return new GrammarElement.Prose(requireNonNull(text.take(SPECIAL)), place);
        } else if (text.sees(names)) {
            return new GrammarElement.RuleReference(name(), place);
        }
        int start = text.position();
        String first = terminal();
        if (!text.sees(THROUGH)) {
            return new GrammarElement.Literal(first, false);
        }
        text.take(THROUGH);
        String last = terminal();
        if (first.codePoints().count() != 1 || last.codePoints().count() != 1) {
            throw text.errorAt(start, "a range's ends are not single characters", "Write it as \"a\" .. \"z\".");
        }
        return new GrammarElement.CharacterClass(
                text.range(first.codePointAt(0), last.codePointAt(0), start), first + "-" + last);
    }

    private String terminal() {
        int start = text.position();
        String code = text.take(CODE);
        if (code != null) {
            return Character.toString(characters.point(code, start));
        }
        String quoted = text.takeQuoted();
        if (quoted == null) {
            throw text.error(
                    "expected a rule's name or a terminal",
                    "Put terminals in quotes, and write a range as \"0\" .. \"9\" or [0-9].");
        }
        characters.requireNoEscape(quoted, start);
        return quoted;
    }
}
