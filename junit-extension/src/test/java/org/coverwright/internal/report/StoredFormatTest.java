package org.coverwright.internal.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.coverwright.Coverwright;
import org.coverwright.Pairwise;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What version 0.1.0 stored must open whole. */
class StoredFormatTest {
    @TempDir
    Path out;

    static class Today {
        @Pairwise
        void today(boolean gift, boolean member) {}
    }

    /** Later versions may add fields, and may change no others. */
    private static void assertHolds(String path, JsonElement actual, JsonElement stored) {
        assertThat(actual).as(path).isNotNull();
        if (stored.isJsonObject()) {
            stored.getAsJsonObject()
                    .asMap()
                    .forEach((key, value) -> assertHolds(
                            path + "." + key, actual.getAsJsonObject().get(key), value));
        } else if (stored.isJsonArray()) {
            assertThat(actual.getAsJsonArray()).as(path).hasSameSizeAs(stored.getAsJsonArray());
            for (int i = 0; i < stored.getAsJsonArray().size(); i++) {
                assertHolds(
                        path + "[" + i + "]",
                        actual.getAsJsonArray().get(i),
                        stored.getAsJsonArray().get(i));
            }
        } else {
            assertThat(actual).as(path).isEqualTo(stored);
        }
    }

    private static JsonElement storedJson() throws IOException {
        return JsonParser.parseString(Files.readString(StoredReports.FOLDER.resolve("coverage.json")));
    }

    @Test
    void storedShardsMergeToEveryFieldOfTheStoredJson() throws IOException {
        assertHolds("coverage.json", StoredReports.merged(out).json(), storedJson());
    }

    @Test
    void storedMinimumsStillApply() {
        assertThat(StoredReports.merged(out).console())
                .contains("ShopTest.checkout is below coverwright.minimumCoverage=97.5")
                .contains("shop.Door: 2 of 3 mcdc covered, which is below the minimum of 100%");
    }

    @Test
    void storedShardsMergeWithAPartOfToday() throws IOException {
        Run today = Run.of(Today.class);
        JsonObject merged = StoredReports.merged(out, today.reportDir()).json();

        assertThat(merged.getAsJsonArray("tests").remove(today.test("today"))).isTrue();
        assertHolds("coverage.json", merged, storedJson());
    }

    @Test
    void everyStoredFieldIsReadAndWrittenBackAsItWas() throws IOException {
        for (String name : List.of("shard-1", "shard-2", "half")) {
            Path folder = StoredReports.FOLDER.resolve(name);
            Path written = out.resolve(name + ".zip");
            ReportPartWriter.write(ReportFolder.read(folder), written, null);
            try (Stream<Path> parts = Files.list(folder.resolve("parts"));
                    var before = new ZipFile(parts.findFirst().orElseThrow().toFile());
                    var after = new ZipFile(written.toFile())) {
                List<String> entries = before.stream()
                        .map(ZipEntry::getName)
                        .filter(entry -> entry.matches("index.json|.*/result.json"))
                        .toList();
                assertThat(entries).hasSizeGreaterThan(1);
                for (String entry : entries) {
                    assertHolds(name + "/" + entry, json(after, entry), json(before, entry));
                }
            }
        }
    }

    private static JsonElement json(ZipFile zip, String entry) throws IOException {
        return JsonParser.parseString(
                new String(zip.getInputStream(zip.getEntry(entry)).readAllBytes(), StandardCharsets.UTF_8));
    }

    @Test
    void theApiReadsAStoredFolder() throws IOException, ClassNotFoundException {
        var report = Coverwright.report(StoredReports.FOLDER.resolve("half"));

        var values = report.coverage(Class.forName("shop.SmallTest"), "greets", "values");
        assertThat(List.of(values.covered(), values.total())).containsExactly(1, 2);
    }
}
