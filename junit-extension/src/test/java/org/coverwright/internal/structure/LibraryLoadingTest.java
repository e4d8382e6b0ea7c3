package org.coverwright.internal.structure;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.ProtectionDomain;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.coverwright.internal.structure.model.CodeItem;
import org.coverwright.internal.structure.model.StructuralMeasure;
import org.coverwright.internal.structure.model.UnmeasuredCode;
import org.coverwright.internal.structure.probe.InstrumentationAgent;
import org.coverwright.internal.structure.probe.ProbeData;
import org.coverwright.internal.structure.probe.ProbeRecorder;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** From the second run on, a class of a library gets its probes only if a test loads it. */
class LibraryLoadingTest {
    private static final String SOURCE = """
            public class Lazy {
                static int base;
                static { base = Integer.getInteger("absent", 1); }
                public static int f(int a) {
                    if (a > 0) {
                        return Inner.twice(a);
                    }
                    return base;
                }
                interface Codeless {}
                static class Inner {
                    static int twice(int a) { return 2 * a; }
                }
            }
            """;
    private static final List<Integer> LINES_OF_A_POSITIVE_CALL = List.of(3, 5, 6, 12);

    @TempDir
    Path folder;

    /** One run, with a class loader of its own in place of a JVM. */
    private final class LibraryRun extends URLClassLoader {
        private Map<String, MeasuredClass> measured;

        LibraryRun() throws IOException {
            super(
                    new URL[] {
                        Files.createDirectories(folder.resolve("before"))
                                .toUri()
                                .toURL(),
                        folder.toUri().toURL()
                    },
                    LibraryLoadingTest.class.getClassLoader());
        }

        LibraryRun measure() {
            var settings = new AnalysisSettings(
                    List.of(folder), folder, List.of(), StandardCharsets.UTF_8, folder.resolve("cache"));
            var files = new TreeMap<String, URL>();
            for (String name : List.of("Lazy", "Lazy$Codeless", "Lazy$Inner", "Absent")) {
                files.put(name, findResource(name + ".class"));
            }
            measured = MeasuredClasses.measureLibrary(files, this, settings);
            assertThat(measured).containsOnlyKeys("Lazy");
            return this;
        }

        boolean hasLoaded(String name) {
            return findLoadedClass(name) != null;
        }

        List<UnmeasuredCode> failures() {
            MeasuredClasses.reportMissed();
            return measured.get("Lazy").failures();
        }

        List<Integer> linesOfAPositiveCall() throws ReflectiveOperationException {
            var data = new ArrayList<>(List.of(new ProbeData()));
            Runnable leave = ProbeRecorder.enter(data.get(0));
            try {
                assertThat(loadClass("Lazy").getMethod("f", int.class).invoke(null, 4))
                        .isEqualTo(8);
                loadClass("Lazy$Codeless");
            } finally {
                leave.run();
            }
            MeasuredClass lazy = measured.get("Lazy");
            data.addAll(lazy.initialisation(new BitSet()).probeData());
            BitSet flags = new ProbeDataReader(List.of(lazy)).read(data).get(lazy);
            assertThat(failures()).isEmpty();
            return lazy.structure().items().stream()
                    .filter(item -> item.measure() == StructuralMeasure.STATEMENTS)
                    .filter(item -> item.flags().stream().anyMatch(flags::get))
                    .map(CodeItem::line)
                    .toList();
        }
    }

    @BeforeEach
    void runOnce() throws Exception {
        Program.compile(folder, "Lazy", SOURCE, "-g");
        LibraryRun first = new LibraryRun().measure();
        assertThat(first.hasLoaded("Lazy$Inner")).isTrue();
        assertThat(first.linesOfAPositiveCall()).isEqualTo(LINES_OF_A_POSITIVE_CALL);
    }

    @Test
    void aLaterRunLoadsNothingAndMeasuresWhatItsTestsLoad() throws Exception {
        for (int i = 0; i < 2; i++) {
            LibraryRun later = new LibraryRun().measure();
            assertThat(List.of("Lazy", "Lazy$Codeless", "Lazy$Inner")).noneMatch(later::hasLoaded);
            assertThat(later.linesOfAPositiveCall()).isEqualTo(LINES_OF_A_POSITIVE_CALL);
        }
        var early = new LibraryRun();
        early.loadClass("Lazy");
        assertThat(early.measure().hasLoaded("Lazy$Inner")).isFalse();
        assertThat(early.linesOfAPositiveCall()).isEqualTo(LINES_OF_A_POSITIVE_CALL);
    }

    @Test
    void aClassWhoseCodeOrSourceHasChangedIsTriedAgain() throws Exception {
        Program program = Program.compile(folder, "Lazy", "\n" + SOURCE, "-g");
        LibraryRun recompiled = new LibraryRun().measure();
        assertThat(recompiled.hasLoaded("Lazy$Inner")).isTrue();
        assertThat(recompiled.linesOfAPositiveCall()).containsExactly(4, 6, 7, 13);

        program.edit("\n" + SOURCE + "// A remark.");
        assertThat(new LibraryRun().measure().hasLoaded("Lazy$Inner")).isTrue();
        assertThat(new LibraryRun().measure().hasLoaded("Lazy$Inner")).isFalse();
    }

    @Test
    void aNewCopyEarlierOnTheClassPathIsTheOneMeasured() throws Exception {
        Program.compile(folder.resolve("before"), "Lazy", SOURCE.replace("2 * a", "a + a"), "-g");

        assertThat(new LibraryRun().measure().hasLoaded("Lazy$Inner")).isTrue();
    }

    @Test
    void aClassThatCannotBeLoadedIsReportedInEveryRun() throws Exception {
        Program.compile(folder, "Lazy", SOURCE.replace("class Inner", "class Inner extends Gone") + "class Gone {}");
        Files.delete(folder.resolve("Gone.class"));

        for (int i = 0; i < 2; i++) {
            assertThat(new LibraryRun().measure().failures())
                    .anyMatch(gap -> gap.reason().startsWith("it cannot be loaded"));
        }
    }

    @Test
    void aClassThatLoadsPastTheTransformerIsNotTakenForUncovered() throws Exception {
        LibraryRun later = new LibraryRun().measure();
        Instrumentation jvm = InstrumentationAgent.instrumentation().orElseThrow();
        var loading = new ClassFileTransformer() {
            @Override
            public byte[] transform(
                    ClassLoader loader, String name, Class<?> type, ProtectionDomain domain, byte[] bytes) {
                try {
                    if ("Lazy".equals(name)) {
                        later.loadClass("Lazy$Inner");
                    }
                    return null;
                } catch (ClassNotFoundException e) {
                    throw new IllegalStateException(e);
                }
            }
        };
        jvm.addTransformer(loading, true);
        try {
            later.loadClass("Lazy");
        } finally {
            jvm.removeTransformer(loading);
        }

        assertThat(later.failures()).extracting(UnmeasuredCode::className).containsExactly("Lazy$Inner");
    }
}
