package org.coverwright.internal.report.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.TreeSet;
import org.coverwright.internal.report.StoredReports;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The page that is made today from parts that version 0.1.0 stored. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class StoredPageTest {
    @Test
    void everyViewOpensWithItsPictures(@TempDir Path profile, @TempDir Path out) throws IOException {
        Run merged = StoredReports.merged(out);
        var pictures = new TreeSet<String>();
        try (var browser = new Browser(profile)) {
            browser.open(out.resolve("index.html"));
            List<String> keys = browser.all(".entry a", "title");
            assertThat(keys).hasSize(merged.json().getAsJsonArray("tests").size() + 2);
            for (String key : keys) {
                browser.click(".entry a[title='" + key + "']");
                browser.await("opened?.key === " + Browser.literal(key));
                pictures.addAll(browser.all("#view [data-figure]", "dataset.figure"));
                if (key.contains(".checkout(")) {
                    assertThat(browser.all("#view .tile", "textContent"))
                            .anyMatch(tile -> tile.startsWith("23 / 36 passedpairs"));
                }
            }
            assertThat(browser.complaints).isEmpty();
        }
        assertThat(pictures)
                .contains(
                        "Crosstab",
                        "Diagram",
                        "Hierarchy",
                        "Listing",
                        "Matrix",
                        "NumberLines",
                        "Omission",
                        "Tabulation");
    }
}
