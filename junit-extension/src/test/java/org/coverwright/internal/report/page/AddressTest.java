package org.coverwright.internal.report.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

/** The address holds what the user chose, and the search leads to what it found. */
class AddressTest extends GalleryPage {

    private static void search(String words) throws IOException {
        browser.press("/");
        browser.call("Input.insertText", Map.of("text", words));
    }

    private static void goTo(String hash) throws IOException {
        browser.evaluate("new Promise(done => { addEventListener('hashchange', done, { once: true }); location.hash = "
                + hash + "; })");
    }

    private static boolean isInSight(String selector) throws IOException {
        return browser.evaluate(
                        "(box => box.top >= 0 && box.top < innerHeight && box.height > 0)(document.querySelector("
                                + Browser.literal(selector) + ").getBoundingClientRect())")
                .getAsBoolean();
    }

    @Test
    void theItemTheSearchAndTheThemeSurviveAReload() throws IOException {
        browser.click("#theme");
        search("voucher");
        browser.await("document.querySelector('.hits')");
        show("checkout");
        browser.click(".matrix [aria-label^='payment=VOUCHER, currency=JPY']");
        String before = panel();

        browser.reload();

        assertThat(panel()).isEqualTo(before).contains("payment=VOUCHER, currency=JPY");
        assertThat(browser.all(".chosen", LABEL)).containsExactly("payment=VOUCHER, currency=JPY: failed");
        assertThat(browser.all("#search", "value")).containsExactly("voucher");
        assertThat(browser.all("html", "dataset.theme")).containsExactly("dark");
    }

    @Test
    void everyKindOfPanelOpensFromItsAddressAlone() throws IOException {
        var kinds = new TreeSet<String>();
        for (String name : List.of("checkout", "shipping", "command", "cart", "wraps", "Door")) {
            show(name);
            List<String> opens = browser.all("#view [data-open]", "dataset.open");
            for (String kind :
                    opens.stream().map(open -> open.split(":", 2)[0]).distinct().toList()) {
                browser.click("#view [data-open^=" + kind + "]");
                String clicked = panel();
                goTo("(window.kept = location.hash, '')");
                goTo("kept");
                assertThat(panel()).isEqualTo(clicked).doesNotContain("Not in this report");
                kinds.add(kind);
            }
        }
        assertThat(kinds)
                .contains(
                        "case",
                        "item",
                        "infeasible",
                        "cell",
                        "values",
                        "failure",
                        "known",
                        "skipped",
                        "step",
                        "line",
                        "condition",
                        "vector");
    }

    @Test
    void backUndoesOneStep() throws IOException {
        for (String letters : List.of("check", "out")) {
            search(letters);
            browser.await("address.q?.endsWith('" + letters + "')");
            browser.evaluate("document.activeElement.blur()");
        }
        show("checkout");
        browser.click(".matrix [aria-label^='payment=VOUCHER, currency=JPY']");
        browser.click("#inspector .case .link");

        browser.back();
        assertThat(browser.all("#inspector h2", TEXT)).containsExactly("payment=VOUCHER, currency=JPY");
        browser.back();
        assertThat(browser.all("#inspector, #view", "hidden")).containsExactly("false", "true");
        browser.back();
        assertThat(browser.all("#overview", "hidden")).containsExactly("false");
        assertThat(browser.all("#search", "value")).containsExactly("checkout");
        browser.back();
        assertThat(browser.all("#search", "value")).containsExactly("");
        assertThat(browser.all(".entry", "hidden")).hasSizeGreaterThan(20);
    }

    @Test
    void aWalkItsStepABlockAndTheCasesFilterHaveAddresses() throws IOException {
        show("atm");
        browser.click(".on-diagram");
        browser.reload();
        assertThat(browser.all(".walk-steps [aria-current] .failed", TEXT)).containsExactly("Ready -withdraw-> Paying");

        show("wide");
        choose("a with c");
        select("status", "failed");
        browser.reload();
        assertThat(labels("Matrix")).contains("a=3, c=5: failed");
        assertThat(browser.all("#cases tbody tr", TEXT)).isNotEmpty().allMatch(row -> row.contains("failed"));
    }

    @Test
    void aLinkToWhatIsMissingSaysSo() throws IOException {
        goTo("'shop.Till.checkout(int)'");
        assertThat(browser.all("#missing:not([hidden])", TEXT))
                .singleElement()
                .asString()
                .contains("no method or class shop.Till.checkout(int)");

        browser.click("#missing a");
        browser.await("opened");
        goTo("location.hash + '?open=item:pairs:0:payment%3DCHEQUE'");
        assertThat(panel()).contains("Not in this report");
        // The number is that of another pair, as it would be after a change to the model.
        goTo("location.hash.replace('CHEQUE', 'CARD, currency%3DEUR')");
        assertThat(browser.all("#inspector h2", TEXT)).containsExactly("payment=CARD, currency=EUR");
    }

    @Test
    void searchFindsATypeOrAMessageAndEnterOpensItInSight() throws IOException {
        for (String words : List.of("java.lang.ArithmeticException", "ledger overflowed")) {
            browser.open(page);
            search(words);
            browser.press("Enter");
            browser.await("opened");

            assertThat(browser.all("#view h1", TEXT)).containsExactly("AwkwardGallery.shrinks");
            assertThat(isInSight("#diagnosis .found")).isTrue();
        }
    }

    @Test
    void resultsAndMatchesAreScrolledTo() throws IOException {
        browser.evaluate("scrollTo(0, 1500)");
        search("height / 3");
        browser.await("document.querySelector('.hits')");
        assertThat(isInSight(".entry")).isTrue();

        browser.open(page);
        search("safari windows");
        browser.press("Enter");
        browser.await("opened");
        assertThat(browser.evaluate("scrollY").getAsInt()).isPositive();
        assertThat(isInSight("#items .found")).isTrue();
    }
}
