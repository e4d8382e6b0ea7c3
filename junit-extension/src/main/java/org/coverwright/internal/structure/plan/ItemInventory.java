package org.coverwright.internal.structure.plan;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.coverwright.internal.structure.model.ClassStructure;
import org.coverwright.internal.structure.model.CodeDecision;
import org.coverwright.internal.structure.model.CodeItem;
import org.coverwright.internal.structure.model.DataFlowAnomaly;
import org.coverwright.internal.structure.model.ProbedMember;
import org.coverwright.internal.structure.model.StructuralMeasure;
import org.coverwright.internal.structure.model.UnmeasuredCode;

/** Collects items, keyed by their place in the source, so that code which the compiler copied counts once. */
final class ItemInventory {
    private final Map<List<Object>, CodeItem> items = new LinkedHashMap<>();
    private final Map<Integer, CodeDecision> decisions = new LinkedHashMap<>();
    private final Map<Object, DataFlowAnomaly> unused = new LinkedHashMap<>();
    private final Set<UnmeasuredCode> gaps = new LinkedHashSet<>();

    void add(StructuralMeasure measure, Object key, int line, String text, int flag) {
        items.computeIfAbsent(List.of(measure, key), unused -> new CodeItem(measure, line, text, new ArrayList<>()))
                .flags()
                .add(flag);
    }

    void add(int id, CodeDecision decision) {
        CodeDecision known = decisions.putIfAbsent(id, decision);
        for (int i = 0; known != null && i < known.evaluations().size(); i++) {
            known.evaluations()
                    .get(i)
                    .flags()
                    .addAll(decision.evaluations().get(i).flags());
        }
    }

    /** Notes a definition that is an anomaly unless {@link StructuralMeasure#ALL_DEFS} gets an item with its key. */
    void define(Object key, DataFlowAnomaly anomaly) {
        unused.putIfAbsent(key, anomaly);
    }

    void add(UnmeasuredCode gap) {
        gaps.add(gap);
    }

    void addAll(ItemInventory other) {
        other.items.forEach((key, item) ->
                item.flags().forEach(flag -> add(item.measure(), key.get(1), item.line(), item.text(), flag)));
        other.decisions.forEach(this::add);
        other.unused.forEach(this::define);
        gaps.addAll(other.gaps);
    }

    ClassStructure toStructure(
            String fingerprint, String sourceFile, List<StructuralMeasure> measures, List<ProbedMember> members) {
        return new ClassStructure(
                fingerprint,
                sourceFile,
                "",
                measures,
                members,
                items.values().stream()
                        .sorted(Comparator.comparingInt(CodeItem::line))
                        .toList(),
                decisions.values().stream()
                        .sorted(Comparator.comparingInt(CodeDecision::line))
                        .toList(),
                unused.entrySet().stream()
                        .filter(entry -> !items.containsKey(List.of(StructuralMeasure.ALL_DEFS, entry.getKey())))
                        .map(Map.Entry::getValue)
                        .sorted(Comparator.comparingInt(DataFlowAnomaly::line))
                        .toList(),
                List.copyOf(gaps),
                List.of());
    }
}
