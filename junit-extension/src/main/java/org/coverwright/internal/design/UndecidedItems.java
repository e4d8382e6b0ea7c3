package org.coverwright.internal.design;

import java.util.List;
import java.util.function.IntConsumer;

/**
 * Parts of a model for which no case could be planned, though nothing rules them out. They count as not run, so that the
 * method does not read as complete.
 */
public record UndecidedItems(String kind, List<String> descriptions) implements Criterion {
    /** The kind for lines of a model's text that may hold more of the model, and that its reader could not use. */
    public static final String UNREAD_LINES = "unread-lines";

    /** The design with these items too, if there are any. */
    public Design addedTo(Design design) {
        return descriptions.isEmpty() ? design : design.withCriterion(this);
    }

    @Override
    public int size() {
        return descriptions.size();
    }

    @Override
    public int undecided() {
        return size();
    }

    @Override
    public String describe(int item) {
        return descriptions.get(item);
    }

    @Override
    public void planned(Case testCase, IntConsumer items) {}
}
