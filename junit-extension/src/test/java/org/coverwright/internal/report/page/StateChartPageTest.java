package org.coverwright.internal.report.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.coverwright.StateTransitions;
import org.coverwright.Step;
import org.coverwright.Walk;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The picture of a nested diagram with 19 simple states, 5 composite ones and 57 arrows, in a browser. */
@Timeout(120)
class StateChartPageTest {
    private static final String BOXES = """
            const boxOf = name => [...document.querySelectorAll('.state-name')].find(each => each.textContent === name).parentNode.getBoundingClientRect();
            const within = (a, b) => a.left >= b.left && a.right <= b.right && a.top >= b.top && a.bottom <= b.bottom;
            const frame = document.querySelector('.zoom-frame');
            """;

    private static Browser browser;
    private static Path page;

    static class Player {
        @StateTransitions(file = "player.puml", routes = "call: power, self test [passed], timeout, wake, timeout")
        void plays(Walk<Set<String>, String> walk) {
            for (Step<Set<String>, String> step : walk) {
                assertThat(step.event()).isNotEqualTo("rejected");
            }
        }
    }

    @BeforeAll
    static void start(@TempDir Path profile) throws IOException {
        browser = new Browser(profile);
        page = Run.of(Player.class).reportDir().resolve("index.html").toAbsolutePath();
    }

    @AfterAll
    static void stop() throws IOException {
        if (browser != null) {
            browser.close();
        }
    }

    @BeforeEach
    void show() throws IOException {
        browser.open(page);
        browser.click(".entry a[title*='.plays']");
        browser.await("document.querySelector('.zoom-percent')?.textContent");
    }

    @AfterEach
    void nothingWentWrong() throws IOException {
        browser.evaluate("0");
        assertThat(browser.complaints).isEmpty();
    }

    private static boolean holds(String condition) throws IOException {
        return browser.evaluate("(() => {" + BOXES + "return " + condition + ";})()")
                .getAsBoolean();
    }

    @Test
    void eachDrawnArrowIsOneArrowAndBoxesNestWithoutOverlap() throws IOException {
        assertThat(browser.all(".state-chart svg path", "tagName")).hasSize(57);
        assertThat(browser.all(".state-chart .arrow-text", "ariaLabel"))
                .containsOnlyOnce("On → power → Off: passed", "Password → rejected → Scanning: failed");
        assertThat(browser.all(".chart-box.region", "tagName")).hasSize(2);
        assertThat(holds("within(boxOf('Password'), boxOf('Network')) && within(boxOf('Network'), boxOf('Menu'))"
                        + " && within(boxOf('Menu'), boxOf('On')) && !within(boxOf('Standby'), boxOf('On'))"))
                .isTrue();
        assertThat(browser.evaluate("""
                        [...document.querySelectorAll('.state-chart :is(.simple, .symbol), .state-chart > .arrow-label > .arrow-text:not([hidden])')]
                          .map(each => each.getBoundingClientRect())
                          .map((a, _, all) => all.filter(b => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom).length)
                          .join('')""").getAsString()).matches("1{70,}");
    }

    @Test
    void itFitsItsFrameOnADeskAndOnAPhoneAndZooms() throws IOException {
        String whole =
                "within(document.querySelector('.state-chart').getBoundingClientRect(), frame.getBoundingClientRect())";
        assertThat(holds(whole)).isTrue();

        browser.click("[aria-label='Zoom in']");
        browser.click("[aria-label='Zoom in']");
        assertThat(holds("!" + whole + " && frame.scrollTop > 0")).isTrue();
        browser.click("[aria-label='Fit to the frame']");
        assertThat(holds(whole)).isTrue();

        browser.call(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", 390, "height", 800, "deviceScaleFactor", 1, "mobile", false));
        browser.await("document.querySelector('.state-chart').getBoundingClientRect().width < 390");
        boolean fits = holds(whole);
        browser.call("Emulation.clearDeviceMetricsOverride", Map.of());
        assertThat(fits).isTrue();
    }

    @Test
    void aChosenWalkIsNumberedInOrderAndCanBeSteppedThrough() throws IOException {
        browser.click("#cases button[aria-label^='call']");

        assertThat(browser.all(".walk-steps li", "textContent"))
                .startsWith(
                        "Start in Off",
                        "Off -power-> Booting",
                        "Booting -self test [passed]-> Idle",
                        "Idle -timeout-> Standby");
        List<String> numbered = browser.all(".arrow-label.traced", "innerText.replace(/\\s+/g, ' ')");
        assertThat(numbered)
                .anyMatch(label -> label.startsWith("power 1"))
                .anyMatch(label -> label.startsWith("[passed] 2"))
                .anyMatch(label -> label.startsWith("timeout 3, 5"));

        for (int step = 0; step <= 4; step++) {
            browser.click("[aria-label='Next step']");
        }
        assertThat(browser.all(".state-chart .current:not(g) > :first-child", "textContent"))
                .containsExactlyInAnyOrder("wake", "Idle");
    }
}
