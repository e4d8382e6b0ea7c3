package org.coverwright.internal.report.page;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import org.coverwright.internal.util.DisplayText;
import org.junit.jupiter.api.Test;

/** The page unpacks names, items and links by itself, and must arrive at what {@code coverage.json} says. */
class PageFiguresTest extends GalleryPage {

    private static List<JsonObject> objects(JsonObject parent, String name) {
        return parent.getAsJsonArray(name).asList().stream()
                .map(JsonElement::getAsJsonObject)
                .toList();
    }

    private static List<String> strings(JsonElement array) {
        return array.getAsJsonArray().asList().stream()
                .map(JsonElement::getAsString)
                .toList();
    }

    private static JsonElement ofOpenMethod(String expression) throws IOException {
        return browser.evaluate("(method => " + expression + ")(new Method(dataOf(opened)))");
    }

    @Test
    void everyCountItemAndCaseIsThatOfTheJson() throws IOException {
        for (JsonObject test : objects(run.json(), "tests")) {
            if (!test.has("error")) {
                show(test.get("class").getAsString().replaceFirst(".*\\.", "") + "."
                        + test.get("method").getAsString());
                checkCases(objects(test, "cases"));
                for (JsonObject kind : objects(test, "coverage")) {
                    checkItems(kind);
                }
            }
        }
    }

    private static void checkCases(List<JsonObject> cases) throws IOException {
        List<String> shown =
                strings(ofOpenMethod("method.cases.map(each => `${each.id} ${each.status} ${each.name}`)"));
        assertThat(shown).hasSameSizeAs(cases);
        for (int i = 0; i < cases.size(); i++) {
            JsonObject each = cases.get(i);
            String whole = each.get("id").getAsString() + " "
                    + each.get("status").getAsString().replace("knownFailure", "known") + " "
                    + each.get("name").getAsString();
            String uncut = whole.replaceFirst("\\.{3}( #\\w{12})?$", "");
            assertThat(shown.get(i)).matches(Pattern.quote(uncut) + (uncut.equals(whole) ? "" : ".+"));
        }
    }

    private static void checkItems(JsonObject kind) throws IOException {
        String name = kind.get("kind").getAsString();
        String criterion = "method.criterion(" + Browser.literal(name) + ")";
        int passed = kind.get("passed").getAsInt();
        if (kind.get("total").getAsInt() > 0) {
            assertThat(browser.all("#view .tile", TEXT))
                    .anyMatch(tile -> tile.startsWith(DisplayText.count(passed) + " / "
                            + DisplayText.count(kind.get("total").getAsInt()) + " passed" + name));
        }
        for (String status : List.of("failed", "notRun")) {
            assertThat(strings(ofOpenMethod(
                            "[" + (status.equals("failed") ? "'failed', 'known'" : "'notRun'") + "].flatMap(each => "
                                    + criterion + ".listed(each)).map(item => " + criterion + ".describe(item))")))
                    .isEqualTo(strings(kind.get(status + "Items")));
        }
        assertThat(ofOpenMethod("growthOf(" + criterion + ").at(-1)").getAsInt())
                .as("the end of the curve of " + name)
                .isEqualTo(passed + kind.get("failed").getAsInt());
    }

    @Test
    void aTupleHasTheValidCasesThatHaveItsValues() throws IOException {
        List<JsonObject> cases = objects(run.test("triples"), "cases");
        show("triples");
        JsonObject found = ofOpenMethod("""
                (triples => Object.fromEntries(upTo(triples.total).map(item =>
                  [triples.describe(item), triples.casesOf(item).map(each => each.id)])))(method.criterion('3-tuples'))""").getAsJsonObject();

        // Of 4 * 3 * 3 + 4 * 3 * 2 * 2 + 3 * 3 * 2 triples, Safari away from the Mac rules out 2 * (3 + 2).
        assertThat(found.size()).isEqualTo(92);
        found.asMap()
                .forEach((triple, ids) -> assertThat(strings(ids))
                        .isNotEmpty()
                        .isEqualTo(cases.stream()
                                .filter(each -> each.get("valid").getAsBoolean())
                                .filter(each -> List.of(
                                                each.get("name").getAsString().split(", ", -1))
                                        .containsAll(List.of(triple.split(", ", -1))))
                                .map(each -> each.get("id").getAsString())
                                .toList()));
    }
}
