package org.coverwright.internal.technique.decision.reader;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellStyle;
import org.apache.poi.ss.usermodel.Font;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.ss.util.CellRangeAddress;
import org.apache.poi.xssf.usermodel.XSSFRichTextString;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.coverwright.DecisionTable;
import org.coverwright.Expected;
import org.coverwright.ModelException;
import org.coverwright.Range;
import org.coverwright.Values;
import org.coverwright.internal.design.Design;
import org.coverwright.testing.Models;
import org.coverwright.testing.Shared;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Workbooks as analysts keep them. Apache POI writes them, and the same table as text says what the cases must be. */
class WorkbookTest {
    private static final String CLEAN = """
            tier|member|day|rate
            GOLD|true|-|0.15
            GOLD|false|-|0.1
            BASIC|-|2025-03-01|0.3
            BASIC|-|not(2025-03-01)|0
            """;

    /** A cell with a format in braces is typed. */
    private static final String TYPED = CLEAN.replace("|2025-03-01", "|45717{yyyy-mm-dd}")
            .replaceAll("(?m)\\|(0[.\\d]*)$", "|$1{General}")
            .replace("true", "true{}")
            .replace("false", "false{}");

    enum Tier {
        BASIC,
        GOLD
    }

    static class Fixture {
        void discount(
                Tier tier, boolean member, @Range("2025-01-01..2025-12-31") LocalDate day, @Expected BigDecimal rate) {}

        void text(String code, @Expected String label) {}

        void times(LocalDateTime at, @Expected LocalTime opens, @Expected Duration wait) {}

        void camunda(@Values({"foo", "bar"}) String input1, int input2, @Expected String output1) {}
    }

    @TempDir
    Path folder;

    private static Sheet fill(Workbook workbook, String name, String table) {
        Sheet sheet = workbook.createSheet(name);
        List<String> lines = table.lines().toList();
        for (int line = 0; line < lines.size(); line++) {
            Row row = sheet.createRow(line);
            String[] cells = lines.get(line).split("\\|", -1);
            for (int column = 0; column < cells.length; column++) {
                set(row.createCell(column), cells[column]);
            }
        }
        return sheet;
    }

    private static void set(Cell cell, String written) {
        String[] parts = written.split("[{}]", -1);
        Workbook workbook = cell.getSheet().getWorkbook();
        if (parts.length == 1) {
            cell.setCellValue(written);
        } else if (parts[0].startsWith("=")) {
            cell.setCellFormula(parts[0].substring(1));
            if (!parts[1].equals("uncalculated")) {
                workbook.getCreationHelper().createFormulaEvaluator().evaluateFormulaCell(cell);
            }
        } else if (parts[1].isEmpty()) {
            cell.setCellValue(Boolean.parseBoolean(parts[0]));
        } else {
            cell.setCellValue(Double.parseDouble(parts[0]));
            CellStyle style = workbook.createCellStyle();
            style.setDataFormat(workbook.createDataFormat().getFormat(parts[1]));
            cell.setCellStyle(style);
        }
    }

    private Design design(Workbook workbook, String name, String method) throws IOException {
        try (workbook;
                OutputStream out = Files.newOutputStream(folder.resolve(name.replaceAll("#.*", "")))) {
            workbook.write(out);
        }
        return Models.design(
                DecisionTable.class, Map.of("file", folder + "/" + name, "complete", false), Fixture.class, method);
    }

    private Design design(String method, String table, String... merged) throws IOException {
        var workbook = new XSSFWorkbook();
        fill(workbook, "Read me", "Ask the pricing team");
        Sheet sheet = fill(workbook, "Discounts", table);
        Stream.of(merged)
                .filter(range -> !range.isEmpty())
                .map(CellRangeAddress::valueOf)
                .forEach(sheet::addMergedRegion);
        return design(workbook, "pricing.xlsx", method);
    }

