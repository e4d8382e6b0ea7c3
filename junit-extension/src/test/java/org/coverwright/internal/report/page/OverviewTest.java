package org.coverwright.internal.report.page;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.coverwright.internal.util.DisplayText;
import org.junit.jupiter.api.Test;

/** The overview's ranks, filters and totals. Expected figures are added up from {@code coverage.json}. */
class OverviewTest extends GalleryPage {
    private static final String SHOP = "org.coverwright.internal.report.page.shop";

    private static long sum(String field, Predicate<JsonObject> methods) {
        return run.json().getAsJsonArray("tests").asList().stream()
                .map(JsonElement::getAsJsonObject)
                .filter(methods)
                .flatMap(test -> test.getAsJsonArray("coverage").asList().stream())
                .map(JsonElement::getAsJsonObject)
                .filter(kind -> !kind.has("required") || kind.get("required").getAsBoolean())
                .mapToLong(kind -> kind.get(field).getAsLong())
                .sum();
    }

    private static String percent(Predicate<JsonObject> methods) {
        return 100 * sum("passed", methods) / sum("total", methods) + "%";
    }

    private static List<Integer> percents() throws IOException {
        return browser.all(".entry .percent:not(:empty)", TEXT).stream()
                .map(text -> Integer.valueOf(text.replace("%", "")))
                .toList();
    }

    @Test
    void theRunEachPackageAndEachMethodHaveTheirTotals() throws IOException {
        assertThat(browser.all("#totals p", TEXT).get(0))
                .startsWith(percent(any -> true) + " " + DisplayText.count(sum("passed", any -> true)) + " of "
                        + DisplayText.count(sum("total", any -> true)) + " items passed")
                .contains("in " + run.json().getAsJsonArray("tests").size() + " methods", "1 method has no figures");
        assertThat(browser.all(".packages tr:has([value$=shop]) td", TEXT))
                .startsWith(percent(test -> test.get("class").getAsString().startsWith(SHOP)));
        assertThat(browser.all(".entry[data-key*='.checkout('] .percent", TEXT))
                .containsExactly(
                        percent(test -> test.get("method").getAsString().equals("checkout")));
    }

    @Test
    void itRanksByFailuresAndByCoverage() throws IOException {
        assertThat(browser.all(".entry.failed", "dataset.failures").stream()
                        .map(Integer::valueOf)
                        .toList())
                .isSortedAccordingTo(Comparator.reverseOrder());

        select("sort", "lowest");
        assertThat(percents()).hasSizeGreaterThan(30).isSorted().endsWith(100);
        select("sort", "highest");
        browser.reload();
        assertThat(percents()).isSortedAccordingTo(Comparator.reverseOrder());
    }

    @Test
    void itFiltersByCoverageByStatusAndByPackage() throws IOException {
        List<Integer> all = percents();
        select("below", "90");
        assertThat(percents())
                .isNotEmpty()
                .isEqualTo(all.stream().filter(each -> each < 90).toList());

        browser.click("#found button");
        browser.click(".packages [value$=shop]");
        browser.click("button.tile.failed");
        browser.reload();
        assertThat(browser.all(".entry a", TEXT)).containsExactlyInAnyOrder("ShopGallery.order", "ShopGallery.cart");
        browser.back();
        assertThat(browser.all(".entry a", TEXT)).hasSize(3);
    }

    @Test
    void aTableWithGapsIsNotFullyCovered() throws IOException {
        assertThat(browser.all(".entry.notRun a", TEXT)).contains("AwkwardGallery.unfinished");
        assertThat(browser.all(".entry[data-key*='.unfinished('] .percent", TEXT))
                .singleElement()
                .isNotEqualTo("100%");
    }
}
