package org.coverwright.internal.technique.state;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.IntConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.coverwright.ModelException;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.NameMatcher;
import org.coverwright.internal.model.text.ListSplitter;
import org.coverwright.internal.technique.state.tour.TourGraph;
import org.coverwright.internal.util.DisplayText;
import org.coverwright.internal.util.IntList;
import org.jspecify.annotations.Nullable;

/**
 * Routes that the user wrote as {@code name: event, event [guard], event -> State}. Each is checked against the model,
 * and begins at a start.
 */
final class NamedRoutes implements CoverageTarget.ValidStepTarget {
    private static final Pattern STEP = Pattern.compile("(?s)([^\\[]*?)(?:\\[(.*)])?\\s*+(?:-{1,2}>([^\\[\\]]*+))?");

    private final UnfoldedModel unfolded;
    private final StateModel model;
    private final List<String> names = new ArrayList<>();
    private final List<PlannedWalk> walks = new ArrayList<>();

    NamedRoutes(List<String> texts, UnfoldedModel unfolded) {
        this.unfolded = unfolded;
        this.model = unfolded.model();
        for (String text : texts) {
            int colon = text.indexOf(':');
            String name = colon < 0 ? text.strip() : text.substring(0, colon).strip();
            ModelLocation place = model.place().then("route " + DisplayText.quote(name));
            if (names.contains(name)) {
                throw place.error("two routes have this name", "Rename one of them.");
            }
            names.add(name);
            walks.add(follow(ListSplitter.split(text.substring(colon + 1), ",\n"), place));
        }
    }

    private PlannedWalk follow(List<String> steps, ModelLocation place) {
        if (steps.isEmpty()) {
            throw place.error("the route has no steps", "Write its events with commas between.");
        }
        TourGraph graph = unfolded.graph();
        var path = new IntList();
        List<Integer> starts = IntStream.range(0, graph.endOfEdges(TourGraph.ROOT))
                .filter(edge -> !fitting(graph.to(edge), steps.get(0), place).isEmpty())
                .boxed()
                .toList();
        if (starts.size() > 1) {
            throw place.error("the route could begin at several starts", "Add -> and a state to its first step.");
        }
        path.add(starts.isEmpty() ? 0 : starts.get(0));
        for (String step : steps) {
            int node = graph.to(path.get(path.size() - 1));
            List<Integer> edges = fitting(node, step, place);
            if (edges.size() != 1) {
                throw mismatchError(step, node, edges, place.then("step " + path.size()));
            }
            path.add(edges.get(0));
        }
        return PlannedWalk.along(model, graph, path.toArray());
    }

    private ModelException mismatchError(String step, int node, List<Integer> edges, ModelLocation place) {
        List<String> ways = (edges.isEmpty()
                        ? unfolded.graph().edgesFrom(node)
                        : edges.stream().mapToInt(edge -> edge))
                .mapToObj(edge -> transitionOn(edge).trigger() + " -> "
                        + model.nameOf(transitionOn(edge).to()))
                .toList();
        if (!unfolded.isFinished(node)) {
            return place.error("the route goes on where " + unfolded.cutShortBy(), "Shorten it.");
        }
        return place.error(
                DisplayText.quote(step)
                        + (edges.isEmpty() ? " cannot happen in " : " fits several arrows from ")
                        + unfolded.describe(node),
                ways.isEmpty() ? "End the route before it." : "Write one of: " + DisplayText.list(ways) + ".");
    }

    private StateTransition transitionOn(int edge) {
        return model.transition(unfolded.transitionOn(edge));
    }

    private List<Integer> fitting(int node, String step, ModelLocation place) {
        Matcher parts = STEP.matcher(step);
        if (!parts.matches()) {
            throw place.error(DisplayText.quote(step) + " is no step", "Write event, event [guard] or event -> State.");
        }
        return unfolded.graph()
                .edgesFrom(node)
                .filter(edge -> fits(parts.group(1), transitionOn(edge).event())
                        && fits(parts.group(2), transitionOn(edge).guard().text())
                        && model.drawn().namesOf(transitionOn(edge).to()).stream()
                                .anyMatch(name -> fits(parts.group(3), name)))
                .boxed()
                .toList();
    }

    private static boolean fits(@Nullable String written, String actual) {
        return written == null || bare(written).equals(bare(actual));
    }

    private static String bare(String name) {
        return NameMatcher.fold(name.replace("()", "").replace("\"", ""));
    }

    /** Whether a route may run into the part of the model that is not unfolded, so that a higher limit could help. */
    static boolean mayNeedMore(List<String> texts, UnfoldedModel unfolded) {
        return !texts.isEmpty()
                && unfolded.hitLimit()
                && texts.stream()
                        .anyMatch(text -> ListSplitter.split(text, ",\n").size() + 1
                                >= unfolded.graph().depth(unfolded.graph().nodes() - 1));
    }

    /** The names of the routes that the walk begins with. */
    String titleOf(PlannedWalk walk) {
        var title = new StringJoiner(", ");
        met(walk, walk.size(), route -> title.add(names.get(route)));
        return title.toString();
    }

    @Override
    public String kind() {
        return "named-routes";
    }

    @Override
    public int candidates() {
        return names.size();
    }

    @Override
    public String describe(int route) {
        return names.get(route);
    }

    @Override
    public BitSet reached() {
        var all = new BitSet();
        all.set(0, names.size());
        return all;
    }

    @Override
    public void metByValid(PlannedWalk walk, int steps, IntConsumer routes) {
        IntStream.range(0, walks.size())
                .filter(route ->
                        walks.get(route).size() <= steps && walks.get(route).isBeginningOf(walk))
                .forEach(routes);
    }

    /** A named route fails with any of its steps. */
    @Override
    public void failedAt(PlannedWalk walk, int step, IntConsumer routes) {
        met(walk, walk.size(), route -> {
            if (walks.get(route).size() >= step) {
                routes.accept(route);
            }
        });
    }

    @Override
    public List<PlannedWalk> plan(BitSet wanted, WalkPlanner planner) {
        return wanted.stream().mapToObj(walks::get).toList();
    }
}
