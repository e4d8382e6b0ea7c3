package org.coverwright.internal.technique.suite;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.model.domain.NumberScale;
import org.coverwright.internal.model.domain.ValueGrid;
import org.coverwright.internal.model.domain.ValueType;
import org.coverwright.internal.util.DisplayText;

/** Undoes what a spreadsheet does to a truth value, a number or a date that stands in a lock without quotes. */
final class SpreadsheetForms {
    private static final Pattern ROUNDED = Pattern.compile("-?\\d(?:[.,]\\d++)?E\\+\\d{2,3}");
    private static final Pattern DECIMAL_COMMA = Pattern.compile("-?\\d++,\\d++(?:E[-+]\\d++)?");
    private static final Pattern GROUPED = Pattern.compile("-?[1-9]\\d{0,2}(?:,\\d{3})++(?:\\.\\d++)?");
    private static final Pattern POINT_GROUPED = Pattern.compile("-?[1-9]\\d{0,2}(?:\\.\\d{3})++(?:,\\d++)?");
    private static final Pattern SPACE_GROUPED =
            Pattern.compile("-?[1-9]\\d{0,2}(?:[\\h'\u2019]\\d{3})++(?:[.,]\\d++)?");
    private static final Pattern YEAR_LAST = Pattern.compile("(\\d{1,2})([-./])(\\d{1,2})\\2(\\d{4})");
    private static final Pattern YEAR_FIRST = Pattern.compile("(\\d{4})([-./])(\\d{1,2})\\2(\\d{1,2})");
    private static final Pattern LOCAL_DATE =
            Pattern.compile("\\d{1,2}[-./ ](?:\\d{1,2}[-./]\\d{2,4}|\\p{L}{3,9}+(?:[-./ ]\\d{2,4})?)(?: .*)?");
    private static final Pattern NUMBER = Pattern.compile("[-+]?\\d{1,30}(?:\\.\\d{1,30})?");

    /** How spreadsheets save a truth value in the more common languages. */
    private static final Set<String> TRUE_WORDS = Set.of(
            "TRUE",
            "WAHR",
            "VRAI",
            "VERDADERO",
            "VERDADEIRO",
            "VERO",
            "WAAR",
            "SANT",
            "SAND",
            "SANN",
            "TOSI",
            "PRAWDA",
            "PRAVDA",
            "IGAZ",
            "ИСТИНА");

    private static final Set<String> FALSE_WORDS = Set.of(
            "FALSE",
            "FALSCH",
            "FAUX",
            "FALSO",
            "ONWAAR",
            "FALSKT",
            "FALSK",
            "USANN",
            "EPÄTOSI",
            "FAŁSZ",
            "NEPRAVDA",
            "HAMIS",
            "ЛОЖЬ");

    private SpreadsheetForms() {}

    /** {@code true} or {@code false}, if a spreadsheet takes the cell for one. */
    static Optional<String> truthOf(String cell) {
        String word = cell.toUpperCase(Locale.ROOT);
        return TRUE_WORDS.contains(word) || FALSE_WORDS.contains(word)
                ? Optional.of(String.valueOf(TRUE_WORDS.contains(word)))
                : Optional.empty();
    }

    /**
     * The text of a cell as its type reads it.
     *
     * @param decimalCommas whether the file's separator shows that a comma in a number is the decimal mark
     * @throws org.coverwright.ModelException if the cell could stand for several values
     */
    static String restored(String cell, ValueType type, boolean decimalCommas, ModelLocation place) {
        if (LockCells.isLiteral(cell)) {
            return LockCells.content(cell);
        }
        Class<?> javaType = type.javaType();
        if (javaType != Double.class
                && javaType != Float.class
                && ROUNDED.matcher(cell).matches()) {
            throw place.error(
                    DisplayText.quote(cell) + " is how a spreadsheet saves a long number, and may have lost digits",
                    "Type all its digits again, between double quotes.");
        } else if (javaType == Boolean.class) {
            return truthOf(cell).orElse(cell);
        } else if (Number.class.isAssignableFrom(javaType)) {
            NumberScale scale = type.scale();
            return number(cell, scale != null && scale.grid().equals(ValueGrid.Steps.WHOLE), decimalCommas, place);
        } else if (javaType.getPackageName().equals("java.time")) {
            return date(cell, javaType == LocalDate.class, place);
        }
        return cell;
    }

