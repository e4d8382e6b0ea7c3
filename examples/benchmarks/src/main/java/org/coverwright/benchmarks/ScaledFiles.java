package org.coverwright.benchmarks;

import static org.coverwright.benchmarks.ScaledModel.each;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Map;
import java.util.Random;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes the files that some {@link ScaledModel}s read. Each method returns its file's path as a Java literal. */
final class ScaledFiles {
    private static final String RELATION = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    private static final String TYPE =
            "<Override PartName='/xl/%s.xml' ContentType='application/vnd.openxmlformats-officedocument.spreadsheetml.%s+xml'/>";

    private ScaledFiles() {}

    static String text(String name, String text) {
        return write(name, text.getBytes(StandardCharsets.UTF_8));
    }

    private static String write(String name, byte[] bytes) {
        try {
            String path =
                    Files.write(Files.createTempFile("scale", name), bytes).toString();
            return '"' + path.replace('\\', '/') + '"';
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** @param table lines of cells, with bars between them */
    static String workbook(String table) {
        String[] lines = table.split("\n", -1);
        String rows = each(lines.length, "", row -> {
            String[] cells = lines[row].split(" \\| ", -1);
            return "<row r='" + (row + 1) + "'>"
                    + each(
                            cells.length,
                            "",
                            i -> "<c r='%c%d' t='inlineStr'><is><t>%s</t></is></c>"
                                    .formatted('A' + i, row + 1, cells[i]))
                    + "</row>";
        });
        String link = "<Relationships><Relationship Id='r' Type='" + RELATION + "/%s' Target='%s'/></Relationships>";
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            for (var part : Map.of(
                            "[Content_Types].xml",
                            "<Types>" + TYPE.formatted("workbook", "sheet.main") + TYPE.formatted("styles", "styles")
                                    + "</Types>",
                            "xl/styles.xml",
                            "<styleSheet/>",
                            "_rels/.rels",
                            link.formatted("officeDocument", "xl/workbook.xml"),
                            "xl/workbook.xml",
                            "<workbook xmlns:r='" + RELATION
                                    + "'><sheets><sheet name='Fees' sheetId='1' r:id='r'/></sheets></workbook>",
                            "xl/_rels/workbook.xml.rels",
                            link.formatted("worksheet", "fees.xml"),
                            "xl/fees.xml",
                            "<worksheet><sheetData>" + rows + "</sheetData></worksheet>")
                    .entrySet()) {
                zip.putNextEntry(new ZipEntry(part.getKey()));
                zip.write(part.getValue().getBytes(StandardCharsets.UTF_8));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return write("fees.xlsx", bytes.toByteArray());
    }

    /** A DMN file whose decision {@code price} requires a table with ranges that overlap at random in three columns. */
    static String overlappingDecisions(int rules) {
        var random = new Random(rules);
        String grades = each(rules, "", i -> rule(each(3, ";", column -> range(random)) + ";" + i % 4));
        String prices = each(8, "", i -> rule(i / 2 + ";" + (i % 2 == 0) + ";" + i));
        return text("prices.dmn", """
                <definitions>
                  <decision id='grade' name='grade'>
                    <decisionTable hitPolicy='FIRST'>%s<output name='grade'/>%s%s</decisionTable>
                  </decision>
                  <decision id='price' name='price'>
                    <informationRequirement><requiredDecision href='#grade'/></informationRequirement>
                    <decisionTable>%s<output name='price'/>%s</decisionTable>
                  </decision>
                </definitions>
                """.formatted(
                        inputs("p0;p1;p2"), grades, rule("-;-;-;0"), inputs("grade;member"), prices));
    }

    private static String range(Random random) {
        int from = random.nextInt(700);
        return "[" + from + ".." + (from + 100 + random.nextInt(200)) + "]";
    }

    private static String inputs(String names) {
        return names.replaceAll("(\\w+);?", "<input><inputExpression><text>$1</text></inputExpression></input>");
    }

    /** @param cells with semicolons between them; the last is the output */
    private static String rule(String cells) {
        int last = cells.lastIndexOf(';') + 1;
        return "<rule>" + cells.substring(0, last).replaceAll("([^;]+);", "<inputEntry><text>$1</text></inputEntry>")
                + "<outputEntry><text>" + cells.substring(last) + "</text></outputEntry></rule>";
    }
}
