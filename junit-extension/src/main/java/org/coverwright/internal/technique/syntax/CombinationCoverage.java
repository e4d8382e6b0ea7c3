package org.coverwright.internal.technique.syntax;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntConsumer;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.util.DisplayText;

/**
 * The criterion whose items are the combinations of each rule's choices, at the strength that the budget allowed. A
 * rule that got less than the required strength has one more item, undecided, for all the combinations that it lacks.
 */
final class CombinationCoverage implements Criterion {
    private final ValidSentences sentences;
    private final TreeMap<Integer, ItemBlock> byFirstItem = new TreeMap<>();
    private final Map<GrammarNode, List<ItemBlock>> byRoot = new HashMap<>();
    private final int size;
    private final int leastStrength;
    private final List<String> rulesLeftShort;
    private final List<String> rulesLackingRows;

    private record ItemBlock(ChoiceNeighbourhood choices, OptionTuples tuples, int firstItem) {}

    CombinationCoverage(ValidSentences sentences, List<SentenceCombiner.CombinedChoices> combined, int leastStrength) {
        this.leastStrength = leastStrength;
        this.rulesLeftShort = combined.stream()
                .filter(each ->
                        each.strength() < Math.min(leastStrength, each.choices().choices()))
                .map(each -> each.choices().rule())
                .distinct()
                .toList();
        this.rulesLackingRows = combined.stream()
                .filter(each -> !each.whole())
                .map(each -> each.choices().rule())
                .distinct()
                .toList();
        this.sentences = sentences;
        var shared = new HashMap<SentenceCombiner.ArrayShape, OptionTuples>();
        int items = 0;
        for (SentenceCombiner.CombinedChoices each : combined) {
            if (!each.rows().isEmpty()) {
                OptionTuples tuples = !each.whole()
                        ? new OptionTuples(
                                each.rows(),
                                Math.min(each.strength(), each.choices().choices()))
                        : shared.computeIfAbsent(
                                SentenceCombiner.ArrayShape.of(each.choices(), each.strength()),
                                shape -> new OptionTuples(each.rows(), shape.strength()));
                var block = new ItemBlock(each.choices(), tuples, items);
                byFirstItem.put(items, block);
                byRoot.computeIfAbsent(each.choices().root(), root -> new ArrayList<>())
                        .add(block);
                items += tuples.size();
            }
        }
        this.size = items;
    }

    @Override
    public String kind() {
        return "choice-combinations";
    }

    @Override
    public int size() {
        return size + undecided();
    }

    @Override
    public int undecided() {
        return rulesLeftShort.size() + rulesLackingRows.size();
    }

    List<String> warnings() {
        return rulesLeftShort.isEmpty()
                ? List.of()
                : List.of("The budget has no room to combine choices at strength " + leastStrength + " in "
                        + DisplayText.list(rulesLeftShort) + ". Raise budget, or lower strength.");
    }

    @Override
    public String describe(int item) {
        if (item >= size + rulesLeftShort.size()) {
            return rulesLackingRows.get(item - size - rulesLeftShort.size())
                    + ": the combinations whose texts were excepted or ran together";
        } else if (item >= size) {
            return rulesLeftShort.get(item - size) + ": the other combinations at strength " + leastStrength;
        }
        ItemBlock block = requireNonNull(byFirstItem.floorEntry(item)).getValue();
        int[] tuple = block.tuples().get(item - block.firstItem());
        var options = new ArrayList<String>();
        for (int i = 0; i < tuple.length; i += 2) {
            options.add(block.choices().describe(tuple[i], tuple[i + 1]));
        }
        return block.choices().rule() + ": " + String.join(", ", options);
    }

    @Override
    public void planned(Case testCase, IntConsumer items) {
        if (!testCase.valid() || !(testCase.inputs().get(0).value().sample() instanceof String text)) {
            return;
        }
        var open = new ArrayDeque<>(sentences.derivationsOf(text));
        var seen = new HashSet<>(open);
        // An ambiguous text has many derivations, and most differ in a few choices only.
        var lastRows = new HashMap<Integer, int[]>();
        while (!open.isEmpty()) {
            Derivation part = open.pop();
            for (ItemBlock block : byRoot.getOrDefault(part.node(), List.of())) {
                int[] row = block.choices().row(part);
                int[] last = lastRows.put(block.firstItem(), row);
                if (!Arrays.equals(row, last)) {
                    block.tuples().takenBy(row, last, tuple -> items.accept(block.firstItem() + tuple));
                }
            }
            part.parts().stream().filter(seen::add).forEach(open::push);
        }
    }
}
