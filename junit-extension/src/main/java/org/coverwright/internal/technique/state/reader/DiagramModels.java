package org.coverwright.internal.technique.state.reader;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.ModelSource;
import org.coverwright.internal.design.NameMatcher;
import org.coverwright.internal.parameter.method.TestMethod;
import org.coverwright.internal.technique.state.StateModel;
import org.coverwright.internal.technique.state.StateModel.FlatState;
import org.coverwright.internal.technique.state.chart.ChartFlattener;
import org.coverwright.internal.technique.state.chart.ChartFlattener.FlatModel;
import org.coverwright.internal.technique.state.chart.StateChart;
import org.coverwright.internal.technique.state.chart.StateChart.ChartArrow;
import org.coverwright.internal.technique.state.chart.StateChart.ChartNodeKind;
import org.coverwright.internal.technique.state.event.EventSet;
import org.coverwright.internal.technique.state.format.DiagramParser;
import org.coverwright.internal.util.DisplayText;

/** Makes a model of a diagram, and checks it against the test's enums. */
final class DiagramModels {
    private DiagramModels() {}

    static FlatModel read(
            ModelSource source,
            List<String> variables,
            List<String> constraints,
            StateVocabulary states,
            StateVocabulary events,
            TestMethod method) {
        StateChart drawn = DiagramParser.read(source);
        requireNotSwapped(drawn, states, events);
        StateChart chart = withBoundEvents(drawn, events);
        List<String> undrawnEvents = events.unused();
        undrawnEvents.forEach(event -> events.bind(event, source.place()));
        FlatModel flat = ChartFlattener.of(
                chart, variables, constraints, undrawnEvents, new EventSet(events.eventTypes(method)));
        StateModel outline = flat.model().outline();
        if (flat.model().transitions().stream()
                .anyMatch(transition -> transition.event().isEmpty())) {
            events.bind("", unlabelled(chart, outline));
        }
        var places = new HashMap<String, ModelLocation>();
        chart.nodes().stream()
                .filter(node -> node.kind() != ChartNodeKind.INITIAL)
                .forEach(node -> places.put(node.name(), node.place()));
        List<String> shown = shownNames(flat.model());
        for (String name : shown) {
            ModelLocation place = requireNonNull(places.get(name));
            String earlier = states.bind(name, place);
            if (!earlier.equals(name)) {
                throw place.error(
                        "the diagram has the two states " + DisplayText.quote(earlier) + " and "
                                + DisplayText.quote(name) + " for one constant of "
                                + states.type().getSimpleName(),
                        "Spell them alike.");
            }
        }
        Set<String> named = places.keySet().stream().map(NameMatcher::fold).collect(Collectors.toSet());
        var warnings = new ArrayList<>(flat.warnings());
        List<String> undrawnStates = states.unused().stream()
                .filter(name -> !named.contains(NameMatcher.fold(name)))
                .toList();
        warnOf(undrawnStates, states, warnings);
        warnOf(undrawnEvents, events, warnings);
        warnOfSpellings(shown, "states", warnings);
        warnOfSpellings(flat.model().events(), "events", warnings);
        return new FlatModel(flat.model(), flat.notes(), warnings, flat.unread());
    }

    /** The names of the states that a test can be asked to see. */
    private static List<String> shownNames(StateModel model) {
        return Stream.concat(
                        IntStream.range(0, model.outline().states().size())
                                .filter(model.drawn()::isState)
                                .mapToObj(model.outline()::nameOf),
                        IntStream.range(0, model.states().size())
                                .mapToObj(model.drawn()::namesOf)
                                .flatMap(List::stream))
                .distinct()
                .toList();
    }

    private static void requireNotSwapped(StateChart chart, StateVocabulary states, StateVocabulary events) {
        List<String> names = chart.arrows().stream()
                .map(ChartArrow::event)
                .filter(event -> !event.isEmpty())
                .toList();
        if (events.type().isEnum()
                && !names.isEmpty()
                && names.stream().allMatch(name -> states.has(name) && !events.has(name))) {
            throw chart.place()
                    .error(
                            "the diagram's events are constants of "
                                    + states.type().getSimpleName() + ", which the Walk has as its states",
                            "Write Walk<" + events.type().getSimpleName() + ", "
                                    + states.type().getSimpleName() + ">: the states come first.");
        }
    }

    /** The place of the first arrow that makes a transition without an event. */
    private static ModelLocation unlabelled(StateChart chart, StateModel model) {
        FlatState from = model.states()
                .get(model.transitions().stream()
                        .filter(transition -> transition.event().isEmpty())
                        .findFirst()
                        .orElseThrow()
                        .from());
        return chart.arrows().stream()
                .filter(arrow ->
                        arrow.event().isEmpty() && chart.nodes().get(arrow.to()).kind() != ChartNodeKind.FINAL)
                .filter(arrow -> chart.nodes().get(arrow.from()).name().equals(from.name())
                        || from.within()
                                .contains(chart.nodes().get(arrow.from()).name()))
                .map(ChartArrow::place)
                .findFirst()
                .orElse(chart.place());
    }

    private static void warnOf(List<String> undrawn, StateVocabulary vocabulary, List<String> warnings) {
        if (!undrawn.isEmpty()) {
            warnings.add("The diagram lacks these " + vocabulary.noun() + "s of "
                    + vocabulary.type().getSimpleName() + ": " + DisplayText.list(undrawn) + ".");
        }
    }

    /** Warns of names that are spelt nearly alike. Without an enum, nothing else shows that they were meant as one. */
    private static void warnOfSpellings(List<String> names, String kind, List<String> warnings) {
        var first = new HashMap<String, String>();
        var alike = new ArrayList<String>();
        for (String name : names) {
            String earlier = first.putIfAbsent(NameMatcher.fold(name), name);
            if (earlier != null && name.length() > 1) {
                alike.add(DisplayText.quote(earlier) + " and " + DisplayText.quote(name));
            }
        }
        if (!alike.isEmpty()) {
            warnings.add(
                    "These are different " + kind + ", though spelt nearly alike: " + DisplayText.list(alike) + ".");
        }
    }

    /** The chart with its events bound to the enum, so that two spellings of one constant are one event. */
    private static StateChart withBoundEvents(StateChart chart, StateVocabulary events) {
        List<ChartArrow> arrows = chart.arrows().stream()
                .map(arrow -> arrow.event().isEmpty()
                                || chart.nodes().get(arrow.from()).kind() == ChartNodeKind.INITIAL
                        ? arrow
                        : arrow.on(events.bind(arrow.event(), arrow.place())))
                .toList();
        return chart.with(chart.nodes(), arrows);
    }
}
