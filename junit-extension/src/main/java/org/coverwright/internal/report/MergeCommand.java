package org.coverwright.internal.report;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.FileSystemException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.BinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.coverwright.ModelException;
import org.coverwright.internal.design.FaultLog;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.result.CaseResult;
import org.coverwright.internal.result.CaseShard;
import org.coverwright.internal.result.CoverageMinimum;
import org.coverwright.internal.result.MethodId;
import org.coverwright.internal.result.MethodResult;
import org.coverwright.internal.result.RunResult;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;

/** {@code java -jar coverwright-junit-extension.jar merge DIR...}: joins the reports of machines or modules. */
public final class MergeCommand {
    public static final String USAGE = """
            Usage: java -jar coverwright-junit-extension.jar merge [--out DIR] [--minimum PERCENT] DIR...
              DIR        a report folder, or a folder with some below it, such as the root of a build
              --out      where the merged report goes; target/coverwright by default
              --minimum  the coverage that each method must reach; by default its own run's coverwright.minimumCoverage""";

    private MergeCommand() {}

    /** Returns 0 if all is well, 1 if the merged results fall short, and 2 if nothing could be merged. */
    public static int run(List<String> arguments, PrintStream console) {
        var options = new HashMap<String, String>();
        Optional.ofNullable(System.getProperty("coverwright.report.dir")).ifPresent(dir -> options.put("--out", dir));
        Optional.ofNullable(System.getProperty("coverwright.minimumCoverage"))
                .ifPresent(least -> options.put("--minimum", least));
        var folders = new ArrayList<String>();
        for (Iterator<String> rest = arguments.stream().skip(1).iterator(); rest.hasNext(); ) {
            String word = rest.next();
            if ((word.equals("--out") || word.equals("--minimum")) && rest.hasNext()) {
                options.put(word, rest.next());
            } else {
                folders.add(word);
            }
        }
        if (folders.isEmpty()
                || !arguments.get(0).equals("merge")
                || folders.stream().anyMatch(word -> word.startsWith("-"))) {
            console.println(USAGE);
            return 2;
        }
        try {
            var reports = new ArrayList<ModuleReport>();
            for (String folder : folders) {
                reports.addAll(ModuleReport.in(Path.of(folder)));
            }
            return mergeOrNameDamagedPart(reports, options, console);
        } catch (IOException | ModelException | InvalidPathException e) {
            console.println(DisplayText.inert(
                    "Nothing was merged. " + (e instanceof FileSystemException ? e : e.getMessage())));
            return 2;
        }
    }

    /** Merges, and turns an unexpected exception into a message that names the damaged part if there is one. */
    private static int mergeOrNameDamagedPart(
            List<ModuleReport> reports, Map<String, String> options, PrintStream console) throws IOException {
        try {
            return merge(reports, options, console);
        } catch (ModelException | InvalidPathException e) {
            throw e;
        } catch (RuntimeException e) {
            for (ModuleReport report : reports) {
                for (Path file : RunFiles.partsIn(report.folder())) {
                    try (var part = new ReportPart(file)) {
                        part.requireSound();
                    }
                }
            }
            FaultLog.failure("merge the report parts", e);
            throw new IOException(
                    "The report parts in "
                            + DisplayText.list(reports.stream()
                                    .map(each -> each.folder().toString())
                                    .toList())
                            + " do not fit together, or Coverwright has a fault: the log has the trace of " + e
                            + ". Run all their tests again, from one commit.",
                    e);
        }
    }

    private static int merge(List<ModuleReport> reports, Map<String, String> options, PrintStream console)
            throws IOException {
        List<RunResult> runs = ModuleReport.read(reports);
        RunResult merged = RunResult.merge(runs);
        Map<MethodId, CoverageMinimum> minimums = minimums(runs, options.get("--minimum"));
        merged = judged(merged, minimums).withProblems(shardProblems(merged, runs));
        var folder = new ReportFolder(
                out(reports, options.get("--out")),
                ModuleReport.MERGED_RUN + UUID.randomUUID().toString().replace("-", ""));
        folder.finish(folder.begin(List.of()), merged);
        console.println("Coverwright");
        ConsoleSummary.lines(merged).stream().map(DisplayText::inert).forEach(console::println);
        reports.stream()
                .filter(ModuleReport::found)
                .forEach(each -> console.println(DisplayText.inert("  Merged: " + each.folder())));
        console.println(DisplayText.inert("  " + ConsoleSummary.total(merged) + " Report: " + folder.page()));
        List<String> shortfalls = Stream.concat(
                        merged.methods().stream()
                                .filter(MethodResult::wasMeantToRun)
                                .flatMap(
                                        method -> requireNonNull(minimums.get(method.id())).shortfall(method).stream()),
                        merged.structure().stream().flatMap(coverage -> coverage.result().shortfalls().stream()))
                .toList();
        shortfalls.stream().map(DisplayText::inert).forEach(console::println);
        boolean sound =
                merged.problems().isEmpty() && merged.methods().stream().allMatch(method -> method.error() == null);
        return sound && shortfalls.isEmpty() ? 0 : 1;
    }