    static Stream<Arguments> givesTheCasesOfTheCleanTable() {
        return Stream.of(
                Arguments.of("typed cells", TYPED, ""),
                Arguments.of("all typed as text", CLEAN, ""),
                Arguments.of("percentages", TYPED.replace("General", "0.0%"), ""),
                Arguments.of("percentages as text", CLEAN.replace("0.15", "15%").replace("0.3", "30 %"), ""),
                Arguments.of(
                        "other formats",
                        TYPED.replace("General", "#,##0.00 \"days\";[Red]\\-0")
                                .replace("yyyy-mm-dd", "[$-407]d. mmmm yy"),
                        ""),
                Arguments.of(
                        "formulas",
                        TYPED.replace("0.3{General}", "=0.1+0.2{}")
                                .replace("GOLD|false{}", "=UPPER(\"gold\"){}|=1>2{}"),
                        ""),
                Arguments.of(
                        "letter case and spaces",
                        CLEAN.toUpperCase(Locale.ROOT).replace("GOLD", "Gold").replace("|", "\u00a0| "),
                        ""),
                Arguments.of(
                        "empty rows and columns",
                        TYPED.replace("\n", "\n\n").replace("|", "||").replaceAll("(?m)^(?=.)", "|"),
                        ""),
                Arguments.of(
                        "merged cells",
                        TYPED.replace("GOLD|false", "|false").replace("BASIC|-|not", "||not"),
                        "A2:A3 A4:A5 B4:B5"),
                Arguments.of("a title and groups", "Discounts 2025\n\nConditions|||Actions\n" + TYPED, "A1:D1 A3:C3"),
                Arguments.of(
                        "tall headings",
                        "tier|when||rate\n|member|day|\n" + TYPED.substring(TYPED.indexOf('\n') + 1),
                        "A1:A2 B1:C1 D1:D2"),
                Arguments.of(
                        "notes beside and below",
                        TYPED.replace("rate\n", "rate||Agreed in May\n")
                                        .replace("0.1{General}", "0.1{General}|ask Sales|=1/0{}")
                                + "|||||more\n\nAll rates are net",
                        "A8:D8"),
                Arguments.of(
                        "rules as columns",
                        "Discounts\ntier|GOLD||BASIC|||ask Sales\nmember|Y|N|-|-\nday|-|-|2025-03-01|not(2025-03-01)\nrate|15%|0.1|0.3|0\n\nAll net",
                        "A1:E1 B2:C2 D2:E2"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource
    void givesTheCasesOfTheCleanTable(String variant, String table, String merged) throws IOException {
        List<String> clean =
                Models.names(Models.design(DecisionTable.class, Map.of("value", CLEAN), Fixture.class, "discount"));

        assertThat(Models.names(design("discount", table, merged.split(" "))))
                .as(variant)
                .isEqualTo(clean)
                .anyMatch(name -> name.endsWith("day=2025-03-01 -> rate=0.3"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            45717{yyyy-mm-dd} ~ 01/03/2025        ~ cell C4: '01/03/2025' is not a value of type LocalDate
            yyyy-mm-dd        ~ General           ~ cell C4: '45717' is not a value
            0.15{General}     ~ 0,15              ~ cell D2: a comma in
            0.15{General}     ~ =1/0{}            ~ cell D2: the cell shows the error '#DIV/0!'
            0.15{General}     ~ =1/2{uncalculated} ~ cell D2: the file holds no result of the formula '=1/2'
            0.15{General}     ~ 0.15{"< "0.00}    ~ cell D2: the number format
            GOLD|false        ~ |false            ~ cell A3: the cell is blank
            |day              ~ |dya              ~ cell C1: the heading 'dya'
            """)
    void anErrorNamesTheSheetAndTheCell(String original, String replacement, String message) {
        assertThatThrownBy(() -> design("discount", TYPED.replace(original, replacement)))
                .hasMessageContaining("pricing.xlsx, sheet 'Discounts', " + message);
    }

    @ParameterizedTest
    @CsvSource({"true, true", "true, false", "false, true", "false, false"})
    void textThatIsStruckOutOrRaisedIsRefusedInTheTableOnly(boolean struck, boolean wholeCell) throws IOException {
        assertThatThrownBy(() -> design(marked(1, struck, wholeCell), "t.xlsx", "text"))
                .hasMessageContaining("cell B2: the cell has text that is struck out or raised");
        assertThat(Models.names(design(marked(2, struck, wholeCell), "t.xlsx", "text")))
                .containsExactly("rule 1: code=a -> label=510");
    }

    private static Workbook marked(int column, boolean struck, boolean wholeCell) {
        var workbook = new XSSFWorkbook();
        Cell cell =
                fill(workbook, "Codes", "code|label|notes\na|510|old").getRow(1).getCell(column);
        Font font = workbook.createFont();
        font.setStrikeout(struck);
        font.setTypeOffset(struck ? Font.SS_NONE : Font.SS_SUPER);
        if (wholeCell) {
            CellStyle style = workbook.createCellStyle();
            style.setFont(font);
            cell.setCellStyle(style);
        } else {
            var text = new XSSFRichTextString(cell.getStringCellValue());
            text.applyFont(0, 1, font);
            cell.setCellValue(text);
        }
        return workbook;
    }

    @ParameterizedTest
    @CsvSource({"1067{00000}|a, A2", "1.1{0.00}|a, A2", "a|0.15{0%}, B2", "a|45717{dd.mm.yyyy}, B2"})
    void aFormattedNumberIsNoText(String rule, String address) {
        assertThatThrownBy(() -> design("text", "code|label\n" + rule))
                .hasMessageContaining("cell " + address + ": the parameter is a text");
    }

    @Test
    void plainNumbersAndEscapedCharactersAreTexts() throws IOException {
        assertThat(Models.names(design("text", "code|label\n1067{General}|DE_x000D_\n7{0}|a_x005F_x0041_")))
                .containsExactly("rule 1: code=1067 -> label=DE", "rule 2: code=7 -> label=a_x0041_");
    }

    @Test
    void theZeroThatAProgramSavesForAnUncalculatedFormulaIsNoResult() {
        var workbook = new XSSFWorkbook();
        fill(workbook, "Discounts", TYPED.replace("0.15{General}", "=D3*2{uncalculated}"))
                .getRow(1)
                .getCell(3)
                .setCellValue(0);
        workbook.setForceFormulaRecalculation(true);

        assertThatThrownBy(() -> design(workbook, "t.xlsx", "discount"))
                .hasMessageContaining("cell D2: the file holds no result");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            Membr||tier|rate;Y||GOLD|1;N||BASIC|2 ~ cell A1: the heading 'Membr'
            tier|rate||Membr;GOLD|1||Y;BASIC|2||- ~ cell D1: the heading 'Membr'
            tier|rate;GOLD|1|Y;BASIC|2|N          ~ cell C2: the cell 'Y' has no heading
            """)
    void aColumnOfConditionsDoesNotPassForNotes(String table, String message) {
        assertThatThrownBy(() -> design("discount", table.replace(';', '\n'))).hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            discount ~ tier|rate;GOLD|1;;BASIC               ~ A4: 'BASIC'
            discount ~ tier|rate;GOLD|1;;Notes:;GOLD or BASIC ~ A5: 'GOLD or BASIC'
            discount ~ tier|rate;GOLD|1;;|5%                 ~ B4: '5%'
            discount ~ tier|rate;GOLD|1;;otherwise 0         ~ A4: 'otherwise 0'
            discount ~ tier|rate;GOLD|1;;|throws Exception   ~ B4: 'throws Exception'
            discount ~ tier|GOLD|BASIC;member|Y|-;rate|1|2;;||N ~ C5: 'N'
            text     ~ code|label;a|b;;New York              ~ A4: 'New York'
            """)
    void aLoneCellThatCouldBeARulesIsNoFootnote(String method, String table, String cell) {
        assertThatThrownBy(() -> design(method, table.replace(';', '\n')))
                .hasMessageContaining("cell " + cell + " stands alone below the table");
    }

    @Test
    void aHeadingWithoutCellsIsNoFootnote() {
        assertThatThrownBy(() -> design("discount", "tier|GOLD|BASIC\nrate|1|2\n\nmember"))
                .hasMessageContaining("cell B4: the cell is blank");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            discount ~ tier|rate;GOLD|1 ~ Confidential
            discount ~ tier|rate;GOLD|1 ~ |Net of member fees
            discount ~ rule|tier|rate;a|GOLD|1 ~ 2025
            text     ~ code|label;a|b   ~ Note: New York
            text     ~ code|label;a|b   ~ Agreed with Sales in May
            text     ~ code|label;a|b   ~ * net
            """)
    void aLoneCellThatNoRuleCouldHaveIsAFootnote(String method, String table, String footnote) throws IOException {
        String rules = table.replace(';', '\n');

        assertThat(Models.names(design(method, rules + "\n\n" + footnote)))
                .isEqualTo(Models.names(design(method, rules)));
    }

    @Test
    void aTextInTwoSpellingsIsRefused() {
        assertThatThrownBy(() -> design("text", "code|label\neu|a\nEu|b"))
                .hasMessageContainingAll("cell A3", "Spell it as the other cell does");
    }

    @Test
    void readsTimesAndDurations() throws IOException {
        assertThat(
                        Models.names(
                                design(
                                        "times",
                                        "at|opens|wait\n45717{d/m/yy h:mm}|0.375{h:mm}|1.5{[h]:mm}\n45717.5{d/m/yy h:mm}|09:30|0.000694444444{mm:ss}")))
                .containsExactly(
                        "rule 1: at=2025-03-01T00:00 -> opens=09:00, wait=PT36H",
                        "rule 2: at=2025-03-01T12:00 -> opens=09:30, wait=PT1M");
    }

    private Design twoSheets(String name) throws IOException {
        var workbook = new XSSFWorkbook();
        fill(workbook, "Old", "code|label\nx|old");
        fill(workbook, "New rates", "code|label\nx|new");
        return design(workbook, name, "text");
    }

    @Test
    void aSheetIsChosenByName() throws IOException {
        assertThat(Models.names(twoSheets("t.xlsx#New rates"))).containsExactly("rule 1: code=x -> label=new");
        assertThatThrownBy(() -> twoSheets("t.xlsx")).hasMessageContainingAll("several sheets fit", "Old, New rates");
        assertThatThrownBy(() -> twoSheets("t.xlsx#Next")).hasMessageContaining("there is no sheet named 'Next'");
    }

    @ParameterizedTest
    @ValueSource(strings = {"t.xls", "t.xlsx"})
    void theOlderFormatIsNamed(String name) {
        assertThatThrownBy(() -> design(new HSSFWorkbook(), name, "text"))
                .hasMessageContainingAll("xls format", "Save it as an Excel workbook (.xlsx)");
    }

    @Test
    void aDamagedWorkbookIsReadOrRefused() throws IOException {
        design("discount", TYPED);
        byte[] whole = Files.readAllBytes(folder.resolve("pricing.xlsx"));
        var random = new Random(1);
        int refused = 0;
        for (int trial = 0; trial < 40; trial++) {
            byte[] damaged = Arrays.copyOf(whole, trial % 2 == 0 ? whole.length : 1 + random.nextInt(whole.length));
            damaged[random.nextInt(damaged.length)] ^= (byte) 0x55;
            Path file = Files.write(folder.resolve("damaged.xlsx"), damaged);
            try {
                Models.design(DecisionTable.class, Map.of("file", file.toString()), Fixture.class, "discount");
            } catch (ModelException e) {
                refused++;
            }
        }
        assertThat(refused).isGreaterThanOrEqualTo(20);
    }

    @Test
    void readsAWorkbookThatExcelSaved() {
        Design design = Models.design(
                DecisionTable.class,
                Map.of("file", Shared.file("corpus/real/camunda-table.xlsx").toString()),
                Fixture.class,
                "camunda");

        assertThat(Models.names(design))
                .contains(
                        "rule 1: input1=foo, input2=11 -> output1=foofoo",
                        "rule 4: input1=bar, input2=10 -> output1=bar");
        assertThat(Models.uncovered(design)).isEmpty();
    }
}
