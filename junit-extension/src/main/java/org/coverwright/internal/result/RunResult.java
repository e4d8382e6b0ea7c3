package org.coverwright.internal.result;

import java.util.List;
import java.util.TreeMap;
import org.coverwright.internal.structure.result.ClassCoverage;
import org.coverwright.internal.util.ListEdits;

/**
 * What one launcher session, or a merge of several, has to report.
 *
 * @param methods one for each method, in order
 * @param structure one for each class whose structure was measured, in order
 * @param shards the shards whose results are included
 * @param problems why results may be missing, one sentence each
 */
public record RunResult(
        List<MethodResult> methods,
        List<ClassCoverage> structure,
        List<CaseShard> shards,
        CoverageMinimum minimum,
        List<String> problems) {

    public RunResult {
        var merged = new TreeMap<MethodId, MethodResult>();
        methods.forEach(method -> merged.merge(method.id(), method, MethodResult::merge));
        methods = List.copyOf(merged.values());
        structure = structure.isEmpty() ? List.of() : ClassCoverage.merge(structure);
        shards = shards.stream().distinct().toList();
        problems = problems.stream().distinct().toList();
    }

    public static RunResult merge(List<RunResult> runs) {
        return new RunResult(
                runs.stream().flatMap(run -> run.methods.stream()).toList(),
                runs.stream().flatMap(run -> run.structure.stream()).toList(),
                runs.stream().flatMap(run -> run.shards.stream()).toList(),
                runs.stream().map(RunResult::minimum).reduce(CoverageMinimum.NONE, CoverageMinimum::orHigher),
                runs.stream().flatMap(run -> run.problems.stream()).toList());
    }

    public RunResult withProblems(List<String> more) {
        return new RunResult(methods, structure, shards, minimum, ListEdits.joined(problems, more));
    }
}
