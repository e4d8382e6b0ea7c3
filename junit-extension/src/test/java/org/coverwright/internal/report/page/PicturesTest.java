package org.coverwright.internal.report.page;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Test;

/** Each technique's picture. Expected statuses follow from the gallery's bodies. */
class PicturesTest extends GalleryPage {

    @Test
    void theMatrixShowsEachPairAsItsCasesEnded() throws IOException {
        var expected = new HashMap<String, String>(
                Map.of("browser=SAFARI, os=WINDOWS", "infeasible", "browser=SAFARI, os=LINUX", "infeasible"));
        for (String status : List.of("notRun", "passed", "failed")) {
            for (JsonElement each : run.test("checkout").getAsJsonArray("cases")) {
                String[] values =
                        each.getAsJsonObject().get("name").getAsString().split(", ", -1);
                for (int i = 0;
                        each.getAsJsonObject().get("status").getAsString().equals(status) && i < values.length;
                        i++) {
                    for (int j = i + 1; j < values.length; j++) {
                        expected.put(values[i] + ", " + values[j], status.replace("notRun", "not run"));
                    }
                }
            }
        }
        show("checkout");

        assertThat(labels("Matrix"))
                .hasSize(89)
                .containsExactlyInAnyOrderElementsOf(expected.entrySet().stream()
                        .map(each -> each.getKey() + ": " + each.getValue())
                        .toList());
        choose("browser=SAFARI, os=LINUX");
        assertThat(panel()).contains("browser == SAFARI implies os == MAC");
        assertThat(browser.all(".curve", LABEL).get(0)).contains("values: all by case", "pairs: 80 of 87 by case");
    }

    @Test
    void aLargeMatrixIsShownByParameters() throws IOException {
        show("wide");
        assertThat(labels("Matrix")).hasSize(6).contains("a with c, 1 of 289 pairs: failed");
        assertThat(browser.all(".block[aria-label^='a with c']", TEXT)).containsExactly("1");

        choose("a with c");
        assertThat(labels("Matrix"))
                .hasSize(6 + 17 * 17)
                .filteredOn(label -> label.matches("a=.*failed"))
                .containsExactly("a=3, c=5: failed");
    }

    @Test
    void numberLinesHaveTheirPointsInOrderWithinTheirClasses() throws IOException {
        show("fare");

        assertThat(browser.all(".stretch", "innerText.replace(/\\d+ cases/g, '').replace(/\\s+/g, ' ').trim()"))
                .contains("<= -1 ⋯ -1", "adult (16..64) 16 17 ⋯ 40 ⋯ 63 64", ">= 121 121 ⋯", "2..8 2 3 ⋯ 5 ⋯ 7 8");
        assertThat(labels("NumberLines"))
                .contains("age=64: passed")
                .filteredOn(label -> label.endsWith("failed"))
                .containsExactly("age=65: failed");
    }

    @Test
    void theDecisionTableShowsRulesAndGaps() throws IOException {
        show("shipping");

        assertThat(labels("Tabulation"))
                .containsExactly("gap: gap", "gold: passed", "small: passed", "large: failed", "never: infeasible");
        assertThat(browser.all("[data-figure] tbody tr", "innerText.replace(/\\s+/g, ' ').trim()"))
                .contains("gold GOLD - 0", "large SILVER >= 50 0");
        choose("gap");
        assertThat(panel()).contains("no rule matches tier=BASIC");
    }

    @Test
    void theGraphShowsWhichCauseNeverDecided() throws IOException {
        show("command");

        assertThat(labels("Diagram"))
                .contains("a: first == 'A': passed", "b: first == 'B': partly run", "update: passed")
                .contains("b: first == 'B' → letter: OR: partly run");
    }

    @Test
    void aConditionWithinAGateIsShownAsWrittenOrAsItsNegation() throws IOException {
        show("inline");

        assertThat(labels("Diagram"))
                .contains(
                        "member: passed",
                        "condition 1 on a: a >= 5: passed",
                        "condition 2 on b: not (b < 3): passed",
                        "condition 3 on a, b: a + b in (7, 8): passed");
    }

