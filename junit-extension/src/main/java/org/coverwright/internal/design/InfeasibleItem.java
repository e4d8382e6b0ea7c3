package org.coverwright.internal.design;

/**
 * A coverage item that no case can exercise, and the reason.
 *
 * @param key what a figure finds the item by, like {@link Criterion#key} for a feasible item
 */
public record InfeasibleItem(String item, String cause, Object key) {
    public InfeasibleItem(String item, String cause) {
        this(item, cause, item);
    }
}
