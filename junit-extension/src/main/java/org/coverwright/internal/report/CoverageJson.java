package org.coverwright.internal.report;

import com.google.gson.FormattingStyle;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import org.coverwright.internal.design.InfeasibleItem;
import org.coverwright.internal.result.CaseResult;
import org.coverwright.internal.result.CriterionResult;
import org.coverwright.internal.result.MethodId.EnclosingClass;
import org.coverwright.internal.result.MethodResult;
import org.coverwright.internal.structure.report.StructureJson;
import org.coverwright.internal.structure.result.ClassCoverage;

/** Writes {@code coverage.json}, whose fields docs/reports.md defines. */
final class CoverageJson implements AppendableFormat {
    private static final int FORMAT = 1;
    private static final FormattingStyle INDENTED = FormattingStyle.PRETTY.withIndent(" ");
    private static final FormattingStyle ONE_LINE = FormattingStyle.COMPACT.withSpaceAfterSeparators(true);

    private interface Content {
        void write(JsonWriter json) throws IOException;
    }

    @Override
    public String fileName() {
        return "coverage.json";
    }

    @Override
    public String section(MethodResult result) {
        return text(json -> method(result, json));
    }

    @Override
    public String section(ClassCoverage coverage) {
        return text(json -> StructureJson.write(coverage, json));
    }

    @Override
    public String separator() {
        return ",\n  ";
    }

    @Override
    public String frame(String methods, List<String> classes, List<String> problems) {
        return text(json -> {
            json.beginObject().name("format").value(FORMAT);
            json.name("tests").beginArray().jsonValue(methods).endArray();
            json.name("structure").beginArray();
            for (String section : classes) {
                json.jsonValue(section);
            }
            json.endArray();
            strings("problems", problems, json);
            json.endObject();
        });
    }

    private static String text(Content content) {
        var text = new StringWriter();
        var json = new JsonWriter(text);
        json.setFormattingStyle(INDENTED);
        try {
            content.write(json);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    private static void method(MethodResult result, JsonWriter json) throws IOException {
        json.beginObject();
        json.name("class").value(result.id().className());
        json.name("method").value(result.id().method());
        json.name("parameterTypes").value(result.id().parameterTypes());
        if (!result.id().nesting().isEmpty()) {
            strings(
                    "within",
                    result.id().nesting().stream()
                            .map(EnclosingClass::className)
                            .toList(),
                    json);
            strings("invocations", result.id().invocations(), json);
        }
        if (result.error() != null) {
            json.name("error").value(result.error());
        }
        strings("techniques", result.techniques(), json);
        json.name("partial").value(result.isPartial());
        json.name("minimal").value(result.minimal());
        strings("notes", result.notes(), json);
        strings("warnings", result.warnings(), json);
        strings("classFailures", result.classFailures(), json);
        json.name("cases").beginArray();
        for (CaseResult each : result.cases()) {
            // Cases are most of the file, and get a line each.
            json.beginObject().setFormattingStyle(ONE_LINE);
            json.name("id").value(each.id()).name("name").value(each.name());
            json.name("valid")
                    .value(each.valid())
                    .name("status")
                    .value(each.status().word());
            if (each.flaky()) {
                json.name("flaky").value(true);
            }
            json.endObject().setFormattingStyle(INDENTED);
        }
        json.endArray().name("coverage").beginArray();
        for (CriterionResult criterion : result.coverage()) {
            criterion(criterion, json);
        }
        json.endArray();
        InsightJson.write(result, json);
        json.endObject();
    }

    private static void criterion(CriterionResult criterion, JsonWriter json) throws IOException {
        json.beginObject();
        json.name("kind").value(criterion.kind());
        json.name("required").value(criterion.required());
        json.name("total").value(criterion.total());
        json.name("passed").value(criterion.passedCount());
        json.name("failed").value(criterion.failedCount());
        json.name("notRun").value(criterion.notRunCount());
        json.name("undecided").value(criterion.undecided());
        json.name("infeasible").value(criterion.infeasibleCount());
        strings("failedItems", criterion.failedItems(), json);
        strings("notRunItems", criterion.notRunItems(), json);
        json.name("infeasibleItems").beginArray();
        for (InfeasibleItem each : criterion.infeasible()) {
            json.beginObject()
                    .name("item")
                    .value(each.item())
                    .name("cause")
                    .value(each.cause())
                    .endObject();
        }
        json.endArray().endObject();
    }

    static void strings(String name, List<String> values, JsonWriter json) throws IOException {
        json.name(name).beginArray();
        for (String value : values) {
            json.value(value);
        }
        json.endArray();
    }
}
