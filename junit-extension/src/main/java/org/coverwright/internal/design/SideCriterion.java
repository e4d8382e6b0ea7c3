package org.coverwright.internal.design;

import java.util.List;

/** Another technique's criterion, by which a method's cases are measured for comparison only. */
public sealed interface SideCriterion {
    String kind();

    /** @param examples cases that were chosen for the criterion; a missed item is shown with one that reaches it */
    record ComputedCriterion(Criterion criterion, List<Case> examples) implements SideCriterion {
        public ComputedCriterion(Criterion criterion) {
            this(criterion, List.of());
        }

        @Override
        public String kind() {
            return criterion.kind();
        }
    }

    /** @param reason a few words on why the criterion was not computed */
    record LeftOut(String kind, String reason) implements SideCriterion {
        public static LeftOut tooMany(String kind) {
            return new LeftOut(kind, "too many");
        }
    }
}
