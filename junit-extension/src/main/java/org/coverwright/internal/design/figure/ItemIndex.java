package org.coverwright.internal.design.figure;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.Infeasible;

/** Finds a design's items by their {@linkplain Criterion#key keys}, so that a sketch need not know how a criterion numbers them. */
public final class ItemIndex {
    private static final int MOST_CAUSES = 1_000;

    private final List<Criterion> criteria;
    private final UnaryOperator<String> kinds;
    private final Map<String, Map<Object, Cell>> byKind = new HashMap<>();

    /** @param kinds as {@link Sketch#draw} is given them */
    public ItemIndex(List<Criterion> criteria, UnaryOperator<String> kinds) {
        this.criteria = criteria;
        this.kinds = kinds;
    }

    public boolean has(String kind) {
        return criteria.stream().anyMatch(criterion -> criterion.kind().equals(kind));
    }

    /**
     * A cell for the item, feasible or not; or mere text, if the design does not measure its kind.
     *
     * @throws IllegalStateException if the kind has no such item, which would leave a picture unmarked
     */
    public Cell cell(String text, String kind, Object key) {
        Cell cell = cellIfItem(text, kind, key);
        if (cell.isPlain() && has(kind) && !hasUnreadCauses(kind)) {
            throw new IllegalStateException("No item of the kind " + kind + " has the key " + key);
        }
        return cell;
    }

    /** As {@link #cell}, for a kind that has items for only some of the things that a picture shows. */
    public Cell cellIfItem(String text, String kind, Object key) {
        Cell found = byKind.computeIfAbsent(kind, this::read).get(key);
        return found == null ? Cell.plain(text) : Cell.plain(text).and(found);
    }

    private boolean hasUnreadCauses(String kind) {
        return criteria.stream()
                .anyMatch(criterion ->
                        criterion.kind().equals(kind) && criterion.infeasible().size() > MOST_CAUSES);
    }

    private Map<Object, Cell> read(String kind) {
        var cells = new HashMap<Object, Cell>();
        for (Criterion criterion : criteria) {
            if (criterion.kind().equals(kind)) {
                for (int number = 0; number < criterion.size(); number++) {
                    Cell cell = Cell.of("", List.of(new Item(kinds.apply(kind), number)));
                    cells.merge(criterion.key(number), cell, Cell::and);
                }
                List<Infeasible> infeasible = criterion.infeasible();
                for (Infeasible each : infeasible.subList(0, Math.min(MOST_CAUSES, infeasible.size()))) {
                    cells.putIfAbsent(each.key(), new Cell("", List.of(), Cell.Tone.INFEASIBLE, each.cause()));
                }
            }
        }
        return cells;
    }
}
