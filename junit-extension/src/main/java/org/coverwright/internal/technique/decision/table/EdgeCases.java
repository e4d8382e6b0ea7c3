package org.coverwright.internal.technique.decision.table;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.design.DisplayText;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.Value;

/**
 * Chooses inputs until every {@link EdgeTarget} of a table is exposed as well as it can be. The choice is greedy: an
 * input is found for one target, and is then moved, as far as that target allows, to meet as many others as it can.
 */
final class EdgeCases {

    private static final int MOST_IN_A_CELL = 5_000;

    private final TableInputSpace space;
    private final RuleHits hits;
    private final EdgeTargets goals;
    private final EdgeExposure[] reached;
    private final BitSet settled = new BitSet();
    private final BitSet undecided = new BitSet();
    private final List<List<Value>> inputs = new ArrayList<>();
    private final List<RuleRegion> points = new ArrayList<>();

    /** @param rules the rules that are known to decide the outcome of some input */
    EdgeCases(
            ModelLocation place,
            TableInputSpace space,
            RuleHits hits,
            RegionSearch search,
            Set<Integer> rules,
            DesignOptions options) {
        this.space = space;
        this.hits = hits;
        requireShortCells(place);
        this.goals = new EdgeTargets(space, hits, rules);
        this.reached = new EdgeExposure[goals.size()];
        Arrays.fill(reached, EdgeExposure.NONE);
        // Inputs just outside one rule lie inside others and meet many wide targets, so those targets come last.
        List<Predicate<EdgeTarget>> phases =
                List.of(goal -> goal.essential() && !goal.inside(), EdgeTarget::essential, goal -> true);
        String cause = "the edges of " + DisplayText.count(hits.size(), "rule") + " need them";
        for (Predicate<EdgeTarget> phase : phases) {
            for (int rule = 0; rule < hits.size(); rule++) {
                var aim = new EdgeInputFinder(hits, search, rule);
                int end = goals.to(rule, RuleRegion.NO_AXIS);
                for (int index = goals.from(rule, RuleRegion.NO_AXIS); index < end; index++) {
                    if (phase.test(goals.get(index)) && !settled.get(index)) {
                        pursue(index, aim);
                    }
                }
                options.requireCasesWithinLimit(BigInteger.valueOf(inputs.size()), place, cause, "Set edges = false");
            }
        }
        for (int rule = 0; rule < hits.size(); rule++) {
            boolean shown = IntStream.range(goals.from(rule, RuleRegion.NO_AXIS), goals.to(rule, RuleRegion.NO_AXIS))
                    .anyMatch(index -> !goals.get(index).inside() && reached[index] == EdgeExposure.DECISIVE);
            if (!shown && !hits.isImpossible(rule)) {
                new EdgeInputFinder(hits, search, rule)
                        .beyondSeveralCells(space)
                        .forEach(this::add);
            }
        }
    }

    List<List<Value>> inputs() {
        return inputs;
    }

    /** Refuses very long cells, since each case of a rule is compared with each of the rule's targets. */
    private void requireShortCells(ModelLocation place) {
        for (int rule = 0; rule < hits.size(); rule++) {
            for (int index = 0; index < space.axes().size(); index++) {
                SegmentSet ordered = space.axes().get(index).ordered();
                int named = Math.max(
                        hits.box(rule).side(index).intersect(ordered).runs().size(),
                        space.namedBy(hits.rule(rule), index).intersect(ordered).size());
                if (named > MOST_IN_A_CELL) {
                    throw place.error(
                            "a cell of " + DisplayText.quote(hits.rule(rule).name()) + " lists "
                                    + DisplayText.count(named) + " separate numbers or ranges, and the limit is "
                                    + DisplayText.count(MOST_IN_A_CELL),
                            "Spread them over several rules, or set edges = false.");
                }
            }
        }
    }

