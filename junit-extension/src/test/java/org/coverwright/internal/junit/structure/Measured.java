package org.coverwright.internal.junit.structure;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.coverwright.testing.Run;

/** A class's entry under {@code structure} in coverage.json. */
record Measured(JsonObject json) {

    static List<Measured> all(Run run) {
        return objects(run.json(), "structure").stream().map(Measured::new).toList();
    }

    static Measured of(Run run, Class<?> type) {
        List<Measured> found = all(run).stream()
                .filter(each -> each.name().equals(type.getName()))
                .toList();
        assertThat(found).as(run.console()).hasSize(1);
        return found.get(0);
    }

    private static List<JsonObject> objects(JsonObject parent, String array) {
        return parent.getAsJsonArray(array).asList().stream()
                .map(JsonElement::getAsJsonObject)
                .toList();
    }

    String name() {
        return json.get("class").getAsString();
    }

    /** {@code 3/4}. */
    String ratio(String kind) {
        return objects(json, "coverage").stream()
                .filter(each -> each.get("kind").getAsString().equals(kind))
                .map(each -> each.get("covered") + "/" + each.get("total"))
                .findFirst()
                .orElse("no figure");
    }

    /** One field of each case, as JSON text, by the case's name. */
    Map<String, String> cases(String field) {
        var cases = new LinkedHashMap<String, String>();
        objects(json, "cases")
                .forEach(each -> cases.put(
                        each.get("name").getAsString(), each.get(field).toString()));
        return cases;
    }

    String unattributedLines() {
        return json.getAsJsonObject("unattributed").get("lines").toString();
    }

    List<String> reasons() {
        return objects(json, "notMeasured").stream()
                .map(each -> each.get("reason").getAsString())
                .toList();
    }
}
