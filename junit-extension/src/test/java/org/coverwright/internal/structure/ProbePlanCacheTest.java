package org.coverwright.internal.structure;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import org.coverwright.internal.cache.CodeDigest;
import org.coverwright.internal.cache.FileCache;
import org.coverwright.internal.structure.model.ClassStructure;
import org.coverwright.internal.structure.model.CodeItem;
import org.coverwright.internal.structure.model.StructuralMeasure;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProbePlanCacheTest {
    private static final String SOURCE =
            "public class Kept { public static int f(int a) { return a > 0 && a < 9 ? a : 0; } }";
    private static final FileTime LONG_AGO = FileTime.fromMillis(0);

    @TempDir
    Path folder;

    private Path entry() {
        return new FileCache(folder.resolve("cache")).file(ProbePlanCache.nameOf("Kept"));
    }

    @Test
    void theKeyHasAllCodeThatMakesAPlanAndNoneThatOnlyReportsIt() {
        assertThat(CodeDigest.classFiles(BatchAnalysis.class).keySet())
                .map(name -> name.substring(name.lastIndexOf('/') + 1))
                .contains(
                        "BatchAnalysis",
                        "MarkingScanner",
                        "FlowAlignment",
                        "ShortCircuitEvaluator",
                        "EdgeProbe$ProbeAction",
                        "CodeDecision$CodeCondition")
                .doesNotContain("ClassCoverage", "SessionMeasurement", "MethodWeaver", "Design");
    }

    @Test
    void anAnalysisIsReusedUntilTheSourceChangesOrTheFileIsDamaged() throws Exception {
        Program program = Program.compile(folder, "Kept", SOURCE).measure();
        ClassStructure first = program.outline();
        Files.setLastModifiedTime(entry(), LONG_AGO);

        program.load(getClass().getClassLoader()).measure().call("f", 1);
        assertThat(program.outline()).isEqualTo(first).isNotSameAs(first);
        assertThat(program.ratio(StructuralMeasure.CONDITIONS)).isEqualTo("2/4");
        assertThat(Files.getLastModifiedTime(entry())).isEqualTo(LONG_AGO);

        Files.write(entry(), Arrays.copyOf(Files.readAllBytes(entry()), 100));
        assertThat(program.load(getClass().getClassLoader()).measure().outline())
                .isEqualTo(first);

        program.edit("// Größe\r\n\r\n" + SOURCE)
                .load(getClass().getClassLoader())
                .measure();
        assertThat(program.outline().items()).extracting(CodeItem::line).containsOnly(3);
    }
}
