package org.coverwright.internal.report;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.coverwright.internal.result.MethodResult;
import org.coverwright.internal.result.ResultStatus;
import org.coverwright.internal.result.RunResult;
import org.coverwright.internal.structure.report.StructureSummary;
import org.coverwright.internal.structure.result.ClassCoverage;
import org.coverwright.internal.util.DisplayText;

/** The console summary of a run: a line for each method, the most urgent first, with details where something is wrong. */
public final class ConsoleSummary {
    private static final String DETAIL = "      ";

    private ConsoleSummary() {}

    public static List<String> lines(RunResult run) {
        var candidates = new ArrayList<List<String>>();
        for (MethodResult result : run.methods()) {
            candidates.add(DistinctNames.candidates(result.id()));
        }
        List<String> names = DistinctNames.choose(candidates);
        var byVerdict = new EnumMap<MethodVerdict, List<String>>(MethodVerdict.class);
        for (int i = 0; i < names.size(); i++) {
            MethodResult result = run.methods().get(i);
            MethodVerdict verdict = MethodVerdict.of(result);
            List<String> own = byVerdict.getOrDefault(verdict, new ArrayList<>());
            byVerdict.put(verdict, own);
            own.add("  " + verdict.prefix + names.get(i) + ": " + MethodSentence.of(result));
            for (String line : MethodDetails.lines(result)) {
                own.add(DETAIL + line);
            }
        }
        var lines = new ArrayList<String>();
        for (List<String> own : byVerdict.values()) {
            lines.addAll(own);
        }
        if (!run.structure().isEmpty()) {
            lines.addAll(StructureSummary.lines(run.structure()));
        }
        for (String problem : run.problems()) {
            lines.add("  " + problem);
        }
        return lines.stream().map(DisplayText::inert).toList();
    }

    /** Sums the run up, as in {@code 3 methods: 1 failed, 2 passed. 45 cases ran.} */
    public static String total(RunResult run) {
        var counts = new EnumMap<MethodVerdict, Integer>(MethodVerdict.class);
        long ran = 0;
        for (MethodResult result : run.methods()) {
            MethodVerdict verdict = MethodVerdict.of(result);
            counts.put(verdict, counts.getOrDefault(verdict, 0) + 1);
            ran += result.cases().size() - result.count(ResultStatus.NOT_RUN);
        }
        var sentences = new StringJoiner(" ");
        if (!run.problems().isEmpty()) {
            sentences.add("Results are missing.");
        }
        if (!counts.isEmpty()) {
            var parts = new StringJoiner(", ", ": ", "");
            for (Map.Entry<MethodVerdict, Integer> each : counts.entrySet()) {
                parts.add(DisplayText.count(each.getValue()) + " " + each.getKey().inTotal);
            }
            sentences.add(DisplayText.count(run.methods().size(), "method")
                    + (counts.size() == 1 ? " " + counts.keySet().iterator().next().inTotal : parts) + ".");
            sentences.add(DisplayText.count(ran, "case") + " ran.");
        }
        int classes = run.structure().size();
        if (classes > 0) {
            long gaps = classes
                    - run.structure().stream().filter(ClassCoverage::isComplete).count();
            sentences.add(DisplayText.count(classes) + (classes == 1 ? " class" : " classes") + " measured"
                    + (gaps == 0 ? "." : ", " + DisplayText.count(gaps) + " with gaps."));
        }
        return sentences.length() == 0 ? "No method ran." : sentences.toString();
    }
}
