package org.coverwright.internal.technique.syntax.format;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.ModelSource;
import org.coverwright.internal.technique.syntax.Grammar;
import org.coverwright.internal.technique.syntax.GrammarElement;
import org.coverwright.internal.technique.syntax.GrammarRule;
import org.coverwright.internal.util.DisplayText;

/** Reads ABNF as RFC 5234 and RFC 7405 define it. Rules may be indented, as they are in an RFC's text. */
public final class AbnfParser {
    private static final Pattern NAME = Pattern.compile("[A-Za-z][A-Za-z0-9_-]*+");
    private static final Pattern DEFINED_AS = Pattern.compile("=/?");
    private static final Pattern END_OF_SEQUENCE = Pattern.compile("[/)\\]]|\\z");
    private static final Pattern REPEAT = Pattern.compile("\\d*+\\*\\d*+|\\d++");
    private static final Pattern CASE = Pattern.compile("%[sSiI](?=\")");
    private static final Pattern QUOTE = Pattern.compile("\"");
    private static final Pattern NUMBER = Pattern.compile("%[bdxBDX][\\w.-]++");
    private static final Pattern LIST = Pattern.compile("#[\\w(]");
    private static final Pattern PROSE = Pattern.compile("<[^<>]*+>");

    private final GrammarText text;

    // Both by name in lower case. The first pass finds the names, so that the second can resolve them.
    private final Map<String, String> known;
    private final Map<String, RuleDefinition> definitions = new LinkedHashMap<>();
    private int ruleColumn = -1;

    private record RuleDefinition(String name, ModelLocation place, List<GrammarElement> alternatives) {}

    private AbnfParser(ModelSource source, Map<String, String> known) {
        this.text =
                new GrammarText(source, new GrammarText.CommentSyntax(";", null), GrammarText.CommentSyntax.HASH_LINE);
        this.known = known;
    }

    public static Grammar read(ModelSource source) {
        var names = new HashMap<String, String>();
        new AbnfParser(source, Map.of()).rules().forEach((key, each) -> names.put(key, each.name()));
        var rules = new LinkedHashMap<String, GrammarRule>();
        for (RuleDefinition each : new AbnfParser(source, names).rules().values()) {
            rules.put(
                    each.name(),
                    new GrammarRule(each.name(), GrammarElement.choice(each.alternatives()), each.place()));
        }
        return new Grammar(rules, source.place());
    }

    /** Reads the right-hand side of a rule that is to join a grammar. */
    public static GrammarElement readElements(ModelSource source, Grammar grammar) {
        var names = new HashMap<String, String>();
        grammar.rules().keySet().forEach(name -> names.putIfAbsent(name.toLowerCase(Locale.ROOT), name));
        var reader = new AbnfParser(source, names);
        GrammarElement elements = GrammarElement.choice(reader.alternatives());
        if (!reader.text.atEnd()) {
            throw reader.text.error("expected the end", "Write only what follows a rule's = sign.");
        }
        return elements;
    }

    private Map<String, RuleDefinition> rules() {
        while (!text.atEnd()) {
            rule();
        }
        return definitions;
    }

    private void rule() {
        if (!text.sees(NAME, DEFINED_AS)) {
            throw text.error(
                    "expected a rule",
                    "Write name = elements. Start a comment with ; and remove an RFC's page headers.");
        }
        ModelLocation place = text.place();
        ruleColumn = text.column();
        String name = requireNonNull(text.take(NAME));
        boolean adds = "=/".equals(text.take(DEFINED_AS));
        List<GrammarElement> alternatives = alternatives();
        Optional<GrammarElement> core = AbnfCoreRules.find(name);
        // RFCs import a core rule as DIGIT = <Defined in RFC 5234>.
        if (core.isPresent() && alternatives.size() == 1 && alternatives.get(0) instanceof GrammarElement.Prose) {
            return;
        }
        String key = name.toLowerCase(Locale.ROOT);
        RuleDefinition earlier = definitions.get(key);
        if (earlier != null && !adds) {
            throw place.error(
                    "the rule " + DisplayText.quote(name) + " is already defined (" + earlier.place() + ")",
                    "Add alternatives with =/, or rename one. Names in ABNF ignore case.");
        }
        if (earlier == null && adds) {
            alternatives.add(
                    0,
                    core.orElseThrow(() -> place.error(
                            "=/ adds to " + DisplayText.quote(name) + ", which is not yet defined",
                            "Define it above, with =.")));
        }
        definitions
                .computeIfAbsent(key, absent -> new RuleDefinition(name, place, new ArrayList<>()))
                .alternatives()
                .addAll(alternatives);
    }

