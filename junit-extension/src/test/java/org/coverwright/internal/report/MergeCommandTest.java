package org.coverwright.internal.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.coverwright.Pairwise;
import org.coverwright.Values;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Disabled;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MergeCommandTest {
    @TempDir
    Path folder;

    static class Fixture {
        static final List<String> RAN = new ArrayList<>();

        @Pairwise
        void grid(@Values({"a", "b", "c"}) String row, @Values({"1", "2", "3", "4", "5"}) int column, boolean flag) {
            RAN.add(row + column);
            Assumptions.assumeFalse(row.equals("a") && column == 1);
            assertThat(row + column).isNotEqualTo("b2");
        }

        @Pairwise
        void tiny(boolean flag) {
            RAN.add("" + flag);
        }

        @Pairwise
        @Disabled
        void disabled(boolean flag) {}
    }

    private record Merged(int exit, String console, Run report) {}

    private Merged merge(List<Run> shards, String... options) {
        Path out = folder.resolve("merged");
        var arguments = new ArrayList<>(List.of("merge", "--out", out.toString()));
        arguments.addAll(List.of(options));
        shards.forEach(shard -> arguments.add(shard.reportDir().toString()));
        var console = new ByteArrayOutputStream();
        int exit = MergeCommand.run(arguments, new PrintStream(console, true, StandardCharsets.UTF_8));
        return new Merged(exit, console.toString(StandardCharsets.UTF_8), new Run(List.of(), "", out));
    }

    private static List<Run> shards(String... settings) {
        return IntStream.rangeClosed(1, 4)
                .mapToObj(index -> shard(index, settings))
                .toList();
    }

    private static Run shard(int index, String... settings) {
        return Run.of(
                Fixture.class,
                Stream.concat(Stream.of("coverwright.shard", index + "/4"), Stream.of(settings))
                        .toArray(String[]::new));
    }

    @Test
    void fourShardsMergedEqualTheWholeRun() {
        Fixture.RAN.clear();
        List<Run> shards = shards();
        assertThat(Fixture.RAN).hasSize(17).doesNotHaveDuplicates();
        assertThat(shards).allSatisfy(shard -> {
            assertThat(shard.outcomes().stream().filter(test -> test.name().startsWith("row")))
                    .hasSizeBetween(3, 4);
            assertThat(shard.console()).contains("grid: partial run, ");
        });

        Merged merged = merge(shards);
        Run whole = Run.of(Fixture.class);

        assertThat(merged.exit()).isZero();
        for (String file : List.of("coverage.json", "index.html", "summary.md")) {
            assertThat(merged.report().file(file)).isEqualTo(whole.file(file));
        }
    }

    @Test
    void theShardsMinimumIsAppliedAtTheMergeAndNotBefore() {
        List<Run> shards = shards("coverwright.minimumCoverage", "100");
        assertThat(shards.stream().flatMap(shard -> shard.failures().stream())).hasSize(1);

        Merged merged = merge(shards);
        assertThat(merged.exit()).isOne();
        assertThat(merged.console())
                .contains("grid is below coverwright.minimumCoverage=100", "not run: row=a, column=1")
                .doesNotContain("tiny is below", "disabled is below");
        assertThat(merge(shards, "--minimum", "10").exit()).isZero();
    }

    @Test
    void aMissingShardIsSaidEverywhere() {
        Merged merged = merge(List.of(shard(1), shard(2), shard(4), shard(4)));

        assertThat(merged.exit()).isOne();
        assertThat(List.of(
                        merged.console(),
                        merged.report().file("coverage.json"),
                        merged.report().file("summary.md")))
                .allSatisfy(text -> assertThat(text).contains("shard 3/4"));
    }

    @Test
    void aMethodThatOnlyShardsWithoutItsCasesKnewIsSaid() {
        List<Run> shards = IntStream.rangeClosed(1, 4)
                .mapToObj(index -> {
                    Run whole = shard(index);
                    boolean ranTiny = whole.passed().stream().anyMatch(name -> name.startsWith("flag"));
                    return ranTiny ? Run.ofMethod(Fixture.class, "grid", "coverwright.shard", index + "/4") : whole;
                })
                .toList();

        Merged merged = merge(shards);
        assertThat(merged.exit()).isOne();
        assertThat(merged.console()).containsPattern("Not every shard ran .*Fixture.tiny");
    }

    @Test
    void aShardOfAnotherModelGivesNoFigure() {
        Merged merged = merge(List.of(shard(1), shard(2), shard(3), shard(4, "coverwright.strength", "3")));

        assertThat(merged.exit()).isOne();
        assertThat(merged.console()).contains("grid: Its results come from different models");
        assertThat(merged.report().test("grid").getAsJsonArray("coverage")).isEmpty();
    }

    @Test
    void aDamagedPartIsNamedOrReadsAsBefore() throws IOException {
        Run run = Run.of(Fixture.class);
        Path part;
        try (Stream<Path> files = Files.list(run.reportDir().resolve("parts"))) {
            part = files.filter(file -> file.toString().endsWith(".zip"))
                    .findFirst()
                    .orElseThrow();
        }
        byte[] original = Files.readAllBytes(part);
        var random = new Random(3);
        int refused = 0;
        for (int i = 0; i < 120; i++) {
            byte[] bytes = Arrays.copyOf(original, i % 10 == 0 ? 1 + random.nextInt(original.length) : original.length);
            bytes[random.nextInt(bytes.length)] ^= (byte) (1 << random.nextInt(8));
            Files.write(part, bytes);
            Merged merged = merge(List.of(run));
            if (merged.exit() == 0) {
                assertThat(merged.report().file("coverage.json")).isEqualTo(run.file("coverage.json"));
            } else {
                assertThat(merged.console()).contains("Nothing was merged", part + " is damaged");
                refused++;
            }
        }
        assertThat(refused).isGreaterThan(20);
    }

    @Test
    void aJvmThatNeverFinishedLeavesNoOldReportAndIsSaid() throws IOException {
        Run run = Run.of(Fixture.class);
        new ReportFolder(run.reportDir(), "killed").begin(List.of());

        assertThat(run.json().getAsJsonArray("tests")).isEmpty();
        assertThat(merge(List.of(run))).satisfies(merged -> {
            assertThat(merged.exit()).isOne();
            assertThat(merged.console()).contains("A test JVM did not finish");
        });
    }

    @Test
    void aFolderWithoutPartsIsRefused() {
        Merged merged = merge(List.of(new Run(List.of(), "", folder.resolve("typo"))));

        assertThat(merged.exit()).isEqualTo(2);
        assertThat(merged.console()).contains("typo holds no report parts");
    }
}
