package org.coverwright.internal.junit.run;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.CaseSearch;
import org.coverwright.internal.design.FoundCase;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.RejectionRule;
import org.coverwright.internal.design.SearchSubject;
import org.coverwright.internal.design.UndecidedItems;
import org.coverwright.internal.junit.plan.MethodPlan;
import org.coverwright.internal.junit.platform.ExtensionContexts;
import org.coverwright.internal.junit.session.ReportingSession;
import org.coverwright.internal.junit.structure.SearchedCode;
import org.coverwright.internal.result.CaseResult;
import org.coverwright.internal.result.ResultStatus;
import org.coverwright.internal.structure.trace.TraceRecorder;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.TestTemplateInvocationContext;
import org.junit.jupiter.api.parallel.ExecutionMode;

/**
 * The part of a method's run that {@link StructuralCases} adds. The invocations are the designed cases, then one {@link
 * SearchRun}, and then a {@link FoundCaseRun} for each input that the search kept. The found cases join the method's tally.
 */
final class MethodSearch {
    private static final String UNREACHED = "items left in the code";

    private final CaseSearch search;
    private final List<FoundCaseRun> found = new ArrayList<>();
    private volatile @Nullable ExtensionContext invocation;
    private volatile @Nullable SearchedCode code;
    private volatile CaseSearch.@Nullable SearchFindings findings;
    private volatile boolean selected;

    MethodSearch(CaseSearch search) {
        this.search = search;
    }

    /** Notes the invocation that is starting. They run one after another. */
    void starting(ExtensionContext context) {
        invocation = context;
        code = StructureExtension.searchedIn(context).orElse(null);
    }

    /** Runs any case of the method, and stops the searched code if it seems to be in an endless loop. */
    void runLimited(RejectionRule.ThrowingAction body) throws Throwable {
        new TraceRecorder.ThreadTrace(search.steps(), null).run(body);
    }

    /** Whether no filter, shard or id has left out the search, or the rows of a lock that takes its place. */
    boolean isSelected() {
        return selected;
    }

    /** Searches, and adds the found cases to the report and to any lock. */
    void run(MethodRun method, RepeatedCall call) {
        ExtensionContext context = requireNonNull(invocation);
        MethodPlan plan = method.plan();
        if (context.getExecutionMode() == ExecutionMode.CONCURRENT
                && ExtensionContexts.isEnabled(context, "junit.jupiter.execution.parallel.enabled")) {
            throw plan.method()
                    .place()
                    .error(
                            "its tests run concurrently, and the found cases must wait for the search",
                            "Remove @Execution from the method.");
        }

        var test = new SearchedTest(plan, requireNonNull(code), call, StructureExtension.recordedIn(context));
        if (plan.keepsLockUnder(method.settings())) {
            findings = new CaseSearch.SearchFindings(
                    List.of(), search.replay(test, plan.namedCases().cases()), 0, false);
            return;
        }
        CaseSearch.SearchFindings ended = search.run(test, plan.namedCases().cases());
        List<Case> kept = ended.cases().stream().map(FoundCase::testCase).toList();
        MethodPlan longer = plan.withFoundCases(kept, noteOn(ended));
        method.tally().recordSearch(longer.design(), longer.namedCases());
        ReportingSession.of(context).caseIds().designed(longer, method.settings());
        MethodRun extended = method.withPlan(longer);
        ended.cases()
                .forEach(each ->
                        found.add(new FoundCaseRun(extended, plan.namedCases().size() + found.size(), each)));
        findings = ended;
        Optional.ofNullable(plan.suite()).ifPresent(suite -> suite.lockFoundCases(kept));
    }

    private static String noteOn(CaseSearch.SearchFindings ended) {
        return "The search made " + DisplayText.count(ended.runs(), "run") + " and kept "
                + DisplayText.count(ended.cases().size(), "input") + "."
                + (ended.outOfSteps()
                        ? " It ended early, since the code took so many steps. Raise steps to search on."
                        : "");
    }

    CaseRun requireFound(int position) {
        if (position >= found.size()) {
            throw new ModelLocation("@StructuralCases")
                    .error(
                            "the selected invocation is not among the " + DisplayText.count(found.size(), "found case"),
                            "The code or the model has changed since. Run the whole method.");
        }
        return found.get(position);
    }

    /**
     * The search and the found cases, each made only when the one before has run.
     *
     * @param picked the indexes of the method's invocations that were selected one by one
     */
    Stream<TestTemplateInvocationContext> invocations(MethodRun method, NavigableSet<Integer> picked) {
        return Stream.of(method).mapMulti((unused, jupiter) -> {
            int next = -1;
            int lastPicked = picked.isEmpty()
                    ? -1
                    : picked.last() - method.plan().namedCases().size() - 1;
            do {
                var run = new SearchRun(method, this, next++);
                jupiter.accept(new CaseInvocation(run));
                selected = run.isSelected();
            } while (!selected && next <= lastPicked);
            CaseSearch.SearchFindings ended = findings;
            if (ended != null) {
                runFound(method, next, jupiter);
                finish(method, ended, next == 0 && !method.settings().hasCaseIds());
            }
        });
    }

    private void runFound(MethodRun method, int from, Consumer<TestTemplateInvocationContext> jupiter) {
        Set<String> ids = method.settings().caseIds();
        for (FoundCaseRun each : found.subList(Math.min(from, found.size()), found.size())) {
            if (ids.isEmpty() || ids.contains(each.id())) {
                jupiter.accept(new CaseInvocation(each));
            } else {
                InvocationNumbering.useUpNumber(jupiter);
            }
        }
    }

    /** Once all cases have run: if a lock has taken the search's place, counts the code that its rows have left. */
    void casesEnded(MethodRun method) {
        if (!selected
                && method.plan().keepsLockUnder(method.settings())
                && method.tally().result().cases().stream().allMatch(CaseResult::selected)) {
            selected = true;
            addUnreached(method, new BitSet());
        }
    }

    private void addUnreached(MethodRun method, BitSet elsewhere) {
        SearchedCode searched = code;
        List<String> missing = searched == null ? List.of() : searched.missing(elsewhere);
        if (!missing.isEmpty()) {
            method.tally().add(new UndecidedItems(UNREACHED, missing));
        }
    }

    /** @param askedFor whether the search was selected for its own sake, and not just to rerun some of its cases */
    private void finish(MethodRun method, CaseSearch.SearchFindings ended, boolean askedFor) {
        List<CaseResult> cases = method.tally().result().cases();
        List<CaseResult> kept = cases.subList(cases.size() - found.size(), cases.size());
        if (askedFor && kept.stream().allMatch(CaseResult::selected)) {
            addUnreached(method, cases.stream().allMatch(CaseResult::selected) ? new BitSet() : ended.given());
        }
        for (int i = 0; i < kept.size(); i++) {
            SearchSubject.TestFailure failure = ended.cases().get(i).failure();
            if (askedFor && failure != null && kept.get(i).status() == ResultStatus.NOT_RUN) {
                throw new AssertionError(
                        "The search met a failure, whose case did not run: " + found.get(i) + "\n"
                                + found.get(i).rerunLine(),
                        failure.thrown());
            }
        }
    }
}
