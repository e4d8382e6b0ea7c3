package org.coverwright.internal.report.page;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.coverwright.EachChoice;
import org.coverwright.Values;
import org.coverwright.internal.report.ReportFolder;
import org.coverwright.internal.result.MethodResult;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.LauncherSession;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** A case that fails, and passes when the build tries it again. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class FlakyCasesTest {
    @TempDir
    Path reports;

    static class Fixture {
        static boolean retrying;

        @EachChoice
        void warmsUp(@Values({"a", "b", "c"}) String cache) {
            assertThat(retrying || !cache.equals("b")).isTrue();
        }

        @EachChoice
        void alsoBroken(@Values({"a", "b", "c"}) String cache) {
            assertThat(cache.equals("a") || (retrying && cache.equals("b"))).isTrue();
        }
    }

    private Run runTwice() {
        var console = new ByteArrayOutputStream();
        PrintStream original = System.out;
        System.setOut(new PrintStream(console, true, StandardCharsets.UTF_8));
        try (LauncherSession session = LauncherFactory.openSession()) {
            for (boolean retrying : List.of(false, true)) {
                Fixture.retrying = retrying;
                session.getLauncher()
                        .execute(LauncherDiscoveryRequestBuilder.request()
                                .selectors(DiscoverySelectors.selectClass(Fixture.class))
                                .configurationParameter("coverwright.report.dir", reports.toString())
                                .build());
            }
        } finally {
            System.setOut(original);
        }
        return new Run(List.of(), console.toString(StandardCharsets.UTF_8), reports);
    }

    @Test
    void itHasNotPassedAndIsCalledFlaky() throws IOException {
        Run run = runTwice();

        assertThat(run.console())
                .contains(
                        "warmsUp: 1 of 3 cases failed and then passed; 2 of 3 values passed",
                        "1 flaky failure",
                        "case: cache=b")
                .contains("alsoBroken: 1 of 3 cases failed, 1 failed and then passed; 1 of 3 values passed");
        assertThat(run.file("summary.md"))
                .containsPattern("(?s)\\*\\*failed\\*\\* \\| \\S+alsoBroken.*\\*\\*flaky\\*\\* \\| \\S+warmsUp")
                .contains("all passed: 0 of 2");
        assertThat(run.test("alsoBroken").getAsJsonArray("cases"))
                .extracting(JsonElement::getAsJsonObject)
                .extracting(each -> each.get("status").getAsString() + " " + each.get("flaky"))
                .containsExactly("passed null", "failed true", "failed null");
        assertThat(ReportFolder.read(reports).methods())
                .extracting(MethodResult::flakyCount)
                .containsExactly(1L, 1L);
    }

    @Test
    void thePageGroupsItApartFromFailures(@TempDir Path profile) throws IOException {
        runTwice();
        try (var browser = new Browser(profile)) {
            browser.open(reports.resolve("index.html"));
            assertThat(browser.all(".group h2", "textContent")).containsExactly("With failures", "Flaky");

            browser.click(".entry.flaky a");
            browser.await("opened?.key.includes('warmsUp')");
            assertThat(browser.all("#cases td.tight", "textContent"))
                    .containsExactly("flaky", "b", "passed", "a", "passed", "c");
            assertThat(browser.all("#diagnosis", "textContent").get(0)).contains("1 flaky case", "passed on another");
            assertThat(browser.all("#view .failed", "textContent")).isEmpty();
            assertThat(browser.complaints).isEmpty();
        }
    }
}