    @Test
    void theTreeStandsOverItsCases() throws IOException {
        show("blocks");

        assertThat(labels("Hierarchy")).contains("scalene: failed", "circle: passed");
        // The leaves: small, large; red, green, blue; circle, square; equilateral, isosceles, scalene.
        assertThat(browser.evaluate(
                                "[...document.querySelectorAll('.tree tr.failed td')].map(each => each.textContent || '.').join('')")
                        .getAsString())
                .matches("●\\.[●.]{3}\\.{4}●");
    }

    @Test
    void aWalkThatFailedDidNotReachItsLaterSteps() throws IOException {
        show("atm");

        assertThat(labels("StateChart"))
                .contains(
                        "Ready → withdraw → Paying: failed",
                        "Paying → jam → Broken: not run",
                        "Ready → cancel → Standby: passed");
        assertThat(labels("Tabulation")).contains("[tries < 2] Pin: passed", "Broken: not run");
        choose("Paying → jam");
        assertThat(panel()).contains("1 case", "It ran, but did not get to this.");
    }

    @Test
    void nothingInADiagramOverlaps() throws IOException {
        for (String name : List.of("atm", "command", "pays")) {
            show(name);

            assertThat(browser.evaluate("""
                            [...document.querySelectorAll('.diagram .chip, .state-chart .simple, .state-chart > .arrow-label > :not([hidden], :empty)')].map(each => each.getBoundingClientRect())
                              .map((a, _, all) => all.filter(b => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom).length)
                              .join('')""").getAsString()).matches("1{10,}");
        }
    }

    @Test
    void theGrammarAndTheUseCaseMarkTheirParts() throws IOException {
        show("number");
        assertThat(labels("Listing")).contains("exponent: passed", "\"+\": not run", "\"-\": passed");

        show("withdraws");
        assertThat(labels("Listing")).contains("main flow: passed", "extension 2b: failed", "with receipt: passed");
    }

    @Test
    void theSourceHasEachDecisionsVectors() throws IOException {
        show("Door");

        assertThat(browser.all(".source .notRun .text", TEXT)).contains("        return height / 3;");
        assertThat(labels("Source"))
                .contains("MC/DC of badge: covered", "MC/DC of pin: not covered")
                .filteredOn(label -> label.contains(" as "))
                .map(label -> label.substring(label.indexOf(" as ") + 4))
                .containsExactlyInAnyOrder(
                        "TT-: covered", "TFT: not covered", "TFF: not covered", "F-T: covered", "F-F: covered");
        browser.click("[aria-label$='F-T: covered']");
        assertThat(panel()).contains("false false true");
        assertThat(browser.all("#inspector code", TEXT))
                .singleElement()
                .asString()
                .matches("mvn test \"-Dtest=.*Gallery.Measured#opens\"( \"-Dsurefire\\S*)?");
    }

    @Test
    void aGeneratedCaseInTheSourceHasTheCommandForItAlone() throws IOException {
        show("Door");
        browser.click("[aria-label$='TT-: covered']");
        String command = browser.all("#inspector .case", TEXT).stream()
                .filter(each -> each.contains("#generated"))
                .findFirst()
                .orElseThrow();

        assertThat(Run.ofMethod(
                                Gallery.Measured.class,
                                "generated",
                                "coverwright.case",
                                command.replaceFirst(".*case=(\\w{12}).*", "$1"))
                        .outcomes())
                .singleElement()
                .extracting(Run.Outcome::name)
                .asString()
                .contains("badge=true");
    }

    @Test
    void eachConditionShowsTheTwoInputsThatShowItsEffect() throws IOException {
        show("Door");

        // The door opens for a badge with its PIN, or in an alarm.
        assertThat(browser.all(".pairs li", TEXT))
                .hasSize(4)
                .anyMatch(side -> side.matches("true gives true: .*false false true.*"))
                .anyMatch(side -> side.startsWith("false gives false: "));
    }

    @Test
    void picturesShowWhatIsInfeasible() throws IOException {
        show("paints");
        assertThat(labels("Hierarchy")).contains("blue: infeasible", "red: passed", "small: passed");

        show("answers");
        assertThat(labels("Listing")).contains("spare: infeasible", "answer: passed");
        choose("spare");
        assertThat(panel()).contains("never leads to it");

        show("pays");
        assertThat(labels("Diagram")).contains("twice: partly infeasible", "paid: passed");
        choose("twice");
        assertThat(panel()).contains("Infeasible: twice on");
    }

