package org.coverwright.internal.junit.session;

import java.lang.reflect.Method;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import org.coverwright.ModelException;
import org.coverwright.internal.junit.build.BuildTool;
import org.coverwright.internal.junit.build.RunExtent;
import org.coverwright.internal.junit.discovery.SelectionListener;
import org.coverwright.internal.junit.plan.MethodPlan;
import org.coverwright.internal.junit.plan.MethodPlanCache;
import org.coverwright.internal.junit.platform.JupiterIds;
import org.coverwright.internal.junit.platform.StoreResource;
import org.coverwright.internal.junit.platform.TestNodes;
import org.coverwright.internal.junit.settings.RunSettings;
import org.coverwright.internal.parameter.method.TechniqueAnnotations;
import org.coverwright.internal.util.DisplayText;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.PostDiscoveryFilter;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;

/**
 * Fails a run in which an id of {@code coverwright.case} matches no case, since that run would pass without testing
 * what was asked for. Each {@link ReportingSession} has one.
 *
 * <p>The check is made when Jupiter's run ends. A fork has seen only some of the run's classes by then, so it designs
 * the others in advance, and waits for the forks that run those which cannot be. {@link RunExtent} says which classes
 * those are, and {@link CaseIdLedger} keeps what the forks have found. An id that may be elsewhere fails nothing.
 */
public final class CaseIdCheck {
    // Named by a string, so that a copy of Coverwright in another class loader shares it.
    private static final ExtensionContext.Namespace NAMESPACE = ExtensionContext.Namespace.create(RunSettings.CASE);

    private final Set<String> matched = ConcurrentHashMap.newKeySet();
    private final Set<String> plannedClasses = ConcurrentHashMap.newKeySet();
    private final Set<UniqueId> unfinished = ConcurrentHashMap.newKeySet();
    private volatile List<PostDiscoveryFilter> filters = List.of();
    private volatile boolean undecidable;

    /** Schedules the check for the end of this context's Jupiter run, if {@code coverwright.case} is set. */
    @SuppressWarnings("unchecked")
    public // Only this method puts anything under these keys.
    static void schedule(ExtensionContext context) {
        RunSettings settings = ReportingSession.settingsOf(context);
        if (!settings.hasCaseIds()) {
            return;
        }
        ReportingSession session = ReportingSession.of(context);
        CaseIdCheck check = session.caseIds();
        Class<?> testClass = context.getRequiredTestClass();
        ExtensionContext.Store store = context.getRoot().getStore(NAMESPACE);
        var matchesOfAllCopies =
                (List<Set<String>>) store.getOrComputeIfAbsent("matches", key -> new CopyOnWriteArrayList<>());
        store.getOrComputeIfAbsent(check, key -> {
            matchesOfAllCopies.add(check.matched);
            return (StoreResource) () -> {
                matchesOfAllCopies.forEach(check.matched::addAll);
                check.verify(session, testClass, settings);
            };
        });
    }

    public void planStarted(TestPlan plan) {
        filters = SelectionListener.filtersOf(plan);
        for (TestIdentifier node : TestNodes.all(plan).toList()) {
            if (node.getSource().orElse(null) instanceof ClassSource source) {
                plannedClasses.add(source.getClassName());
                // Each suite has a Jupiter run of its own, and a later one may have the case.
                if (node.getUniqueIdObject().getLastSegment().getType().matches("class(-template)?")
                        && mayHaveCases(node, plan)) {
                    unfinished.add(node.getUniqueIdObject());
                }
            }
        }
    }

    public void finished(TestIdentifier node) {
        unfinished.remove(node.getUniqueIdObject());
    }

    public void designed(MethodPlan plan, RunSettings settings) {
        Set<String> wanted = settings.caseIds();
        if (!wanted.isEmpty()) {
            plan.namedCases().ids().stream().filter(wanted::contains).forEach(matched::add);
        }
    }

    /** Disables the check: a faulty model has failed the run already, and may be why an id has no case. */
    void designFailed() {
        undecidable = true;
    }

    private void verify(ReportingSession session, Class<?> testClass, RunSettings settings) {
        if (undecidable || !unfinished.isEmpty()) {
            return;
        }
        boolean seesWholeRun = session.isNested() || !BuildTool.spansSessions();
        Set<String> unknown =
                CaseIdLedger.update(seesWholeRun ? Optional.empty() : RunExtent.sharedFolder(), ledger -> {
                    ledger.addRun(plannedClasses, matched);
                    if (!seesWholeRun
                            && !ledger.isSurveyed()
                            && !ledger.unknown(settings.caseIds()).isEmpty()) {
                        Optional<TestPlan> run = RunExtent.of(testClass, filters);
                        if (run.isEmpty()) {
                            return Set.of();
                        }
                        TestNodes.all(run.get()).forEach(node -> survey(node, session.plans(), settings, ledger));
                        ledger.markSurveyed();
                    }
                    return ledger.takeUnreported(settings.caseIds());
                });
        if (!unknown.isEmpty()) {
            matched.addAll(unknown); // So that no other copy fails the run for them again.
            // An Error, because Jupiter hides an exception from here under "Failed to close extension context".
            throw new AssertionError(RunSettings.CASE + ": there is no case with the id " + DisplayText.list(unknown)
                    + ".\nThe model, the seed, the strength or the effort has changed since, or the case's method is"
                    + " not selected. Run the whole method.");
        }
    }

    /** For a node that has not run in this JVM, notes in the ledger which of the wanted ids it may have. */
    private void survey(TestIdentifier node, MethodPlanCache plans, RunSettings settings, CaseIdLedger ledger) {
        TestSource source = node.getSource().orElse(null);
        if (source instanceof ClassSource type && JupiterIds.isClassTemplate(node.getUniqueIdObject())) {
            ledger.addPossibleOwner(type.getClassName(), settings.caseIds());
        } else if (source instanceof MethodSource method
                && !plannedClasses.contains(method.getClassName())
                && hasTechnique(method)) {
            ledger.addPossibleOwner(
                    method.getClassName(), possibleIds(method.getJavaClass(), method.getJavaMethod(), plans, settings));
        }
    }

    private static Set<String> possibleIds(
            Class<?> testClass, Method method, MethodPlanCache plans, RunSettings settings) {
        var ids = new LinkedHashSet<>(settings.caseIds());
        if (TestNodes.loaderOfOtherCopy(testClass).isPresent()) {
            return ids;
        }
        try {
            plans.inAdvance(testClass, method, settings)
                    .filter(plan -> !plan.searchesUnder(settings))
                    .ifPresent(
                            plan -> ids.retainAll(Set.copyOf(plan.namedCases().ids())));
            return ids;
        } catch (ModelException e) {
            return Set.of(); // The method has no cases, and fails by itself if it runs.
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
            return ids;
        }
    }

    // A plan does not show what is in a class template, so any may have cases.
    private static boolean mayHaveCases(TestIdentifier testClass, TestPlan plan) {
        return TestNodes.subtree(testClass, plan)
                .anyMatch(node -> JupiterIds.isClassTemplate(node.getUniqueIdObject())
                        || (node.getSource().orElse(null) instanceof MethodSource method && hasTechnique(method)));
    }

    private static boolean hasTechnique(MethodSource source) {
        return TestNodes.elementOf(source).filter(TechniqueAnnotations::isAnyOn).isPresent();
    }
}