    private static RunResult judged(RunResult run, Map<MethodId, CoverageMinimum> minimums) {
        List<MethodResult> methods = run.methods().stream()
                .map(method -> method.wasMeantToRun()
                        ? requireNonNull(minimums.get(method.id())).judged(method)
                        : method)
                .toList();
        return new RunResult(methods, run.structure(), run.shards(), run.minimum(), run.problems());
    }

    /** Modules may have different minimums, so each method is held to the highest of the runs that have it. */
    private static Map<MethodId, CoverageMinimum> minimums(List<RunResult> runs, @Nullable String option) {
        CoverageMinimum given = option == null ? null : CoverageMinimum.parse(option, new ModelLocation("--minimum"));
        var minimums = new HashMap<MethodId, CoverageMinimum>();
        runs.forEach(run -> run.methods()
                .forEach(method -> minimums.merge(
                        method.id(),
                        given == null ? run.minimum() : given,
                        BinaryOperator.maxBy(Comparator.comparing(CoverageMinimum::percent)))));
        return minimums;
    }

    /** A module's own report is never replaced, since the next search would miss its results. */
    private static Path out(List<ModuleReport> reports, @Nullable String option) throws IOException {
        Path out = Path.of(option == null ? "target/coverwright" : option)
                .toAbsolutePath()
                .normalize();
        if (reports.stream()
                .noneMatch(each -> each.found()
                        && each.folder().toAbsolutePath().normalize().equals(out))) {
            return out;
        }
        if (option != null) {
            throw new IOException(option + " holds a module's own report. Name another folder after --out.");
        }
        return out.resolveSibling("coverwright-merged");
    }

    private static List<String> shardProblems(RunResult merged, List<RunResult> runs) {
        List<CaseShard> shards =
                merged.shards().stream().filter(shard -> shard.count() > 1).toList();
        if (shards.isEmpty()) {
            return List.of();
        }
        int count = shards.get(0).count();
        if (shards.stream().anyMatch(shard -> shard.count() != count)) {
            return List.of("The shards "
                    + DisplayText.list(shards.stream().map(CaseShard::toString).toList()) + " are not of one split.");
        }
        Set<CaseShard> present = Set.copyOf(shards);
        List<String> missing = IntStream.rangeClosed(1, count)
                .mapToObj(index -> new CaseShard(index, count))
                .filter(shard -> !present.contains(shard))
                .map(CaseShard::toString)
                .toList();
        if (!missing.isEmpty()) {
            return List.of("Missing from the merge: shard " + DisplayText.list(missing) + ".");
        }
        // A method with fewer cases than there are shards may be known only to shards that had none of them.
        var knownTo = new HashMap<MethodId, Set<CaseShard>>();
        for (RunResult run : runs) {
            for (MethodResult method : run.methods()) {
                knownTo.computeIfAbsent(method.id(), id -> new HashSet<>()).addAll(run.shards());
            }
        }
        List<String> partial = merged.methods().stream()
                .filter(method ->
                        method.isPartial() || isLost(method, knownTo.getOrDefault(method.id(), Set.of()), present))
                .map(method -> method.id().shortName())
                .toList();
        return partial.isEmpty()
                ? List.of()
                : List.of("Not every shard ran " + DisplayText.list(partial)
                        + ". The shards may come from different commits.");
    }

    private static boolean isLost(MethodResult method, Set<CaseShard> knownTo, Set<CaseShard> all) {
        return method.cases().stream().noneMatch(CaseResult::selected) && !knownTo.containsAll(all);
    }
}
