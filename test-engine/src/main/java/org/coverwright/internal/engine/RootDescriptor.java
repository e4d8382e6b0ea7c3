package org.coverwright.internal.engine;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.coverwright.internal.junit.discovery.FailingTestDescriptor;
import org.coverwright.internal.junit.discovery.SelectedMethods.SelectedMethod;
import org.coverwright.internal.junit.plan.AnnouncedCases;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.ExecutionRequest;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.support.descriptor.EngineDescriptor;
import org.junit.platform.engine.support.descriptor.MethodSource;

/**
 * The engine's root. It holds Jupiter's descriptors while the launcher filters, prunes and lists them, and returns what
 * is left of them to Jupiter's root to have them run.
 */
final class RootDescriptor extends EngineDescriptor {
    private @Nullable JupiterTakeover takeover;

    /**
     * @param jupiterRoot the root that our own call to Jupiter gave, which the launcher never sees
     * @param announcedCases the extra configuration parameters of that root, which list the cases to run
     * @param methods the selected methods that have a technique, or lack one
     */
    record JupiterTakeover(
            JupiterDelegate jupiter,
            TestDescriptor jupiterRoot,
            Map<String, String> announcedCases,
            Set<SelectedMethod> methods,
            TakeoverClaim claim) {}

    RootDescriptor(UniqueId engineId) {
        super(engineId, "Coverwright");
    }

    void adopt(JupiterTakeover taken) {
        takeover = taken;
        DescriptorTrees.moveChildren(taken.jupiterRoot(), this);
    }

    // The launcher calls this after all filters, and before it prunes our children.
    @Override
    public void prune() {
        JupiterTakeover taken = takeover;
        if (taken != null && !taken.claim().settle()) {
            giveBack(taken);
        }
    }

    /**
     * Leaves all tests to Jupiter's own tree, and keeps only the failing tests for methods that Jupiter would ignore.
     */
    private void giveBack(JupiterTakeover taken) {
        Set<TestSource> failing = getDescendants().stream()
                .filter(FailingTestDescriptor.class::isInstance)
                .flatMap(descriptor -> descriptor.getSource().stream())
                .collect(Collectors.toSet());
        var methods = new LinkedHashSet<>(taken.methods());
        methods.removeIf(each -> !failing.contains(MethodSource.from(each.testClass(), each.method())));
        takeover = null;
        DescriptorTrees.removeChildren(this);
        FailingTestDescriptor.addUnrunnable(this, methods);
    }

    void execute(ExecutionRequest request) {
        JupiterTakeover taken = takeover;
        if (taken == null || getChildren().isEmpty()) {
            FailingTestDescriptor.report(this, request.getEngineExecutionListener());
            return;
        }
        List<ExpandedMethod> expanded = new ArrayList<>();
        DescriptorTrees.moveChildren(this, taken.jupiterRoot());
        DescriptorTrees.replaceUnder(taken.jupiterRoot(), node -> {
            if (node instanceof ExpandedMethod method) {
                expanded.add(method);
                return method.template();
            }
            return node;
        });
        for (ExpandedMethod method : expanded) {
            List<String> entries =
                    method.cases().stream().map(CaseDescriptor::announcement).toList();
            taken.announcedCases().put(AnnouncedCases.KEY_PREFIX + method.getUniqueId(), AnnouncedCases.value(entries));
        }
        var relay = new EventRelay(this, taken.jupiterRoot(), expanded, request.getEngineExecutionListener());
        taken.jupiter().execute(request, taken.jupiterRoot(), relay);
    }
}
