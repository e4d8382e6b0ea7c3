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
import org.coverwright.internal.design.FaultLog;
import org.coverwright.internal.design.Text;
import org.coverwright.internal.design.structure.Outline;
import org.coverwright.internal.structure.plan.BytecodePlanner;
import org.coverwright.internal.structure.plan.Plan;
import org.coverwright.internal.structure.plan.SourcePlanner;
import org.coverwright.internal.structure.source.Compilation;

/** Makes the plans for a batch of classes: from the cache, else from source, else from the bytecode alone. */
final class Analysis {
    private final Surroundings surroundings;
    private final PlanCache cache;
    private final Map<Class<?>, Plan> plans = new HashMap<>();

    private record Job(Family family, Path source, String text, String fingerprint) {}

    private Analysis(Surroundings surroundings) {
        this.surroundings = surroundings;
        cache = new PlanCache(surroundings.cache());
    }

    /** By top-level class. */
    static Map<Class<?>, Plan> of(List<Family> families, Surroundings surroundings) {
        var analysis = new Analysis(surroundings);
        // Starting the compiler costs more than a file does, so all that can share a run do.
        var batches = new LinkedHashMap<List<Object>, List<Job>>();
        for (Family family : families) {
            analysis.prepare(family)
                    .ifPresent(job -> batches.computeIfAbsent(
                                    List.of(family.version(), family.classPath()), unused -> new ArrayList<>())
                            .add(job));
        }
        batches.values().forEach(analysis::compile);
        return analysis.plans;
    }

    /** Empty if the class has its plan already. */
    private Optional<Job> prepare(Family family) {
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
                    "no source: " + family.sourceFile() + " is not under " + Text.list(roots)
                            + "; name its root in coverwright.structure.sources");
        }
        String text;
        try {
            text = new String(Files.readAllBytes(source.get()), surroundings.encoding());
        } catch (IOException e) {
            return withoutSource(family, "its source cannot be read: " + e);
        }
        String fingerprint = fingerprint(family, text);
        Optional<Plan> cached = cache.read(family.top().getName(), fingerprint);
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

    private static String fingerprint(Family family, String source) {
        var parts = new ArrayList<>(
                List.of(PlannerCode.DIGEST, String.valueOf(Runtime.version().feature()), source));
        family.classes().values().forEach(bytes -> parts.add(new String(bytes, StandardCharsets.ISO_8859_1)));
        return Text.digest(parts);
    }

    private Optional<Job> withoutSource(Family family, String reason) {
        plan(
                family,
                () -> BytecodePlanner.plan(family.classes(), reason, fingerprint(family, ""), family.sourceFile()));
        return Optional.empty();
    }

    private void compile(List<Job> jobs) {
        var sources = new LinkedHashMap<Path, String>();
        jobs.forEach(job -> sources.put(job.source(), job.text()));
        Family first = jobs.get(0).family();
        Compilation compilation = Compilation.of(sources, first.classPath(), first.release(), first.usesPreview());
        for (Job job : jobs) {
            Family family = job.family();
            String name = family.top().getName();
            Optional<String> failure = compilation.failure(job.source());
            if (failure.isPresent()) {
                withoutSource(
                        family,
                        "javac cannot compile " + family.sourceFile() + " for analysis: "
                                + Text.visible(failure.get()));
                continue;
            }
            var marked = new HashMap<>(compilation.classes());
            marked.keySet().removeIf(each -> !Outline.isWithin(each, name));
            plan(family, () -> {
                Plan plan = SourcePlanner.plan(
                        family.classes(),
                        marked,
                        compilation.marked(job.source()),
                        job.fingerprint(),
                        family.sourceFile());
                plan = new Plan(plan.outline().withSource(job.text()), plan.methods());
                cache.write(name, plan);
                return plan;
            });
        }
    }

    private void plan(Family family, Supplier<Plan> planner) {
        try {
            plans.put(family.top(), planner.get());
        } catch (RuntimeException | StackOverflowError e) {
            FaultLog.bug("analyse " + family.top().getName(), e);
            plans.put(
                    family.top(),
                    new Plan(
                            Outline.unmeasured(family.top().getName(), "Coverwright's analysis failed: " + e),
                            List.of()));
        }
    }
}
