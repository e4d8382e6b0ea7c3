package org.coverwright.internal.junit.launcher;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.coverwright.internal.junit.discovery.ClassTemplateMembers;
import org.coverwright.internal.junit.platform.JupiterIds;
import org.coverwright.internal.junit.platform.JupiterVersion;
import org.coverwright.internal.junit.session.UnstartedTests;
import org.coverwright.internal.junit.settings.RunSettings;
import org.junit.platform.engine.FilterResult;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.launcher.LauncherDiscoveryListener;
import org.junit.platform.launcher.LauncherDiscoveryRequest;
import org.junit.platform.launcher.PostDiscoveryFilter;

/**
 * Prepares Jupiter's tree for tests that never start: it notes the {@link ClassTemplateMembers}, and adds a {@link
 * MinimumCheck} where a minimum applies. It excludes nothing. Only a filter is shown the tree, and only a listener
 * learns when all filters have run, so the launcher creates one instance for each role.
 */
public final class TestTreeWatcher implements PostDiscoveryFilter, LauncherDiscoveryListener {
    private static final FilterResult INCLUDED = FilterResult.included(null);
    // Lasts for one discovery, and passes the tree from the filter instance to the listener instance.
    private static final ThreadLocal<ObservedTree> SEEN =
            ThreadLocal.withInitial(() -> new ObservedTree(new ArrayList<>(), new ClassTemplateMembers()));

    private record ObservedTree(List<TestDescriptor> roots, ClassTemplateMembers templates) {}

    @Override
    public FilterResult apply(TestDescriptor node) {
        if (!JupiterVersion.isSupported()) {
            return INCLUDED;
        }
        UniqueId id = node.getUniqueId();
        if (JupiterIds.isEngine(id) && id.getLastSegment().getValue().equals(JupiterIds.ENGINE)) {
            SEEN.get().roots().add(node);
        } else if (JupiterIds.isClassTemplate(id)) {
            SEEN.get().templates().noteBeforePruning(node);
        }
        return INCLUDED;
    }

    @Override
    public void launcherDiscoveryFinished(LauncherDiscoveryRequest request) {
        if (!JupiterVersion.isSupported()) {
            return;
        }
        ObservedTree seen = SEEN.get();
        SEEN.remove();
        seen.templates().remember();
        boolean hasMinimum =
                RunSettings.of(request.getConfigurationParameters()).hasMinimum();
        Predicate<TestSource> checked = source -> UnstartedTests.isHeldToMinimum(source, hasMinimum);
        for (TestDescriptor root : seen.roots()) {
            if (containsMatch(root, checked, seen.templates())) {
                root.addChild(new MinimumCheck(root.getUniqueId()));
            }
        }
    }

    // Whole classes are checked, since finding the method of each test would slow a suite that does not use us.
    private static boolean containsMatch(
            TestDescriptor node, Predicate<TestSource> checked, ClassTemplateMembers templates) {
        return node.getSource().filter(checked).isPresent()
                || templates.childrenOf(node).stream()
                        .anyMatch(child -> child.isContainer() && containsMatch(child, checked, templates));
    }
}
