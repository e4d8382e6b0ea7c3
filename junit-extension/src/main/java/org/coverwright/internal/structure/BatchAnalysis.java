package org.coverwright.internal.structure;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.coverwright.internal.design.DisplayText;
import org.coverwright.internal.design.FaultLog;
import org.coverwright.internal.structure.model.ClassStructure;
import org.coverwright.internal.structure.plan.BytecodePlanner;
import org.coverwright.internal.structure.plan.ProbePlan;
import org.coverwright.internal.structure.plan.SourcePlanner;
import org.coverwright.internal.structure.source.MarkedCompilation;

/** Makes the probe plans for a batch of classes: from the cache, else from source, else from the bytecode alone. */
final class BatchAnalysis {
    private final AnalysisSettings surroundings;
    private final ProbePlanCache cache;
    private final Map<Class<?>, ProbePlan> plans = new HashMap<>();

    private record Job(ClassNest family, Path source, String text, String fingerprint) {}

    private BatchAnalysis(AnalysisSettings surroundings) {
        this.surroundings = surroundings;
        cache = new ProbePlanCache(surroundings.cache());
    }

    /** Returns the plan of each nest, by its top-level class. */
    static Map<Class<?>, ProbePlan> of(List<ClassNest> families, AnalysisSettings surroundings) {
        var analysis = new BatchAnalysis(surroundings);
        // Starting the compiler costs more than compiling a file, so files with the same options share one run.
        var batches = new LinkedHashMap<List<Object>, List<Job>>();
        for (ClassNest family : families) {
            analysis.prepare(family)
                    .ifPresent(job -> batches.computeIfAbsent(
                                    List.of(family.version(), family.classPath()), unused -> new ArrayList<>())
                            .add(job));
        }
        batches.values().forEach(analysis::compile);
        return analysis.plans;
    }

    /** The source to compile, or empty if the nest has been given a plan from the cache or from its bytecode. */
    private Optional<Job> prepare(ClassNest family) {
        if (!family.sourceFile().endsWith(".java")) {
            return withoutSource(family, "its source, " + family.sourceFile() + ", is not Java");
        }
        Optional<Path> source = surroundings.sourceRoots().stream()
                .map(root -> root.resolve(family.sourceFile()).toAbsolutePath().normalize())
                .filter(Files::isRegularFile)
                .findFirst();
        if (source.isEmpty()) {
            List<String> roots =
                    surroundings.sourceRoots().stream().map(Path::toString).toList();
            return withoutSource(
                    family,
                    "no source: " + family.sourceFile() + " is not under " + DisplayText.list(roots)
                            + "; name its root in coverwright.structure.sources");
        }
        String text;
        try {
            text = new String(Files.readAllBytes(source.get()), surroundings.encoding());
        } catch (IOException e) {
            return withoutSource(family, "its source cannot be read: " + e);
        }
        String fingerprint = fingerprint(family, text);
        Optional<ProbePlan> cached = cache.read(family.top().getName(), fingerprint);
        if (cached.isPresent()) {
            plans.put(family.top(), cached.get());
            return Optional.empty();
        }
        if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
            return withoutSource(
                    family, "this Java runtime has no compiler to read its source with; run the tests on a JDK");
        }
        return Optional.of(new Job(family, source.get(), text, fingerprint));
    }

    private static String fingerprint(ClassNest family, String source) {
        var parts = new ArrayList<>(
                List.of(PlannerCode.DIGEST, String.valueOf(Runtime.version().feature()), source));
        family.classes().values().forEach(bytes -> parts.add(new String(bytes, StandardCharsets.ISO_8859_1)));
        return DisplayText.digest(parts);
    }

    private Optional<Job> withoutSource(ClassNest family, String reason) {
        plan(
                family,
                () -> BytecodePlanner.plan(family.classes(), reason, fingerprint(family, ""), family.sourceFile()));
        return Optional.empty();
    }

    private void compile(List<Job> jobs) {
        var sources = new LinkedHashMap<Path, String>();
        jobs.forEach(job -> sources.put(job.source(), job.text()));
        ClassNest first = jobs.get(0).family();
        MarkedCompilation compilation =
                MarkedCompilation.of(sources, first.classPath(), first.release(), first.usesPreview());
        for (Job job : jobs) {
            ClassNest family = job.family();
            String name = family.top().getName();
            Optional<String> failure = compilation.failure(job.source());
            if (failure.isPresent()) {
                withoutSource(
                        family,
                        "javac cannot compile " + family.sourceFile() + " for analysis: "
                                + DisplayText.visible(failure.get()));
                continue;
            }
            var marked = new HashMap<>(compilation.classes());
            marked.keySet().removeIf(each -> !ClassStructure.isWithin(each, name));
            plan(family, () -> {
                ProbePlan plan = SourcePlanner.plan(
                        family.classes(),
                        marked,
                        compilation.marked(job.source()),
                        job.fingerprint(),
                        family.sourceFile());
                plan = new ProbePlan(plan.outline().withSource(job.text()), plan.methods());
                cache.write(name, plan);
                return plan;
            });
        }
    }

    private void plan(ClassNest family, Supplier<ProbePlan> planner) {
        try {
            plans.put(family.top(), planner.get());
        } catch (RuntimeException | StackOverflowError e) {
            FaultLog.bug("analyse " + family.top().getName(), e);
            plans.put(
                    family.top(),
                    new ProbePlan(
                            ClassStructure.unmeasured(family.top().getName(), "Coverwright's analysis failed: " + e),
                            List.of()));
        }
    }
}
