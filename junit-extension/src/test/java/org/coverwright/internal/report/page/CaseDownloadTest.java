package org.coverwright.internal.report.page;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.coverwright.DecisionTable;
import org.coverwright.EachChoice;
import org.coverwright.Expected;
import org.coverwright.Values;
import org.coverwright.ValuesFrom;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.platform.engine.discovery.DiscoverySelectors;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class CaseDownloadTest {
    private static final String LONG = "x".repeat(130) + "y";

    static class Samples {
        @EachChoice
        void texts(@ValuesFrom("awkward") String text, @Values(value = "-1", invalid = "0") int count) {
            assertNotEquals("gro\u00DF", text);
        }

        static List<String> awkward() {
            return List.of("+A1", "@SUM", "gro\u00DF", "a, b", LONG);
        }

        @DecisionTable("""
                | member | fee |
                |--------|-----|
                | true   | 0   |
                | false  | 5   |
                """)
        void fees(boolean member, @Expected int fee) {}
    }

    private static List<List<String>> download(Browser browser, String method) throws IOException {
        browser.click(".entry a[title*='." + method + "']");
        browser.await("document.querySelector('#view h1')?.textContent.endsWith('" + method + "')");
        try (var files = Files.list(browser.download("#download"))) {
            String text = Files.readString(files.filter(file -> file.toString().endsWith("Samples." + method + ".csv"))
                    .findAny()
                    .orElseThrow());
            assertThat(text).startsWith("\uFEFF");
            return CsvReader.builder().ofCsvRecord(text.substring(1)).stream()
                    .map(CsvRecord::getFields)
                    .toList();
        }
    }

    @Test
    void theFileHasEveryCaseWholeAndNoFormula(@TempDir Path profile) throws IOException {
        try (var browser = new Browser(profile)) {
            Run run = Run.of(List.of(DiscoverySelectors.selectClass(Samples.class)));
            browser.open(run.reportDir().resolve("index.html").toAbsolutePath());

            List<List<String>> texts = download(browser, "texts");
            assertThat(texts.get(0)).containsExactly("case id", "case status", "case validity", "text", "count");
            assertThat(texts.stream().skip(1).map(row -> row.get(0).substring(1)))
                    .containsExactlyInAnyOrderElementsOf(browser.all("#cases td code", "textContent"));
            assertThat(texts.stream().map(row -> row.subList(1, 5)))
                    .hasSize(7)
                    .contains(
                            List.of("passed", "valid", "'+A1", "-1"),
                            List.of("passed", "valid", "'@SUM", "-1"),
                            List.of("failed", "valid", "gro\u00DF", "-1"),
                            List.of("passed", "valid", "\"a, b\"", "-1"),
                            List.of("passed", "valid", LONG, "-1"))
                    .anyMatch(row -> row.get(1).equals("invalid") && row.get(3).equals("0"));
            assertThat(download(browser, "fees").stream().map(row -> row.subList(3, 5)))
                    .containsExactly(List.of("member", "expected fee"), List.of("true", "0"), List.of("false", "5"));
            assertThat(browser.complaints).isEmpty();
        }
    }
}
