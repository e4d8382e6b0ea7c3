package org.coverwright.internal.junit.structure;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import org.coverwright.AllCombinations;
import org.coverwright.StructuralCoverage;
import org.coverwright.internal.junit.structure.shop.Stock;
import org.coverwright.internal.structure.probe.InstrumentationAgent;
import org.coverwright.testing.Run;
import org.jacoco.core.data.ExecutionData;
import org.jacoco.core.tools.ExecFileLoader;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.mockito.MockedConstruction;
import org.mockito.Mockito;

/** Each run here has a JVM of its own, since agents cannot be taken out of one. */
class OtherAgentsTest {
    private static final List<String> KINDS = List.of("statements", "decisions", "conditions", "mcdc", "all-uses");

    @TempDir
    Path folder;

    static class Real {
        @AllCombinations
        void levels(boolean full) {
            assertThat(new Stock(full ? 20 : 2).level(List.of(1, 30))).isEqualTo(full ? "plenty" : "last");
        }
    }

    static class Mocking extends Real {
        @BeforeEach
        void mock() {
            Stock mock = Mockito.mock(Stock.class);
            Mockito.when(mock.level(List.of())).thenReturn("stubbed");
            assertThat(mock.level(List.of())).isEqualTo("stubbed");
            assertThat(mock.nothing()).isNull();
            assertThat(mock.same(3)).isZero();
            try (MockedConstruction<Stock> made = Mockito.mockConstruction(Stock.class)) {
                new Stock(-1);
                assertThat(made.constructed()).hasSize(1);
            }
        }
    }

    @StructuralCoverage(Stock.class)
    static class Alone extends Real {}

    @StructuralCoverage(Stock.class)
    static class WithMocks extends Mocking {}

    /** The main class of the other JVMs: the folder for reports, then fixtures to run in turn. */
    static class Fork {
        public static void main(String[] arguments) throws ClassNotFoundException {
            for (int i = 1; i < arguments.length; i++) {
                Run run = Run.of(Class.forName(arguments[i]), "coverwright.report.dir", arguments[0]);
                assertThat(run.failures()).isEmpty();
                assertThat(run.passed()).hasSize(2);
            }
        }
    }

    private Run fork(String name, List<String> options, Class<?>... fixtures) throws IOException, InterruptedException {
        var command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-Dcoverwright.structure.cache=" + folder.resolve("cache")));
        command.addAll(options);
        command.addAll(List.of(
                "-cp",
                System.getProperty("java.class.path"),
                Fork.class.getName(),
                folder.resolve(name).toString()));
        Stream.of(fixtures).forEach(fixture -> command.add(fixture.getName()));
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return new Run(List.of(), output, folder.resolve(name));
    }

    private String jacoco(String file) throws Exception {
        Path jar = Path.of(org.jacoco
                .agent
                .rt
                .RT
                .class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        return "-javaagent:" + jar + "=includes=*.Stock,destfile=" + folder.resolve(file);
    }

    private List<Object> jacocoData(String file) throws IOException {
        var loader = new ExecFileLoader();
        loader.load(folder.resolve(file).toFile());
        ExecutionData data =
                loader.getExecutionDataStore().getContents().iterator().next();
        assertThat(data.hasHits()).isTrue();
        return List.of(data.getId(), Arrays.toString(data.getProbes()));
    }

    private static List<String> figures(Run run) {
        Measured stock = Measured.of(run, Stock.class);
        assertThat(stock.reasons()).isEmpty();
        return KINDS.stream().map(stock::ratio).toList();
    }

    @Test
    void jacocoAndMockitoKeepTheirResultsAndWeOurs() throws Exception {
        List<String> alone = figures(Run.of(Alone.class));
        assertThat(alone).startsWith("13/15", "7/11", "6/10");

        // Mockito's transformer runs before ours if it was the first to be used, and otherwise after it.
        Run after = fork("after", List.of(jacoco("after.exec")), Mocking.class, WithMocks.class);
        Run before = fork("before", List.of(jacoco("before.exec")), WithMocks.class);
        Run without = fork("without", List.of(jacoco("without.exec"), "-verbose:class"), Mocking.class);

        assertThat(figures(after)).isEqualTo(alone);
        assertThat(figures(before)).isEqualTo(alone);
        assertThat(jacocoData("after.exec")).isEqualTo(jacocoData("without.exec"));
        assertThat(jacocoData("before.exec")).isEqualTo(jacocoData("without.exec"));
        assertThat(without.console().lines().map(line -> line.replaceFirst(" source:.*", "")))
                .as("the classes that a run without structural coverage loads")
                .anyMatch(line -> line.endsWith(".CoverageJson"))
                .filteredOn(line -> !line.contains("OtherAgentsTest") && !line.contains(".shop."))
                .noneMatch(line ->
                        line.matches(".* (org.coverwright.*[sS]tructur|org.objectweb.asm.tree|com.sun.tools.javac).*"));
    }

    @Test
    void aJvmThatForbidsAttachingNeedsTheAgentOption() throws Exception {
        var manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().putValue("Premain-Class", InstrumentationAgent.class.getName());
        manifest.getMainAttributes().putValue("Can-Retransform-Classes", "true");
        Path agent = folder.resolve("agent.jar");
        new JarOutputStream(Files.newOutputStream(agent), manifest).close();
        String forbid = "-XX:-EnableDynamicAgentLoading";

        Measured refused = Measured.of(fork("refused", List.of(forbid), Alone.class), Stock.class);
        assertThat(refused.ratio("statements")).isEqualTo("no figure");
        assertThat(refused.reasons()).singleElement().asString().contains("-javaagent:");
        assertThat(figures(fork("given", List.of(forbid, "-javaagent:" + agent), Alone.class)))
                .startsWith("13/15");
    }
}
