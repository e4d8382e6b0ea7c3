package org.coverwright.internal.junit.plan;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.coverwright.ModelException;
import org.coverwright.internal.analysis.side.DesignedMethod;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.FaultLog;
import org.coverwright.internal.design.SideCriterion;
import org.coverwright.internal.junit.settings.RunSettings;
import org.coverwright.internal.parameter.UserCodeAccess;
import org.coverwright.internal.parameter.ValueSlot;
import org.coverwright.internal.parameter.method.TechniqueAnnotations;
import org.coverwright.internal.parameter.method.TechniqueReader;
import org.coverwright.internal.parameter.method.TestMethod;
import org.coverwright.internal.result.CaseRuns;
import org.coverwright.internal.result.CoverageTally;
import org.coverwright.internal.result.MethodInsight;
import org.coverwright.internal.result.ReachableItems;
import org.coverwright.internal.result.SideMeasure;
import org.jspecify.annotations.Nullable;

/** Calculates the extra parts of a method's report, once its cases have run: side measures and redundant cases. */
public final class InsightCalculator {
    private static final int MAX_RULE_METHODS = 3;

    private final MethodPlan plan;
    private final CaseRuns runs;
    private final List<SideMeasure> sides = new ArrayList<>();
    private final List<SideCriterion.LeftOut> leftOut = new ArrayList<>();

    private InsightCalculator(MethodPlan plan, CaseRuns runs) {
        this.plan = plan;
        this.runs = runs;
    }

    public static MethodInsight of(MethodPlan plan, CoverageTally tally, RunSettings settings, MethodPlanCache plans) {
        var calculator = new InsightCalculator(plan, tally.runs());
        DesignedMethod designed = plan.designed();
        plan.measuredAgainst().forEach(side -> calculator.measure(side, true));
        calculator.measureAll("the next strength", designed::nextStrengths);
        calculator.measureAll("other techniques", designed::otherTechniques);
        calculator.measureAll("the rules of other methods", () -> criteriaOfRuleMethods(designed, settings, plans));
        return new MethodInsight(
                tally.evidence(), calculator.redundantCases(), calculator.sides, calculator.leftOut, List.of(), false);
    }

    private void measureAll(String what, Supplier<List<? extends SideCriterion>> criteria) {
        runOrLeaveOut(what, () -> criteria.get().forEach(side -> measure(side, false)));
    }

    private void measure(SideCriterion side, boolean asked) {
        if (side instanceof SideCriterion.LeftOut left) {
            leftOut.add(left);
        } else if (!asked && !plan.design().extraRuns().soaks().isEmpty()) {
            leftOut.add(new SideCriterion.LeftOut(side.kind(), "a soak's inputs are not kept"));
        } else if (side instanceof SideCriterion.ComputedCriterion ready
                && ready.criterion().size() > 0) {
            runOrLeaveOut(
                    side.kind(),
                    () -> SideMeasure.of(ready, asked, runs)
                            .ifPresentOrElse(
                                    sides::add, () -> leftOut.add(SideCriterion.LeftOut.tooMany(side.kind()))));
        }
    }

    private void runOrLeaveOut(String what, Runnable work) {
        try {
            work.run();
        } catch (ModelException e) {
            // The model need not suit a technique that the user did not choose: a rule in Java may throw on its values.
            FaultLog.debug("measure " + what + " for " + plan.id().shortName(), e);
            leftOut.add(new SideCriterion.LeftOut(what, "the model fails on their values"));
        } catch (RuntimeException | AssertionError | LinkageError | StackOverflowError e) {
            FaultLog.bug("measure " + what + " for " + plan.id().shortName(), e);
            leftOut.add(new SideCriterion.LeftOut(what, "a fault in Coverwright, whose trace is in the log"));
        }
    }

    /**
     * The indexes of redundant cases. Null if no criterion is required, or if coverage depends on what the test does.
     */
    private @Nullable List<Integer> redundantCases() {
        Design design = plan.design();
        if (!plan.observers().isEmpty()
                || (plan.suite() != null && !plan.suite().known().marks().isEmpty())
                || design.extraRuns().search() != null
                || design.criteria().stream().noneMatch(Criterion::required)) {
            return null;
        }
        var found = new AtomicReference<@Nullable List<Integer>>();
        runOrLeaveOut(
                "redundant cases", () -> found.set(design.minimal() ? List.of() : ReachableItems.redundant(design)));
        return found.get();
    }

    /** The first criterion of each other method of the class that states rules about the same records. */
    private static List<SideCriterion.ComputedCriterion> criteriaOfRuleMethods(
            DesignedMethod designed, RunSettings settings, MethodPlanCache plans) {
        TestMethod own = designed.method();
        if (own.isClass() || recordTypes(own).isEmpty() || statesRules(own.method())) {
            return List.of();
        }
        List<String> named = MethodPlan.namesMeasuredAgainst(own);
        return TechniqueAnnotations.methodsOf(own.testClass()).stream()
                .filter(InsightCalculator::statesRules)
                .map(Method::getName)
                .filter(name -> !named.contains(name))
                .distinct()
                .sorted()
                .map(name -> criteriaIfAlike(designed, name, settings, plans))
                .flatMap(criteria -> criteria.stream().limit(1))
                .limit(MAX_RULE_METHODS)
                .toList();
    }

    private static List<SideCriterion.ComputedCriterion> criteriaIfAlike(
            DesignedMethod designed, String name, RunSettings settings, MethodPlanCache plans) {
        Class<?> testClass = designed.method().testClass();
        try {
            Method method = TechniqueAnnotations.named(testClass, name);
            // The other method may be disabled or filtered out, and then its providers must not be called.
            var other = new TestMethod(
                    testClass, method, designed.method().userCode().limitedToCalled());
            if (!recordTypes(other).equals(recordTypes(designed.method()))) {
                return List.of();
            }
            MethodPlan plan =
                    plans.latest(testClass, method, settings).orElseGet(() -> MethodPlan.make(other, settings));
            return designed.criteriaOf(other, plan.design());
        } catch (UserCodeAccess.Denied e) {
            return List.of();
        } catch (ModelException e) {
            // The other method's inputs differ, or its model has a fault that its own run reports.
            FaultLog.debug("measure against " + name, e);
            return List.of();
        }
    }

    private static boolean statesRules(Method method) {
        return TechniqueAnnotations.readers(method).values().stream().anyMatch(TechniqueReader::statesRules);
    }

    private static Set<Class<?>> recordTypes(TestMethod method) {
        return method.signature().parameters().stream()
                .filter(slot -> !slot.components().isEmpty() && !slot.isExpected())
                .map(ValueSlot::type)
                .collect(Collectors.toSet());
    }
}
