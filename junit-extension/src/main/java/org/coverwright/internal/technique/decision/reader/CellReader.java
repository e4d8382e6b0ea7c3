package org.coverwright.internal.technique.decision.reader;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.coverwright.ModelException;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.MemberSet;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.ScaleDimension;
import org.coverwright.internal.model.domain.SetNotation;
import org.coverwright.internal.model.domain.ValueGrid;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.internal.model.domain.ValueSet;
import org.coverwright.internal.model.domain.ValueType;
import org.coverwright.internal.model.text.TextCursor;
import org.coverwright.internal.technique.decision.format.TableDraft;
import org.coverwright.internal.technique.decision.format.TableDraft.DraftCell;
import org.coverwright.internal.util.DisplayText;

/** Reads the text of a table's cells as analysts write it. */
final class CellReader {

    private static final Set<String> YES = Set.of("y", "yes", "t", "true", "x", "1", "\u2713", "\u2714");
    private static final Set<String> NO = Set.of("n", "no", "f", "false", "0");
    private static final Set<String> DASHES = Set.of("-", "\u2013", "\u2014", "\u2212");
    private static final Pattern COMMA_IN_NUMBER = Pattern.compile("(?<=\\d),(?=\\d)");
    private static final Pattern POINT_BEFORE_THOUSANDS =
            Pattern.compile("(?<!\\d|\\d[.,])[1-9]\\d{0,2}\\.\\d{3}(?!\\d)");
    private static final Pattern SIGN = Pattern.compile("\u2212(?=\\d)");

    /** A number with a percent sign that is not the remainder operator. */
    private static final Pattern PERCENTAGE =
            Pattern.compile("(?<![\\w]|\\d\\.)(\\d++(?:\\.\\d++)?)(?:%(?!\\h*+[\\w(])|\\h%(?=\\h*+(?:$|[,.)\\]*])))");

    /** A percentage that is a term of its own after a name or a bracket, as in {@code total - 10%}. */
    private static final Pattern ADDED_PERCENTAGE =
            Pattern.compile("(?:\\p{L}\\w{0,99}|\\))\\h*+[-+]\\h*+\\d++(?:\\.\\d++)?\\h?%(?!\\h*+[\\w(*/])");

    private static final Pattern CLOCK_TIME = Pattern.compile("(?:[01]\\d|2[0-3])(?::[0-5]\\d){1,2}");
    private static final Pattern SPACE_BEFORE_TIME = Pattern.compile("(?<=\\d{4}-\\d\\d-\\d\\d)\\h++(?=\\d\\d:)");

    private final TableDraft.CellStyle style;
    private final boolean decimalCommas;

    CellReader(TableDraft.CellStyle style) {
        this.style = style;
        this.decimalCommas = style == TableDraft.CellStyle.DECIMAL_COMMAS;
    }

    static boolean isDash(String text) {
        return DASHES.contains(text);
    }

    static Optional<Boolean> truth(String text) {
        String word = text.toLowerCase(Locale.ROOT);
        return YES.contains(word) || NO.contains(word) ? Optional.of(YES.contains(word)) : Optional.empty();
    }

    static void requireFilled(DraftCell cell) {
        if (cell.text().isEmpty()) {
            throw cell.place()
                    .error("the cell is blank", "Write - for any value or for no action, and \"\" for empty text.");
        }
    }

    /** The values that a condition's cell stands for. */
    ValueSet set(DraftCell cell, ModelParameter like) {
        requireFilled(cell);
        if (isDash(cell.text()) || CellWords.meansAnyValue(cell.text(), like)) {
            return like.type().all();
        }
        // An X is not read as true here, since some authors write it for "does not matter".
        if (like.type().javaType() == Boolean.class
                && !cell.text().equalsIgnoreCase("x")
                && truth(cell.text()).isPresent()) {
            return MemberSet.of(truth(cell.text()).get());
        }
        try {
            return SetNotation.parse(CellWords.withCommasForOr(inNotation(cell, like.type()), like), cell.place())
                    .resolve(like, cell.place());
        } catch (ModelException e) {
            // CSV takes the quotes off a cell, so a declared text with a comma or a bracket arrives without them.
            if (like.domain() instanceof Domain.Listed listed
                    && listed.values().stream().anyMatch(value -> cell.text().equals(value.sample()))) {
                return MemberSet.of(cell.text());
            }
            throw e;
        }
    }