    private static String number(String cell, boolean whole, boolean decimalCommas, ModelLocation place) {
        if (SPACE_GROUPED.matcher(cell).matches()) {
            return cell.replaceAll("[\\h'\u2019]", "").replace(',', '.');
        }
        char thousands = decimalCommas ? '.' : ',';
        if (!(decimalCommas ? POINT_GROUPED : GROUPED).matcher(cell).matches()) {
            return DECIMAL_COMMA.matcher(cell).matches()
                    ? cell.replace(',', '.')
                    : GROUPED.matcher(cell).matches() ? cell.replace(",", "") : cell;
        }
        String ungrouped = cell.replace(String.valueOf(thousands), "").replace(',', '.');
        // A single mark may be one of decimals too, unless those would leave a fraction in a whole number.
        if (!cell.matches("-?\\d++[.,]\\d++") || (whole && !cell.endsWith("000"))) {
            return ungrouped;
        }
        String asDecimal = whole
                ? cell.substring(0, cell.indexOf(thousands))
                : decimalCommas ? "\"" + cell + "\" with the quotes," : cell.replace(',', '.');
        throw place.error(
                (decimalCommas ? "in a file with semicolons, the point in " : "the comma in ") + DisplayText.quote(cell)
                        + " could mark decimals or thousands",
                "Write " + asDecimal + " or " + ungrouped + ".");
    }

    private static String date(String cell, boolean isDate, ModelLocation place) {
        Set<LocalDate> dates = isDate ? datesOf(cell) : Set.of();
        if (dates.size() == 1) {
            return dates.iterator().next().toString();
        } else if (LOCAL_DATE.matcher(cell).matches()) {
            throw place.error(
                    DisplayText.quote(cell) + " is a date as a spreadsheet saves it, which "
                            + (dates.isEmpty()
                                    ? "cannot be read for certain"
                                    : "could be "
                                            + String.join(
                                                    " or ",
                                                    dates.stream()
                                                            .map(LocalDate::toString)
                                                            .toList())),
                    "Type it again in the ISO form between double quotes, as in \"2024-01-31\".");
        }
        return cell;
    }

    private static Set<LocalDate> datesOf(String cell) {
        var dates = new LinkedHashSet<LocalDate>();
        Matcher last = YEAR_LAST.matcher(cell);
        Matcher first = YEAR_FIRST.matcher(cell);
        if (last.matches()) {
            addIfReal(last.group(4), last.group(3), last.group(1), dates);
            if (!last.group(2).equals(".")) { // Nobody writes the month first with dots.
                addIfReal(last.group(4), last.group(1), last.group(3), dates);
            }
        } else if (first.matches()) {
            addIfReal(first.group(1), first.group(3), first.group(4), dates);
        }
        return dates;
    }

    private static void addIfReal(String year, String month, String day, Set<LocalDate> dates) {
        int monthNumber = Integer.parseInt(month);
        if (monthNumber >= 1 && monthNumber <= 12) {
            YearMonth within = YearMonth.of(Integer.parseInt(year), monthNumber);
            if (within.isValidDay(Integer.parseInt(day))) {
                dates.add(within.atDay(Integer.parseInt(day)));
            }
        }
    }

    /** Whether a spreadsheet may have saved the text as this cell, as it saves {@code 007} as {@code 7}. */
    static boolean mayComeFrom(String cell, String text) {
        return (NUMBER.matcher(cell).matches() && NUMBER.matcher(text).matches())
                ? new BigDecimal(cell).compareTo(new BigDecimal(text)) == 0
                : datesOf(cell).stream().anyMatch(datesOf(text)::contains);
    }
}
