package org.coverwright.internal.structure;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import net.bytebuddy.dynamic.ClassFileLocator;
import org.coverwright.internal.cache.CodeDigest;
import org.coverwright.internal.cache.ContentDigest;
import org.coverwright.internal.cache.FileCache;
import org.coverwright.internal.design.FaultLog;
import org.coverwright.internal.structure.model.ClassStructure;
import org.coverwright.internal.structure.model.ExcludedCode;
import org.coverwright.internal.structure.plan.BytecodePlanner;
import org.coverwright.internal.structure.plan.ProbePlan;
import org.coverwright.internal.structure.plan.SourcePlanner;
import org.coverwright.internal.structure.source.CompilerOptions;
import org.coverwright.internal.structure.source.MarkedCompilation;
import org.coverwright.internal.util.DisplayText;
import org.coverwright.internal.util.ListEdits;

/** Makes the probe plans for a batch of classes: from the cache, else from source, else from the bytecode alone. */
final class BatchAnalysis {
    private static final String PLANNER = CodeDigest.of(BatchAnalysis.class);

    private final AnalysisSettings settings;
    private final ProbePlanCache cache;
    private final IdentityHashMap<ClassNest, ProbePlan> plans = new IdentityHashMap<>();

    private final Map<List<Path>, Optional<Path>> lombokByClassPath = new HashMap<>();
    private final SourceFinder finder;

    private record SourceToCompile(
            ClassNest nest, Path source, String text, String fingerprint, CompilerOptions options) {}

    private BatchAnalysis(AnalysisSettings settings) {
        this.settings = settings;
        cache = new ProbePlanCache(new FileCache(settings.cache()));
        finder = new SourceFinder(settings);
    }

    /** Returns the plan of each nest, in the same order. */
    static List<ProbePlan> of(List<ClassNest> nests, AnalysisSettings settings) {
        var analysis = new BatchAnalysis(settings);
        // Starting the compiler costs more than compiling a file, so files with the same options share one run.
        var batches = new LinkedHashMap<CompilerOptions, List<SourceToCompile>>();
        for (ClassNest nest : nests) {
            analysis.prepare(nest)
                    .ifPresent(job -> batches.computeIfAbsent(job.options(), unused -> new ArrayList<>())
                            .add(job));
        }
        batches.values().forEach(analysis::compile);
        return nests.stream().map(analysis.plans::get).toList();
    }

    /** The source to compile, or empty if the nest has been given a plan from the cache or from its bytecode. */
    private Optional<SourceToCompile> prepare(ClassNest nest) {
        if (!nest.sourceFile().endsWith(".java")) {
            return withoutSource(nest, "its source, " + nest.sourceFile() + ", is not Java");
        }
        Optional<SourceFinder.FoundSource> source;
        try {
            source = finder.find(nest);
        } catch (IOException e) {
            return withoutSource(nest, "its source cannot be read: " + e);
        }
        if (source.isEmpty()) {
            return withoutSource(
                    nest,
                    "no source: " + nest.sourceFile()
                            + " is not under src/main/java of any module, nor in a sources jar; name its root in coverwright.structure.sources");
        }
        String text = source.get().text();
        Optional<Path> lombok = LombokJar.isUsedBy(text)
                ? lombokByClassPath.computeIfAbsent(classPath(nest), LombokJar::find)
                : Optional.empty();
        String fingerprint = fingerprint(nest, lombok.isPresent(), text);
        Optional<ProbePlan> cached = cache.read(nest, fingerprint, text);
        if (cached.isPresent()) {
            plans.put(nest, cached.get());
            return Optional.empty();
        }
        if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
            return withoutSource(
                    nest, "this Java runtime has no compiler to read its source with; run the tests on a JDK");
        }
        var options = new CompilerOptions(classPath(nest), nest.release(), nest.usesPreview(), lombok);
        return Optional.of(new SourceToCompile(nest, source.get().path(), text, fingerprint, options));
    }

    private List<Path> classPath(ClassNest nest) {
        return ListEdits.joined(settings.compileClassPath(), nest.classPath());
    }

    private static String fingerprint(ClassNest nest, boolean lombok, String source) {
        return new ContentDigest()
                .add(PLANNER)
                .add(String.valueOf(Runtime.version().feature()))
                .add(String.valueOf(lombok))
                .add(source)
                .add(nest.digest())
                .hex();
    }

    private Optional<SourceToCompile> withoutSource(ClassNest nest, String reason) {
        plan(
                nest,
                () -> BytecodePlanner.plan(
                        nest.classes(),
                        ClassFileLocator.ForClassLoader.of(nest.loader()),
                        reason,
                        fingerprint(nest, false, ""),
                        nest.sourceFile()));
        return Optional.empty();
    }

    private void compile(List<SourceToCompile> jobs) {
        var sources = new LinkedHashMap<Path, String>();
        jobs.forEach(job -> sources.put(job.source(), job.text()));

        MarkedCompilation compilation =
                MarkedCompilation.of(sources, jobs.get(0).options());
        for (SourceToCompile job : jobs) {
            ClassNest nest = job.nest();
            String name = nest.name();
            Optional<String> failure = compilation.failure(job.source());
            if (failure.isPresent()) {
                boolean lacksLombok = job.options().lombok().isEmpty() && LombokJar.isUsedBy(job.text());
                withoutSource(
                        nest,
                        "javac cannot compile " + nest.sourceFile() + " for analysis: "
                                + DisplayText.visible(failure.get())
                                + (lacksLombok
                                        ? "; Lombok was not found, so name its jar in coverwright.structure.classPath"
                                        : ""));
                continue;
            }
            var marked = new HashMap<>(compilation.classes());
            marked.keySet().removeIf(each -> !ClassStructure.isWithin(each, name));
            plan(nest, () -> {
                ProbePlan plan = SourcePlanner.plan(
                        nest.classes(), marked, compilation.marked(job.source()), job.fingerprint(), nest.sourceFile());
                List<ExcludedCode> excluded = compilation.marked(job.source()).exclusions();
                plan = new ProbePlan(plan.structure().withSource(job.text(), excluded), plan.methods());
                cache.write(name, plan);
                return plan;
            });
        }
    }

    private void plan(ClassNest nest, Supplier<ProbePlan> planner) {
        try {
            plans.put(nest, planner.get());
        } catch (RuntimeException | StackOverflowError e) {
            FaultLog.bug("analyse " + nest.name(), e);
            plans.put(
                    nest,
                    new ProbePlan(
                            ClassStructure.unmeasured(nest.name(), "Coverwright's analysis failed: " + e), List.of()));
        }
    }
}
