package org.coverwright.internal.report.page;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.coverwright.internal.report.stored.JsonFields;
import org.coverwright.internal.structure.model.CodeDecision;
import org.coverwright.internal.structure.model.EvaluationFeasibility;
import org.coverwright.internal.structure.model.StructuralMeasure;
import org.coverwright.internal.structure.result.ClassCoverage;
import org.coverwright.internal.structure.result.ConditionIndependence;
import org.jspecify.annotations.Nullable;

/** A measured class's lines and decisions, each with the cases that reached it, as {@code structure.js} reads them. */
final class SourceData {
    private static final int MOST_WITNESSES = 20;
    private static final int MOST_VECTORS = 64;

    private final ClassCoverage coverage;
    private final Map<WitnessCase, Integer> named = new LinkedHashMap<>();
    private final List<WitnessCase> all = new ArrayList<>();
    private final Map<Integer, BitSet> casesByFlag = new HashMap<>();

    /** A case that reached some code, with the command that runs the case again. */
    record WitnessCase(String name, String rerun) {}

    SourceData(ClassCoverage coverage) {
        this.coverage = coverage;
        coverage.result().cases().forEach(each -> add(new WitnessCase(each.name(), each.rerun()), each.flags()));
        add(new WitnessCase(ClassCoverage.UNATTRIBUTED, ""), coverage.result().unattributed());
    }

    private void add(WitnessCase witness, List<Integer> flags) {
        flags.forEach(
                flag -> casesByFlag.computeIfAbsent(flag, key -> new BitSet()).set(all.size()));
        all.add(witness);
    }

    /** The cases that {@link #lines} and {@link #decisions} have referred to. Call those two methods first. */
    List<WitnessCase> cases() {
        return List.copyOf(named.keySet());
    }

    /** The number of the given cases, and the first few of them as indexes into {@link #cases}. */
    private JsonFields witnesses(BitSet cases) {
        var first = new ArrayList<Integer>();
        cases.stream()
                .limit(MOST_WITNESSES)
                .forEach(index -> first.add(named.computeIfAbsent(all.get(index), key -> named.size())));
        return new JsonFields().put("count", cases.cardinality()).putNumbers("first", first);
    }

    List<JsonFields> lines() {
        var reached = new TreeMap<Integer, BitSet>();
        coverage.flagsByLine().forEach((line, flags) -> reached.put(line, casesOf(flags)));
        var missing = new HashMap<Integer, List<String>>();
        for (var figure : coverage.figures()) {
            figure.missing().forEach(each -> {
                missing.computeIfAbsent(each.line(), key -> new ArrayList<>())
                        .add(figure.measure().kind() + ": " + each.text());
                reached.putIfAbsent(each.line(), new BitSet());
            });
        }
        var lines = new ArrayList<JsonFields>();
        reached.forEach((line, by) -> lines.add(new JsonFields()
                .put("number", line)
                .putTexts("missing", missing.getOrDefault(line, List.of()))
                .put("witnesses", witnesses(by))));
        return lines;
    }

    List<JsonFields> decisions() {
        var byDecision = new LinkedHashMap<CodeDecision, List<ConditionIndependence>>();
        coverage.independence(StructuralMeasure.MCDC)
                .forEach(each -> byDecision
                        .computeIfAbsent(each.decision(), key -> new ArrayList<>())
                        .add(each));
        var decisions = new ArrayList<JsonFields>();
        byDecision.forEach((decision, pairs) -> decisions.add(vectors(decision, pairs)));
        return decisions;
    }

    private JsonFields witnessesOf(ConditionIndependence condition) {
        var cases = new BitSet();
        condition.pair().stream()
                .flatMap(side ->
                        casesOf(side.evaluation().flags()).stream().limit(1).boxed())
                .forEach(cases::set);
        return witnesses(cases);
    }

    private BitSet casesOf(Collection<Integer> flags) {
        var cases = new BitSet();
        flags.forEach(flag -> cases.or(casesByFlag.getOrDefault(flag, new BitSet())));
        return cases;
    }

    private JsonFields vectors(CodeDecision decision, List<ConditionIndependence> pairs) {
        var conditions = new ArrayList<JsonFields>();
        decision.conditions()
                .forEach(each -> conditions.add(condition(each.text(), null, "", witnesses(new BitSet()), List.of())));
        pairs.forEach(each -> conditions.set(
                each.index(),
                condition(
                        each.condition().text(),
                        each.isShown(),
                        each.explanation(),
                        witnessesOf(each),
                        each.pair().stream()
                                .map(side -> vector(side.evaluation()))
                                .toList())));
        var vectors = new ArrayList<JsonFields>();
        List<CodeDecision.EvaluationVector> possible = decision.evaluations().stream()
                .filter(each -> each.feasibility() != EvaluationFeasibility.IMPOSSIBLE)
                .toList();
        possible.stream().limit(MOST_VECTORS).forEach(each -> vectors.add(vector(each)));
        return new JsonFields()
                .put("line", decision.line())
                .put("text", decision.text())
                .putArray("conditions", conditions, JsonFields::json)
                .putArray("vectors", vectors, JsonFields::json)
                .put("vectorCount", possible.size());
    }

    private JsonFields vector(CodeDecision.EvaluationVector evaluation) {
        return new JsonFields()
                .put("values", evaluation.values())
                .put("outcome", evaluation.outcome())
                .put("witnesses", witnesses(casesOf(evaluation.flags())));
    }

    /**
     * @param shown whether the condition was shown to be independent; null if no two vectors can show that
     * @param pair the vectors that show it or would, with the condition true and then false
     */
    private static JsonFields condition(
            String text, @Nullable Boolean shown, String account, JsonFields witnesses, List<JsonFields> pair) {
        return new JsonFields()
                .put("text", text)
                .put("shown", shown)
                .put("account", account)
                .put("witnesses", witnesses)
                .putArray("pair", pair, JsonFields::json);
    }
}
