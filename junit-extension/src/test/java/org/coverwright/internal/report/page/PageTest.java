package org.coverwright.internal.report.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.coverwright.Pairwise;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Disabled;
import org.junit.jupiter.api.Test;

/** Reads the page as a user would. Expected statuses follow from the gallery's bodies. */
class PageTest extends GalleryPage {

    @Test
    void theBrowserNoticesErrorsAndThePageForbidsRequests() throws IOException {
        browser.evaluate("console.error('noticed'); fetch('other.json').catch(() => {})");

        assertThat(browser.complaints)
                .anyMatch(each -> each.contains("noticed"))
                .anyMatch(each -> each.contains("Content Security Policy"));
        browser.complaints.clear();
    }

    @Test
    void failuresComeFirstAndThenGaps() throws IOException {
        assertThat(browser.all(".group h2", TEXT))
                .containsExactly("With failures", "With known failures", "With gaps", "Fully covered");
        assertThat(browser.all(".entry.failed a", TEXT)).contains("Gallery.checkout", "Gallery.faulty");
        assertThat(browser.all(".entry.notRun a", TEXT)).contains("Gallery.command", "Gallery.number", "Door");
        assertThat(browser.all(".entry.passed a", TEXT)).contains("Gallery.stacked");
    }

    static class Shelved {
        @Disabled
        @Pairwise
        void later(boolean x, boolean y) {}

        @Pairwise
        void stopped(boolean x, boolean y) {
            Assumptions.abort();
        }
    }

    @Test
    void aDisabledMethodIsSkippedAndHasNoGaps() throws IOException {
        page = Run.of(Shelved.class).reportDir().resolve("index.html").toAbsolutePath();
        Path gallery = run.reportDir().resolve("index.html").toAbsolutePath();
        try {
            load();

            assertThat(browser.all(".group h2", TEXT)).containsExactly("With gaps", "Skipped");
            assertThat(browser.all(".entry.skipped a", TEXT))
                    .singleElement()
                    .asString()
                    .endsWith("later");
            assertThat(browser.all(".entry.skipped .gaps", TEXT)).isEmpty();
            assertThat(browser.complaints).isEmpty();
        } finally {
            page = gallery;
            load();
        }
    }

    @Test
    void everyViewOpensAndEveryKindOfButtonInItWorks() throws IOException {
        for (String name : browser.all(".entry a", TEXT)) {
            show(name);
            browser.evaluate(
                    "document.querySelectorAll('#view details').forEach(each => each.open = true); new Promise(done => setTimeout(done))");
            browser.evaluate(
                    "[...Map.groupBy(document.querySelectorAll('#view button:not([hidden])'), each => each.closest('.card')?.firstChild.textContent + each.className).values()]"
                            + ".flatMap(alike => alike.slice(0, 2)).forEach(each => each.click())");

            assertThat(browser.all("#view, #inspector", TEXT))
                    .as(name)
                    .noneMatch(text ->
                            text.matches("(?s).*(undefined|NaN|\\[object|picture is missing|Not in this report).*"));
        }
    }

    @Test
    void anItemShowsItsCasesWithCommandsThatRunThem() throws IOException {
        show("checkout");
        browser.click(".matrix [aria-label^='payment=VOUCHER, currency=JPY']");

        List<String> names = browser.all("#inspector .case .link", TEXT);
        assertThat(names)
                .hasSameSizeAs(run.failures().stream()
                        .filter(each -> each.getMessage().contains("factor of 100"))
                        .toList());
        String command = browser.all("#inspector code", TEXT).get(0);
        assertThat(command).contains("Gallery#checkout");
        Run again = Run.ofMethod(
                Gallery.class,
                "checkout",
                "coverwright.case",
                command.replaceFirst(".* \"-Dcoverwright.case=(\\w+)\"", "$1"));
        assertThat(again.outcomes())
                .singleElement()
                .extracting(Run.Outcome::name)
                .asString()
                .contains(names.get(0), "payment=VOUCHER, currency=JPY");
    }

