package org.coverwright.internal.analysis.gap;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.coverwright.internal.util.DisplayText;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;

/** Writes rows as a {@code @CsvSource} or a {@code @CsvFileSource} reads them. */
record CsvRows(
        CsvForm form,
        String delimiter,
        boolean trimmed,
        char quote,
        List<String> nullValues,
        String emptyValue,
        int longestCell) {

    /** Where the source keeps its rows. */
    enum CsvForm {
        STRINGS,
        TEXT_BLOCK,
        FILE
    }

    static CsvRows of(CsvSource source) {
        return new CsvRows(
                source.textBlock().isEmpty() ? CsvForm.STRINGS : CsvForm.TEXT_BLOCK,
                delimiter(source.delimiter(), source.delimiterString()),
                source.ignoreLeadingAndTrailingWhitespace(),
                source.quoteCharacter(),
                List.of(source.nullValues()),
                source.emptyValue(),
                source.maxCharsPerColumn());
    }

    static CsvRows of(CsvFileSource source) {
        return new CsvRows(
                CsvForm.FILE,
                delimiter(source.delimiter(), source.delimiterString()),
                source.ignoreLeadingAndTrailingWhitespace(),
                source.quoteCharacter(),
                List.of(source.nullValues()),
                source.emptyValue(),
                source.maxCharsPerColumn());
    }

    private static String delimiter(char letter, String text) {
        return letter != 0 ? String.valueOf(letter) : text.isEmpty() ? "," : text;
    }

    /**
     * The text of one row. If the source would misread one of the cells, it is a comment that says what to change
     * first.
     *
     * @param cells each column's text, or empty for null
     */
    String row(List<Optional<String>> cells) {
        String joined = cells.stream()
                .map(cell -> cell.or(() -> nullValues.stream()
                                .filter(each -> !each.isEmpty())
                                .findFirst())
                        .map(this::quoted)
                        .orElse(""))
                .collect(Collectors.joining(trimmed && delimiter.equals(",") ? ", " : delimiter));
        String line = joined.isEmpty() ? delimiter : joined; // JUnit refuses an empty line, and ignores a spare cell.
        String row = switch (form) {
            case STRINGS -> DisplayText.literal(line) + ",";
            case TEXT_BLOCK -> DisplayText.visible(line.replace("\\", "\\\\").replace("\"\"\"", "\\\"\\\"\\\""));
            case FILE -> line;
        };
        return cells.stream()
                .flatMap(Optional::stream)
                .flatMap(text -> remedyFor(text).stream())
                .findFirst()
                .map(remedy ->
                        (form == CsvForm.STRINGS ? "// " : "# ") + remedy + ", and add " + DisplayText.visible(row))
                .orElse(row);
    }

    // What the user must change before the source reads this text as it is. Even a quoted text is taken for null if it
    // is among the null values.
    private Optional<String> remedyFor(String text) {
        if (nullValues.contains(text)) {
            return Optional.of("take " + DisplayText.literal(text) + " out of nullValues");
        } else if (text.isEmpty() && !emptyValue.isEmpty()) {
            return Optional.of("remove emptyValue");
        }
        return longestCell > 0 && text.length() > longestCell
                ? Optional.of("raise maxCharsPerColumn to " + text.length())
                : Optional.empty();
    }

    private String quoted(String text) {
        String mark = String.valueOf(quote);
        boolean plain = !text.isEmpty()
                && text.equals(DisplayText.visible(text).strip())
                && Stream.of(delimiter, mark, "#").noneMatch(text::contains);
        return plain ? text : mark + text.replace(mark, mark + mark) + mark;
    }
}
