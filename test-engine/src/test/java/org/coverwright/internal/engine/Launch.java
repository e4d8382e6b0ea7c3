package org.coverwright.internal.engine;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.coverwright.Coverwright;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.EngineFilter;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** One discovery and run of fixtures in a launcher of its own, with what a tool would see of them. */
final class Launch implements TestExecutionListener {
    /** What the fixtures did, in order. */
    static final List<String> LOG = new CopyOnWriteArrayList<>();

    final List<TestIdentifier> announced = new ArrayList<>();
    final List<TestIdentifier> registered = new CopyOnWriteArrayList<>();
    final List<TestIdentifier> passed = new CopyOnWriteArrayList<>();
    final Map<TestIdentifier, Throwable> failed = Collections.synchronizedMap(new LinkedHashMap<>());
    final List<TestIdentifier> skipped = new CopyOnWriteArrayList<>();
    final List<TestIdentifier> ended = new CopyOnWriteArrayList<>();
    final List<String> entries = new CopyOnWriteArrayList<>();
    /** The ids of the engines whose roots have tests. */
    final List<String> engines = new ArrayList<>();

    List<String> log;
    String console;

    static LauncherDiscoveryRequestBuilder request(DiscoverySelector... selectors) {
        return LauncherDiscoveryRequestBuilder.request()
                .selectors(selectors)
                .configurationParameter("coverwright.report.dir", "target/runs/engine");
    }

    static LauncherDiscoveryRequestBuilder request(Class<?>... classes) {
        return request(Stream.of(classes).map(DiscoverySelectors::selectClass).toArray(DiscoverySelector[]::new));
    }

    static Launch of(Class<?>... classes) {
        return of(request(classes));
    }

    static Launch ofIds(String... ids) {
        return of(request(Stream.of(ids).map(DiscoverySelectors::selectUniqueId).toArray(DiscoverySelector[]::new)));
    }

    static Launch of(LauncherDiscoveryRequestBuilder request) {
        return of(request, LauncherConfig.DEFAULT);
    }

    static Launch of(LauncherDiscoveryRequestBuilder request, LauncherConfig config) {
        var launch = new Launch();
        LOG.clear();
        PrintStream original = System.out;
        var console = new ByteArrayOutputStream();
        System.setOut(new PrintStream(console, false, StandardCharsets.UTF_8));
        try {
            LauncherFactory.create(config).execute(request.build(), launch);
        } finally {
            System.setOut(original);
        }
        launch.log = List.copyOf(LOG);
        launch.console = console.toString(StandardCharsets.UTF_8);
        return launch;
    }

    /** The same request with our engine left out, which is what the engine must agree with. */
    static Launch underJupiter(LauncherDiscoveryRequestBuilder request) {
        return of(request.filters(EngineFilter.excludeEngines("coverwright")));
    }

    /** The lasting id of the method's case that has this name. */
    static String caseId(Class<?> fixture, String method, String name) {
        return Coverwright.design(fixture, method).cases().stream()
                .filter(each -> each.toString().equals(name))
                .findFirst()
                .orElseThrow()
                .id();
    }

    static List<String> names(Collection<TestIdentifier> tests) {
        return tests.stream().map(TestIdentifier::getDisplayName).toList();
    }

    static List<String> ids(Collection<TestIdentifier> tests) {
        return tests.stream().map(TestIdentifier::getUniqueId).toList();
    }

    @Override
    public void testPlanExecutionStarted(TestPlan plan) {
        plan.getRoots().forEach(root -> collect(root, plan));
        plan.getRoots().stream()
                .filter(root -> !plan.getChildren(root).isEmpty())
                .forEach(root ->
                        engines.add(root.getUniqueIdObject().getLastSegment().getValue()));
    }

    private void collect(TestIdentifier node, TestPlan plan) {
        if (node.isTest()) {
            announced.add(node);
        }
        plan.getChildren(node).forEach(child -> collect(child, plan));
    }

    @Override
    public void dynamicTestRegistered(TestIdentifier test) {
        registered.add(test);
    }

    @Override
    public void executionSkipped(TestIdentifier test, String reason) {
        skipped.add(test);
        ended.add(test);
    }

    @Override
    public void executionFinished(TestIdentifier test, TestExecutionResult result) {
        ended.add(test);
        if (result.getThrowable().isPresent()) {
            failed.put(test, result.getThrowable().get());
        } else if (test.isTest()) {
            passed.add(test);
        }
    }

    @Override
    public void reportingEntryPublished(TestIdentifier test, org.junit.platform.engine.reporting.ReportEntry entry) {
        entries.add(test.getUniqueId() + " " + entry.getKeyValuePairs());
    }
}
