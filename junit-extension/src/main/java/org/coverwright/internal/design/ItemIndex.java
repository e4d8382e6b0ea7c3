package org.coverwright.internal.design;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.coverwright.internal.design.figure.FigureCell;
import org.coverwright.internal.design.figure.ItemReference;

/** Finds a design's items by their {@linkplain Criterion#key keys}, so that a sketch need not know how a criterion numbers them. */
public final class ItemIndex {
    private static final int MOST_INFEASIBLE = 1_000;

    private final List<Criterion> criteria;
    private final UnaryOperator<String> kinds;
    private final Map<String, Map<Object, FigureCell>> byKind = new HashMap<>();

    /** @param kinds turns the kind of a criterion into the name that it has in the report */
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
    public FigureCell cell(String text, String kind, Object key) {
        FigureCell cell = cellIfItem(text, kind, key);
        if (cell.isPlain() && has(kind) && !hasUnindexedItems(kind)) {
            throw new IllegalStateException("No item of the kind " + kind + " has the key " + key);
        }
        return cell;
    }

    /** As {@link #cell}, for a kind that has items for only some of the things that a picture shows. */
    public FigureCell cellIfItem(String text, String kind, Object key) {
        FigureCell found = byKind.computeIfAbsent(kind, this::cellsByKey).get(key);
        return found == null ? FigureCell.plain(text) : FigureCell.plain(text).and(found);
    }

    private boolean hasUnindexedItems(String kind) {
        return criteria.stream()
                .anyMatch(criterion ->
                        criterion.kind().equals(kind) && criterion.infeasible().size() > MOST_INFEASIBLE);
    }

    private Map<Object, FigureCell> cellsByKey(String kind) {
        var cells = new HashMap<Object, FigureCell>();
        for (Criterion criterion : criteria) {
            if (criterion.kind().equals(kind)) {
                for (int number = 0; number < criterion.size(); number++) {
                    FigureCell cell = FigureCell.of("", List.of(new ItemReference(kinds.apply(kind), number)));
                    cells.merge(criterion.key(number), cell, FigureCell::and);
                }
                List<InfeasibleItem> infeasible = criterion.infeasible();
                for (InfeasibleItem each : infeasible.subList(0, Math.min(MOST_INFEASIBLE, infeasible.size()))) {
                    cells.putIfAbsent(each.key(), FigureCell.infeasible("", each.item() + ": " + each.cause()));
                }
            }
        }
        return cells;
    }
}
