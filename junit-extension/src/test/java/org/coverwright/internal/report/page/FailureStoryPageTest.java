package org.coverwright.internal.report.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A failure comes first, as one story. What is expected follows from the galleries' bodies. */
class FailureStoryPageTest extends GalleryPage {

    @Test
    void aWalkShowsItsFailingStepAmongAllItsSteps() throws IOException {
        assertThat(browser.all(".entry[data-key*=longWalk] li", TEXT))
                .anyMatch(line -> line.startsWith("At step 31 of "));
        show("longWalk");

        assertThat(browser.all("#view > :is(.card, .tiles)", "id")).startsWith("diagnosis");
        assertThat(browser.all("#diagnosis dt", TEXT)).containsSubsequence("Message", "Step", "Run it again");
        assertThat(browser.all("#diagnosis .steps > .failed", "value + ' ' + each.textContent"))
                .containsExactly("31 Counting -ring-> Ringing");
        browser.click("#diagnosis .folded button");
        assertThat(browser.all("#diagnosis .steps > .passed", TEXT))
                .hasSize(30)
                .allMatch(step -> step.contains("-tick"));
    }

    @Test
    void aUseCaseShowsItsFailingStep() throws IOException {
        show("withdraws");

        assertThat(browser.all("#diagnosis .steps > li", "className + ' ' + each.textContent"))
                .satisfiesExactly(
                        step -> assertThat(step).matches("passed 1\\b.*inserts a card.*"),
                        step -> assertThat(step).matches("failed 2b.*Card expired.*"));
    }

    @Test
    void aWalkThatPassedListsItsStepsToo() throws IOException {
        show("atm");
        browser.click("#cases .link.passed");

        assertThat(browser.all("#inspector .steps > .passed", TEXT))
                .first()
                .asString()
                .startsWith("Standby -");
    }

    @Test
    void aLongMessageShowsItsEndAndOpensWhole() throws IOException {
        String whole = run.failures().stream()
                .map(Throwable::getMessage)
                .filter(each -> each.contains("of the receipt"))
                .findFirst()
                .orElseThrow();
        whole = whole.substring(whole.indexOf("expected: "), whole.lastIndexOf("1200>") + "1200>".length());
        show("longMessage");

        assertThat(browser.all("#diagnosis .message", TEXT).get(0))
                .contains("total 12> but was: <row 0")
                .endsWith("total 1200>")
                .hasSizeLessThan(whole.length());
        browser.click(".unfold");
        assertThat(browser.all("#diagnosis .message", TEXT)).containsExactly(whole);
    }

    @Test
    void aRandomFailureShowsItsSmallestInput() throws IOException {
        show("shrinks");

        assertThat(browser.all("#diagnosis .smallest", TEXT)).containsExactly("amount=1234");
    }

    @Test
    void aCaseThatDidNotRunSaysWhy() throws IOException {
        show("skips");
        browser.click("#cases .link.notRun");

        assertThat(List.of(panel(), browser.all("#not-run", TEXT).get(0)))
                .allMatch(text -> text.contains("there is no bucket here"));
    }

    @Test
    void aKnownFailureIsToldApartFromNewOnes() throws IOException {
        assertThat(browser.all(".entry.known a", TEXT)).containsExactly("ShopGallery.wraps");
        show("wraps");

        assertThat(browser.all("#view .failed, #diagnosis", TEXT)).isEmpty();
        assertThat(browser.all("#known", TEXT).get(0)).contains("1 case SHOP-12");
        browser.click("#cases .link.known");
        assertThat(panel()).contains("Known failure: SHOP-12", "the invoice shows the price");
    }

    @Test
    void namesThatDifferOnlyInSpacesLookDifferent() throws IOException {
        assertThat(browser.all(".entry[data-key*='.spaces('] li", "innerText")).contains("suspect: name=Ann  Lee");
        show("spaces");

        assertThat(browser.all("#diagnosis dd .chip", "innerText")).containsExactly("name=Ann  Lee");
        assertThat(browser.all(".matrix thead .upwards > span", "offsetHeight"))
                .hasSize(3)
                .doesNotHaveDuplicates();
        assertThat(browser.all(".matrix .spaces", TEXT)).containsExactly("  ", "   ");
    }
}
