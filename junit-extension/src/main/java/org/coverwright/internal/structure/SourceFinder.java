package org.coverwright.internal.structure;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** Finds the source of a class: under the given roots, in the module that built it, or in the build's other modules. */
final class SourceFinder {
    private static final List<String> MODULE_ROOTS = List.of(
            "src/main/java",
            "src/test/java",
            "src/testFixtures/java",
            "target/generated-sources/annotations",
            "build/generated/sources/annotationProcessor/java/main");
    private static final List<String> BUILD_FILES = List.of("pom.xml", "settings.gradle", "settings.gradle.kts");
    private static final Set<String> NO_MODULES = Set.of("src", "target", "build", "node_modules");
    // The deepest usual output is Gradle's build/classes/java/main.
    private static final int DEEPEST_OUTPUT = 4;
    private static final int DEEPEST_MODULE = 4;

    private final AnalysisSettings settings;
    private final Map<Optional<Path>, List<Path>> rootsByOrigin = new HashMap<>();
    private @Nullable List<Path> modules;

    /** @param path where the file is; below a jar's own path if it is in one */
    record FoundSource(Path path, String text) {}

    SourceFinder(AnalysisSettings settings) {
        this.settings = settings;
    }

    Optional<FoundSource> find(ClassNest nest) throws IOException {
        String file = nest.sourceFile();
        Optional<Path> origin = nest.origin().map(Path::toAbsolutePath);
        Optional<Path> found = first(rootsByOrigin.computeIfAbsent(origin, this::rootsNear), file);
        if (found.isEmpty()) {
            Optional<FoundSource> packed = origin.isEmpty() ? Optional.empty() : inSourcesJar(origin.get(), file);
            if (packed.isPresent()) {
                return packed;
            }
            // A module that was installed earlier comes as a jar from the repository, which says nothing of its folder.
            found = first(modules().stream().flatMap(SourceFinder::rootsOf).toList(), file);
        }
        return found.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        new FoundSource(found.get(), new String(Files.readAllBytes(found.get()), settings.encoding())));
    }

    /** The roots that exist among the given ones, those of the module that built a class, and the working directory's. */
    private List<Path> rootsNear(Optional<Path> origin) {
        Stream<Path> near = Stream.concat(
                origin.stream()
                        .flatMap(output -> Stream.iterate(output.getParent(), Objects::nonNull, Path::getParent)
                                .limit(DEEPEST_OUTPUT)),
                Stream.of(settings.workingDirectory()));
        return Stream.concat(settings.sourceRoots().stream(), near.flatMap(SourceFinder::rootsOf))
                .map(root -> root.toAbsolutePath().normalize())
                .filter(Files::isDirectory)
                .toList();
    }

    private static Stream<Path> rootsOf(Path module) {
        return MODULE_ROOTS.stream().map(module::resolve);
    }

    private static Optional<Path> first(List<Path> roots, String file) {
        return roots.stream()
                .map(root -> root.resolve(file).toAbsolutePath().normalize())
                .filter(Files::isRegularFile)
                .findFirst();
    }

    private Optional<FoundSource> inSourcesJar(Path origin, String file) throws IOException {
        Path jar = Path.of(origin.toString().replaceFirst("\\.jar$", "-sources.jar"));
        if (jar.equals(origin) || !Files.isRegularFile(jar)) {
            return Optional.empty();
        }
        try (var zip = new ZipFile(jar.toFile())) {
            ZipEntry entry = zip.getEntry(file);
            return entry == null
                    ? Optional.empty()
                    : Optional.of(new FoundSource(
                            jar.resolve(file).normalize(),
                            new String(zip.getInputStream(entry).readAllBytes(), settings.encoding())));
        }
    }

    /** The folders with sources in the build that the working directory belongs to. */
    private List<Path> modules() {
        if (modules == null) {
            modules = new ArrayList<>();
            Stream.iterate(settings.workingDirectory().toAbsolutePath(), Objects::nonNull, Path::getParent)
                    .limit(DEEPEST_MODULE + 1)
                    .filter(folder -> BUILD_FILES.stream().anyMatch(name -> Files.isRegularFile(folder.resolve(name))))
                    .reduce((inner, outer) -> outer)
                    .ifPresent(root -> collect(root, 0, requireNonNull(modules)));
        }
        return modules;
    }

    private static void collect(Path folder, int depth, List<Path> modules) {
        if (Files.isDirectory(folder.resolve("src"))) {
            modules.add(folder);
        }
        File[] children = depth < DEEPEST_MODULE ? folder.toFile().listFiles(File::isDirectory) : null;
        Stream.ofNullable(children)
                .flatMap(Stream::of)
                .sorted()
                .filter(child -> !child.getName().startsWith(".") && !NO_MODULES.contains(child.getName()))
                .forEach(child -> collect(child.toPath(), depth + 1, modules));
    }
}
