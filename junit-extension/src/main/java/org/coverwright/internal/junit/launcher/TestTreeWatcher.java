package org.coverwright.internal.junit.launcher;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.coverwright.internal.junit.discovery.ClassTemplateMembers;
import org.coverwright.internal.junit.platform.JupiterIds;
import org.coverwright.internal.junit.platform.JupiterVersion;
import org.coverwright.internal.junit.session.UnstartedTests;
import org.coverwright.internal.junit.settings.RunSettings;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.FilterResult;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.launcher.LauncherDiscoveryListener;
import org.junit.platform.launcher.LauncherDiscoveryRequest;
import org.junit.platform.launcher.PostDiscoveryFilter;

/**
 * Prepares Jupiter's tree for tests that never start: it notes the {@link ClassTemplateMembers}, and adds a {@link
 * MinimumCheck} where a minimum is asked for. It filters nothing. Only a filter is shown the tree, and only a listener
 * learns when the other filters have done, so the launcher makes one of these for each role.
 */
public final class TestTreeWatcher implements PostDiscoveryFilter, LauncherDiscoveryListener {
    private static final FilterResult INCLUDED = FilterResult.included(null);
    private static final List<String> ENGINES = List.of(JupiterIds.ENGINE, "coverwright");
    private static final ThreadLocal<@Nullable ObservedTree> SEEN = new ThreadLocal<>();

    private record ObservedTree(List<TestDescriptor> roots, ClassTemplateMembers templates) {}

    @Override
    public FilterResult apply(TestDescriptor node) {
        if (!JupiterVersion.isSupported()) {
            return INCLUDED;
        }
        UniqueId id = node.getUniqueId();
        if (JupiterIds.isEngine(id) && ENGINES.contains(id.getLastSegment().getValue())) {
            seen().roots().add(node);
        } else if (JupiterIds.isClassTemplate(id)) {
            seen().templates().noteBeforePruning(node);
        }
        return INCLUDED;
    }

    private static ObservedTree seen() {
        ObservedTree seen = SEEN.get();
        if (seen == null) {
            seen = new ObservedTree(new ArrayList<>(), new ClassTemplateMembers());
            SEEN.set(seen);
        }
        return seen;
    }

    @Override
    public void launcherDiscoveryFinished(LauncherDiscoveryRequest request) {
        if (!JupiterVersion.isSupported()) {
            return;
        }
        ObservedTree seen = seen();
        SEEN.remove();
        seen.templates().remember();
        boolean hasMinimum =
                RunSettings.of(request.getConfigurationParameters()).hasMinimum();
        Predicate<TestSource> checked = source -> UnstartedTests.isHeldToMinimum(source, hasMinimum);
        for (TestDescriptor root : seen.roots()) {
            root.getChildren().stream()
                    .filter(child -> containsMatch(child, checked, seen.templates()))
                    .findFirst()
                    .ifPresent(child ->
                            root.addChild(new MinimumCheck(child.getUniqueId().removeLastSegment())));
        }
    }

    // Classes are judged whole, since finding the method of each test would slow a suite that does not use us.
    private static boolean containsMatch(TestDescriptor node, Predicate<TestSource> checked, ClassTemplateMembers templates) {
        return node.getSource().filter(checked).isPresent()
                || templates.childrenOf(node).stream()
                        .anyMatch(child -> child.isContainer() && containsMatch(child, checked, templates));
    }
}
