package org.coverwright.internal.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.coverwright.Pairwise;
import org.coverwright.Values;
import org.coverwright.internal.result.MethodId;
import org.coverwright.internal.result.MethodResult;
import org.coverwright.internal.result.RunResult;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A fork for each class. The reports that they leave must hold what one JVM would have written. */
class ManyForksTest {
    private static final int FORKS = ReportFiles.SORTING_FORKS + 8;

    @TempDir
    Path forked;

    @TempDir
    Path single;

    static class Fixture {
        @Pairwise
        void größe(@Values({"é", "日本", "😀"}) String text, boolean flag) {}
    }

    private static RunResult results(Class<?> fixture, String... settings) throws IOException {
        return ReportFolder.read(Run.of(fixture, settings).reportDir());
    }

    private static RunResult renamed(RunResult run, int number) {
        MethodResult its = run.methods().get(0);
        var method = new MethodResult(
                new MethodId("shop.Test" + number, its.id().method(), its.id().parameterTypes()),
                its.techniques(),
                its.cases(),
                its.coverage(),
                its.notes(),
                its.warnings(),
                its.minimal(),
                its.error(),
                its.detail(),
                its.insight());
        return new RunResult(List.of(method), List.of(), run.shards(), run.minimum(), List.of());
    }

    /** Classes in no order, of which every third has gaps. */
    private static List<RunResult> forks() throws IOException {
        RunResult whole = results(Fixture.class);
        RunResult half = results(Fixture.class, "coverwright.shard", "1/2");
        var forks = new ArrayList<RunResult>();
        for (int number = 0; number < FORKS; number++) {
            forks.add(renamed(number % 3 == 0 ? half : whole, number));
        }
        Collections.shuffle(forks, new Random(1));
        return forks;
    }

    private static void report(Path path, List<RunResult> forks) throws IOException {
        var folder = new ReportFolder(path, "run");
        for (RunResult fork : forks) {
            folder.finish(folder.begin(List.of()), fork);
        }
    }

    private void assertAsFromOneJvm(List<RunResult> forks) throws IOException {
        report(single, List.of(RunResult.merge(forks)));
        var actual = new Run(List.of(), "", forked);
        var expected = new Run(List.of(), "", single);
        for (String field : List.of("tests", "structure", "problems")) {
            List<JsonElement> elements = expected.json().getAsJsonArray(field).asList();
            assertThat(actual.json().getAsJsonArray(field)).containsExactlyInAnyOrderElementsOf(elements);
        }
        for (String file : List.of("index.html", "summary.md")) {
            assertThat(actual.file(file).lines().sorted().toList())
                    .isEqualTo(expected.file(file).lines().sorted().toList());
        }
        String summary = actual.file("summary.md").split("Structural coverage")[0];
        assertThat(summary.lastIndexOf("| **gaps** |")).isLessThan(summary.indexOf("| complete |"));
    }

    private List<Path> files(String folder, String ending) throws IOException {
        try (Stream<Path> files = Files.list(forked.resolve(folder))) {
            return files.filter(file -> file.toString().endsWith(ending))
                    .sorted()
                    .toList();
        }
    }

    @Test
    void aFewForksWriteTheSameBytesAsOneJvm() throws IOException {
        List<RunResult> forks = forks().subList(0, ReportFiles.SORTING_FORKS);
        report(forked, forks);
        report(single, List.of(RunResult.merge(forks)));

        for (String file : List.of("coverage.json", "index.html", "summary.md")) {
            assertThat(forked.resolve(file)).hasSameBinaryContentAs(single.resolve(file));
        }
    }

    @Test
    void aLateForkReadsNoPartButTheLast() throws IOException {
        List<RunResult> forks = forks();
        report(forked, forks.subList(0, FORKS - 3));
        for (Path part : files("parts", ".zip").subList(0, FORKS - 4)) {
            Files.writeString(part, "unreadable");
        }
        report(forked, forks.subList(FORKS - 3, FORKS));

        assertAsFromOneJvm(forks);
    }

    @Test
    void aMethodThatRunsAgainIsJoinedAndNotRepeated() throws IOException {
        List<RunResult> forks = forks();
        forks.add(renamed(results(Fixture.class, "coverwright.shard", "2/2"), 3));
        forks.add(renamed(results(Fixture.class), FORKS));
        report(forked, forks);

        assertAsFromOneJvm(forks);
    }

