package org.coverwright.internal.structure;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** With no setting, a module's tests find the sources of the other modules. */
class SourceFinderTest {
    private static final String SOURCE = "public class Core { int f(int a) { return a; } }";

    @TempDir
    Path root;

    private Path source;

    @BeforeEach
    void build() throws IOException {
        source = Files.createDirectories(root.resolve("shop/libs/core/src/main/java"))
                .resolve("Core.java");
        Files.createDirectories(root.resolve("shop/web"));
        Files.move(
                Program.compile(Files.createDirectories(root.resolve("made")), "Core", SOURCE)
                        .source(),
                source);
    }

    private Path jar(String place, Path content) throws IOException {
        Path jar = root.resolve(place);
        Files.createDirectories(jar.getParent());
        try (var zip = new ZipOutputStream(Files.newOutputStream(jar))) {
            zip.putNextEntry(new ZipEntry(content.getFileName().toString()));
            Files.copy(content, zip);
        }
        return jar;
    }

    private String sourceFoundFor(Path classes) throws Exception {
        try (var loader = new URLClassLoader(new URL[] {classes.toUri().toURL()})) {
            Class<?> type = loader.loadClass("Core");
            var settings = new AnalysisSettings(
                    List.of(), root.resolve("shop/web"), List.of(), StandardCharsets.UTF_8, root.resolve("cache"));
            return MeasuredClasses.measure(List.of(type), settings)
                    .get(type)
                    .structure()
                    .source();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"target/classes", "build/classes/java/main", "target/core.jar", "build/libs/core.jar"})
    void besideTheModulesOutput(String output) throws Exception {
        Path classes = root.resolve("shop/libs/core/" + output);
        Files.createDirectories(classes.getParent());
        Files.move(
                output.endsWith(".jar") ? jar("core.jar", root.resolve("made/Core.class")) : root.resolve("made"),
                classes);

        assertThat(sourceFoundFor(classes)).isEqualTo(SOURCE);
    }

    @Test
    void anInstalledModuleInTheSameBuildOrInItsSourcesJar() throws Exception {
        Path installed = jar("repository/core/1/core-1.jar", root.resolve("made/Core.class"));
        assertThat(sourceFoundFor(installed)).isEmpty();

        Files.createFile(root.resolve("shop/pom.xml"));
        assertThat(sourceFoundFor(installed)).isEqualTo(SOURCE);

        jar("repository/core/1/core-1-sources.jar", source);
        Files.delete(source);
        assertThat(sourceFoundFor(installed)).isEqualTo(SOURCE);
    }
}
