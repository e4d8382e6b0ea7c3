package org.coverwright.consumers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.coverwright.consumers.Project.ENGINE;
import static org.coverwright.consumers.Project.EXTENSION;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A Spring context, Mockito, JaCoCo and structural coverage in one JVM, with the versions that Boot manages. */
class SpringBootTest {

    private static Project boot(String version, String artifact, Path folder) throws IOException {
        Project project = Project.maven("boot", folder, artifact, List.of());
        project.edit("pom.xml", "3.2.12", version);
        return project;
    }

    @ParameterizedTest
    @CsvSource({"3.2.12, " + ENGINE + ", 1.14.", "3.5.16, " + EXTENSION + ", 1.17.", "4.2.0, " + ENGINE + ", 1.18."})
    void allWorkTogether(String version, String artifact, String byteBuddy, @TempDir Path folder) throws Exception {
        Project project = boot(version, artifact, folder);

        Output output = project.shell("mvn test jacoco:report -Dmaven.test.failure.ignore")
                .succeeded();
        // 8 combinations + 6 of the table + 1 plain; 4 + 2 with mocks; and those of Lombok's classes.
        int tests = 21 + assertLombokClassesAreCovered(project.report());
        assertThat(output.totals())
                .as(output.text())
                .isEqualTo("Tests run: " + tests + ", Failures: 0, Errors: 1, Skipped: 0");
        assertThat(output.text()).contains("byte-buddy-" + byteBuddy, "Unnecessary stubbings", "used=false");
        assertThat(output.rerunCommand()).startsWith("mvn test \"-Dtest=shop.TillTest#stubs\"");
        assertPricingIsCovered(project.report());
        assertThat(project.report().figures("addsTheFee", "pairs")).isEqualTo("4/4");
        assertThat(project.report().figures("stubs", "values")).isEqualTo("1/2, 1 failed");
        // JaCoCo's columns: instructions missed and covered, then branches missed and covered.
        assertThat(folder.resolve("target/site/jacoco/jacoco.csv"))
                .content()
                .containsPattern("shop,Pricing,0,\\d+,0,6,");
    }

    @Test
    void theOldestByteBuddyServesAJdkThatItDoesNotKnow(@TempDir Path folder) throws Exception {
        Project project = boot("3.2.12", ENGINE, folder);

        Output output = project.shell("mvn test -Dtest=PricingTest -Djvm='" + Tools.otherJava() + "'")
                .succeeded();
        assertThat(output.totals()).isEqualTo("Tests run: 15, Failures: 0, Errors: 0, Skipped: 0");
        assertPricingIsCovered(project.report());
    }

    /** Gives the number of their cases. */
    private static int assertLombokClassesAreCovered(Report report) {
        assertThat(report.figures("value", "boundaries")).isEqualTo("6/6");
        assertThat(report.cases("builder"))
                .anyMatch(name -> name.startsWith("[invalid] lines[last].qty=~100"))
                .anyMatch(name -> name.startsWith("[invalid] days=~31"));
        assertThat(report.cases("superBuilder"))
                .anyMatch(name -> name.startsWith("[invalid] sender=~null"))
                .anyMatch(name -> name.startsWith("[invalid] severity=~6"));
        assertThat(report.cases("data"))
                .anyMatch(name -> name.contains("number=~1000"))
                .anyMatch(name -> name.contains("isLocked=true"));
        return Stream.of("value", "builder", "superBuilder", "data")
                .mapToInt(method -> report.cases(method).size())
                .sum();
    }

    private static void assertPricingIsCovered(Report report) {
        assertThat(report.cases("beansAndCasesInOneSignature"))
                .hasSize(8)
                .contains("member=true, total=49, voucher=false");
        assertThat(report.figures("bindsByName", "rules")).isEqualTo("3/3");
        assertThat(report.structure("shop.Pricing", "statements")).isEqualTo("3/3");
        assertThat(report.structure("shop.Pricing", "mcdc")).isEqualTo("3/3");
    }
}
