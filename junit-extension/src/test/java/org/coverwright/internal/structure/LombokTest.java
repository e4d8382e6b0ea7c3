package org.coverwright.internal.structure;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.coverwright.internal.structure.model.ClassStructure;
import org.coverwright.internal.structure.model.StructuralMeasure;
import org.coverwright.internal.structure.result.MeasureFigure;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Classes that the real Lombok built. Each figure is that of the same class with Lombok's annotations taken away. */
class LombokTest {
    private static final Path JAR = LombokJar.find(
                    Stream.of(System.getProperty("surefire.test.class.path", System.getProperty("java.class.path"))
                                    .split(File.pathSeparator))
                            .map(Path::of)
                            .toList())
            .orElseThrow();

    private static final String SERVICE = """
            import java.util.*;
            import lombok.*;
            @RequiredArgsConstructor @lombok.extern.java.Log
            public class Service {
                @Value @Builder static class Order { int total; boolean vip; @Singular List<String> tags; }
                private final Map<String, Integer> stock;
                @Setter private int limit = 100;
                int fee(@NonNull Order order) {
                    val total = order.getTotal();
                    if (total > limit && !order.isVip()) {
                        log.fine("fee");
                        return 5;
                    }
                    return stock.size();
                }
                @SneakyThrows @Synchronized static int read(@NonNull String text) {
                    @Cleanup java.io.Reader in = new java.io.StringReader(text);
                    return in.read() < 0 ? 0 : 1;
                }
                static int checked(@NonNull String text) {
                    Objects.requireNonNull(text);
                    return text.length();
                }
                @Getter(lazy = true) private final String label = limit > 0 ? "some" : "none";
                @lombok.experimental.UtilityClass static class Twice { int of(int n) { return 2 * n; } }
                public static void run() {
                    var service = new Service(Map.of());
                    service.fee(Order.builder().total(200).build());
                    service.fee(Order.builder().total(200).vip(true).build());
                    service.fee(Order.builder().total(1).build());
                    int sum = read("") + read("a") + checked("") + Twice.of(1) + service.getLabel().length();
                    new Service(Map.of()) {{ setLimit(sum - sum); }}.getLabel();
                }
            }""";

    @TempDir
    Path folder;

    private Program compile(String name, String source) throws IOException {
        return Program.compile(
                folder, name, source, "-g", "-cp", JAR + File.pathSeparator + folder, "-processorpath", JAR.toString());
    }

    @Test
    void theWrittenCodeIsMeasuredAndLomboksIsNot() throws Exception {
        Program program = compile("Service", SERVICE).measure();
        program.call("run");

        assertThat(program.coverage().gaps()).isEmpty();
        assertThat(program.coverage().figures())
                .flatExtracting(MeasureFigure::missing)
                .isEmpty();
        assertThat(program.coverage().anomalies()).isEmpty();
        assertThat(program.ratio(StructuralMeasure.STATEMENTS)).isEqualTo("17/17");
        assertThat(program.ratio(StructuralMeasure.MCDC)).isEqualTo("4/4");
    }

    @Test
    void withoutItsSourceLomboksCodeIsLeftOutToo() throws Exception {
        Program program = compile(
                "Bean",
                "@lombok.Data public class Bean { int a;\n public static int of(@lombok.NonNull String s) { return 1; } }");
        Files.delete(program.source());
        program.measure().call("of", "");

        assertThat(program.ratio(StructuralMeasure.LINES)).isEqualTo("1/1");
        assertThat(program.coverage().figures())
                .flatExtracting(MeasureFigure::missing)
                .isEmpty();
    }

    @Test
    void aRecordWithAnnotationsThatTheJvmDropsIsMeasured() throws Exception {
        Program program = Program.compile(folder, "Pair", """
                public record Pair(@Pair.Hint java.util.List<String> a, int b, @Pair.Hint String c) {
                    @interface Hint {}
                    public static int one() { return 1; }
                }""").measure();
        program.call("one");

        assertThat(program.coverage().gaps()).isEmpty();
        assertThat(program.ratio(StructuralMeasure.STATEMENTS)).isEqualTo("1/1");
    }

    @Test
    void aCallerKeepsItsFiguresBesideAClassWhoseSourceLacksTheMethod() throws Exception {
        Program made = Program.compile(
                folder, "Made", "public class Made { static int a() { return 1; } static int b() { return a(); } }");
        Program.compile(folder, "Caller", "public class Caller { boolean f(boolean c) { return c && Made.a() > 0; } }");
        made.edit("public class Made { static int b() { return a(); } }");

        try (var loader = new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
            Class<?> caller = loader.loadClass("Caller");
            var settings = new AnalysisSettings(
                    List.of(folder), folder, List.of(), StandardCharsets.UTF_8, folder.resolve("cache"));
            ClassStructure structure = MeasuredClasses.measure(List.of(loader.loadClass("Made"), caller), settings)
                    .get(caller)
                    .structure();

            assertThat(structure.gaps()).isEmpty();
            assertThat(structure.decisions()).hasSize(1);
        }
    }

    @Test
    void anAnnotationThatTheTestsCannotSeeIsIgnored() throws Exception {
        Program.compile(folder, "Hint", "package hints; public @interface Hint {}");
        Program program = Program.compile(
                folder,
                "Hinted",
                "import hints.Hint; public class Hinted { @Hint int f(@hints.Hint int n) { return n; } }");
        Files.delete(folder.resolve("hints/Hint.class"));

        assertThat(program.measure().missing(StructuralMeasure.STATEMENTS)).containsExactly("line 1: return n;");
    }

    @Test
    void inGradlesCacheTheNewestLombokIsFoundBesideJUnit() throws IOException {
        for (String version : List.of("1.18.8", "1.18.30")) {
            Path place = Files.createDirectories(folder.resolve("org.projectlombok/lombok/" + version + "/ab12"));
            Files.createFile(place.resolve("lombok-" + version + ".jar"));
            Files.createFile(place.resolve("lombok-" + version + "-sources.jar"));
        }

        assertThat(LombokJar.find(List.of(folder.resolve("org.junit.jupiter/junit-jupiter-api/5.10.5/cd34/api.jar"))))
                .contains(folder.resolve("org.projectlombok/lombok/1.18.30/ab12/lombok-1.18.30.jar"));
    }
}
