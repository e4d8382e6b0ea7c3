package org.coverwright.internal.technique.decision.table;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.util.DisplayText;
import org.coverwright.internal.util.IntList;

/**
 * Chooses inputs until every {@link EdgeTarget} of a table is exposed as well as it can be. The choice is greedy: an
 * input is found for one target, and is then moved, as far as that target allows, to meet as many others as it can.
 */
final class EdgeCases {

    private static final int MOST_IN_A_CELL = 5_000;

    private final TableInputSpace space;
    private final RuleHits hits;
    private final EdgeTargets targets;
    private final EdgeExposure[] exposures;
    private final BitSet settled = new BitSet();
    private final BitSet undecided = new BitSet();
    private final List<List<Value>> inputs = new ArrayList<>();
    private final List<RuleRegion> inputBoxes = new ArrayList<>();

    /** For each unsettled target that is measured from a line, the numbers of the inputs that meet it so far. */
    private final Map<Integer, IntList> meeting = new HashMap<>();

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
        this.targets = new EdgeTargets(space, hits, rules);
        this.exposures = new EdgeExposure[targets.size()];
        Arrays.fill(exposures, EdgeExposure.NONE);
        // Inputs just outside one rule lie inside others and meet many wide targets, so those targets come last.
        List<Predicate<EdgeTarget>> phases =
                List.of(target -> target.essential() && !target.inside(), EdgeTarget::essential, target -> true);
        String cause = "the edges of " + DisplayText.count(hits.size(), "rule") + " need them";
        options.requireCasesWithinLimit(
                BigInteger.valueOf(targets.leastCases(rules)), place, cause, "Set edges = false");
        for (Predicate<EdgeTarget> phase : phases) {
            for (int rule = 0; rule < hits.size(); rule++) {
                var finder = new EdgeInputFinder(hits, search, rule);
                int end = targets.endOfTargets(rule, RuleRegion.NO_AXIS);
                for (int index = targets.firstTarget(rule, RuleRegion.NO_AXIS); index < end; index++) {
                    if (phase.test(targets.get(index)) && !settled.get(index)) {
                        findInputFor(index, finder);
                    }
                }
                options.requireCasesWithinLimit(BigInteger.valueOf(inputs.size()), place, cause, "Set edges = false");
            }
        }
        for (int rule = 0; rule < hits.size(); rule++) {
            boolean shown = IntStream.range(
                            targets.firstTarget(rule, RuleRegion.NO_AXIS),
                            targets.endOfTargets(rule, RuleRegion.NO_AXIS))
                    .anyMatch(index -> !targets.get(index).inside() && exposures[index] == EdgeExposure.DECISIVE);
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

    private void findInputFor(int index, EdgeInputFinder finder) {
        EdgeTarget target = targets.get(index);
        ComparisonApproach approach = target.approach();
        boolean measured = approach != null && approach.line() != null;
        RegionSearch.RegionAnswer result = finder.improve(target, measured ? EdgeExposure.NONE : exposures[index]);
        undecided.set(index, !result.isFound() && !result.decided());
        settled.set(index);
        IntList earlier = meeting.remove(index);
        if (!result.isFound()) {
            return;
        }
        RegionSearch.RegionWitness witness = result.first();
        if (measured) {
            targets.replace(index, target.with(requireNonNull(approach).asNearAs(witness.values())));
            EdgeExposure wanted = exposure(target, witness.values());
            exposures[index] = IntStream.of(earlier == null ? new int[0] : earlier.toArray())
                    .filter(at -> targets.get(index).isMetBy(inputBoxes.get(at), inputs.get(at)))
                    .mapToObj(at -> exposure(target, inputs.get(at)))
                    .max(Comparator.naturalOrder())
                    .orElse(EdgeExposure.NONE);
            if (exposures[index].compareTo(wanted) >= 0) {
                return;
            }
        }
        add(space.moved(witness.values(), narrowedToMoreTargets(space.roomToMove(witness.values(), witness.box()))));
    }

    private EdgeExposure exposure(EdgeTarget target, List<Value> meetingIt) {
        return EdgeExposure.of(hits, target.rule(), target.inside(), hits.rulesAt(space.locate(meetingIt)));
    }

    private RuleRegion narrowedToMoreTargets(RuleRegion room) {
        RuleRegion box = room;
        int[] near = targets.rulesNear(room, new BitSet());
        int[] matching = hits.rulesAt(room);
        // The targets outside rules go first, because few inputs can meet them.
        for (boolean inside : new boolean[] {false, true}) {
            for (int rule : inside ? matching : near) {
                EdgeExposure exposure = EdgeExposure.of(hits, rule, inside, matching);
                if (exposure == EdgeExposure.NONE) {
                    continue;
                }
                int miss = hits.box(rule).soleMiss(box);
                if (miss == RuleRegion.SEVERAL_AXES || (miss == RuleRegion.NO_AXIS) != inside) {
                    continue;
                }
                for (int index = targets.nextPlain(targets.firstTarget(rule, miss));
                        index < targets.endOfTargets(rule, miss);
                        index = targets.nextPlain(index + 1)) {
                    EdgeTarget target = targets.get(index);
                    if (target.inside() == inside
                            && wouldImprove(index, exposure)
                            && target.side().intersects(box.side(target.axis()))) {
                        box = box.intersect(hits.box(rule).with(target.axis(), target.side()));
                    }
                }
            }
        }
        return box;
    }

    private boolean wouldImprove(int index, EdgeExposure exposure) {
        EdgeTarget target = targets.get(index);
        return !settled.get(index)
                && exposure.compareTo(exposures[index]) > 0
                && (target.essential() || exposure != EdgeExposure.TESTED);
    }

    private void add(List<Value> values) {
        inputs.add(values);
        inputBoxes.add(space.locate(values));
        targets.forEachMet(values, (index, exposure) -> {
            ComparisonApproach approach = targets.get(index).approach();
            boolean measured = approach != null && approach.line() != null;
            if (measured && !settled.get(index)) {
                meeting.computeIfAbsent(index, key -> new IntList()).add(inputs.size() - 1);
            }
            if (exposure.compareTo(exposures[index]) > 0) {
                exposures[index] = exposure;
                if (exposure == EdgeExposure.DECISIVE && !measured) {
                    settled.set(index);
                }
            }
        });
    }

    /** The edge criterion. A case exercises a target if it exposes the target as well as the designed cases do. */
    Criterion criterion() {
        var items = new ArrayList<Integer>();
        var infeasible = new ArrayList<Integer>();
        var itemByTarget = new IntList();
        int open = 0;
        for (int index = 0; index < targets.size(); index++) {
            boolean essential = targets.get(index).essential();
            int next = items.size();
            if (exposures[index].compareTo(essential ? EdgeExposure.NONE : EdgeExposure.TESTED) > 0) {
                items.add(index);
            } else if (undecided.get(index)) {
                items.add(index);
                exposures[index] = essential ? EdgeExposure.TESTED : EdgeExposure.REORDERED;
                open++;
            } else if (essential) {
                infeasible.add(index);
            }
            itemByTarget.add(items.size() > next ? next : -1);
        }
        return new EdgeCoverage(targets, List.of(exposures), items, itemByTarget, infeasible, open);
    }
}
