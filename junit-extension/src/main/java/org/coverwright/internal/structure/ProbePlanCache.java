package org.coverwright.internal.structure;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.TypeAdapter;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.coverwright.internal.cache.FileCache;
import org.coverwright.internal.structure.model.CodeItem;
import org.coverwright.internal.structure.model.StructuralMeasure;
import org.coverwright.internal.structure.plan.EdgeProbe;
import org.coverwright.internal.structure.plan.ProbePlan;

/** Keeps each class's latest probe plan between runs. */
record ProbePlanCache(FileCache files) {
    // Items and probes are most of a plan, and reflection over named fields reads them slowly.
    private static final Gson GSON = new GsonBuilder()
            .disableHtmlEscaping()
            .registerTypeAdapter(CodeItem.class, new CodeItemAdapter())
            .registerTypeAdapter(EdgeProbe.class, new EdgeProbeAdapter())
            .create();

    Optional<ProbePlan> read(String className, String fingerprint) {
        return files.read("analysis of " + className, fingerprint)
                .map(pieces -> GSON.fromJson(new String(pieces.get(0), StandardCharsets.UTF_8), ProbePlan.class));
    }

    void write(String className, ProbePlan plan) {
        files.write(
                "analysis of " + className,
                plan.structure().fingerprint(),
                List.of(GSON.toJson(plan).getBytes(StandardCharsets.UTF_8)));
    }

    private static final class CodeItemAdapter extends TypeAdapter<CodeItem> {
        private static final StructuralMeasure[] MEASURES = StructuralMeasure.values();

        @Override
        @SuppressWarnings("EnumOrdinal") // The key holds a digest of the enum.
        public void write(JsonWriter json, CodeItem item) throws IOException {
            json.beginArray().value(item.measure().ordinal()).value(item.line()).value(item.text());
            for (int flag : item.flags()) {
                json.value(flag);
            }
            json.endArray();
        }

        @Override
        public CodeItem read(JsonReader json) throws IOException {
            json.beginArray();
            var item = new CodeItem(MEASURES[json.nextInt()], json.nextInt(), json.nextString(), new ArrayList<>(1));
            while (json.hasNext()) {
                item.flags().add(json.nextInt());
            }
            json.endArray();
            return item;
        }
    }

    private static final class EdgeProbeAdapter extends TypeAdapter<EdgeProbe> {
        private static final EdgeProbe.ProbeAction[] ACTIONS = EdgeProbe.ProbeAction.values();

        @Override
        @SuppressWarnings("EnumOrdinal") // The key holds a digest of the enum.
        public void write(JsonWriter json, EdgeProbe probe) throws IOException {
            json.beginArray()
                    .value(probe.from())
                    .value(probe.branch())
                    .value(probe.action().ordinal());
            json.value(probe.register()).value(probe.operand()).endArray();
        }

        @Override
        public EdgeProbe read(JsonReader json) throws IOException {
            json.beginArray();
            var probe = new EdgeProbe(
                    json.nextInt(), json.nextInt(), ACTIONS[json.nextInt()], json.nextInt(), json.nextInt());
            json.endArray();
            return probe;
        }
    }
}
