package org.coverwright.internal.structure;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.coverwright.internal.design.FaultLog;

/** Finds Lombok for the sources that use it. */
final class LombokJar {
    private static final Pattern USE = Pattern.compile("(import\\s+(static\\s+)?|@)lombok\\.|\\blombok\\.va[lr]\\s");
    private static final Pattern JAR = Pattern.compile("lombok(-\\d[\\d.]*|-edge.*)?\\.jar");

    private LombokJar() {}

    static boolean isUsedBy(String source) {
        return source.contains("lombok.") && USE.matcher(source).find();
    }

    /**
     * The jar on the class path. Gradle leaves it off that of the tests, so failing that, the newest in the repository
     * that the other jars come from. Where its code differs from the build's, a method is reported as not measured.
     */
    static Optional<Path> find(List<Path> classPath) {
        return classPath.stream()
                .filter(LombokJar::isLombok)
                .findFirst()
                .or(() -> classPath.stream()
                        .flatMap(LombokJar::versionsBeside)
                        .distinct()
                        .flatMap(LombokJar::jarsUnder)
                        .max(Comparator.comparing(LombokJar::version, Arrays::compare)));
    }

    private static boolean isLombok(Path file) {
        return JAR.matcher(String.valueOf(file.getFileName())).matches() && Files.isRegularFile(file);
    }

    /** Lombok's folder in the Maven repository or the Gradle cache that holds this jar of JUnit's. */
    private static Stream<Path> versionsBeside(Path entry) {
        for (Path folder = entry; folder != null; folder = folder.getParent()) {
            if (folder.endsWith("org/junit")) {
                return Stream.of(folder.resolveSibling("projectlombok/lombok"));
            } else if (folder.endsWith("org.junit.jupiter")) {
                return Stream.of(folder.resolveSibling("org.projectlombok/lombok"));
            }
        }
        return Stream.empty();
    }

    private static Stream<Path> jarsUnder(Path folder) {
        try (Stream<Path> files = Files.walk(folder, 3)) {
            return files.filter(LombokJar::isLombok).sorted().toList().stream();
        } catch (IOException | UncheckedIOException e) {
            FaultLog.debug("look for Lombok in " + folder, e);
            return Stream.empty();
        }
    }

    private static int[] version(Path jar) {
        return Pattern.compile("\\d{1,9}")
                .matcher(String.valueOf(jar.getFileName()))
                .results()
                .mapToInt(number -> Integer.parseInt(number.group()))
                .toArray();
    }
}
