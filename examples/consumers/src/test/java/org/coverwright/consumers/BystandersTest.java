package org.coverwright.consumers;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Plain tests do the same without our jars, with them, and beside technique methods. Allure is on the class path. */
class BystandersTest {
    private static final Path ALLURE = Path.of("target/downloads/allure").toAbsolutePath();
    private static final String TECHNIQUES = """
            @org.coverwright.Pairwise
            void generatedInAdvance(boolean gift, java.time.DayOfWeek day) {}

            @org.coverwright.Pairwise
            void generatedFromAnEnumWithEffects(Carrier carrier) {}

            @org.coverwright.Pairwise
            void generatedFromAProvider(@org.coverwright.ValuesFrom("docks") String dock) {}
            """;

    private Project project;
    private Path folder;

    /** @param history the ids by which Allure follows each plain test from run to run */
    private record Observed(List<String> journal, List<String> underTestPlan, List<String> history) {}

    private List<String> journal(String environment, String jars) throws Exception {
        return project.shell(environment + " java -cp '" + jars + ":" + ALLURE + "/*:classes:src/test/resources'"
                        + " org.junit.platform.console.ConsoleLauncher execute -c shop.AisleTest -c shop.DispatchTest"
                        + " --exclude-tag slow --details none")
                .text()
                .lines()
                .filter(line -> line.startsWith("journal "))
                .toList();
    }

    private Observed observe(String jars) throws Exception {
        project.shell("rm -rf allure-results").succeeded();
        List<String> journal = journal("", jars);
        List<String> history;
        try (Stream<Path> files = Files.list(folder.resolve("allure-results"))) {
            history = files.filter(file -> file.toString().endsWith("-result.json"))
                    .map(BystandersTest::read)
                    .filter(result -> !result.get("fullName").getAsString().contains("generated"))
                    .map(result -> result.get("historyId").getAsString())
                    .sorted()
                    .toList();
        }
        return new Observed(journal, journal("ALLURE_TESTPLAN_PATH=testplan.json", jars), history);
    }

    private static JsonObject read(Path file) {
        try {
            return JsonParser.parseString(Files.readString(file)).getAsJsonObject();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"6.1.3", "1.10.5"})
    void plainTestsCannotTellThatWeAreThere(String platform, @TempDir Path copy) throws Exception {
        folder = copy;
        project = Project.bare("bystanders", copy, Project.ENGINE, platform);
        Observed withoutUs = observe("lib/junit-platform-console-standalone-" + platform + ".jar");
        assertThat(withoutUs.journal())
                .containsSubsequence(
                        "journal initialised AisleTest",
                        "journal initialised DispatchTest",
                        "journal initialised Carrier",
                        "journal warehouse closed")
                .containsOnlyOnce("journal warehouse opened")
                .noneMatch(line -> line.contains("draft") || line.contains("tagged"))
                .filteredOn(line -> line.startsWith("journal FAILED"))
                .singleElement()
                .asString()
                .contains("positive(int)[2]");
        assertThat(withoutUs.underTestPlan())
                .filteredOn(line -> line.contains("[method:"))
                .hasSize(2);
        assertThat(withoutUs.history()).hasSize(6);

        assertThat(observe("lib/*")).isEqualTo(withoutUs);

        project.edit("src/test/java/shop/DispatchTest.java", "// The technique methods go here.", TECHNIQUES);
        project.shell("javac -g -cp 'lib/*:classes' -d classes src/test/java/shop/DispatchTest.java")
                .succeeded();
        Observed beside = observe("lib/*");
        assertThat(beside.journal())
                .filteredOn(line -> line.matches("journal SUCCESSFUL .*generated.*invocation.*"))
                .hasSize(14 + 2 + 2);
        assertThat(beside.journal())
                .filteredOn(line -> !line.contains("generated"))
                .isEqualTo(withoutUs.journal());
        assertThat(beside.underTestPlan()).isEqualTo(withoutUs.underTestPlan());
        assertThat(beside.history()).isEqualTo(withoutUs.history());
    }
}
