package org.coverwright.internal.technique.decision.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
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
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.expression.ComparisonOperator;
import org.coverwright.internal.model.expression.Term;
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
    private final TableInputSpace space;

    /** Whether the least or greatest outcome wins and formulas make it depend on the input which rule has that. */
    private final boolean competing;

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
        this.space = space;
        this.competing = OutcomeAggregation.picksExtreme(table.policy()) && table.hasFormulas();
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

    /** Whether every matching rule adds to the outcome, or may do so. */
    boolean accumulates() {
        return switch (table.policy()) {
            case RULE_ORDER, OUTPUT_ORDER, COLLECT, COLLECT_SUM, COLLECT_COUNT -> true;
            case COLLECT_MIN, COLLECT_MAX -> competing;
            case UNIQUE, ANY, FIRST, PRIORITY -> false;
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

    /** Of the rules that match one input, in order, those that the first {@linkplain #hides hides}. */
    BitSet hiddenAmong(int[] matching) {
        var hidden = new BitSet();
        if (firstHidesOthers(matching)) {
            for (int i = matching.length - 1; i > 0; i--) {
                hidden.set(matching[i]);
            }
        }
        return hidden;
    }

    /** A rule hides all later rules or none. */
    private boolean firstHidesOthers(int[] matching) {
        return matching.length > 1 && hides(matching[0], matching[1]);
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
        return boxIndex.find(box);
    }

    /** The rules that meet the box on all axes but at most one, among a few others. */
    BitSet rulesBeside(RuleRegion box) {
        return boxIndex.candidates(box, true);
    }

    /** The boxes of the rules that keep this one out of the outcome wherever they match too. */
    List<RuleRegion> boxesHiding(int rule) {
        return Arrays.stream(rulesAt(box(rule)))
                .filter(other -> hides(other, rule))
                .mapToObj(this::box)
                .toList();
    }

    /** Where the rule's outcome is as good as that of each rule that matches too; null unless outcomes compete so. */
    @Nullable
    ComparisonApproach winning(int rule) {
        if (!competing || !(rule(rule).outcome() instanceof RuleOutcome.Returns own)) {
            return null;
        }
        var terms = new ArrayList<Term>();
        for (int other : rulesAt(box(rule))) {
            if (other != rule && rule(other).outcome() instanceof RuleOutcome.Returns rival) {
                terms.add(Term.or(
                        new Term.Not(space.within(box(other))),
                        own.compared(asGood(), rival, 0, table.outputs().get(0))));
            }
        }
        return ComparisonApproach.where(new Term.And(terms));
    }

    private ComparisonOperator asGood() {
        return table.policy() == HitPolicy.COLLECT_MIN ? ComparisonOperator.AT_MOST : ComparisonOperator.AT_LEAST;
    }

    /** Where two rules that may overlap with equal outcomes give different ones; null if that is everywhere. */
    @Nullable
    ComparisonApproach differing(int first, int second) {
        if (table.policy() == HitPolicy.UNIQUE
                || !(rule(first).outcome() instanceof RuleOutcome.Returns one
                        && rule(second).outcome() instanceof RuleOutcome.Returns other)
                || (one.formulas().isEmpty() && other.formulas().isEmpty())) {
            return null;
        }
        return ComparisonApproach.where(new Term.Or(IntStream.range(
                        0, one.values().size())
                .filter(i ->
                        !one.values().get(i).key().equals(other.values().get(i).key()))
                .mapToObj(i -> one.compared(
                        ComparisonOperator.UNEQUAL, other, i, table.outputs().get(i)))
                .toList()));
    }

    /** Those of the rules that match an input which make its outcome. */
    int[] deciding(int[] matching, List<Value> input) {
        int[] visible = firstHidesOthers(matching) ? new int[] {matching[0]} : matching;
        if (!competing
                || !Arrays.stream(visible).allMatch(index -> rule(index).outcome() instanceof RuleOutcome.Returns)) {
            return visible;
        }
        List<Rational> results = Arrays.stream(visible)
                .mapToObj(index -> OutcomeAggregation.position(
                        table,
                        rule(index),
                        valuesOf(rule(index).outcome(), input).get(0)))
                .toList();
        return IntStream.range(0, visible.length)
                .filter(i -> results.stream()
                        .allMatch(rival -> asGood().holds(results.get(i).compareTo(rival))))
                .map(i -> visible[i])
                .toArray();
    }

    private List<Value> valuesOf(RuleOutcome outcome, List<Value> input) {
        return ((RuleOutcome.Returns) outcome).at(space.masked(input), () -> space.describe(input));
    }

    /** The case with its title and outcome, or empty if the table gives the input no outcome. */
    Optional<Case> complete(Case inputs, int[] matching) {
        List<Value> input = inputs.values();
        if (matching.length == 0) {
            boolean listed = table.otherwise() != null && OutcomeAggregation.makesLists(table.policy());
            return Optional.ofNullable(otherwise)
                    .map(outcome -> valuesOf(outcome, input))
                    .map(values ->
                            listed ? OutcomeAggregation.combinedValues(table, List.of(), List.of(values)) : values)
                    .map(values -> expecting(inputs.titled("no rule"), values));
        }
        List<TableRule> deciding =
                Arrays.stream(deciding(matching, input)).mapToObj(rules::get).toList();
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
                accumulates() && !competing
                        ? OutcomeAggregation.combinedValues(
                                table,
                                deciding,
                                deciding.stream()
                                        .map(rule -> valuesOf(rule.outcome(), input))
                                        .toList())
                        : valuesOf(first, input)));
    }

    private Case expecting(Case inputs, List<Value> values) {
        return inputs.expecting(IntStream.range(0, values.size())
                .mapToObj(i -> new ParameterValue(table.outputs().get(i).name(), values.get(i)))
                .toList());
    }
}
