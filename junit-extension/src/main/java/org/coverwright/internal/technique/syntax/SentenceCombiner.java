package org.coverwright.internal.technique.syntax;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.coverwright.internal.design.DesignOptions;

/** Adds combinations of choices to the sentences, each rule's at the highest strength that there is room for. */
final class SentenceCombiner {
    // Covering arrays come out above their lower bound.
    private static final double SLACK = 1.3;

    // The most tuples to cover. It bounds the generator's time at about a second for the default number of cases.
    private static final double WORK = 200_000;

    /** Many rules have choices of the same shape, and share an array. */
    record ArrayShape(ChoiceFactors factors, int strength) {
        static ArrayShape of(ChoiceNeighbourhood choices, int strength) {
            return new ArrayShape(choices.factors(), Math.min(strength, choices.choices()));
        }

        double work() {
            return strength == 1 ? 0 : factors.work(strength);
        }
    }

    /**
     * @param rows its covering array; none at strength 1
     * @param whole false if the array lacks rows, whose sentences a parser would not read as they were derived
     */
    record CombinedChoices(ChoiceNeighbourhood choices, int strength, List<int[]> rows, boolean whole) {}

    private SentenceCombiner() {}

    /** @param most the number of sentences not to exceed */
    static List<CombinedChoices> combine(
            ValidSentences sentences, List<ChoiceNeighbourhood> all, int wanted, int most, DesignOptions options) {
        int[] strengths = allotStrengths(
                all, wanted, most - sentences.size(), WORK * Math.max(1, (double) most / SyntaxModel.BUDGET));
        var arrays = new HashMap<ArrayShape, List<int[]>>();
        var combined = new ArrayList<CombinedChoices>();
        for (int i = 0; i < strengths.length; i++) {
            ChoiceNeighbourhood choices = all.get(i);
            var reached = new CombinedChoices(choices, 1, List.of(), true);
            for (int strength = strengths[i]; strength > 1; ) {
                ArrayShape shape = ArrayShape.of(choices, strength);
                List<int[]> rows =
                        arrays.computeIfAbsent(shape, key -> key.factors().rows(key.strength(), options));
                List<Derivation> derived = rows.stream().map(choices::sentence).toList();
                if (sentences.addAll(derived, most)) {
                    List<int[]> kept = IntStream.range(0, rows.size())
                            .filter(row -> !sentences.anyLeftOut()
                                    || sentences.language().readsAsDerived(derived.get(row)))
                            .mapToObj(rows::get)
                            .toList();
                    reached = new CombinedChoices(choices, strength, kept, kept.size() == rows.size());
                    break;
                }
                strength = shape.strength() - 1;
            }
            combined.add(reached);
        }
        return combined;
    }

    /** Says which strength each rule got. */
    static List<String> notes(List<CombinedChoices> combined, int wanted) {
        var byRule = new LinkedHashMap<String, Integer>();
        combined.forEach(each -> byRule.merge(each.choices().rule(), each.strength(), Math::min));
        var rules = new TreeMap<Integer, List<String>>(Comparator.reverseOrder());
        byRule.forEach((rule, strength) ->
                rules.computeIfAbsent(strength, key -> new ArrayList<>()).add(rule));
        return rules.entrySet().stream()
                .map(each -> "Choices are combined at strength " + each.getKey()
                        + (each.getKey() < wanted ? ", to stay within the budget," : "") + " in "
                        + String.join(", ", each.getValue()) + ".")
                .toList();
    }

    /** Raises all to strength 2, then to 3 and so on, the cheapest first, while the estimates fit. */
    private static int[] allotStrengths(List<ChoiceNeighbourhood> all, int wanted, int room, double mostWork) {
        int[] strengths = new int[all.size()];
        Arrays.fill(strengths, 1);
        double cases = 0;
        double work = 0;
        var users = new HashMap<ArrayShape, Integer>();
        for (int strength = 2; strength <= wanted; strength++) {
            int next = strength;
            double[] more = all.stream()
                    .mapToDouble(each -> estimate(each, next) - estimate(each, next - 1))
                    .toArray();
            List<Integer> cheapestFirst = IntStream.range(0, all.size())
                    .filter(i -> strengths[i] == next - 1)
                    .boxed()
                    .sorted(Comparator.comparingDouble(i -> more[i]))
                    .toList();
            for (int i : cheapestFirst) {
                ArrayShape before = ArrayShape.of(all.get(i), next - 1);
                ArrayShape after = ArrayShape.of(all.get(i), next);
                double added = after.equals(before)
                        ? 0
                        : (users.getOrDefault(after, 0) == 0 ? after.work() : 0)
                                - (users.getOrDefault(before, 0) == 1 ? before.work() : 0);
                if (cases + more[i] <= room && work + added <= mostWork) {
                    cases += more[i];
                    work += added;
                    users.merge(before, -1, Integer::sum);
                    users.merge(after, 1, Integer::sum);
                    strengths[i] = next;
                }
            }
        }
        return strengths;
    }

    private static double estimate(ChoiceNeighbourhood choices, int strength) {
        return strength == 1 ? 0 : choices.leastCases(strength) * (choices.choices() > strength ? SLACK : 1);
    }
}