    @Test
    void measuredClassesAddUpAcrossLateForks() throws IOException {
        List<RunResult> forks = forks();
        forks.add(2, results(StructureMergeTest.First.class));
        forks.add(FORKS - 2, results(StructureMergeTest.Second.class));
        report(forked, forks);

        assertAsFromOneJvm(forks);
        assertThat(forked.resolve("summary.md")).content().contains("1 of 4 MC/DC");
    }

    @Test
    void aReportOrALedgerThatWasCutShortIsWrittenAgainFromTheParts() throws IOException {
        List<RunResult> forks = forks();
        report(forked, forks.subList(0, FORKS - 4));
        Files.writeString(forked.resolve("coverage.json"), "{");
        report(forked, forks.subList(FORKS - 4, FORKS - 2));
        assertAsFromOneJvm(forks.subList(0, FORKS - 2));

        Files.writeString(files("parts/work", "ledger.json").get(0), "{\"parts\":");
        report(forked, forks.subList(FORKS - 2, FORKS));
        assertAsFromOneJvm(forks);
    }

    @ParameterizedTest
    @CsvSource({"'', summary.md", "parts/work, -table"})
    void aSummaryOrItsTableThatWasCutShortIsWrittenAgainFromTheParts(String folder, String ending) throws IOException {
        List<RunResult> forks = forks();
        report(forked, forks.subList(0, FORKS - 2));

        Files.writeString(files(folder, ending).get(0), "##");
        report(forked, forks.subList(FORKS - 2, FORKS));

        assertAsFromOneJvm(forks);
    }

    static class Failing {
        @Pairwise
        void größe(boolean flag, boolean other) {
            throw new AssertionError("é\tfirst\nsecond");
        }
    }

    @Test
    void storiesAndNamesakesOfEarlyAndLateForksAreTold() throws IOException {
        List<RunResult> forks = forks();
        RunResult failing = results(Failing.class);
        forks.add(1, renamed(failing, 0));
        forks.add(FORKS - 2, renamed(failing, FORKS));
        forks.add(renamed(failing, 1));

        report(forked, forks);

        assertAsFromOneJvm(forks);
        assertThat(Files.readAllLines(forked.resolve("summary.md")))
                .filteredOn(line -> line.startsWith("### Test"))
                .containsExactly(
                        "### Test0.größe(boolean, boolean)",
                        "### Test" + FORKS + ".größe",
                        "### Test1.größe(boolean, boolean)");
    }

    @Test
    void aRunThatIsRenderedOnSeveralThreadsWritesWhatForksWrite() throws IOException {
        RunResult one = results(Fixture.class);
        var forks = new ArrayList<RunResult>();
        for (int number = 0; number < 400; number++) {
            forks.add(renamed(one, number));
        }

        report(forked, List.of(RunResult.merge(forks.subList(0, 200)), RunResult.merge(forks.subList(200, 400))));

        assertAsFromOneJvm(forks);
    }

    @Test
    void aKilledLateForkLeavesTheReportOfTheOthersAndTheNextSaysSoToo() throws IOException {
        List<RunResult> forks = forks();
        report(forked, forks.subList(0, FORKS - 1));
        new ReportFolder(forked, "run").begin(List.of());
        var left = new Run(List.of(), "", forked).json();
        assertThat(left.getAsJsonArray("tests")).hasSize(FORKS - 1);
        assertThat(left.get("problems").toString()).contains("A test JVM did not finish");

        report(forked, forks.subList(FORKS - 1, FORKS));
        var json = new Run(List.of(), "", forked).json();
        assertThat(json.getAsJsonArray("tests")).hasSize(FORKS);
        assertThat(json.get("problems").toString()).contains("A test JVM did not finish");
    }

    @Test
    void theNextRunKeepsNothing() throws IOException {
        List<RunResult> forks = forks();
        report(forked, forks);
        var next = new ReportFolder(forked, "next");
        next.finish(next.begin(List.of()), forks.get(0));

        assertThat(new Run(List.of(), "", forked).json().getAsJsonArray("tests"))
                .hasSize(1);
        assertThat(Stream.concat(files("parts", ".zip").stream(), files("parts/work", "").stream()))
                .allMatch(file -> file.getFileName().toString().startsWith("next-"));
    }
}
