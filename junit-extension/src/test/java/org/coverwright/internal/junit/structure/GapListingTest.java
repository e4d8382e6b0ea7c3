package org.coverwright.internal.junit.structure;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import org.coverwright.StructuralCoverage;
import org.coverwright.internal.report.ReportFolder;
import org.coverwright.internal.structure.result.ClassCoverage;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Test;

/** Where the console and the page put a class's gaps. */
class GapListingTest {
    static class Wide {
        static int first() {
            return 1;
        }

        static int second(String text) {
            return 2;
        }

        static int tested(boolean a, boolean b) {
            if (a // One condition
                    && b) {
                return 1;
            }
            return 0;
        }
    }

    @StructuralCoverage(Wide.class)
    static class Once {
        @Test
        void once() {
            Wide.tested(true, false);
        }
    }

    @Test
    void methodsThatNeverRanTakeOneLine() {
        assertThat(Run.of(Once.class).console())
                .contains("never entered: first(), second(String)")
                .containsOnlyOnce("not run: ")
                .doesNotContain("return 2");
    }

    @Test
    void eachLineOfAConditionThatRanHasItsCases() throws IOException {
        ClassCoverage coverage =
                ReportFolder.read(Run.of(Once.class).reportDir()).structure().get(0);
        List<String> source = coverage.result().structure().source().lines().toList();
        List<Integer> flags = coverage.result().cases().get(0).flags();

        assertThat(coverage.flagsByLine().entrySet())
                .filteredOn(line -> !Collections.disjoint(line.getValue(), flags))
                .extracting(line -> source.get(line.getKey() - 1).strip())
                .contains("if (a // One condition", "&& b) {", "return 0;")
                .doesNotContain("return 1;");
    }
}
