package org.coverwright.internal.report;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.coverwright.internal.structure.model.ProbedMember;
import org.coverwright.internal.structure.model.StructuralMeasure;
import org.coverwright.internal.structure.result.CaseCoverage;
import org.coverwright.internal.structure.result.CaseCredits;
import org.coverwright.internal.structure.result.CaseFlags;
import org.coverwright.internal.structure.result.ClassCoverage;
import org.coverwright.internal.structure.result.ConditionIndependence;
import org.coverwright.internal.structure.result.MeasureFigure;

/** Writes the entries of the {@code structure} array of {@code coverage.json}, whose fields docs/structure.md defines. */
final class StructureJson {
    private StructureJson() {}

    static void write(ClassCoverage coverage, ReportJsonWriter json) throws IOException {
        var credits = new CaseCredits(coverage);
        json.beginObject();
        json.put("class", coverage.className()).put("source", coverage.sourceFile());
        if (!coverage.result().selection().isWholeClass()) {
            json.putTexts("selectedMethods", coverage.result().selection().methods());
        }
        json.putObjects("coverage", coverage.figures(), figure -> writeFigure(figure, coverage, credits, json));
        json.putObjects("notMeasured", coverage.gaps(), gap -> {
            json.put("class", gap.className()).put("part", gap.part()).put("reason", gap.reason());
            json.putTexts(
                    "kinds",
                    gap.measures().stream().map(StructuralMeasure::kind).toList());
        });
        if (!coverage.exclusions().isEmpty()) {
            json.putObjects("excluded", coverage.exclusions(), each -> {
                json.put("firstLine", each.firstLine()).put("lastLine", each.lastLine());
                json.put("reason", each.reason()).put("followed", each.followed());
            });
        }
        json.putObjects("anomalies", coverage.anomalies(), anomaly -> {
            json.put("line", anomaly.line()).put("variable", anomaly.variable());
        });
        json.putObjects("methods", coverage.byMember().entrySet(), entry -> {
            ProbedMember member = entry.getKey();
            json.put("class", member.className()).put("method", member.signature());
            json.putObjects("coverage", entry.getValue().entrySet(), counts -> {
                json.put("kind", counts.getKey().kind());
                json.put("total", counts.getValue().total());
                json.put("covered", counts.getValue().covered());
            });
        });
        json.putObjects("cases", credits.cases(), each -> {
            json.put("id", each.id()).put("name", each.name());
            writeCovered(each, json);
        });
        json.name("unattributed").beginObject();
        writeCovered(credits.unattributed(), json);
        json.endObject().endObject();
    }

    private static void writeFigure(
            MeasureFigure figure, ClassCoverage coverage, CaseCredits credits, ReportJsonWriter json)
            throws IOException {
        json.put("kind", figure.measure().kind()).put("total", figure.total());
        json.put("covered", figure.covered()).put("partlyMeasured", !figure.whole());
        json.putObjects("missing", figure.missing(), missing -> {
            json.put("line", missing.line()).put("item", missing.text());
        });
        List<ConditionIndependence> conditions = coverage.independence(figure.measure());
        if (!conditions.isEmpty()) {
            json.putObjects("conditions", conditions, each -> writeCondition(each, credits, json));
        }
    }

    private static void writeCondition(ConditionIndependence each, CaseCredits credits, ReportJsonWriter json)
            throws IOException {
        json.put("line", each.condition().line());
        json.put("condition", each.condition().text());
        json.put("decision", each.decision().text()).put("shown", each.isShown());
        json.putObjects("pair", each.pair(), side -> {
            json.put("vector", side.evaluation().values().toUpperCase(Locale.ROOT));
            json.put("outcome", side.evaluation().outcome()).put("case", side.witness());
        });
        CaseFlags closer = credits.closerOf(each).orElse(null);
        if (closer != null) {
            json.name("closedBy").beginObject();
            json.put("id", closer.id()).put("name", closer.name());
            json.put("caseId", closer.caseId().isEmpty() ? null : closer.caseId())
                    .put("found", closer.found())
                    .endObject();
        }
    }

    private static void writeCovered(CaseCoverage each, ReportJsonWriter json) throws IOException {
        json.put("adds", each.added()).name("covered").beginObject();
        for (Map.Entry<StructuralMeasure, Integer> count : each.covered().entrySet()) {
            json.put(count.getKey().kind(), count.getValue());
        }
        json.endObject().name("lines").jsonValue(each.lines().toString());
    }
}
