package org.coverwright.internal.report.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.coverwright.StructuralCoverage;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The source of a class of which one method is measured. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class SourceViewTest {
    static class Till {
        static int fee(boolean member, boolean weekend, int total) {
            if (total < 0) {
                return -1; // coverwright:exclude a <b>total</b> is never negative
            }
            return member // The condition goes on below.
                            && weekend
                    ? 0
                    : 5;
        }
    }

    @StructuralCoverage(value = Till.class, methods = "fee")
    static class Once {
        @Test
        void once() {
            Till.fee(true, true, 1);
        }
    }

    @Test
    void itShowsThatMethodWithItsExclusionsAndFoldsTheRest(@TempDir Path profile) throws IOException {
        try (var browser = new Browser(profile)) {
            browser.open(Run.of(Once.class).reportDir().resolve("index.html").toAbsolutePath());
            browser.click(".entry a");
            browser.await("document.querySelector('#view .source') !== null");

            assertThat(browser.all("#view li", "textContent"))
                    .anyMatch(text -> text.endsWith(": a <b>total</b> is never negative"));
            assertThat(browser.all(".source tr.excluded .text", "textContent"))
                    .singleElement()
                    .asString()
                    .contains("return -1");
            assertThat(browser.all(".source tr.notRun", "textContent")).isEmpty();
            assertThat(browser.all(".source tr.partly .text", "textContent"))
                    .anyMatch(text -> text.contains("&& weekend"));
            assertThat(browser.all(".source .text", "textContent")).noneMatch(text -> text.startsWith("package"));
            browser.click(".source td > button");
            assertThat(browser.all(".source .text", "textContent")).anyMatch(text -> text.startsWith("package"));
            assertThat(browser.complaints).isEmpty();
        }
    }
}