    private List<GrammarElement> alternatives() {
        var alternatives = new ArrayList<GrammarElement>();
        do {
            var parts = new ArrayList<GrammarElement>();
            do {
                parts.add(repetition());
            } while (!text.sees(END_OF_SEQUENCE) && !text.sees(NAME, DEFINED_AS));
            alternatives.add(GrammarElement.sequence(parts));
        } while (text.takes("/"));
        return alternatives;
    }

    private GrammarElement repetition() {
        int start = text.position();
        String repeat = text.take(REPEAT);
        if (repeat == null) {
            return element();
        }
        String[] bounds = repeat.split("\\*", -1);
        String upper = bounds[bounds.length - 1];
        int least = bounds[0].isEmpty() ? 0 : GrammarText.count(bounds[0]);
        int most = upper.isEmpty() ? GrammarElement.Repetition.UNBOUNDED : GrammarText.count(upper);
        if (least > most) {
            throw text.errorAt(start, "a repetition's least count is above its most", "Write the least first.");
        }
        // With a space after it, the star was probably meant for the element before.
        int end = start + repeat.length();
        if (repeat.equals("*") && text.position() > end) {
            throw text.errorAt(start, "a * stands apart from its element", "In ABNF it goes right before: *DIGIT.");
        }
        return new GrammarElement.Repetition(element(), least, most);
    }

    private GrammarElement element() {
        ModelLocation place = text.place();
        if (text.takes("(")) {
            return text.bracketed(() -> GrammarElement.choice(alternatives()), ")");
        } else if (text.takes("[")) {
            return new GrammarElement.Repetition(
                    text.bracketed(() -> GrammarElement.choice(alternatives()), "]"), 0, 1);
        } else if (text.sees(CASE) || text.sees(QUOTE)) {
            boolean sensitive = "%s".equalsIgnoreCase(text.take(CASE));
            return new GrammarElement.Literal(requireNonNull(text.takeQuoted()), !sensitive);
        } else if (text.sees("'")) {
            // OData's grammars and the APG parser generator write case-sensitive text in single quotes.
            return new GrammarElement.Literal(requireNonNull(text.takeQuoted()), false);
        } else if (text.sees(NUMBER)) {
            return number();
        } else if (text.sees(PROSE)) {
            return new GrammarElement.Prose(requireNonNull(text.take(PROSE)), place);
        } else if (text.sees(NAME) && !text.sees(NAME, DEFINED_AS)) {
            return reference(place);
        } else if (text.sees(LIST)) {
            throw text.error(
                    "HTTP's # for a list is not part of ABNF, and means more to a recipient than to a sender",
                    "Write it out as your parser takes it. For a sender, 1#item is item *( OWS \",\" OWS item ).");
        }
        throw text.error(
                "expected an element of ABNF",
                "Write a rule's name, \"text\", %x41, (a group) or [an option], with / between alternatives and"
                        + " counts in front: 1*DIGIT. Remove an RFC's page headers.");
    }

    private GrammarElement reference(ModelLocation place) {
        if (text.column() <= ruleColumn) {
            throw text.error(
                    "a line neither defines a rule nor is indented",
                    "Put = after the name, or indent the line to continue the rule above.");
        }
        String name = requireNonNull(text.take(NAME));
        String defined = known.get(name.toLowerCase(Locale.ROOT));
        return defined != null
                ? new GrammarElement.RuleReference(defined, place)
                : AbnfCoreRules.find(name).orElseGet(() -> new GrammarElement.RuleReference(name, place));
    }

    private GrammarElement number() {
        int start = text.position();
        String written = requireNonNull(text.take(NUMBER));
        int radix = switch (Character.toLowerCase(written.charAt(1))) {
            case 'b' -> 2;
            case 'd' -> 10;
            default -> 16;
        };
        String[] ends = written.substring(2).split("-", 2);
        if (ends.length == 2) {
            int first = text.codePoint(ends[0], radix, start);
            return new GrammarElement.CharacterClass(
                    text.range(first, text.codePoint(ends[1], radix, start), start), written);
        }
        var literal = new StringBuilder();
        for (String digits : ends[0].split("\\.", -1)) {
            literal.appendCodePoint(text.codePoint(digits, radix, start));
        }
        return new GrammarElement.Literal(literal.toString(), false);
    }
}
