package org.coverwright.internal.design;

import java.util.BitSet;
import java.util.List;

/** A search for further cases, which runs the test and so can begin only when the designed cases have run. */
public interface CaseSearch {
    /** The kind of the criterion whose one item is covered when the search has run to its end. A locked method has none. */
    String KIND = "searches";

    /**
     * @param given the flags that are set without any of the found cases
     * @param runs how often the test was run, apart from the replayed cases
     * @param outOfSteps whether the search ended early, because the code took too many steps in all
     */
    record SearchFindings(List<FoundCase> cases, BitSet given, int runs, boolean outOfSteps) {}

    /** The steps after which one run of the code is stopped. */
    long steps();

    /** The flags that these cases set, without any search. */
    BitSet replay(SearchSubject subject, List<Case> cases);

    /** @param cases those that the method has without the search */
    SearchFindings run(SearchSubject subject, List<Case> cases);
}
