package org.coverwright.internal.technique.search;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * A comparison in the code, reached by one sequence of outcomes within its decision. Each sequence is a point of its own,
 * so taking both outcomes at every point gives every evaluation of the decision, and with that each half of an MC/DC pair.
 * While a point has had one outcome only, it holds the input that came nearest to the other.
 */
final class ComparisonPoint {
    private final boolean inTarget;
    private boolean hasHeld;
    private boolean hasFailed;
    private @Nullable TriedInput nearest;
    private double distance = Double.POSITIVE_INFINITY;
    private boolean awaitsAim;
    private int aims;
    private int tries;

    /** What one run did at a point. */
    static final class PointVisit {
        final ComparisonPoint point;
        BranchDistance closest;
        boolean tookBoth;

        PointVisit(ComparisonPoint point, BranchDistance first) {
            this.point = point;
            this.closest = first;
        }

        void add(BranchDistance next) {
            tookBoth |= next.holds() != closest.holds();
            if (next.distance() < closest.distance()) {
                closest = next;
            }
        }

        boolean took(boolean outcome) {
            return tookBoth || closest.holds() == outcome;
        }
    }

    ComparisonPoint(boolean inTarget) {
        this.inTarget = inTarget;
    }

    /** Notes a run's visit, and says whether that took an outcome for the first time. */
    boolean note(TriedInput input, PointVisit visit) {
        boolean isNew = (!hasHeld && visit.took(true)) || (!hasFailed && visit.took(false));
        hasHeld |= visit.took(true);
        hasFailed |= visit.took(false);
        if (!isOpen()) {
            nearest = null;
        } else if (nearest == null || visit.closest.distance() < distance) {
            nearest = input;
            distance = visit.closest.distance();
            awaitsAim = true;
            tries /= 2;
        } else if (visit.closest.distance() == distance && input.size() <= nearest.size() + 1) {
            nearest = input; // Drifting over a plateau gives later changes something new to start from.
        }
        return isNew;
    }

    boolean isOpen() {
        return !(hasHeld && hasFailed);
    }

    TriedInput nearest() {
        return requireNonNull(nearest);
    }

    /** Whether an input has come nearer since the search last aimed here. */
    boolean awaitsAim() {
        return awaitsAim && isOpen();
    }

    void aimed() {
        awaitsAim = false;
        aims++;
    }

    void tried() {
        tries++;
    }

    /** How much aiming the point has had. Code that is only called from the targets counts as having had more. */
    int aimsSpent() {
        return inTarget ? aims : 2 * aims + 1;
    }

    int triesSpent() {
        return inTarget ? tries : 4 * tries + 4;
    }
}
