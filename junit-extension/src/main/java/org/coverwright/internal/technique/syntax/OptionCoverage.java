package org.coverwright.internal.technique.syntax;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.InfeasibleItem;
import org.coverwright.internal.design.ListedCriterion;
import org.jspecify.annotations.Nullable;

/**
 * A criterion whose items are the options of some kinds of node. A text covers the options that its derivation took. If
 * the grammar is ambiguous, the text's other derivations do not count.
 */
final class OptionCoverage extends ListedCriterion<OptionCoverage.NodeOption> {
    private final ValidSentences sentences;

    record NodeOption(GrammarNode node, int option) {}

    private OptionCoverage(
            String kind,
            Stream<GrammarNode> nodes,
            TextJudge judge,
            ValidSentences sentences,
            List<InfeasibleItem> infeasible) {
        super(kind);
        this.sentences = sentences;
        infeasible.forEach(this::ruleOut);
        nodes.forEachOrdered(node ->
                node.optionsWithLongRuns().forEach(option -> add(new NodeOption(node, option), judge)));
        if (sentences.anyLeftOut()) {
            var taken = new BitSet();
            sentences.texts().forEach(text -> takenBy(text, taken::set));
            leaveUndecided(size() - taken.cardinality());
        }
    }

    private void add(NodeOption item, TextJudge judge) {
        Optional<LookaroundSearch.SearchResult> fruitless = judge.lookarounds()
                .map(search -> search.taking(item.node(), item.option()))
                .filter(result -> result.text().isEmpty());
        if (fruitless.isPresent() && fruitless.get().exhaustive()) {
            ruleOut(new InfeasibleItem(words(item), "the pattern's lookarounds rule it out", item));
        } else {
            leaveUndecided(fruitless.isPresent() ? 1 : 0);
            enter(item);
        }
    }

    @Override
    protected String words(NodeOption item) {
        return item.node().describe(item.option());
    }

    /** The four criteria: for rules, alternatives, repetitions and characters. */
    static List<Criterion> all(TextJudge judge, ValidSentences sentences, List<InfeasibleItem> underived) {
        RuleLanguage language = judge.language();
        List<GrammarNode> nodes = language.nodes();
        // A repetition of nothing looks the same at every count.
        Stream<GrammarNode> repetitions = ofKind(nodes, GrammarNode.GrammarNodeKind.REPETITION)
                .filter(node -> language.visible(node).length() > 0);
        Stream<GrammarNode> characters =
                nodes.stream().filter(node -> node.width() > 0 && node.options().size() > 1);
        return List.of(
                new OptionCoverage(
                        "rules", ofKind(nodes, GrammarNode.GrammarNodeKind.RULE), judge, sentences, underived),
                new OptionCoverage(
                        "alternatives", ofKind(nodes, GrammarNode.GrammarNodeKind.CHOICE), judge, sentences, List.of()),
                new OptionCoverage("repetitions", repetitions, judge, sentences, List.of()),
                new OptionCoverage("characters", characters, judge, sentences, List.of()));
    }

    @Nullable
    Integer numberOf(GrammarNode node, int option) {
        return numberOf(new NodeOption(node, option));
    }

    private static Stream<GrammarNode> ofKind(List<GrammarNode> nodes, GrammarNode.GrammarNodeKind kind) {
        return nodes.stream().filter(node -> node.kind() == kind);
    }

    @Override
    public void planned(Case testCase, IntConsumer earned) {
        if (testCase.valid() && testCase.inputs().get(0).value().sample() instanceof String text) {
            takenBy(text, earned);
        }
    }

    private void takenBy(String text, IntConsumer earned) {
        sentences.visit(text, (node, option) -> {
            Integer number = numberOf(node, option);
            if (number != null) {
                earned.accept(number);
            }
        });
    }
}
