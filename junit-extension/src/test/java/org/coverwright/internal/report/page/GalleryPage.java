package org.coverwright.internal.report.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.coverwright.internal.report.page.shop.ShopGallery;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.platform.engine.discovery.DiscoverySelectors;

/** Opens the gallery's page in Chromium, and fails any test in which the page complains or fetches something. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
abstract class GalleryPage {
    static final String LABEL = "ariaLabel";
    static final String TEXT = "textContent";

    static Browser browser;
    static Run run;
    static Path page;

    @BeforeAll
    static void start(@TempDir Path profile) throws IOException {
        browser = new Browser(profile);
        if (run == null) {
            run = Run.of(List.of(
                    DiscoverySelectors.selectClass(Gallery.class),
                    DiscoverySelectors.selectClass(AwkwardGallery.class),
                    DiscoverySelectors.selectClass(ShopGallery.class),
                    DiscoverySelectors.selectClass(Gallery.Dates.class),
                    DiscoverySelectors.selectClass(Gallery.Measured.class)));
        }
        page = run.reportDir().resolve("index.html").toAbsolutePath();
    }

    @AfterAll
    static void stop() throws IOException {
        if (browser != null) {
            browser.close();
            browser = null;
        }
    }

    @BeforeEach
    void load() throws IOException {
        browser.complaints.clear();
        browser.requests.clear();
        browser.open(page);
    }

    @AfterEach
    void nothingWentWrongAndNothingWasFetched() throws IOException {
        browser.evaluate("0");
        assertThat(browser.complaints).isEmpty();
        assertThat(browser.requests).containsOnly(page.toUri().toString());
    }

    static void show(String name) throws IOException {
        browser.click(".entry a[title$='." + name + "'], .entry a[title*='." + name + "(']");
        browser.await("document.querySelector('#view h1')?.textContent.endsWith('" + name + "')");
    }

    static List<String> labels(String figure) throws IOException {
        return browser.all("[data-figure=" + figure + "] button[aria-label]", LABEL);
    }

    static void choose(String label) throws IOException {
        browser.click("#view button[aria-label^='" + label + "']");
    }

    static void select(String menu, String value) throws IOException {
        browser.evaluate(
                "(menu => { menu.value = " + Browser.literal(value) + "; menu.dispatchEvent(new Event('change')); })"
                        + "(document.querySelector('select[name=" + menu + "]'))");
    }

    static String focused(String property) throws IOException {
        return browser.evaluate("document.activeElement." + property).getAsString();
    }

    static String panel() throws IOException {
        return browser.all("#inspector", TEXT).get(0);
    }
}