    private void pursue(int index, EdgeInputFinder aim) {
        EdgeTarget goal = goals.get(index);
        ComparisonApproach approach = goal.approach();
        boolean measured = approach != null && approach.line() != null;
        RegionSearch.Result result = aim.improve(goal, measured ? EdgeExposure.NONE : reached[index]);
        undecided.set(index, !result.isFound() && !result.decided());
        settled.set(index);
        if (!result.isFound()) {
            return;
        }
        RegionSearch.Witness witness = result.first();
        if (measured) {
            goals.replace(index, goal.with(requireNonNull(approach).asNearAs(witness.values())));
            EdgeExposure wanted = exposure(goal, witness.values());
            RuleRegion region = hits.box(goal.rule()).with(goal.axis(), goal.side());
            reached[index] = IntStream.range(0, inputs.size())
                    .filter(at -> region.intersects(points.get(at))
                            && goals.get(index).isMetBy(points.get(at), inputs.get(at)))
                    .mapToObj(at -> exposure(goal, inputs.get(at)))
                    .max(Comparator.naturalOrder())
                    .orElse(EdgeExposure.NONE);
            if (reached[index].compareTo(wanted) >= 0) {
                return;
            }
        }
        add(space.moved(witness.values(), narrowed(space.freedom(witness.values(), witness.box()))));
    }

    private EdgeExposure exposure(EdgeTarget goal, List<Value> meetingIt) {
        return EdgeExposure.of(hits, goal.rule(), goal.inside(), hits.at(space.locate(meetingIt)));
    }

    private RuleRegion narrowed(RuleRegion room) {
        RuleRegion box = room;
        int[] near = hits.near(room);
        int[] matching = hits.at(room);
        // The targets outside rules go first, because few inputs can meet them.
        for (boolean inside : new boolean[] {false, true}) {
            for (int rule : inside ? matching : near) {
                int miss = hits.box(rule).soleMiss(box);
                if (miss == RuleRegion.SEVERAL_AXES || (miss == RuleRegion.NO_AXIS) != inside) {
                    continue;
                }
                EdgeExposure exposure = EdgeExposure.of(hits, rule, inside, matching);
                for (int index = goals.from(rule, miss); index < goals.to(rule, miss); index++) {
                    EdgeTarget goal = goals.get(index);
                    if (goal.inside() == inside
                            && wants(index, exposure)
                            && goal.side().intersects(box.side(goal.axis()))) {
                        box = box.intersect(hits.box(rule).with(goal.axis(), goal.side()));
                    }
                }
            }
        }
        return box;
    }

    private boolean wants(int index, EdgeExposure exposure) {
        EdgeTarget goal = goals.get(index);
        return !settled.get(index)
                && goal.approach() == null
                && exposure.compareTo(reached[index]) > 0
                && (goal.essential() || exposure != EdgeExposure.TESTED);
    }

    private void add(List<Value> values) {
        inputs.add(values);
        points.add(space.locate(values));
        goals.forEachMet(values, (index, exposure) -> {
            ComparisonApproach approach = goals.get(index).approach();
            if (exposure.compareTo(reached[index]) > 0) {
                reached[index] = exposure;
                if (exposure == EdgeExposure.DECISIVE && (approach == null || approach.line() == null)) {
                    settled.set(index);
                }
            }
        });
    }

    /** The edge criterion. A case exercises a target if it exposes the target as well as the designed cases do. */
    Criterion criterion() {
        var items = new ArrayList<Integer>();
        var infeasible = new ArrayList<Integer>();
        int open = 0;
        for (int index = 0; index < goals.size(); index++) {
            boolean essential = goals.get(index).essential();
            if (reached[index].compareTo(essential ? EdgeExposure.NONE : EdgeExposure.TESTED) > 0) {
                items.add(index);
            } else if (undecided.get(index)) {
                items.add(index);
                reached[index] = essential ? EdgeExposure.TESTED : EdgeExposure.REORDERED;
                open++;
            } else if (essential) {
                infeasible.add(index);
            }
        }
        return new EdgeCoverage(goals, List.of(reached), items, infeasible, open);
    }
}
