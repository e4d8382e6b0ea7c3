package org.coverwright.internal.junit.classes;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.coverwright.internal.junit.plan.ClassTechniques;
import org.coverwright.internal.junit.platform.JupiterIds;
import org.coverwright.internal.junit.settings.RunSettings;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.launcher.TestIdentifier;

/**
 * Tracks the classes with a technique in one session. A launcher listener feeds it, because no extension sees every
 * result within an invocation: those of dynamic tests, of a nested class's set-up, and of the invocation's own
 * callbacks.
 */
public final class ClassRuns {
    private static final String INVOCATION_SEGMENT = "/[" + JupiterIds.CLASS_INVOCATION + ":";

    private final Map<String, ClassRun> runs = new ConcurrentHashMap<>();
    private final Map<String, ClassInvocation> invocations = new ConcurrentHashMap<>();

    /**
     * An invocation of a class with a technique.
     *
     * @param generated empty for a row that another argument source gave
     * @param generatedBefore how many cases came before it, which depends on the shard
     */
    record ClassInvocation(Optional<ClassCase> generated, int generatedBefore) {}

    public void started(TestIdentifier node) {
        if (JupiterIds.isClassTemplate(node.getUniqueIdObject())
                && node.getSource().orElse(null) instanceof ClassSource source
                && ClassTechniques.annotatedType(source.getJavaClass()).isPresent()) {
            runs.put(node.getUniqueId(), new ClassRun());
        }
    }

    public void registered(TestIdentifier node) {
        if (JupiterIds.isClassInvocation(node.getUniqueIdObject())) {
            node.getParentId().flatMap(this::of).ifPresent(run -> {
                Optional<ClassCase> generated = run.take();
                generated.ifPresent(ClassCase::select);
                invocations.put(node.getUniqueId(), new ClassInvocation(generated, run.offered()));
            });
        }
    }

    public void finished(TestIdentifier node, TestExecutionResult result) {
        if (invocations.isEmpty()) {
            return;
        }
        casesAround(node.getUniqueId()).forEach(each -> each.count(result, node.isTest()));
        invocation(node.getUniqueId()).flatMap(ClassInvocation::generated).ifPresent(ClassCase::end);
    }

    /** Whether any class has been invoked with a case. Asking first saves writing out each test's unique id. */
    public boolean hasInvocations() {
        return !invocations.isEmpty();
    }

    /** The run of the class template with this unique id. */
    public Optional<ClassRun> of(String templateId) {
        return Optional.ofNullable(runs.get(templateId));
    }

    Optional<ClassInvocation> invocation(String uniqueId) {
        return Optional.ofNullable(invocations.get(uniqueId));
    }

    /** The class cases that a node is or runs in, outermost first. */
    public List<ClassCase> casesAround(String uniqueId) {
        return invocationsAround(uniqueId).stream()
                .flatMap(invocation -> invocation.generated().stream())
                .toList();
    }

    private List<ClassInvocation> invocationsAround(String uniqueId) {
        var found = new ArrayList<ClassInvocation>();
        for (int at = uniqueId.indexOf(INVOCATION_SEGMENT);
                at >= 0;
                at = uniqueId.indexOf(INVOCATION_SEGMENT, at + 1)) {
            invocation(uniqueId.substring(0, uniqueId.indexOf(']', at) + 1)).ifPresent(found::add);
        }
        return found;
    }

    /**
     * The settings that apply to a node. An invocation of a class with a technique belongs to one shard as a whole, so
     * its contents are not sharded again. Ids that select the class's own cases are removed from {@code
     * coverwright.case}.
     */
    public RunSettings settingsAt(String uniqueId, RunSettings settings) {
        if (!settings.mayExcludeCases() || invocationsAround(uniqueId).isEmpty()) {
            return settings;
        }
        var ids = new LinkedHashSet<>(settings.caseIds());
        casesAround(uniqueId).forEach(each -> each.plan().namedCases().ids().forEach(ids::remove));
        return settings.unshardedWithCases(ids);
    }
}
