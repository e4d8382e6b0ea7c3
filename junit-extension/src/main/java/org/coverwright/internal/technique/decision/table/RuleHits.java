package org.coverwright.internal.technique.decision.table;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.coverwright.HitPolicy;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.ParameterValue;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;

/**
 * A table's rules as {@linkplain RuleRegion boxes}, and what the hit policy makes of the rules that an input matches.
 * Here a rule's number is its place in the order in which the policy consults the rules; {@link #writtenIndex} gives its
 * place in the table. To find what a table says about an input:
 *
 * <ol>
 *   <li>{@link TableInputSpace#locate} turns the input's values into a box of one segment on each axis.
 *   <li>{@link #rulesAt} gives the rules that match that box, in order.
 *   <li>{@link #deciding} keeps those of them that make the outcome, which are the rules that the input covers.
 *   <li>{@link #complete} gives the input's case its title and its expected outcome.
 * </ol>
 *
 * <p>{@link TableAnalysis} and {@link EdgeInputFinder} reason about whole boxes instead. They ask how two rules relate,
 * through {@link #hides}, {@link #agree} and {@link #mustNotOverlap}, and so need not know each policy.
 */
final class RuleHits {

    private final RuleTable table;
    private final List<TableRule> rules;
    private final List<RuleRegion> boxes;
    private final RegionIndex boxIndex;
    private final int[] outcomes;
    private final int[] writtenIndex;
    private final Comparator<TableRule> precedence;
    private final RuleOutcome.@Nullable Returns otherwise;
    private final int outcomeOfNone;

    RuleHits(RuleTable table, TableInputSpace space) {
        this.table = table;
        this.precedence = OutcomeAggregation.precedence(table);
        this.writtenIndex = IntStream.range(0, table.rules().size())
                .boxed()
                .sorted(Comparator.comparing(table.rules()::get, precedence))
                .mapToInt(Integer::intValue)
                .toArray();
        this.rules = Arrays.stream(writtenIndex).mapToObj(table.rules()::get).toList();
        this.boxes = space.boxesOf(rules);
        this.boxIndex = new RegionIndex(space.whole(), boxes);
        this.otherwise = OutcomeAggregation.defaultOutcome(table);
        var known = new HashMap<Object, Integer>();
        this.outcomes = rules.stream()
                .mapToInt(rule -> outcomeNumber(rule.outcome(), known))
                .toArray();
        this.outcomeOfNone = otherwise == null ? -1 : outcomeNumber(otherwise, known);
    }

    private int outcomeNumber(RuleOutcome outcome, Map<Object, Integer> known) {
        Object identity = outcome;
        if (outcome instanceof RuleOutcome.Returns returns) {
            identity = IntStream.range(0, returns.values().size())
                    .mapToObj(i -> OutcomeAggregation.identity(
                            table.outputs().get(i), returns.values().get(i)))
                    .toList();
        }
        return known.computeIfAbsent(identity, key -> known.size());
    }

    int size() {
        return rules.size();
    }

    TableRule rule(int index) {
        return rules.get(index);
    }

    /** The rule's place in the table as it is written. */
    int writtenIndex(int index) {
        return writtenIndex[index];
    }

    RuleRegion box(int index) {
        return boxes.get(index);
    }

    List<RuleRegion> boxes() {
        return boxes;
    }

    boolean isImpossible(int index) {
        return rules.get(index).outcome() instanceof RuleOutcome.MarkedImpossible;
    }

    boolean isThrowing(int index) {
        return rules.get(index).outcome() instanceof RuleOutcome.Throws;
    }

    boolean agree(int first, int second) {
        return outcomes[first] == outcomes[second];
    }

    /** Whether inputs that match no rule have an outcome. */
    boolean hasDefault() {
        return otherwise != null;
    }

    boolean agreesWithDefault(int index) {
        return outcomes[index] == outcomeOfNone;
    }

    /** Whether every matching rule adds to the outcome. */
    boolean accumulates() {
        return switch (table.policy()) {
            case RULE_ORDER, OUTPUT_ORDER, COLLECT, COLLECT_SUM, COLLECT_COUNT -> true;
            case UNIQUE, ANY, FIRST, PRIORITY, COLLECT_MIN, COLLECT_MAX -> false;
        };
    }

    /** Whether the table means the same with its rules in any order. */
    boolean isUnordered() {
        return table.policy() == HitPolicy.UNIQUE || table.policy() == HitPolicy.ANY;
    }

    /** Whether, for an input that both rules match, the earlier rule keeps the later one out of the outcome. */
    boolean hides(int earlier, int later) {
        return earlier < later && (accumulates() ? isThrowing(earlier) : !isUnordered());
    }

    /** Whether the policy forbids the two rules to match one input. */
    boolean mustNotOverlap(int first, int second) {
        return switch (table.policy()) {
            case UNIQUE -> true;
            case ANY -> !agree(first, second);
            case PRIORITY -> !agree(first, second) && precedence.compare(rule(first), rule(second)) == 0;
            default -> false;
        };
    }

    /** The rules that meet the box, in order. */
    int[] rulesAt(RuleRegion box) {
        return boxIndex.find(box, false);
    }

    /** The rules that miss the box on at most one axis, in order. */
    int[] rulesNear(RuleRegion box) {
        return boxIndex.find(box, true);
    }

    /** Those of the matching rules that make the outcome. */
    int[] deciding(int[] matching) {
        return Arrays.stream(matching)
                .filter(index -> !hides(matching[0], index))
                .toArray();
    }

    /** The case with its title and outcome, or empty if the table gives the input no outcome. */
    Optional<Case> complete(Case inputs, int[] matching) {
        if (matching.length == 0) {
            return Optional.ofNullable(otherwise).map(outcome -> expecting(inputs.titled("no rule"), outcome.values()));
        }
        List<TableRule> deciding =
                Arrays.stream(deciding(matching)).mapToObj(rules::get).toList();
        Case titled = inputs.titled(
                DisplayText.list(deciding.stream().map(TableRule::name).toList()));
        if (deciding.stream().anyMatch(rule -> rule.outcome() instanceof RuleOutcome.MarkedImpossible)) {
            return Optional.empty();
        }
        RuleOutcome first = deciding.get(0).outcome();
        if (first instanceof RuleOutcome.Throws thrown) {
            return Optional.of(titled.throwing(thrown.type()));
        }
        return Optional.of(expecting(
                titled,
                accumulates()
                        ? OutcomeAggregation.combinedValues(table, deciding)
                        : ((RuleOutcome.Returns) first).values()));
    }

    private Case expecting(Case inputs, List<Value> values) {
        return inputs.expecting(IntStream.range(0, values.size())
                .mapToObj(i -> new ParameterValue(table.outputs().get(i).name(), values.get(i)))
                .toList());
    }
}
