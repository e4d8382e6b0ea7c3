package org.coverwright.internal.technique.tree;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.CaseSketch;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.InfeasibleItem;
import org.coverwright.internal.design.figure.FigureCell;
import org.coverwright.internal.design.figure.FigureSketch;
import org.coverwright.internal.design.figure.ItemReference;
import org.coverwright.internal.design.figure.ModelFigure;
import org.coverwright.internal.design.figure.OmittedFigure;
import org.coverwright.internal.design.figure.TreeFigure;
import org.coverwright.internal.util.DisplayText;

/** Draws a classification tree over its combination table. A class stands for all the items that it is part of. */
record TreeSketch(TreeModel tree, TreeInputs inputs, List<Case> cases, List<Criterion> criteria) implements CaseSketch {
    private static final String TITLE = "Classification tree";
    private static final int MOST_CLASSES = 200;
    private static final int MOST_ROWS = 500;

    @Override
    public List<ModelFigure> draw(UnaryOperator<String> kinds) {
        int classes = tree.classifications().stream()
                .mapToInt(node -> node.children().size())
                .sum();
        int total = criteria.stream().mapToInt(Criterion::size).sum();
        if (classes > MOST_CLASSES || total > ModelFigure.MOST_CELLS) {
            return List.of(OmittedFigure.tooLarge(
                    TITLE, DisplayText.count(classes) + " classes and " + DisplayText.count(total, "item")));
        }
        var items = new HashMap<TreeNode, List<ItemReference>>();
        for (Criterion criterion : criteria) {
            List<ClassSelection> all = criterion instanceof TreeClassCriterion coverage
                    ? coverage.items().all()
                    : List.of();
            for (int number = 0; number < all.size(); number++) {
                for (TreeNode node : all.get(number).chosen(tree)) {
                    items.computeIfAbsent(node, key -> new ArrayList<>())
                            .add(new ItemReference(kinds.apply(criterion.kind()), number));
                }
            }
        }
        var cells = new HashMap<TreeNode, FigureCell>();
        items.forEach((node, own) -> cells.put(node, FigureCell.of("", own)));
        // A class is infeasible only if all its items are. That some of its combinations are says nothing of the class.
        for (Criterion criterion : criteria) {
            for (InfeasibleItem each : criterion.infeasible()) {
                if (each.key() instanceof ClassSelection selection) {
                    selection
                            .chosen(tree)
                            .forEach(node -> cells.computeIfAbsent(
                                    node, key -> FigureCell.infeasible("", each.item() + ": " + each.cause())));
                }
            }
        }
        var leaves = new HashMap<TreeNode, Integer>();
        var roots = new ArrayList<TreeFigure.TreeBranch>();
        for (TreeNode classification : tree.classifications()) {
            if (classification.parent() == null) {
                roots.add(branch(classification, cells, leaves));
            }
        }
        List<TreeFigure.CaseLeaves> rows = cases.stream()
                .limit(MOST_ROWS)
                .map(each -> new TreeFigure.CaseLeaves(
                        each.id(),
                        inputs.classesOf(each).chosen(tree).stream()
                                .flatMap(node -> Stream.ofNullable(leaves.get(node)))
                                .toList()))
                .toList();
        String caption = "Square boxes are classifications. Each row marks the classes of a case."
                + (rows.size() < cases.size()
                        ? " These are the first " + DisplayText.count(rows.size(), "case") + "."
                        : "");
        return List.of(new TreeFigure(TITLE, caption, roots, rows));
    }

    @Override
    public FigureSketch showing(List<Case> others) {
        return new TreeSketch(tree, inputs, others, criteria);
    }

    /** The picture of a node and all under it. Each leaf gets the next number in {@code leaves}. */
    private static TreeFigure.TreeBranch branch(
            TreeNode node, Map<TreeNode, FigureCell> cells, Map<TreeNode, Integer> leaves) {
        if (node.children().isEmpty()) {
            leaves.put(node, leaves.size());
        }
        var children = new ArrayList<TreeFigure.TreeBranch>();
        node.children().forEach(child -> children.add(branch(child, cells, leaves)));
        String text = node.name() + (node.isValid() ? "" : " (invalid)");
        return new TreeFigure.TreeBranch(
                FigureCell.plain(text).and(cells.getOrDefault(node, FigureCell.plain(""))), children);
    }
}
