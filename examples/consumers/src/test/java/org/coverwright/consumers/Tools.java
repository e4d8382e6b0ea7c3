package org.coverwright.consumers;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;

/** The programs and jars that the builds need. A missing program skips its tests, except under CI. */
final class Tools {
    static final String VERSION = System.getProperty("ours.version");
    static final String REPOSITORY = System.getProperty("local.repository");

    private Tools() {}

    static Path gradle() {
        Stream<Path> candidates = Optional.ofNullable(System.getProperty("gradle"))
                .map(given -> Stream.of(Path.of(given)))
                .orElseGet(() -> Stream.of(System.getenv("PATH").split(File.pathSeparator))
                        .map(folder -> Path.of(folder, "gradle")));
        return required(candidates, "Put Gradle on the path, or give -Dgradle=.../bin/gradle.");
    }

    static Path otherJava() {
        return required(
                Stream.ofNullable(System.getProperty("other.jdk")).map(home -> Path.of(home, "bin", "java")),
                "Give the home of JDK 25 as -Dother.jdk.");
    }

    static Path powerShell() {
        return required(Stream.ofNullable(System.getProperty("pwsh")).map(Path::of), "Give -Dpwsh=.../bin/pwsh.");
    }

    private static Path required(Stream<Path> candidates, String remedy) {
        Optional<Path> found = candidates.filter(Files::isExecutable).findFirst();
        Assumptions.assumeTrue(found.isPresent() || System.getenv("CI") != null, remedy);
        assertThat(found).as(remedy).isPresent();
        return found.orElseThrow().toAbsolutePath();
    }

    /** As its module's build left it. */
    static Path builtJar(String artifact) {
        String module = artifact.substring("coverwright-".length());
        return Path.of("../..", module, "target", artifact + "-" + VERSION + ".jar")
                .toAbsolutePath()
                .normalize();
    }

    /** All that a project needs without a build tool: the console launcher, Byte Buddy and ours. */
    static List<Path> jars(String artifact, String console) throws IOException {
        try (Stream<Path> downloads = Files.list(Path.of("target/downloads"))) {
            return Stream.concat(
                            downloads.filter(jar -> jar.getFileName().toString().startsWith("byte-buddy")
                                    || jar.toString().endsWith("standalone-" + console + ".jar")),
                            Stream.of(Project.EXTENSION, artifact).distinct().map(Tools::builtJar))
                    .toList();
        }
    }
}
