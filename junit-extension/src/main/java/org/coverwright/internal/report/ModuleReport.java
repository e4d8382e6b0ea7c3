package org.coverwright.internal.report;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.coverwright.internal.result.MethodId;
import org.coverwright.internal.result.MethodResult;
import org.coverwright.internal.result.RunResult;

/**
 * A report folder that is to be merged.
 *
 * @param module the name of the module that it belongs to; empty if that is not known
 * @param found whether a search found it, rather than an argument naming it
 */
record ModuleReport(Path folder, String module, boolean found) {
    /** The start of the id of a run that is itself a merge. */
    static final String MERGED_RUN = "merged";

    private static final Set<String> NOT_SEARCHED = Set.of("src", "node_modules", "classes", "test-classes");
    private static final Pattern BUILD_OUTPUT = Pattern.compile("(^|/)(target|build)/.*");
    private static final int DEEPEST = 10;

    /** The folder itself if it is a report's, or else the report folders below it that no merge has written. */
    static List<ModuleReport> in(Path argument) throws IOException {
        if (!Files.isDirectory(argument) || isReport(argument)) {
            return List.of(new ModuleReport(argument, moduleAround(argument), false));
        }
        var reports = new ArrayList<ModuleReport>();
        search(argument, argument, DEEPEST, reports);
        if (reports.isEmpty()) {
            throw new IOException(
                    argument
                            + " holds no report parts, and no folder below it does. Run the tests first, and name the build's root or a whole report folder, such as target/coverwright.");
        }
        return reports;
    }

    private static boolean isReport(Path folder) throws IOException {
        return !RunFiles.markersIn(folder).isEmpty()
                || RunFiles.partsIn(folder).stream()
                        .anyMatch(part -> part.getFileName().toString().matches("\\p{Alnum}+-\\d{6}\\.zip"));
    }

    private static void search(Path root, Path folder, int depth, List<ModuleReport> reports) throws IOException {
        if (isReport(folder)) {
            if (RunFiles.in(folder).stream().noneMatch(files -> files.run().startsWith(MERGED_RUN))) {
                Matcher output =
                        BUILD_OUTPUT.matcher(root.relativize(folder).toString().replace(File.separatorChar, '/'));
                reports.add(new ModuleReport(folder.normalize(), output.find() ? output.replaceFirst("") : "", true));
            }
            return;
        }
        File[] children = depth > 0 ? folder.toFile().listFiles(File::isDirectory) : null;
        for (File child :
                Stream.ofNullable(children).flatMap(Stream::of).sorted().toList()) {
            if (!child.getName().startsWith(".")
                    && !NOT_SEARCHED.contains(child.getName())
                    && !Files.isSymbolicLink(child.toPath())) {
                search(root, child.toPath(), depth - 1, reports);
            }
        }
    }

    private static String moduleAround(Path report) {
        Path module = report.toAbsolutePath().resolve("../..").normalize();
        boolean builds = Stream.of("pom.xml", "build.gradle", "build.gradle.kts")
                .anyMatch(name -> Files.exists(module.resolve(name)));
        return builds ? String.valueOf(module.getFileName()) : "";
    }

    /** Reads each report. Where modules have tests of the same name, each gets its module's name, and so stays apart. */
    static List<RunResult> read(List<ModuleReport> reports) throws IOException {
        var runs = new ArrayList<RunResult>();
        var modules = new HashMap<MethodId, Set<String>>();
        for (ModuleReport report : reports) {
            RunResult run = ReportFolder.read(report.folder);
            runs.add(run);
            // Shards of one module may have been copied to folders of any names.
            if (run.shards().stream().allMatch(shard -> shard.count() == 1)) {
                run.methods()
                        .forEach(method -> modules.computeIfAbsent(method.id(), id -> new HashSet<>())
                                .add(report.module));
            }
        }
        for (int i = 0; i < runs.size(); i++) {
            RunResult run = runs.get(i);
            String module = reports.get(i).module;
            List<MethodResult> methods = run.methods().stream()
                    .map(method -> !module.isEmpty()
                                    && modules.getOrDefault(method.id(), Set.of())
                                                    .size()
                                            > 1
                            ? inModule(method, module)
                            : method)
                    .toList();
            runs.set(i, new RunResult(methods, run.structure(), run.shards(), run.minimum(), run.problems()));
        }
        return runs;
    }

    private static MethodResult inModule(MethodResult method, String module) {
        MethodId id = method.id();
        var nesting = new ArrayList<>(
                id.nesting().isEmpty() ? List.of(new MethodId.EnclosingClass(id.className(), "", "")) : id.nesting());
        MethodId.EnclosingClass last = nesting.remove(nesting.size() - 1);
        nesting.add(new MethodId.EnclosingClass(
                last.className(), (last.invocation() + " in " + module).strip(), last.caseId()));
        return new MethodResult(
                id.within(nesting),
                method.techniques(),
                method.cases(),
                method.coverage(),
                method.notes(),
                method.warnings(),
                method.minimal(),
                method.error(),
                method.detail(),
                method.insight());
    }
}