    @Test
    void likeFailuresAreGroupedWithTheirSuspects() throws IOException {
        show("checkout");

        assertThat(browser.all("#diagnosis .finding", TEXT))
                .singleElement()
                .asString()
                .contains("AssertionFailedError", "off by a factor of 100");
        choose("payment=VOUCHER, currency=JPY");
        assertThat(browser.all("#inspector .case .link", LABEL))
                .isNotEmpty()
                .allMatch(label -> label.endsWith("failed"));
    }

    @Test
    void aSoakThatFailsIsAmongTheFailuresAndSaysWhatWasNotMeasured() throws IOException {
        show("soaked");

        assertThat(browser.all("#diagnosis .finding", TEXT))
                .singleElement()
                .asString()
                .startsWith("3 cases");
        assertThat(browser.all("#gaps p", TEXT)).contains("Not measured: 3-tuples (a soak's inputs are not kept).");
    }

    @Test
    void aConfirmedCauseTakesThePlaceOfTheSuspects() throws IOException {
        Path diagnosed = Run.ofMethod(Gallery.class, "checkout", "coverwright.diagnose", "true")
                .reportDir()
                .resolve("index.html")
                .toAbsolutePath();
        browser.open(diagnosed);
        assertThat(browser.requests.remove(diagnosed.toUri().toString())).isTrue();

        assertThat(browser.all(".gaps li", TEXT)).contains("confirmed cause: payment=VOUCHER, currency=JPY");
        show("checkout");
        assertThat(browser.all("#diagnosis", TEXT).get(0))
                .containsPattern("Causepayment=VOUCHER, currency=JPY confirmed by \\d+ extra runs")
                .doesNotContain("Suspect");
    }

    @Test
    void worstCaseBoundariesShowTheirGapAndTheirRedundancy() throws IOException {
        show("Gallery$Dates.worstCase");

        assertThat(browser.all("#gaps", TEXT).get(0)).contains("4 of its 125 cases would reach as far");
        assertThat(browser.all("#gaps li", TEXT))
                .anyMatch(item -> item.matches(".*February.*28.*"))
                .anyMatch(item -> item.matches(".*February.*29.*"));
    }

    @Test
    void handWrittenRowsAreGivenTheRowsThatTheyLack() throws IOException {
        show("Gallery$Dates.rows");

        assertThat(browser.all("#gaps code", TEXT).get(0).lines()).hasSize(4).contains("\"SILVER, true\",");
        assertThat(browser.all("#gaps p", TEXT)).contains("To close the gap, add 4 rows, the fewest possible:");
        choose("row 1");
        String id = browser.all("#inspector code", TEXT).get(0).replaceFirst(".* \"-Dcoverwright.case=(\\w+)\"", "$1");
        assertThat(Run.ofMethod(Gallery.Dates.class, "rows", "coverwright.case", id)
                        .passed())
                .hasSize(2);
    }

    @Test
    void usersTextStaysText() throws IOException {
        assertThat(browser.all(".gaps li", TEXT)).anyMatch(text -> text.contains(Gallery.MARKUP));
        show("markup");
        browser.click(".matrix .failed");

        assertThat(panel()).contains(Gallery.MARKUP);
        assertThat(browser.all("img, script", "tagName")).containsExactly("SCRIPT");
    }

    @Test
    void searchFindsCasesAndTheirMethodOpensOnThem() throws IOException {
        browser.press("/");
        browser.call("Input.insertText", Map.of("text", "firefox Linux"));
        browser.await("document.querySelector('.hits')");

        assertThat(browser.all(".entry:not([hidden]) a", TEXT))
                .containsExactlyInAnyOrder("Gallery.checkout", "Gallery.triples");
        show("checkout");
        assertThat(browser.all("#cases tbody tr", TEXT)).isNotEmpty().allMatch(row -> row.contains("FIREFOXLINUX"));
    }