    /** The value that an outcome's cell stands for. */
    Value literal(DraftCell cell, ValueType type) {
        requireFilled(cell);
        String text = inNotation(cell, type);
        if (text.equals("null")) {
            return ValueLabels.constant(null);
        }
        if (type.javaType() == Boolean.class && (isDash(text) || truth(text).isPresent())) {
            return ValueLabels.constant(truth(text).orElse(false));
        }
        if (isNumeric(type) && COMMA_IN_NUMBER.matcher(text).find()) {
            throw ambiguous(cell, "a comma", "could mark decimals or thousands", "Write numbers as 1000 and 1.5.");
        }
        if (text.length() > 1
                && (text.startsWith("\"") || text.startsWith("'"))
                && text.endsWith(text.substring(0, 1))) {
            var cursor = new TextCursor(text, cell.place());
            String content = requireNonNull(cursor.takeQuoted());
            text = cursor.atEnd() ? content : text;
        }
        return type.literal(text, cell.place());
    }

    /** @param type one with a scale */
    static boolean isWhole(ValueType type) {
        return requireNonNull(type.scale()).grid() instanceof ValueGrid.Steps;
    }

    static boolean isNumeric(ValueType type) {
        return type.scale() != null && type.scale().dimension() == ScaleDimension.NUMBER;
    }

    /** The cell's text, with its numbers and times as the notation writes them. */
    String inNotation(DraftCell cell, ValueType type) {
        if (style == TableDraft.CellStyle.FEEL || type.scale() == null) {
            return cell.text();
        }
        if (isNumeric(type)) {
            return withoutPercentages(withDecimalPoints(cell, type), cell, type);
        }
        if (style == TableDraft.CellStyle.SHEET
                && type.javaType() == Duration.class
                && CLOCK_TIME.matcher(cell.text()).matches()) {
            return Duration.between(LocalTime.MIDNIGHT, LocalTime.parse(cell.text()))
                    .toString();
        }
        boolean midnight = style == TableDraft.CellStyle.SHEET
                && type.javaType() == LocalDateTime.class
                && cell.text().matches("\\d{4}-\\d\\d-\\d\\d");
        return midnight
                ? cell.text() + "T00:00"
                : SPACE_BEFORE_TIME.matcher(cell.text()).replaceAll("T");
    }

    private static String withoutPercentages(String text, DraftCell cell, ValueType type) {
        if (text.indexOf('%') < 0) {
            return text;
        }
        if (ADDED_PERCENTAGE.matcher(text).find()) {
            throw ambiguous(
                    cell,
                    "the percentage that is added or subtracted",
                    "could be a share of what stands before it, or only hundredths",
                    "Write total * (1 + 5%) for a share, or rate + 0.05 for hundredths.");
        }
        if (isWhole(type)
                && PERCENTAGE.matcher(text).find()
                && text.codePoints().noneMatch(Character::isLetter)) {
            throw cell.place()
                    .error(
                            DisplayText.quote(cell.text()) + " is in hundredths, and the parameter is a whole number",
                            "Declare it as BigDecimal or double, where 5% is 0.05, or leave the % out.");
        }
        return PERCENTAGE
                .matcher(text)
                .replaceAll(number -> new BigDecimal(number.group(1))
                        .movePointLeft(2)
                        .stripTrailingZeros()
                        .toPlainString());
    }

    private String withDecimalPoints(DraftCell cell, ValueType type) {
        String text = SIGN.matcher(cell.text()).replaceAll("-");
        boolean whole = isWhole(type);
        if ((decimalCommas || whole) && POINT_BEFORE_THOUSANDS.matcher(text).find()) {
            throw ambiguous(
                    cell,
                    "a point",
                    "could mark decimals or thousands",
                    "Write numbers without thousands separators, and decimals with a comma in a file with semicolons.");
        }
        if (decimalCommas && whole && COMMA_IN_NUMBER.matcher(text).find()) {
            throw ambiguous(
                    cell,
                    "a comma",
                    "marks decimals in a file with semicolons, and the parameter is a whole number",
                    "Put a space after a comma that separates values.");
        }
        return decimalCommas ? COMMA_IN_NUMBER.matcher(text).replaceAll(".") : text;
    }

    private static ModelException ambiguous(DraftCell cell, String sign, String problem, String remedy) {
        return cell.place().error(sign + " in " + DisplayText.quote(cell.text()) + " " + problem, remedy);
    }
}
