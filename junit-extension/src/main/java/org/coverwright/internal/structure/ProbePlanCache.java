package org.coverwright.internal.structure;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.TypeAdapter;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.RandomAccess;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.coverwright.internal.cache.FileCache;
import org.coverwright.internal.structure.model.ClassStructure;
import org.coverwright.internal.structure.model.CodeDecision;
import org.coverwright.internal.structure.model.CodeItem;
import org.coverwright.internal.structure.model.StructuralMeasure;
import org.coverwright.internal.structure.plan.EdgeProbe;
import org.coverwright.internal.structure.plan.MethodProbes;
import org.coverwright.internal.structure.plan.ProbePlan;
import org.jspecify.annotations.Nullable;

/** Keeps each class's latest probe plan between runs. */
record ProbePlanCache(FileCache files) {
    // Items and probes are most of a plan, and reflection over named fields reads them slowly.
    private static final Gson GSON = new GsonBuilder()
            .disableHtmlEscaping()
            .registerTypeAdapter(CodeItem.class, new CodeItemAdapter())
            .registerTypeAdapter(EdgeProbe.class, new EdgeProbeAdapter())
            .create();

    /** Most classes of a library never run, so the bulk of a plan is parsed only once something looks at it. */
    Optional<ProbePlan> read(String className, String fingerprint) {
        return files.read("analysis of " + className, fingerprint).map(pieces -> {
            var whole = new LazyPlan(pieces.get(1));
            return withBulk(
                    parse(pieces.get(0)),
                    new PlanPartList<>(() -> whole.get().structure().items()),
                    new PlanPartList<>(() -> whole.get().structure().decisions()),
                    index -> new PlanPartList<>(
                            () -> whole.get().methods().get(index).probes()));
        });
    }

    void write(String className, ProbePlan plan) {
        List<byte[]> pieces = Stream.of(withBulk(plan, List.of(), List.of(), index -> List.of()), plan)
                .map(each -> GSON.toJson(each).getBytes(StandardCharsets.UTF_8))
                .toList();
        files.write("analysis of " + className, plan.structure().fingerprint(), pieces);
    }

    private static ProbePlan parse(byte[] json) {
        return GSON.fromJson(new String(json, StandardCharsets.UTF_8), ProbePlan.class);
    }

    private static ProbePlan withBulk(
            ProbePlan plan, List<CodeItem> items, List<CodeDecision> decisions, IntFunction<List<EdgeProbe>> probes) {
        ClassStructure old = plan.structure();
        var methods = new ArrayList<MethodProbes>();
        for (MethodProbes each : plan.methods()) {
            methods.add(new MethodProbes(
                    each.member(), each.id(), each.flags(), each.registers(), probes.apply(methods.size())));
        }
        return new ProbePlan(
                new ClassStructure(
                        old.fingerprint(),
                        old.sourceFile(),
                        old.source(),
                        old.measures(),
                        old.members(),
                        items,
                        decisions,
                        old.anomalies(),
                        old.gaps(),
                        old.exclusions()),
                methods);
    }

    private static final class LazyPlan {
        private byte[] json;
        private volatile @Nullable ProbePlan plan;

        LazyPlan(byte[] json) {
            this.json = json;
        }

        ProbePlan get() {
            ProbePlan known = plan;
            return known == null ? parseOnce() : known;
        }

        private synchronized ProbePlan parseOnce() {
            if (plan == null) {
                plan = parse(json);
                json = new byte[0];
            }
            return plan;
        }
    }

    private static final class PlanPartList<T> extends AbstractList<T> implements RandomAccess {
        private final Supplier<List<T>> content;

        PlanPartList(Supplier<List<T>> content) {
            this.content = content;
        }

        @Override
        public T get(int index) {
            return content.get().get(index);
        }

        @Override
        public int size() {
            return content.get().size();
        }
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
