package org.coverwright.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.platform.commons.support.HierarchyTraversalMode;
import org.junit.platform.commons.support.ReflectionSupport;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/**
 * Runs fixture classes in a launcher of their own, as a build would, and keeps what a user would see. A fixture is a
 * static nested class, which Surefire does not run by itself.
 */
public record Run(List<Outcome> outcomes, String console, Path reportDir) {

    /** A test that ended, or a container that did not succeed. */
    public record Outcome(String name, TestExecutionResult.Status status, Throwable thrown) {}

    /** @param settings keys and values in turn */
    public static Run of(Class<?> fixture, String... settings) {
        return of(List.of(DiscoverySelectors.selectClass(fixture)), settings);
    }

    public static Run of(Class<?> fixture, Method method, String... settings) {
        return of(List.of(DiscoverySelectors.selectMethod(fixture, method)), settings);
    }

    public static Run ofMethod(Class<?> fixture, String method, String... settings) {
        return of(
                fixture,
                ReflectionSupport.findMethods(
                                fixture, each -> each.getName().equals(method), HierarchyTraversalMode.BOTTOM_UP)
                        .get(0),
                settings);
    }

    public static Run of(List<? extends DiscoverySelector> selectors, String... settings) {
        Map<String, String> parameters = pairs(settings);
        parameters.putIfAbsent("coverwright.report.dir", "target/runs/" + UUID.randomUUID());
        var outcomes = new CopyOnWriteArrayList<Outcome>();
        var listener = new TestExecutionListener() {
            @Override
            public void executionFinished(TestIdentifier test, TestExecutionResult result) {
                if (test.isTest() || result.getThrowable().isPresent()) {
                    outcomes.add(new Outcome(
                            test.getDisplayName(),
                            result.getStatus(),
                            result.getThrowable().orElse(null)));
                }
            }
        };
        var console = new ByteArrayOutputStream();
        PrintStream original = System.out;
        System.setOut(new PrintStream(console, true, StandardCharsets.UTF_8));
        try {
            LauncherFactory.create()
                    .execute(
                            LauncherDiscoveryRequestBuilder.request()
                                    .selectors(selectors)
                                    .configurationParameters(parameters)
                                    .build(),
                            listener);
        } finally {
            System.setOut(original);
        }
        return new Run(
                outcomes, console.toString(StandardCharsets.UTF_8), Path.of(parameters.get("coverwright.report.dir")));
    }

    static Map<String, String> pairs(String... keysAndValues) {
        var map = new HashMap<String, String>();
        for (int i = 0; i < keysAndValues.length; i += 2) {
            map.put(keysAndValues[i], keysAndValues[i + 1]);
        }
        return map;
    }

    /** The names of the tests that passed. */
    public List<String> passed() {
        return with(TestExecutionResult.Status.SUCCESSFUL).map(Outcome::name).toList();
    }

    public List<Throwable> failures() {
        return with(TestExecutionResult.Status.FAILED).map(Outcome::thrown).toList();
    }

    public List<Throwable> aborts() {
        return with(TestExecutionResult.Status.ABORTED).map(Outcome::thrown).toList();
    }

    private Stream<Outcome> with(TestExecutionResult.Status status) {
        return outcomes.stream().filter(outcome -> outcome.status() == status);
    }

    public String file(String name) {
        try {
            return Files.readString(reportDir.resolve(name));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public JsonObject json() {
        return JsonParser.parseString(file("coverage.json")).getAsJsonObject();
    }

    /** A method's entry in coverage.json. */
    public JsonObject test(String method) {
        return only(json(), "tests", "method", method);
    }

    /** A criterion's figures in coverage.json, as {@code total=9 passed=9 failed=0 notRun=0 undecided=0 infeasible=3}. */
    public String coverage(String method, String kind) {
        JsonObject figures = only(test(method), "coverage", "kind", kind);
        return Stream.of("total", "passed", "failed", "notRun", "undecided", "infeasible")
                .map(field -> field + "=" + figures.get(field))
                .collect(Collectors.joining(" "));
    }

    /** A method's side measures in coverage.json, as {@code 9/27 3-tuples}. */
    public List<String> sideMeasures(String method) {
        return test(method).getAsJsonArray("sideMeasures").asList().stream()
                .map(JsonElement::getAsJsonObject)
                .map(side -> side.get("reached") + "/" + side.get("total") + " "
                        + side.get("kind").getAsString())
                .toList();
    }

    /** The side measures that were left out, as {@code 3-tuples (too many)}. */
    public List<String> notMeasured(String method) {
        return test(method).getAsJsonArray("notMeasured").asList().stream()
                .map(JsonElement::getAsJsonObject)
                .map(each -> each.get("kind").getAsString() + " ("
                        + each.get("reason").getAsString() + ")")
                .toList();
    }

    private static JsonObject only(JsonObject parent, String array, String field, String value) {
        List<JsonObject> found = parent.getAsJsonArray(array).asList().stream()
                .map(JsonElement::getAsJsonObject)
                .filter(each -> each.get(field).getAsString().equals(value))
                .toList();
        assertThat(found).as("%s with %s %s in %s", array, field, value, parent).hasSize(1);
        return found.get(0);
    }
}
