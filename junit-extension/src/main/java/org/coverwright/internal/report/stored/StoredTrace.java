package org.coverwright.internal.report.stored;

import java.util.LinkedHashMap;
import org.coverwright.internal.design.StepTrace;

/** A walk's steps in a report part. */
public final class StoredTrace {
    private StoredTrace() {}

    static JsonFields write(StepTrace trace) {
        return new JsonFields()
                .put("failedStep", trace.failedStep())
                .putObjects("steps", trace.steps(), StoredTrace::writeStep);
    }

    public static JsonFields writeStep(StepTrace.TracedStep step) {
        var data = new JsonFields();
        step.data().forEach(data::put);
        return new JsonFields()
                .put("from", step.from())
                .put("event", step.event())
                .put("data", data)
                .put("to", step.to())
                .put("valid", step.valid());
    }

    static StepTrace read(JsonFields json) {
        return new StepTrace(json.objects("steps", StoredTrace::readStep), json.number("failedStep"));
    }

    private static StepTrace.TracedStep readStep(JsonFields json) {
        JsonFields stored = json.object("data");
        var data = new LinkedHashMap<String, String>();
        stored.keys().forEach(name -> data.put(name, stored.text(name)));
        return new StepTrace.TracedStep(
                json.text("from"), json.text("event"), data, json.text("to"), json.flag("valid"));
    }
}
