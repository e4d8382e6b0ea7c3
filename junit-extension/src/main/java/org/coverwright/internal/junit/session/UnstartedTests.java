package org.coverwright.internal.junit.session;

import java.lang.reflect.Method;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.coverwright.InputCoverage;
import org.coverwright.internal.junit.classes.ClassRun;
import org.coverwright.internal.junit.classes.PlannedTest;
import org.coverwright.internal.junit.plan.ClassTechniques;
import org.coverwright.internal.junit.plan.EarlyProbes;
import org.coverwright.internal.junit.plan.MethodPlan;
import org.coverwright.internal.junit.platform.TestNodes;
import org.coverwright.internal.junit.settings.RunSettings;
import org.coverwright.internal.junit.structure.AnnotationScope;
import org.coverwright.internal.junit.structure.CoverageRequest;
import org.coverwright.internal.junit.structure.SessionMeasurement;
import org.coverwright.internal.parameter.method.TechniqueAnnotations;
import org.coverwright.internal.parameter.method.TestMethod;
import org.coverwright.internal.result.CoverageTally;
import org.coverwright.internal.result.MethodResult;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.commons.support.HierarchyTraversalMode;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;

/**
 * Adds to the report the tests that never started because an enclosing container was skipped, aborted or failed. Tests
 * that were meant to run must still meet their minimums, as if each of their cases had been stopped separately.
 */
public final class UnstartedTests {

    private final ReportingSession session;
    private final Queue<Supplier<Optional<String>>> shortfalls = new ConcurrentLinkedQueue<>();

    /** Why tests did not start. */
    public enum StopCause {
        /** The tests were disabled on purpose, so no minimum applies. */
        SKIPPED,
        /** A container failed. That fails the build anyway, so the minimum is checked only in a merge. */
        FAILURE,
        /** An assumption stopped the tests, so only a missed minimum can fail the build. */
        ASSUMPTION
    }

    UnstartedTests(ReportingSession session) {
        this.session = session;
    }

    /** Whether the source is a class that some minimum applies to, given whether {@code minimumCoverage} is set. */
    public static boolean isHeldToMinimum(TestSource source, boolean hasMinimum) {
        if (!(source instanceof ClassSource classSource)) {
            return false;
        }
        try {
            Class<?> type = classSource.getJavaClass();
            if (TestNodes.loaderOfOtherCopy(type).isPresent()) {
                return hasMinimum
                        || EarlyProbes.mayUseStructuralCoverage(classSource); // Only the other copy can tell more.
            }
            return (hasMinimum && isDesignedOrMeasured(type))
                    || (EarlyProbes.mayUseStructuralCoverage(classSource) && CoverageRequest.hasMinimums(type));
        } catch (RuntimeException | LinkageError e) {
            return false; // A class that cannot be read, or whose annotation is at fault, fails by itself.
        }
    }

    private static boolean isDesignedOrMeasured(Class<?> type) {
        return !TechniqueAnnotations.methodsOf(type).isEmpty()
                || ClassTechniques.annotatedType(type).isPresent()
                || !AnnotationSupport.findAnnotatedMethods(type, InputCoverage.class, HierarchyTraversalMode.TOP_DOWN)
                        .isEmpty();
    }

    /** Adds the unstarted tests under a node that was skipped, aborted or failed. Started tests keep their entries. */
    public void enterAllUnder(TestIdentifier node, TestPlan plan, StopCause cause) {
        SessionMeasurement structure = cause == StopCause.ASSUMPTION ? session.structure() : null;
        if (structure != null) {
            structure.aborted(node.getUniqueId());
        } else if (!node.isContainer()) {
            return;
        }
        var settings = RunSettings.of(plan.getConfigurationParameters());
        PlannedTest.under(node, plan, session.classRuns()).forEach(test -> {
            if (structure != null && !test.disabled()) {
                // A later invocation of the same method may yet open the scope.
                shortfalls.add(() -> AnnotationScope.closeUnopened(
                        structure, test.element(), test.testClass(), test.id(), test.uniqueId()));
            }
            if (node.isContainer() && !session.hasEntryFor(test.id())) {
                enter(
                        test,
                        test.disabled() ? StopCause.SKIPPED : cause,
                        session.classRuns().settingsAt(test.uniqueId(), settings));
            }
        });
    }

    private void enter(PlannedTest test, StopCause cause, RunSettings settings) {
        try {
            if (test.hasClassTechnique()) {
                enter(
                        test,
                        cause == StopCause.SKIPPED
                                ? Optional.empty()
                                : ClassRun.planWithoutProviders(test.testClass(), settings),
                        cause,
                        settings);
            } else if (test.element() instanceof Method method) {
                if (!TechniqueAnnotations.on(method).isEmpty()) {
                    enter(test, session.plans().inAdvance(test.testClass(), method, settings), cause, settings);
                } else if (cause == StopCause.ASSUMPTION
                        && TechniqueAnnotations.hasInputCoverage(method)
                        && !session.picksInvocations()) {
                    Optional<String> shortfall = new MeasuredRows(
                                    test.id(), new TestMethod(test.testClass(), method), session, settings)
                            .report();
                    shortfalls.add(() -> shortfall);
                }
            }
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
            session.addError(test.id(), e, settings);
            if (cause == StopCause.ASSUMPTION && settings.hasMinimum()) {
                shortfalls.add(() -> Optional.of(
                        test.id().shortName() + " did not run, and has no figures for the minimum: " + e.getMessage()));
            }
        }
    }

    /** Adds one test. Its plan is empty if its cases cannot be known without running it. */
    private void enter(PlannedTest test, Optional<MethodPlan> plan, StopCause cause, RunSettings settings) {
        boolean meantToRun = cause != StopCause.SKIPPED && !session.picksInvocations();
        boolean judged = meantToRun && cause == StopCause.ASSUMPTION;
        if (plan.isPresent()) {
            CoverageTally tally = session.add(plan.get(), test.id(), settings);
            if (meantToRun) {
                plan.get().selected(settings).forEach(tally::select);
                if (judged) {
                    settings.minimum().judge(tally).ifPresent(this::addShortfall);
                }
            }
        } else {
            MethodResult result = UndesignedMethod.result(test, meantToRun);
            if (judged && !settings.mayExcludeCases()) {
                settings.minimum().shortfall(result).ifPresent(this::addShortfall);
                result = settings.minimum().judged(result);
            }
            session.addUndesigned(result, settings);
        }
    }

    /** Adds a missed minimum, such as one that a copy of Coverwright in another class loader has found. */
    public void addShortfall(String shortfall) {
        shortfalls.add(() -> Optional.of(shortfall));
    }

    /** The messages of the minimums that tests missed because an assumption stopped them. Call it after all tests. */
    public List<String> takeShortfalls() {
        return Stream.generate(shortfalls::poll)
                .takeWhile(Objects::nonNull)
                .flatMap(shortfall -> shortfall.get().stream())
                .toList();
    }
}
