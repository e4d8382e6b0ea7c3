package org.coverwright.internal.technique.state;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.model.text.ListSplitter;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;

/** Routes that the user wrote as {@code name: step, step}. {@link RouteReader} checks each against the model. */
final class NamedRoutes implements CoverageTarget {
    private final List<String> names = new ArrayList<>();
    private final List<PlannedWalk> walks = new ArrayList<>();

    /** @param data null if the events are only names */
    NamedRoutes(List<String> texts, StateModel model, @Nullable DataModel data) {
        for (String text : texts) {
            int colon = ListSplitter.separatorsIn(text, ":", index -> text.charAt(index) == '(', ")").stream()
                    .findFirst()
                    .orElse(text.contains("=") ? -1 : text.indexOf(':'));
            String name = colon < 0 ? text.strip() : text.substring(0, colon).strip();
            ModelLocation place = model.place().then("route " + DisplayText.quote(name));
            if (names.contains(name)) {
                throw place.error("two routes have this name", "Rename one of them.");
            }
            names.add(name);
            walks.add(new RouteReader(model, data, place).read(ListSplitter.split(text.substring(colon + 1), ",\n")));
        }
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
    public void met(PlannedWalk walk, int steps, IntConsumer routes) {
        IntStream.range(0, walks.size())
                .filter(route -> walk.earnsValidItems() || !walks.get(route).isValid())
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