    @Test
    void itWorksByKeyboardAlone() throws IOException {
        tabTo("textContent", "Gallery.checkout");
        browser.press("Enter");
        browser.await("document.querySelector('.matrix')");
        tabTo("closest('.matrix') !== null", "true");
        browser.press("ArrowRight");
        browser.press("ArrowDown");
        browser.press("Enter");

        assertThat(focused("id")).isEqualTo("inspector");
        assertThat(browser.all("#inspector h2", TEXT)).containsExactly("browser=FIREFOX, os=MAC");
        browser.press("Escape");
        assertThat(focused("title")).startsWith("browser=FIREFOX, os=MAC");
        browser.press("Tab");
        assertThat(focused("closest('.matrix') === null")).isEqualTo("true");
    }

    private static void tabTo(String property, String start) throws IOException {
        for (int presses = 0; presses < 50 && !focused(property).startsWith(start); presses++) {
            browser.press("Tab");
        }
        assertThat(focused(property)).startsWith(start);
    }

    @Test
    void statusesHaveSignsAndEnoughContrastInLightAndDark() throws IOException {
        show("shipping");
        assertThat(browser
                        .all(
                                "[data-figure] .chip",
                                "ownerDocument.defaultView.getComputedStyle(each, '::before').content")
                        .stream()
                        .distinct())
                .containsExactly("\"!\"", "\"✓\"", "\"✕\"", "\"⊘\"");
        var backgrounds = new ArrayList<String>();
        for (int theme = 0; theme < 2; theme++) {
            backgrounds.add(browser.evaluate("getComputedStyle(document.body).backgroundColor")
                    .getAsString());
            // The contrast ratio of WCAG 2, between each sign and what lies behind it.
            assertThat(browser.evaluate("""
                            Math.min(...[...document.querySelectorAll('[data-figure] .chip')].map(each => {
                              const light = colour => colour.match(/\\d+/g).slice(0, 3).map(part => part / 255)
                                .map(part => part <= .04045 ? part / 12.92 : ((part + .055) / 1.055) ** 2.4)
                                .reduce((total, part, i) => total + part * [.2126, .7152, .0722][i], .05);
                              const ratio = light(getComputedStyle(each, '::before').color) / light(getComputedStyle(each).backgroundColor);
                              return Math.max(ratio, 1 / ratio);
                            }))""").getAsDouble()).isBetween(4.5, 21.0);
            browser.click("#theme");
        }
        assertThat(backgrounds).doesNotHaveDuplicates();
    }

    @Test
    void searchFindsAValueThatANameCutsOffAndAnItemThatNoCaseHas() throws IOException {
        browser.press("/");
        browser.call("Input.insertText", Map.of("text", "theLastOfAll=true"));
        browser.await("document.querySelector('.hits')");
        assertThat(browser.all(".entry:not([hidden]) .hits", TEXT))
                .singleElement()
                .asString()
                .contains("cases");
        show("cutShort");
        browser.click("#cases .link");
        assertThat(browser.all("#inspector .values li", TEXT)).hasSize(4).endsWith("theLastOfAll=true");

        browser.evaluate("goToAddress({ q: 'safari linux' })");
        show("checkout");
        assertThat(browser.all("#items details[open] li", TEXT))
                .anyMatch(each -> each.startsWith("browser=SAFARI, os=LINUX"));
    }

    @Test
    void noViewIsWiderThanAPhone() throws IOException {
        browser.call(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", 360, "height", 700, "deviceScaleFactor", 1, "mobile", false));
        for (String name : browser.all(".entry a", TEXT)) {
            show(name);
            assertThat(browser.evaluate("document.documentElement.scrollWidth").getAsInt())
                    .as(name)
                    .isLessThanOrEqualTo(360);
        }
        browser.call("Emulation.clearDeviceMetricsOverride", Map.of());
    }
}
