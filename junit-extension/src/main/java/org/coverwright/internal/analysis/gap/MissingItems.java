package org.coverwright.internal.analysis.gap;

import java.util.BitSet;
import java.util.List;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.ItemNumbering;
import org.coverwright.internal.technique.partition.ChoiceCriterion;

/** The items that a test's own rows miss, numbered consecutively across all criteria. */
final class MissingItems {
    private final ItemNumbering numbering;
    private final BitSet missing = new BitSet();
    private final BitSet ruleItems = new BitSet();

    MissingItems(List<Criterion> criteria, List<Case> existing) {
        this.numbering = new ItemNumbering(criteria);
        int offset = 0;
        for (Criterion criterion : criteria) {
            for (int item = 0; item < criterion.size(); item++) {
                ruleItems.set(offset + item, criterion instanceof ChoiceCriterion items && items.isRuleItem(item));
            }
            offset += criterion.size();
        }
        missing.set(0, offset);
        existing.forEach(each -> missing.andNot(in(each)));
    }

    /** The missing items that the case exercises. */
    BitSet in(Case testCase) {
        var items = new BitSet();
        numbering.planned(testCase, items::set);
        items.and(missing);
        return items;
    }

    /** The missing items that any of the cases exercises. */
    BitSet in(List<Case> cases) {
        var items = new BitSet();
        cases.forEach(each -> items.or(in(each)));
        return items;
    }

    /** One more than the highest number of a missing item. */
    int end() {
        return missing.length();
    }

    boolean areAllIn(List<Case> cases) {
        return in(cases).equals(missing);
    }

    /** Whether the item is a condition on a rule, such as one side of a comparison. */
    boolean isRuleItem(int item) {
        return ruleItems.get(item);
    }
}
