package org.coverwright.internal.technique.decision.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import org.coverwright.internal.design.Value;

/** Finds, for the targets of one rule, the inputs that {@linkplain EdgeExposure expose} them best. */
final class EdgeInputFinder {

    private static final int FIRST_TRIES = 12;

    private final RuleHits hits;
    private final RegionSearch search;
    private final int rule;

    private boolean decided;

    EdgeInputFinder(RuleHits hits, RegionSearch search, int rule) {
        this.hits = hits;
        this.search = search;
        this.rule = rule;
    }

    /** An input that exposes the target better than the exposure already reached, if there is one. */
    RegionSearch.RegionAnswer improve(EdgeTarget target, EdgeExposure reached) {
        decided = true;
        RuleRegion box = hits.box(rule).with(target.axis(), target.side());
        int[] near = otherRulesAt(box);
        // Where many rules overlap, the overlap with one of the next few is far cheaper to search than the whole box.
        int[] next = Arrays.stream(near)
                .limit(Arrays.stream(near).filter(other -> other < rule).count() + FIRST_TRIES)
                .toArray();
        RegionSearch.RegionAnswer early =
                hits.accumulates() ? RegionSearch.RegionAnswer.NONE : overlapWithLaterRule(target, box, next);
        if (early.isFound()) {
            return early;
        }
        List<RuleRegion> hiding = boxes(near, other -> hits.hides(other, rule));
        RegionSearch.RegionAnswer visible = find(box, hiding, target);
        RegionSearch.RegionAnswer found = visible.isImpossible() ? visible : findDecisive(target, box, near, visible);
        if (!found.isFound()
                && hits.isUnordered()
                && !target.inside()
                && reached.compareTo(EdgeExposure.REORDERED) < 0) {
            found = inChosenRule(target, box, near, other -> other < rule && !hits.agree(rule, other), false);
        }
        if (!found.isFound() && reached == EdgeExposure.NONE && target.essential()) {
            if (target.inside()) {
                found = visible;
            } else {
                found = hits.hasDefault()
                        ? find(box, List.of(), target)
                        : inChosenRule(target, box, near, other -> true, false);
            }
        }
        return new RegionSearch.RegionAnswer(found.witnesses(), decided);
    }

    /**
     * Inputs that reveal an {@code ||} written for an {@code &&}, for a rule in which no single condition changes the
     * outcome. Such a fault drops all conditions before the operator or all after it. So conditions are dropped from
     * each end of the rule in turn, until an input outside the rule would get another outcome.
     */
    List<List<Value>> beyondSeveralCells(TableInputSpace space) {
        var inputs = new ArrayList<List<Value>>();
        var anywhere = new EdgeTarget(rule, 0, SegmentSet.NONE, false, false, null);
        for (boolean fromStart : new boolean[] {true, false}) {
            RuleRegion box = hits.box(rule);
            for (int step = 0; step < 2 * box.dimensions(); step++) {
                int index = space.axisOf(fromStart ? step / 2 : box.dimensions() - 1 - step / 2);
                SegmentSet wider = widened(space.axes().get(index), box.side(index), fromStart, step % 2 == 1);
                if (wider.equals(box.side(index))) {
                    continue;
                }
                box = box.with(index, wider);
                RegionSearch.RegionAnswer found = decisiveOutside(anywhere, box);
                if (found.isFound()) {
                    inputs.add(found.first().values());
                    break;
                }
            }
        }
        return inputs;
    }

    /** The cell with one condition dropped. A range is two conditions, one at each end; any other cell is one. */
    private static SegmentSet widened(ColumnAxis axis, SegmentSet side, boolean lowerFirst, boolean wholly) {
        if (wholly || side.runs().size() != 1 || side.intersects(axis.listed())) {
            return axis.all();
        }
        return lowerFirst
                ? SegmentSet.range(0, side.last() + 1)
                : SegmentSet.range(side.first(), axis.ordered().size());
    }

    private RegionSearch.RegionAnswer decisiveOutside(EdgeTarget target, RuleRegion box) {
        int[] near = otherRulesAt(box);
        for (int axis = 0; axis < box.dimensions(); axis++) {
            RuleRegion part = box.with(axis, box.side(axis).minus(hits.box(rule).side(axis)));
            RegionSearch.RegionAnswer visible = find(part, boxes(near, other -> hits.hides(other, rule)), target);
            RegionSearch.RegionAnswer found =
                    visible.isImpossible() ? visible : findDecisive(target, part, near, visible);
            if (found.isFound()) {
                return found;
            }
        }
        return RegionSearch.RegionAnswer.NONE;
    }

    private RegionSearch.RegionAnswer findDecisive(
            EdgeTarget target, RuleRegion box, int[] near, RegionSearch.RegionAnswer visible) {
        boolean adds = hits.accumulates() && !hits.isThrowing(rule);
        if (adds && (target.inside() || hits.hasDefault())) {
            return visible;
        }
        RegionSearch.RegionAnswer found = adds
                ? inChosenRule(target, box, near, other -> !hits.isThrowing(other), true)
                : overlapWithLaterRule(target, box, near);
        boolean aloneShows = hits.hasDefault() ? !hits.agreesWithDefault(rule) : target.inside();
        return found.isFound() || !aloneShows ? found : find(box, boxes(near, other -> true), target);
    }

    /** An input that a later rule with another outcome would decide if this finder's rule did not match. */
    private RegionSearch.RegionAnswer overlapWithLaterRule(EdgeTarget target, RuleRegion box, int[] near) {
        return inChosenRule(target, box, near, other -> other > rule && !hits.agree(rule, other), true);
    }

    /**
     * An input in the box that one of the chosen rules matches.
     *
     * @param first whether the chosen rule must be the first to match, apart from this finder's rule
     */
    private RegionSearch.RegionAnswer inChosenRule(
            EdgeTarget target, RuleRegion box, int[] near, IntPredicate chosen, boolean first) {
        var earlier = new ArrayList<RuleRegion>();
        for (int other : near) {
            if (chosen.test(other)
                    && !hits.isImpossible(other)
                    && hits.box(other).intersects(box)) {
                RegionSearch.RegionAnswer found = find(box.intersect(hits.box(other)), earlier, target);
                if (found.isFound()) {
                    return found;
                }
            }
            if (first) {
                earlier.add(hits.box(other));
            }
        }
        return RegionSearch.RegionAnswer.NONE;
    }

    private int[] otherRulesAt(RuleRegion box) {
        return Arrays.stream(hits.rulesAt(box)).filter(other -> other != rule).toArray();
    }

    private List<RuleRegion> boxes(int[] rules, IntPredicate chosen) {
        return Arrays.stream(rules).filter(chosen).mapToObj(hits::box).toList();
    }

    private RegionSearch.RegionAnswer find(RuleRegion box, List<RuleRegion> avoided, EdgeTarget target) {
        RegionSearch.RegionAnswer result = search.find(box, avoided, target.approach());
        decided &= result.isFound() || result.decided();
        return result;
    }
}
