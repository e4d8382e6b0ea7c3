package org.coverwright.internal.junit.discovery;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import org.coverwright.internal.junit.platform.JupiterIds;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.discovery.IterationSelector;
import org.junit.platform.engine.discovery.MethodSelector;
import org.junit.platform.engine.discovery.UniqueIdSelector;

/** The single invocations that a request selects by unique id or by iteration, as an IDE's rerun or a retry does. */
public final class InvocationPicks {

    public static final InvocationPicks NONE = new InvocationPicks(List.of());

    private final List<DiscoverySelector> selectors;
    private final Map<UniqueId, Set<Integer>> byTemplate = new HashMap<>();
    private final List<IterationSelector> iterations = new ArrayList<>();
    private final List<DiscoverySelector> others = new ArrayList<>();

    public InvocationPicks(List<DiscoverySelector> selectors) {
        this.selectors = selectors;
        for (DiscoverySelector selector : selectors) {
            if (selector instanceof IterationSelector iteration) {
                iterations.add(iteration);
            } else if (selector instanceof UniqueIdSelector byId && isInvocation(byId.getUniqueId())) {
                int number = Integer.parseInt(
                        byId.getUniqueId().getLastSegment().getValue().substring(1));
                byTemplate
                        .computeIfAbsent(byId.getUniqueId().removeLastSegment(), template -> new TreeSet<>())
                        .add(number - 1);
            } else {
                others.add(selector);
            }
        }
    }

    private static boolean isInvocation(UniqueId id) {
        return id.getLastSegment().getType().equals(JupiterIds.METHOD_INVOCATION)
                && id.getLastSegment().getValue().matches("#\\d{1,9}");
    }

    public boolean isEmpty() {
        return byTemplate.isEmpty() && iterations.isEmpty();
    }

    public List<DiscoverySelector> selectors() {
        return selectors;
    }

    /** The selectors that do not pick a single invocation. */
    public List<DiscoverySelector> otherSelectors() {
        return others;
    }

    /** The indexes, from 0, of the template's invocations that are picked. */
    public NavigableSet<Integer> indexesOf(UniqueId template, Class<?> testClass, Method method) {
        var indexes = new TreeSet<>(byTemplate.getOrDefault(template, Set.of()));
        for (IterationSelector iteration : iterations) {
            if (iteration.getParentSelector() instanceof MethodSelector parent
                    && parent.getClassName().equals(testClass.getName())
                    && parent.getMethodName().equals(method.getName())
                    && parent.getJavaMethod().equals(method)) {
                indexes.addAll(iteration.getIterationIndices());
            }
        }
        return indexes;
    }
}
