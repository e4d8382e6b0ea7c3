package org.coverwright.internal.technique.state.chart;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.coverwright.internal.design.NameMatcher;
import org.coverwright.internal.technique.state.chart.StateChart.ChartArrow;
import org.coverwright.internal.util.ListEdits;

/**
 * The steps that a chart with regions or history can take. An event is offered to the regions in the order in which
 * they are drawn, innermost state first, until an arrow leaves them. An arrow without an event is a step by itself.
 */
final class ConfigurationSteps {
    private static final Pattern NEGATION = Pattern.compile("(?i)(?:not\\b|!)\\s*+\\(?(.*?)\\)?");

    private final ChartHierarchy hierarchy;
    private final ChartBehaviours behaviours;
    private final StepCompletion completion;

    /**
     * All that decides what a chart does next, besides its variables.
     *
     * @param active outer nodes first, and otherwise as drawn
     * @param memory what each history state outside the active states would resume
     */
    record ChartConfiguration(List<Integer> active, Map<Integer, List<Integer>> memory) {}

    /** An arrow that can fire, after the arrows into its join if it leaves one. */
    record ArrowOffer(List<ChartArrow> joined, ChartArrow arrow) {}

    ConfigurationSteps(ChartTransitions maker, ArrowPaths paths, ChartOutline outline) {
        this.hierarchy = maker.hierarchy();
        this.behaviours = maker.behaviours();
        this.completion = new StepCompletion(hierarchy, paths, outline);
    }

    List<StepDraft> starts() {
        return completion.finish(List.of(new StepDraft(hierarchy, behaviours, List.of(), Map.of())));
    }

    ChartConfiguration after(StepDraft step) {
        var memory = new HashMap<>(step.memory);
        memory.keySet().removeIf(history -> step.active.contains(hierarchy.parent(history)));
        var active = new ArrayList<>(step.active);
        active.sort(hierarchy.entryOrder());
        return new ChartConfiguration(List.copyOf(active), Map.copyOf(memory));
    }

    List<StepDraft> from(ChartConfiguration configuration) {
        var resting = new StepDraft(hierarchy, behaviours, configuration.active(), configuration.memory());
        var children = new HashMap<Integer, List<Integer>>();
        for (int node : configuration.active()) {
            children.computeIfAbsent(hierarchy.parent(node), key -> new ArrayList<>())
                    .add(node);
        }
        var steps = new ArrayList<StepDraft>();
        offersAt(resting).forEach((event, offers) -> {
            if (event.isEmpty()) {
                offers.values().stream()
                        .flatMap(List::stream)
                        .forEach(offer -> steps.addAll(completion.fire(resting, offer)));
            } else {
                new EventDispatch(children, offers)
                        .to(StateChart.TOP, resting).stream()
                                .filter(step -> !step.fired.isEmpty())
                                .forEach(steps::add);
            }
        });
        return completion.finish(steps).stream().filter(this::isConsistent).toList();
    }

    /** By event, and then by the node that reacts. For a join, that is the state around its regions. */
    private Map<String, Map<Integer, List<ArrowOffer>>> offersAt(StepDraft resting) {
        var offers = new LinkedHashMap<String, Map<Integer, List<ArrowOffer>>>();
        for (int node : resting.active) {
            for (ChartArrow arrow : hierarchy.leaving(node)) {
                if (!hierarchy.isCompletion(arrow) || resting.mayEnd(node)) {
                    offer(node, new ArrowOffer(List.of(), arrow), offers);
                }
            }
        }
        for (int join : hierarchy.joins()) {
            List<ChartArrow> joined = completion.arrowsReadyAt(join, resting);
            if (!joined.isEmpty()) {
                int node =
                        hierarchy.around(joined.stream().map(ChartArrow::from).toList());
                hierarchy.leaving(join).forEach(arrow -> offer(node, new ArrowOffer(joined, arrow), offers));
            }
        }
        return offers;
    }

    private static void offer(int node, ArrowOffer offer, Map<String, Map<Integer, List<ArrowOffer>>> offers) {
        offers.computeIfAbsent(offer.arrow().event(), key -> new LinkedHashMap<>())
                .computeIfAbsent(node, key -> new ArrayList<>())
                .add(offer);
    }

    /** Whether the test can make the guards in words as the step needs them: not [paid] as well as [not paid]. */
    private boolean isConsistent(StepDraft step) {
        if (step.fired.size() + step.passedBy.size() < 2) {
            return true;
        }
        var truths = new HashMap<String, Boolean>();
        for (ChartArrow arrow : ListEdits.joined(step.fired, step.passedBy)) {
            if (behaviours.hasGuardInWords(arrow)) {
                String words = ChartBehaviours.guardText(arrow);
                Matcher negation = NEGATION.matcher(words);
                boolean negated = negation.matches();
                boolean truth = step.fired.contains(arrow) != negated;
                if (truths.computeIfAbsent(NameMatcher.fold(negated ? negation.group(1) : words), key -> truth)
                        != truth) {
                    return false;
                }
            }
        }
        return true;
    }

    /** One event on its way through the states that were active when it came. */
    private final class EventDispatch {
        private final Map<Integer, List<Integer>> children;
        private final Map<Integer, List<ArrowOffer>> offers;
        private final Set<Integer> concerned = new HashSet<>();

        EventDispatch(Map<Integer, List<Integer>> children, Map<Integer, List<ArrowOffer>> offers) {
            this.children = children;
            this.offers = offers;
            offers.keySet().forEach(node -> concerned.addAll(hierarchy.lineage(node)));
        }

        /** Each way in which the step can go on when the event is offered to a node and those inside it. */
        List<StepDraft> to(int node, StepDraft before) {
            if (before.left.contains(node)) {
                return List.of(before);
            }
            List<StepDraft> inside = List.of(before);
            for (int child : children.getOrDefault(node, List.of())) {
                if (concerned.contains(child)) {
                    var next = new ArrayList<StepDraft>();
                    inside.forEach(step -> next.addAll(to(child, step)));
                    completion.requireFew(next.size(), node);
                    inside = next;
                }
            }
            List<ArrowOffer> own = offers.getOrDefault(node, List.of());
            var steps = new ArrayList<StepDraft>();
            for (StepDraft step : inside) {
                if (own.isEmpty() || step.fired.size() > before.fired.size()) {
                    steps.add(step);
                    continue;
                }
                own.forEach(offer -> steps.addAll(completion.fire(step, offer)));
                if (mayPassBy(node, own)) {
                    StepDraft passing = step.copy();
                    own.forEach(offer -> passing.passBy(offer.arrow()));
                    steps.add(passing);
                }
            }
            return steps;
        }

        /** Several guards in words are taken to leave no gap, unless an outer arrow is drawn for that gap. */
        private boolean mayPassBy(int node, List<ArrowOffer> own) {
            List<ChartArrow> arrows = own.stream().map(ArrowOffer::arrow).toList();
            long inWords = arrows.stream()
                    .filter(behaviours::hasGuardInWords)
                    .map(ChartArrow::guard)
                    .distinct()
                    .count();
            return arrows.stream().noneMatch(behaviours::leavesNoGap)
                    && (inWords < 2 || hierarchy.lineage(node).stream().skip(1).anyMatch(offers::containsKey));
        }
    }
}
