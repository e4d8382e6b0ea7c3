package org.coverwright.internal.junit.run;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.coverwright.internal.analysis.diagnosis.CauseConfirmation;
import org.coverwright.internal.design.CaseSearch;
import org.coverwright.internal.design.FailureFollowUp;
import org.coverwright.internal.design.Soak;
import org.coverwright.internal.junit.classes.ClassRun;
import org.coverwright.internal.junit.failure.CaseCommands;
import org.coverwright.internal.junit.failure.RerunCommand;
import org.coverwright.internal.junit.plan.AnnouncedCases;
import org.coverwright.internal.junit.plan.InsightCalculator;
import org.coverwright.internal.junit.plan.MethodPlan;
import org.coverwright.internal.junit.platform.ExtensionContexts;
import org.coverwright.internal.junit.platform.StoreResource;
import org.coverwright.internal.junit.session.ReportingSession;
import org.coverwright.internal.junit.settings.RunSettings;
import org.coverwright.internal.result.CoverageMinimum;
import org.coverwright.internal.result.CoverageTally;
import org.coverwright.internal.result.MethodId;
import org.coverwright.internal.technique.suite.reader.LastingSuite;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.TestTemplateInvocationContext;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.opentest4j.TestAbortedException;

/**
 * One run of the selected cases of a method, or of a class with a technique.
 *
 * @param search null unless the method has {@code @StructuralCases}
 */
public record MethodRun(
        MethodPlan plan,
        MethodId place,
        List<Integer> indexes,
        CoverageTally tally,
        RunSettings settings,
        CaseCommands commands,
        FollowUpRuns followUps,
        @Nullable MethodSearch search) {
    static final String NONE_SELECTED = "none of its cases is selected";

    /** Designs the method and adds it to the report. An error in its model is reported, and then thrown. */
    public static MethodRun start(ExtensionContext context) {
        MethodId place = ReportingSession.placeOf(context);
        RunSettings settings = ReportingSession.settingsOf(context);
        ReportingSession session = ReportingSession.of(context);
        MethodPlan plan;
        List<Integer> selected;
        CoverageMinimum minimum;
        try {
            plan = session.plans().forRun(context, settings);
            selected = AnnouncedCases.indexes(context, plan).orElseGet(() -> plan.selected(settings));
            minimum = settings.minimum();
            if (plan.suite() != null && settings.updatesLocks()) {
                plan.suite().updateLock();
            }
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
            session.addError(place, e, settings);
            throw e;
        }
        CoverageTally tally = session.add(plan, place, settings);
        List<Integer> indexes = selected;
        if (indexes.isEmpty() && place.isClass() && ClassRun.namesCaseInside(context, settings, session.plans())) {
            indexes = IntStream.range(0, plan.namedCases().size()).boxed().toList();
        } else if (indexes.isEmpty() && !plan.searchesUnder(settings)) {
            throw new TestAbortedException(NONE_SELECTED);
        }
        CaseSearch planned = plan.design().extraRuns().search();
        MethodSearch search = planned == null ? null : new MethodSearch(planned);
        // The method's store closes when all its invocations have ended, in parallel too.
        ExtensionContext.Store store = context.getStore(ExtensionContext.Namespace.create(MethodRun.class));
        if (plan.callsUserMethods()) {
            store.put(
                    InsightCalculator.class, (StoreResource) () -> session.calculateInsightsNow(plan, tally, settings));
        }
        if (!minimum.equals(CoverageMinimum.NONE) && !selected.isEmpty()) {
            store.put(tally, (StoreResource) () -> {
                if (search == null || search.isSelected()) {
                    minimum.judge(tally).ifPresent(Assertions::fail);
                }
            });
        }
        LastingSuite suite = plan.suite();
        if (suite != null) {
            suite.lockFault(settings.updatesLocks(), RerunCommand.ofUpdate(place, settings))
                    .ifPresent(fault -> {
                        tally.recordMethodFailure(fault);
                        store.put(suite.getClass(), (StoreResource) () -> Assertions.fail(fault));
                    });
        }

        boolean concurrent = context.getExecutionMode() == ExecutionMode.CONCURRENT
                && ExtensionContexts.isEnabled(context, "junit.jupiter.execution.parallel.enabled");
        // Each extra run depends on how the one before it ended.
        var openers = new ArrayList<>(concurrent ? List.of() : plan.followUps());
        if (concurrent && plan.variations().isPresent()) {
            tally.cannotConfirm("its cases run concurrently; put @Execution(SAME_THREAD) on the method");
        }
        plan.variations()
                .filter(variations -> !concurrent)
                .ifPresent(variations -> openers.add(failures -> new CauseConfirmation(
                        variations, withoutSoakInputs(failures, plan), tally.passingCases(), tally::recordFinding)));
        return new MethodRun(
                plan,
                place,
                indexes,
                tally,
                settings,
                new CaseCommands(place, settings),
                new FollowUpRuns(openers),
                search);
    }

    MethodRun withPlan(MethodPlan other) {
        return new MethodRun(other, place, indexes, tally, settings, commands, followUps, search);
    }

    /** Drops the failing inputs of a soak, which are not cases of the report. */
    private static List<FailureFollowUp.CaseFailure> withoutSoakInputs(
            List<FailureFollowUp.CaseFailure> failures, MethodPlan plan) {
        Set<String> ids = Set.copyOf(plan.namedCases().ids());
        return failures.stream()
                .filter(failure -> ids.contains(failure.testCase().id()))
                .toList();
    }

    /** The selected cases, and then the extra runs that their failures call for. */
    Stream<CaseRun> cases() {
        return Stream.concat(indexes.stream().map(this::runOf), followUps.runs(this));
    }

    /** Like {@link #cases}, for our own test template: each case keeps its number in the whole design. */
    Stream<TestTemplateInvocationContext> invocations(NavigableSet<Integer> picked) {
        Stream<TestTemplateInvocationContext> designed = InvocationNumbering.withGaps(
                plan.namedCases().size(), indexes, index -> new CaseInvocation(runOf(index)));
        return Stream.concat(
                search != null && plan.searchesUnder(settings)
                        ? Stream.concat(designed, search.invocations(this, picked))
                        : designed,
                followUps.runs(this).map(CaseInvocation::new));
    }

    /**
     * An IDE reruns an invocation by its number. Where there is no such number, Jupiter runs nothing and passes.
     *
     * @param picked the indexes of the invocations that were selected one by one
     */
    void requirePicked(NavigableSet<Integer> picked) {
        if (search != null && search.isSelected()) {
            return;
        }
        int count = plan.namedCases().size();
        boolean addsRuns = !plan.followUps().isEmpty() || plan.variations().isPresent();
        if (!tally.hasSelected() || (!addsRuns && !picked.tailSet(count, true).isEmpty())) {
            throw plan.method()
                    .place()
                    .error(
                            "the selected invocation is not among its " + DisplayText.count(count, "case"),
                            settings.mayExcludeCases()
                                    ? "The model has changed since, or the shard or coverwright.case leaves it out."
                                    : "The model has changed since. Run the whole method.");
        }
    }

    private CaseRun runOf(int index) {
        Soak soak =
                plan.design().extraRuns().soaks().get(plan.namedCases().ids().get(index));
        return soak == null ? new CaseRun(this, index) : new SoakRun(this, index, soak);
    }
}