    @Test
    void aGraphDrawsItsConstraints() throws IOException {
        show("pays");

        assertThat(browser.all(".diagram .CONSTRAINT", TEXT))
                .containsExactlyInAnyOrder("exclusive cash, card", "late implies card");
        assertThat(browser.all(".diagram path.constraint", "tagName")).hasSize(3);
    }

    @Test
    void aUseCaseHasItsExtensionsConditionsAndEndings() throws IOException {
        show("borrows");

        assertThat(browser.all("[data-figure=Listing]", TEXT).get(0))
                .containsSubsequence(
                        "extension 2a", "[amount > 300]", "resumes at step 1", "extension 2b", "ends in failure");
    }

    @Test
    void headingsStandTheRightWayUpAndKeepWhatTellsThemApart() throws IOException {
        show("headings");

        assertThat(browser.all(".matrix thead th > span", "textContent + ' ' + getComputedStyle(each).rotate"))
                .contains("東京都千代田区 none", "北京市朝阳区 none", "Reykjavík 180deg");
        assertThat(browser.all(".matrix tbody [title^=https]", TEXT))
                .satisfiesExactly(
                        url -> assertThat(url).contains("orders/open"),
                        url -> assertThat(url).contains("orders/paid"),
                        url -> assertThat(url).contains("refunds"))
                .allMatch(url -> url.length() < 40);
    }

    @Test
    void textsThatDifferOnlyInTheirMiddlesKeepThose() throws IOException {
        assertThat(browser.evaluate(
                                "shortenedApart(['north', 'south'].map(side => `${'a'.repeat(30)}/${side}/${'z'.repeat(30)}`)).join(' ')")
                        .getAsString())
                .matches("a+….*/north/.*…z+ a+….*/south/.*…z+");
    }

    @Test
    void nestedObjectsAreATreeOfPaths() throws IOException {
        show("order");

        assertThat(browser.all(".paths > ul > li > .part > code", TEXT))
                .containsExactlyInAnyOrder("shipTo", "lines", "coupon");
        assertThat(browser.all(".paths li li li code", "title")).containsExactly("lines[first].qty", "lines[last].qty");
        assertThat(labels("Paths"))
                .contains("lines[last].qty=99: passed")
                .filteredOn(label -> label.endsWith("failed"))
                .containsExactly("lines[first].qty=99: failed");
    }

    @Test
    void transitionsShowTheirData() throws IOException {
        show("cart");

        assertThat(labels("TransitionData"))
                .contains("Open -add(qty=1)-> Open: passed", "Open -pay(amount=500)-> Paid: failed");
        choose("Open → pay");
        assertThat(browser.all("#inspector .part .chip", TEXT))
                .contains("amount=500")
                .noneMatch(data -> data.contains("qty"));
    }

    @Test
    void valuesThatAreTooManyToCrossSaySo() throws IOException {
        show("crowded");

        assertThat(browser.all("[data-figure=Crosstab]", TEXT).get(0))
                .contains("With 68 values, it is too large to draw.");
    }

    @Test
    void guessesAreListedByParameter() throws IOException {
        show("guesses");

        assertThat(browser.all("[data-figure] th", TEXT)).containsExactly("valid count", "invalid count");
        assertThat(labels("Listing"))
                .filteredOn(label -> label.endsWith("failed"))
                .containsExactly("zero: failed");
    }

    @Test
    void handWrittenRowsHaveNumberLinesAndAMatrixOfClasses() throws IOException {
        show("Gallery$Dates.fees");

        assertThat(labels("NumberLines")).contains("total: 0..49: passed", "total=49: passed", "total=50: not run");
        // The row of GOLD and 49 breaks the constraint, and 60 stands for its class.
        assertThat(labels("Matrix"))
                .containsExactlyInAnyOrder(
                        "tier=BASIC, total=24: passed",
                        "tier=BASIC, total=74: not run",
                        "tier=SILVER, total=24: not run",
                        "tier=SILVER, total=74: passed",
                        "tier=GOLD, total=24: infeasible",
                        "tier=GOLD, total=74: not run");
    }
}
