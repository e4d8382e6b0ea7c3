package org.coverwright.internal.structure.report;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.coverwright.internal.structure.model.StructuralMeasure;
import org.coverwright.internal.structure.result.CaseCoverage;
import org.coverwright.internal.structure.result.ClassCoverage;
import org.coverwright.internal.structure.result.ConditionIndependence;
import org.coverwright.internal.structure.result.MeasureFigure;

/** Writes the entries of the {@code structure} array of {@code coverage.json}, whose fields docs/structure.md defines. */
public final class StructureJson {
    private final JsonWriter json;

    private interface Fields<T> {
        void write(T each) throws IOException;
    }

    private StructureJson(JsonWriter json) {
        this.json = json;
    }

    public static void write(ClassCoverage coverage, JsonWriter json) throws IOException {
        new StructureJson(json).entry(coverage);
    }

    private <T> void objects(String name, Collection<T> all, Fields<T> fields) throws IOException {
        json.name(name).beginArray();
        for (T each : all) {
            json.beginObject();
            fields.write(each);
            json.endObject();
        }
        json.endArray();
    }

    private void entry(ClassCoverage coverage) throws IOException {
        json.beginObject().name("class").value(coverage.className());
        json.name("source").value(coverage.sourceFile());
        objects("coverage", coverage.figures(), figure -> figure(figure, coverage));
        objects("notMeasured", coverage.gaps(), gap -> {
            json.name("class").value(gap.className()).name("part").value(gap.part());
            json.name("reason").value(gap.reason()).name("kinds").beginArray();
            for (StructuralMeasure measure : gap.measures()) {
                json.value(measure.kind());
            }
            json.endArray();
        });
        objects("anomalies", coverage.anomalies(), anomaly -> {
            json.name("line").value(anomaly.line()).name("variable").value(anomaly.variable());
        });
        objects("methods", coverage.byMember().entrySet(), member -> {
            json.name("class").value(member.getKey().className());
            json.name("method").value(member.getKey().signature());
            objects("coverage", member.getValue().entrySet(), counts -> {
                json.name("kind").value(counts.getKey().kind());
                json.name("total").value(counts.getValue().get(0));
                json.name("covered").value(counts.getValue().get(1));
            });
        });
        objects("cases", coverage.cases(), each -> {
            json.name("id").value(each.id()).name("name").value(each.name());
            covered(each);
        });
        json.name("unattributed").beginObject();
        covered(coverage.unattributed());
        json.endObject().endObject();
    }

    private void figure(MeasureFigure figure, ClassCoverage coverage) throws IOException {
        json.name("kind").value(figure.measure().kind());
        json.name("total").value(figure.total()).name("covered").value(figure.covered());
        json.name("partlyMeasured").value(!figure.whole());
        objects("missing", figure.missing(), missing -> {
            json.name("line").value(missing.line()).name("item").value(missing.text());
        });
        List<ConditionIndependence> conditions = coverage.independence(figure.measure());
        if (!conditions.isEmpty()) {
            objects("conditions", conditions, this::condition);
        }
    }

    private void condition(ConditionIndependence each) throws IOException {
        json.name("line")
                .value(each.condition().line())
                .name("condition")
                .value(each.condition().text());
        json.name("decision").value(each.decision().text()).name("shown").value(each.isShown());
        objects("pair", each.pair(), side -> {
            json.name("vector").value(side.evaluation().values().toUpperCase(Locale.ROOT));
            json.name("outcome").value(side.evaluation().outcome());
            json.name("case").value(side.witness());
        });
    }

    private void covered(CaseCoverage each) throws IOException {
        json.name("adds").value(each.added()).name("covered").beginObject();
        for (Map.Entry<StructuralMeasure, Integer> count : each.covered().entrySet()) {
            json.name(count.getKey().kind()).value(count.getValue());
        }
        json.endObject().name("lines").jsonValue(each.lines().toString());
    }
}
