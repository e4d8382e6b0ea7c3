package org.coverwright.internal.engine;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.coverwright.internal.junit.discovery.FailingTestDescriptor;
import org.coverwright.internal.junit.discovery.InvocationPicks;
import org.coverwright.internal.junit.discovery.SelectedMethods;
import org.coverwright.internal.junit.discovery.SelectedMethods.SelectedMethod;
import org.coverwright.internal.junit.settings.RunSettings;
import org.coverwright.internal.parameter.method.TechniqueAnnotations;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.EngineDiscoveryListener;
import org.junit.platform.engine.EngineDiscoveryRequest;
import org.junit.platform.engine.SelectorResolutionResult;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestEngine;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.discovery.UniqueIdSelector;
import org.junit.platform.engine.support.descriptor.MethodSource;

/** Decides what part the engine takes in one request, and builds its tree. */
final class EngineDiscovery {
    private final EngineDiscoveryRequest request;
    private final UniqueId engineId;
    private final List<DiscoverySelector> selectors = new ArrayList<>();
    private final List<DiscoverySelector> unrunnable = new ArrayList<>();
    private final Set<String> classesOfIds = new HashSet<>();

    EngineDiscovery(EngineDiscoveryRequest request, UniqueId engineId) {
        this.request = request;
        this.engineId = engineId;
        UniqueId jupiterId = JupiterDelegate.idBeside(engineId);
        for (DiscoverySelector selector : request.getSelectorsByType(DiscoverySelector.class)) {
            if (selector instanceof UniqueIdSelector byId) {
                addId(byId, jupiterId);
            } else {
                selectors.add(selector);
            }
        }
    }

    private void addId(UniqueIdSelector selector, UniqueId jupiterId) {
        UniqueId id = selector.getUniqueId();
        int depth = jupiterId.getSegments().size();
        if (id.hasPrefix(engineId)
                && !SelectedMethods.of(List.of(selector), request).isEmpty()) {
            unrunnable.add(selector);
        } else if (id.hasPrefix(jupiterId) && id.getSegments().size() > depth) {
            selectors.add(selector);
            classesOfIds.add(id.getSegments().get(depth).getValue());
        } else if (id.hasPrefix(engineId) && !id.equals(engineId)) {
            // No test has an id under our engine's. Unless the launcher is told, the run would pass with no test.
            request.getDiscoveryListener().selectorProcessed(engineId, selector, SelectorResolutionResult.unresolved());
        }
    }

    /** @param jupiterEngine is asked only if the request has a method with a technique */
    RootDescriptor run(Supplier<TestEngine> jupiterEngine) {
        var root = new RootDescriptor(engineId);
        var searched = new ArrayList<>(selectors);
        searched.addAll(unrunnable);
        Set<SelectedMethod> methods = SelectedMethods.of(searched, request);
        if (methods.isEmpty() && !idsMayNameTechniques()) {
            return root;
        }
        var jupiter = new JupiterDelegate(jupiterEngine.get(), JupiterDelegate.idBeside(engineId));
        boolean jupiterExcluded = !jupiter.takesPartIn(request);
        // In a suite, the launcher rejects two tests with one id before any filter runs, so Jupiter runs every case.
        if (jupiterExcluded || (engineId.getSegments().size() == 1 && canDelegate())) {
            takeOver(root, jupiter, methods, jupiterExcluded);
        } else {
            FailingTestDescriptor.addUnrunnable(root, methods);
        }
        return root;
    }

    private boolean idsMayNameTechniques() {
        List<DiscoverySelector> classes = classesOfIds.stream()
                .filter(name -> !name.isBlank())
                .<DiscoverySelector>map(DiscoverySelectors::selectClass)
                .toList();
        return !SelectedMethods.of(classes, request).isEmpty();
    }

    private static boolean canDelegate() {
        try {
            return DelegatedRequest.isUsable();
        } catch (LinkageError e) {
            return false;
        }
    }

    /**
     * Takes all of the request's Jupiter tests, not only ours: two Jupiter runs would open root resources twice, split
     * the order of classes and call {@code @BeforeAll} twice.
     */
    private void takeOver(
            RootDescriptor root, JupiterDelegate jupiter, Set<SelectedMethod> methods, boolean jupiterExcluded) {
        var announcedCases = new HashMap<String, String>();
        TestDescriptor tree =
                jupiter.discover(request, selectors, new DiscoveryIssueRelay(request, jupiterExcluded), announcedCases);
        if (methods.isEmpty() && tree.getDescendants().stream().noneMatch(EngineDiscovery::hasTechnique)) {
            return; // The ids name only plain tests.
        }
        if (jupiterExcluded) {
            dropPlainTests(tree);
        }
        FailingTestDescriptor.addUnrunnable(tree, methods);
        var picks = new InvocationPicks(selectors);
        new CaseListing(RunSettings.of(request.getConfigurationParameters()), picks, whollySelected(jupiter, picks))
                .expandUnder(tree);
        root.adopt(new RootDescriptor.JupiterTakeover(
                jupiter,
                tree,
                announcedCases,
                methods,
                jupiterExcluded ? TakeoverClaim.unopposed() : TakeoverClaim.open()));
    }

    /** The ids that other selectors select as a whole. Picking one invocation of such a method excludes no other. */
    private Set<UniqueId> whollySelected(JupiterDelegate jupiter, InvocationPicks picks) {
        var ids = new HashSet<UniqueId>();
        if (!picks.isEmpty() && !picks.otherSelectors().isEmpty()) {
            jupiter.discover(request, picks.otherSelectors(), EngineDiscoveryListener.NOOP, Map.of())
                    .accept(descriptor -> ids.add(descriptor.getUniqueId()));
        }
        return ids;
    }

    private static boolean hasTechnique(TestDescriptor node) {
        return node.getSource().orElse(null) instanceof MethodSource method
                && !TechniqueAnnotations.on(method.getJavaMethod()).isEmpty();
    }

    /** Removes the methods without a technique, which a request that excludes Jupiter does not want to run. */
    private static void dropPlainTests(TestDescriptor node) {
        if (node.getSource().orElse(null) instanceof MethodSource && !hasTechnique(node)) {
            node.removeFromHierarchy();
        }
        List.copyOf(node.getChildren()).forEach(EngineDiscovery::dropPlainTests);
    }
}
