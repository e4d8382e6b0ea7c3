package org.coverwright.internal.technique.decision.reader;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.coverwright.ModelException;
import org.coverwright.internal.design.NameMatcher;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.SetNotation;
import org.coverwright.internal.technique.decision.format.TableDraft;
import org.coverwright.internal.technique.decision.format.TableDraft.DraftCell;
import org.coverwright.internal.util.DisplayText;

/**
 * The everyday words that analysts write in cells, such as {@code any} or {@code A or B}. Where no value is spelt like
 * that, they have their everyday meaning. Where one could be, as in a column of free text, the cell needs quotes.
 */
final class CellWords {
    private static final Set<String> ANYTHING =
            Set.of("*", "any", "all", "anything", "anyvalue", "don'tcare", "irrelevant");
    private static final Set<String> THE_REST =
            Set.of("else", "otherwise", "default", "other", "others", "allothers", "anyother", "anythingelse");
    private static final Set<String> UNCLEAR = Set.of("n/a", "n.a.", "?");
    private static final Pattern OR = Pattern.compile("(?i),?\\h++or\\h++");
    private static final Pattern JOINT = Pattern.compile("(?i)[/;&|\\v]|\\hand\\h");
    private static final String EXCEPT = "(?i:except|other\\h++than|(?:all|any|anything)\\h++(?:but|except))\\h";
    private static final Pattern NEGATION = Pattern.compile("(?i)(?:!|not\\h|" + EXCEPT + ")(.+)");
    /** What is hardly a text of its own, even if the column's other cells do not name its parts. */
    private static final Pattern SURE_JOINT = Pattern.compile(";|\\h/\\h");

    private static final Pattern SURE_NEGATION = Pattern.compile(EXCEPT + ".+|not\\h\\P{Ll}++");
    private static final Pattern CURLY_QUOTES = Pattern.compile("[\u201C\u201E\u2018].*[\u201C\u201D\u2019]");
    private static final String QUOTES = "If the text itself is meant, put it in quotes (single ones in a CSV file).";

    private CellWords() {}

    static boolean meansAnyValue(String cell, ModelParameter like) {
        return ANYTHING.contains(NameMatcher.fold(cell)) && !couldBeValue(cell, like);
    }

    /** The cell with a comma for each {@code or} between two values. */
    static String withCommasForOr(String cell, ModelParameter like) {
        boolean joined = OR.matcher(cell).find() && !cell.matches("(?s).*[\"'].*") && !couldBeValue(cell, like);
        return joined ? OR.matcher(cell).replaceAll(", ") : cell;
    }

    private static boolean couldBeValue(String cell, ModelParameter like) {
        try {
            like.literal(cell, false, like.place());
            return true;
        } catch (ModelException e) {
            return false;
        }
    }

    /** The remedy for a cell that is no set of values, if its words suggest one. */
    static Optional<String> remedyFor(String cell) {
        String word = NameMatcher.fold(cell);
        if (THE_REST.contains(word)) {
            return Optional.of("Write not(...), or write - in the last rule and set hitPolicy = FIRST.");
        }
        boolean any = ANYTHING.contains(word) || UNCLEAR.contains(word) || cell.matches("--+|_+");
        return any ? Optional.of("Write - for any value.") : Optional.empty();
    }

    /** Refuses the bare texts that may mean something else, in a column that takes texts which no list declares. */
    static void requireUnambiguous(List<DraftCell> cells, ModelParameter like, TableDraft.CellStyle style) {
        Predicate<String> declared =
                text -> like.domain() instanceof Domain.Listed listed && !listed.admitsUnlisted(text);
        var bare = new LinkedHashMap<String, DraftCell>();
        for (DraftCell cell : cells) {
            // CSV takes the quotes off a declared text, which then need not read as a set.
            if (!CellReader.isDash(cell.text()) && !declared.test(cell.text())) {
                addBareTexts(SetNotation.parse(cell.text(), cell.place()).items(), cell, bare);
            }
        }
        var byLetters = new HashMap<String, String>();
        bare.forEach((text, cell) -> {
            String twin = byLetters.putIfAbsent(text.toLowerCase(Locale.ROOT).replaceAll("\\h", ""), text);
            Optional<String> remedy = twin != null && style == TableDraft.CellStyle.SHEET
                    ? Optional.of("Spell it as the other cell does: " + DisplayText.quote(twin) + ".")
                    : remedyFor(text).or(() -> remedyForCompound(text, bare.keySet()));
            if (remedy.isPresent() && !declared.test(text)) {
                throw cell.place()
                        .error(
                                DisplayText.quote(text) + " may or may not be meant as a text of its own",
                                remedy.get() + " " + QUOTES);
            }
        });
    }

    private static void addBareTexts(List<SetNotation.SetItem> items, DraftCell cell, Map<String, DraftCell> bare) {
        for (SetNotation.SetItem item : items) {
            if (item instanceof SetNotation.SetComplement not) {
                addBareTexts(not.items(), cell, bare);
            } else if (item instanceof SetNotation.SetLiteral literal && !literal.quoted()) {
                bare.putIfAbsent(literal.text(), cell);
            }
        }
    }

    /** @param named the texts that the column's cells name */
    private static Optional<String> remedyForCompound(String text, Set<String> named) {
        List<String> parts = JOINT.splitAsStream(text).map(String::strip).toList();
        if (CURLY_QUOTES.matcher(text).matches()) {
            return Optional.of("Leave the curly quotes out, or make them straight.");
        }
        if (OR.matcher(text).find()
                || SURE_JOINT.matcher(text).find()
                || text.lines().count() > 1
                || (parts.size() > 1 && parts.stream().anyMatch(named::contains) && !text.contains("/"))
                || (parts.size() > 1 && named.containsAll(parts))) {
            return Optional.of("Put commas between several values.");
        }
        Matcher negation = NEGATION.matcher(text);
        if (negation.matches()
                && (named.contains(negation.group(1).strip())
                        || SURE_NEGATION.matcher(text).matches())) {
            return Optional.of("Write not(" + negation.group(1).strip() + ") for all other values.");
        }
        return text.startsWith("*") || text.endsWith("*")
                ? Optional.of("A cell has no wildcards, so list the values.")
                : Optional.empty();
    }
}
