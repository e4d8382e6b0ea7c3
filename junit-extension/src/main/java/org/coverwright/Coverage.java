package org.coverwright;

import java.util.List;
import org.coverwright.internal.util.DisplayText;

/**
 * The coverage of one kind of item, such as pairs or boundaries: what the cases of a {@link TestDesign} would cover, or
 * what those in a {@link Coverwright.Report} did. An item is one thing to test, such as one pair. It is immutable.
 *
 * <pre>{@code
 * @Test
 * void plansEveryPair() {
 *     Coverage pairs = Coverwright.design(CheckoutTest.class, "checkout").coverage("pairs");
 *     assertEquals(pairs.total(), pairs.covered());
 * }
 * }</pre>
 */
public final class Coverage {
    private final String kind;
    private final int total;
    private final int covered;
    private final int infeasible;
    private final List<String> missing;

    Coverage(String kind, int total, int covered, int infeasible, List<String> missing) {
        this.kind = kind;
        this.total = total;
        this.covered = covered;
        this.infeasible = infeasible;
        this.missing = List.copyOf(missing);
    }

    /** The kind of item, as the reports name it: {@code pairs}, {@code boundaries}, {@code transitions}. */
    public String kind() {
        return kind;
    }

    /** The number of items to cover. It leaves out the {@link #infeasible} ones. */
    public int total() {
        return total;
    }

    /**
     * The number of covered items: in a design, those that its cases would exercise; in a report, those that passed.
     */
    public int covered() {
        return covered;
    }

    /** The number of items that no case can exercise, such as pairs that a constraint forbids. */
    public int infeasible() {
        return infeasible;
    }

    /** Up to a thousand of the items that are in the total and are not covered. The list is unmodifiable. */
    public List<String> missing() {
        return missing;
    }

    /** Whether all of the total is covered, as it is where there are no items. */
    public boolean isComplete() {
        return covered == total;
    }

    /** The covered share of the total, from 0 to 100. It is 100 where there are no items. */
    public double percent() {
        return total == 0 ? 100 : 100.0 * covered / total;
    }

    static Coverage ofKind(String kind, List<Coverage> all) {
        return all.stream()
                .filter(each -> each.kind.equals(kind))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("There are no items of the kind "
                        + DisplayText.quote(kind) + ". Use one of: "
                        + DisplayText.list(all.stream().map(Coverage::kind).toList()) + "."));
    }

    @Override
    public String toString() {
        return DisplayText.count(covered) + "/" + DisplayText.count(total) + " " + kind;
    }
}
