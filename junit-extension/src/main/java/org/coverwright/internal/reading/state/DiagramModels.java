package org.coverwright.internal.reading.state;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.coverwright.internal.design.Names;
import org.coverwright.internal.design.Place;
import org.coverwright.internal.design.Source;
import org.coverwright.internal.design.Text;
import org.coverwright.internal.format.diagram.Diagrams;
import org.coverwright.internal.state.StateModel;
import org.coverwright.internal.state.chart.Chart;
import org.coverwright.internal.state.chart.Flattening;

/** Makes a model of a diagram, and checks it against the test's enums. */
final class DiagramModels {
    private DiagramModels() {}

    static Flattening.Result read(
            Source source, List<String> variables, List<String> constraints, Vocabulary states, Vocabulary events) {
        Chart drawn = Diagrams.read(source);
        requireNotSwapped(drawn, states, events);
        Chart chart = withBoundEvents(drawn, events);
        List<String> undrawnEvents = events.unused();
        undrawnEvents.forEach(event -> events.bind(event, source.place()));
        Flattening.Result flat = Flattening.of(chart, variables, constraints, undrawnEvents);
        if (flat.model().transitions().stream()
                .anyMatch(transition -> transition.event().isEmpty())) {
            events.bind("", unlabelled(chart, flat.model()));
        }
        var places = new HashMap<String, Place>();
        chart.nodes().stream()
                .filter(node -> node.kind() != Chart.Kind.INITIAL)
                .forEach(node -> places.put(node.name(), node.place()));
        for (StateModel.State state : flat.model().states()) {
            Place place = requireNonNull(places.get(state.name()));
            String earlier = states.bind(state.name(), place);
            if (!earlier.equals(state.name())) {
                throw place.error(
                        "the diagram has the two states " + Text.quote(earlier) + " and " + Text.quote(state.name())
                                + " for one constant of " + states.type().getSimpleName(),
                        "Spell them alike.");
            }
        }
        Set<String> named = places.keySet().stream().map(Names::fold).collect(Collectors.toSet());
        var warnings = new ArrayList<>(flat.warnings());
        warnOf(
                states.unused().stream()
                        .filter(name -> !named.contains(Names.fold(name)))
                        .toList(),
                states,
                warnings);
        warnOf(undrawnEvents, events, warnings);
        warnOfSpellings(
                flat.model().states().stream().map(StateModel.State::name).toList(), "states", warnings);
        warnOfSpellings(flat.model().events(), "events", warnings);
        return new Flattening.Result(flat.model(), flat.notes(), warnings, flat.unread());
    }

    private static void requireNotSwapped(Chart chart, Vocabulary states, Vocabulary events) {
        List<String> names = chart.arrows().stream()
                .map(Chart.Arrow::event)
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

    /** Where the first arrow is that makes a transition without an event. */
    private static Place unlabelled(Chart chart, StateModel model) {
        StateModel.State from = model.states()
                .get(model.transitions().stream()
                        .filter(transition -> transition.event().isEmpty())
                        .findFirst()
                        .orElseThrow()
                        .from());
        return chart.arrows().stream()
                .filter(arrow ->
                        arrow.event().isEmpty() && chart.nodes().get(arrow.to()).kind() != Chart.Kind.FINAL)
                .filter(arrow -> chart.nodes().get(arrow.from()).name().equals(from.name())
                        || from.within()
                                .contains(chart.nodes().get(arrow.from()).name()))
                .map(Chart.Arrow::place)
                .findFirst()
                .orElse(chart.place());
    }

    private static void warnOf(List<String> undrawn, Vocabulary vocabulary, List<String> warnings) {
        if (!undrawn.isEmpty()) {
            warnings.add("The diagram lacks these constants of "
                    + vocabulary.type().getSimpleName() + ": " + Text.list(undrawn) + ".");
        }
    }

    /** Without an enum, nothing else shows that two names were meant as one. */
    private static void warnOfSpellings(List<String> names, String kind, List<String> warnings) {
        var first = new HashMap<String, String>();
        var alike = new ArrayList<String>();
        for (String name : names) {
            String earlier = first.putIfAbsent(Names.fold(name), name);
            if (earlier != null && name.length() > 1) {
                alike.add(Text.quote(earlier) + " and " + Text.quote(name));
            }
        }
        if (!alike.isEmpty()) {
            warnings.add("These are different " + kind + ", though spelt nearly alike: " + Text.list(alike) + ".");
        }
    }

    /** Two spellings of one constant are one event. */
    private static Chart withBoundEvents(Chart chart, Vocabulary events) {
        List<Chart.Arrow> arrows = chart.arrows().stream()
                .map(arrow -> arrow.event().isEmpty()
                                || chart.nodes().get(arrow.from()).kind() == Chart.Kind.INITIAL
                        ? arrow
                        : arrow.on(events.bind(arrow.event(), arrow.place())))
                .toList();
        return new Chart(chart.place(), chart.nodes(), arrows, chart.notes(), chart.warnings());
    }
}
