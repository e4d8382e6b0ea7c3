package org.coverwright.internal.technique.decision.reader;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.coverwright.DecisionTable;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.ParameterValue;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.testing.Models;

/** Writes DMN files for tests. */
final class DmnText {
    private DmnText() {}

    static String file(String... decisions) {
        return "<definitions xmlns=\"https://www.omg.org/spec/DMN/20191111/MODEL/\" id=\"all\" name=\"all\" namespace=\"test\">\n"
                + String.join("\n", decisions) + "</definitions>";
    }

    /**
     * @param policy such as {@code FIRST} or {@code COLLECT SUM}
     * @param table rows with bars, the headings first and the one output last. In a heading, allowed values follow a colon.
     */
    static String decision(String id, String policy, String table, String... required) {
        var xml = new StringBuilder(opening(id, required));
        xml.append("<decisionTable hitPolicy=\"")
                .append(policy.replace(" ", "\" aggregation=\""))
                .append("\">");
        List<String[]> rows =
                table.lines().map(line -> line.strip().split(" *\\| *", -1)).toList();
        int inputs = rows.get(0).length - 1;
        for (int i = 0; i <= inputs; i++) {
            String[] heading = rows.get(0)[i].split(": ", -1);
            String side = i < inputs ? "input" : "output";
            xml.append(
                    i < inputs
                            ? "<input>" + text("inputExpression", heading[0])
                            : "<output name=\"" + heading[0] + "\">");
            xml.append(heading.length > 1 ? text(side + "Values", heading[1]) : "")
                    .append("</" + side + ">");
        }
        for (String[] row : rows.subList(1, rows.size())) {
            xml.append("\n<rule>");
            for (int i = 0; i <= inputs; i++) {
                xml.append(text(i < inputs ? "inputEntry" : "outputEntry", row[i]));
            }
            xml.append("</rule>");
        }
        return xml + "</decisionTable></decision>";
    }

    static String literal(String id, String expression) {
        return opening(id) + text("literalExpression", expression) + "</decision>";
    }

    private static String opening(String id, String... required) {
        return "<decision id=\"%s\" name=\"The %1$s\"><variable name=\"%1$s\"/>".formatted(id)
                + Stream.of(required)
                        .map(
                                "<informationRequirement><requiredDecision href=\"#%s\"/></informationRequirement>"
                                        ::formatted)
                        .collect(Collectors.joining());
    }

    private static String text(String element, String content) {
        return "<%s><text><![CDATA[%s]]></text></%1$s>".formatted(element, content);
    }

    static Design design(Path folder, String xml, Class<?> fixture, String method, String decision, boolean complete) {
        try {
            String file = Files.writeString(folder.resolve("t.dmn"), xml).toString();
            return Models.design(
                    DecisionTable.class,
                    Map.of("file", file, "decision", decision, "complete", complete),
                    fixture,
                    method);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** What a design expects for an input, which is given in the order of its parameters. */
    static Object predicted(Design design, Object... values) {
        List<String> names = design.cases().get(0).names();
        Case input = Case.of(IntStream.range(0, values.length)
                .mapToObj(i -> new ParameterValue(names.get(i), ValueLabels.constant(values[i])))
                .toList());
        return design.oracle()
                .complete(input)
                .orElseThrow()
                .expected()
                .get(0)
                .value()
                .sample();
    }
}
