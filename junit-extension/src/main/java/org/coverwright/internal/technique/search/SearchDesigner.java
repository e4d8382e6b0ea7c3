package org.coverwright.internal.technique.search;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.CaseSearch;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.ExtraRuns;
import org.coverwright.internal.design.ListedCriterion;
import org.coverwright.internal.design.Oracle;
import org.coverwright.internal.design.SearchSubject;
import org.coverwright.internal.design.SuiteRules;
import org.coverwright.internal.technique.random.InputSpace;
import org.coverwright.internal.technique.random.NestedModel;

/** What is known of a search before it runs: its model, its budget, and one ordinary case to start from. */
public record SearchDesigner(NestedModel nested, int runs, long steps, long seed) implements CaseSearch {

    /** @param locked whether a lock keeps the found cases, so that a run is complete without a search */
    public Design design(boolean locked) {
        Case first = nested.model().caseOf(new InputSpace(nested, seed).ordinary());
        return Design.of(List.of(first), locked ? List.of() : List.of(new SearchCriterion()))
                .withSuiteRules(new SuiteRules(List.of(), 1, Oracle.NONE))
                .withExtraRuns(new ExtraRuns(List.of(), Map.of(), this));
    }

    @Override
    public BitSet replay(SearchSubject subject, List<Case> cases) {
        return new CodeSearch(new InputSpace(nested, seed), subject, runs, steps, seed).replay(cases);
    }

    @Override
    public SearchFindings run(SearchSubject subject, List<Case> cases) {
        return new CodeSearch(new InputSpace(nested, seed), subject, runs, steps, seed).run(cases);
    }

    /** Keeps a method whose search has not run from reading as complete. No case covers its item. */
    private static final class SearchCriterion extends ListedCriterion<String> {
        SearchCriterion() {
            super(KIND);
            enter("the search for cases that cover the code");
        }

        @Override
        public void planned(Case testCase, IntConsumer items) {}
    }
}
