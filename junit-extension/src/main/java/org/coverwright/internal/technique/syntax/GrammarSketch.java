package org.coverwright.internal.technique.syntax;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.InfeasibleItem;
import org.coverwright.internal.design.figure.FigureCell;
import org.coverwright.internal.design.figure.FigureSketch;
import org.coverwright.internal.design.figure.ItemReference;
import org.coverwright.internal.design.figure.ListingFigure;
import org.coverwright.internal.design.figure.ModelFigure;
import org.coverwright.internal.design.figure.OmittedFigure;
import org.coverwright.internal.util.DisplayText;

/** Draws the rules that the start rule needs, and then the start of each other rule, in ABNF's notation whatever the grammar's own. */
final class GrammarSketch {
    private static final String TITLE = "Grammar";
    private static final int MOST_UNUSED_RULES = 1_000;

    private final List<Criterion> criteria;
    private final UnaryOperator<String> kinds;
    private final Map<Object, InfeasibleItem> infeasible = new HashMap<>();
    private final List<List<FigureCell>> lines = new ArrayList<>();
    private List<FigureCell> line = new ArrayList<>();

    private GrammarSketch(List<Criterion> criteria, UnaryOperator<String> kinds) {
        this.criteria = criteria;
        this.kinds = kinds;
        criteria.stream()
                .filter(OptionCoverage.class::isInstance)
                .forEach(criterion -> criterion.infeasible().forEach(each -> infeasible.put(each.key(), each)));
    }

    static FigureSketch of(Grammar grammar, RuleLanguage language, List<Criterion> criteria) {
        return kinds -> List.of(
                language.nodes().size() > ModelFigure.MOST_CELLS
                        ? OmittedFigure.tooLarge(
                                TITLE, DisplayText.count(language.nodes().size(), "element"))
                        : new GrammarSketch(criteria, kinds).draw(grammar, language));
    }

    private ModelFigure draw(Grammar grammar, RuleLanguage language) {
        for (GrammarNode node : language.nodes()) {
            if (node.kind() == GrammarNode.GrammarNodeKind.RULE) {
                begin(cell(node.label(), node, node.options()), "=");
                write(node.child(0), 0);
            }
        }
        grammar.rules().values().stream()
                .filter(rule -> infeasible.containsKey(rule.name()))
                .limit(MOST_UNUSED_RULES)
                .forEach(rule -> {
                    begin(
                            FigureCell.infeasible(
                                    rule.name(),
                                    requireNonNull(infeasible.get(rule.name())).cause()),
                            "=");
                    line.add(FigureCell.plain(ElementWording.of(rule.body())));
                });
        return new ListingFigure(
                TITLE,
                "Marked are rules, alternatives, repeat counts and the ends of character ranges. 1*3 is one to three times what follows, and #2 a second alternative.",
                true,
                lines);
    }

    private void begin(FigureCell margin, String sign) {
        line = new ArrayList<>(List.of(margin, FigureCell.plain(sign)));
        lines.add(line);
    }

    private void write(GrammarNode node, int depth) {
        boolean bracketed = depth > 0
                && (node.kind() == GrammarNode.GrammarNodeKind.CHOICE
                        || node.kind() == GrammarNode.GrammarNodeKind.SEQUENCE);
        if (bracketed) {
            line.add(FigureCell.plain("("));
        }
        switch (node.kind()) {
            case SEQUENCE -> parts(node, depth);
            case CHOICE -> alternatives(node, depth);
            case REPETITION -> {
                line.add(cell(count(node), node, node.optionsWithLongRuns()));
                write(node.child(0), depth + 1);
            }
            default -> line.add(leaf(node));
        }
        if (bracketed) {
            line.add(FigureCell.plain(")"));
        }
    }

    private void parts(GrammarNode sequence, int depth) {
        sequence.children().forEach(child -> write(child, depth + 1));
        if (sequence.element() instanceof GrammarElement.SetDifference difference) {
            line.add(FigureCell.plain("- (" + ElementWording.of(difference.excluded()) + ")"));
        }
    }

    private FigureCell leaf(GrammarNode node) {
        return cell(node.label(), node, node.kind() == GrammarNode.GrammarNodeKind.RULE ? List.of() : node.options());
    }

    private static boolean isLeaf(GrammarNode node) {
        return node.kind() == GrammarNode.GrammarNodeKind.RULE
                || node.children().isEmpty();
    }

    /** A rule's own alternatives get a line each, unless all are single words. */
    private void alternatives(GrammarNode choice, int depth) {
        boolean stacked = depth == 0 && !choice.children().stream().allMatch(GrammarSketch::isLeaf);
        for (int option = 0; option < choice.children().size(); option++) {
            if (option > 0 && stacked) {
                begin(FigureCell.plain(""), "/");
            } else if (option > 0) {
                line.add(FigureCell.plain("/"));
            }
            GrammarNode child = choice.child(option);
            FigureCell taken = cell("#" + (option + 1), choice, List.of(option));
            if (isLeaf(child)) {
                line.add(leaf(child).and(taken));
            } else if (child.kind() == GrammarNode.GrammarNodeKind.SEQUENCE) {
                line.add(taken);
                parts(child, depth);
            } else {
                line.add(taken);
                write(child, depth + 1);
            }
        }
    }

    private static String count(GrammarNode repetition) {
        if (repetition.isOption()) {
            return "optional";
        }
        String most = repetition.most() == GrammarElement.Repetition.UNBOUNDED ? "" : String.valueOf(repetition.most());
        return repetition.least() == repetition.most() ? most : repetition.least() + "*" + most;
    }

    private FigureCell cell(String text, GrammarNode node, List<Integer> options) {
        var items = new ArrayList<ItemReference>();
        for (Criterion criterion : criteria) {
            if (criterion instanceof OptionCoverage coverage) {
                options.stream()
                        .flatMap(option -> Stream.ofNullable(coverage.numberOf(node, option)))
                        .forEach(number -> items.add(new ItemReference(kinds.apply(coverage.kind()), number)));
            }
        }
        return options.stream()
                .flatMap(option -> Stream.ofNullable(infeasible.get(new OptionCoverage.NodeOption(node, option))))
                .map(each -> FigureCell.infeasible("", each.item() + ": " + each.cause()))
                .reduce(FigureCell.of(text, items), FigureCell::and);
    }
}
