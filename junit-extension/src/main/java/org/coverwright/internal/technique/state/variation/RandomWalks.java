package org.coverwright.internal.technique.state.variation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.technique.random.RandomRows;
import org.coverwright.internal.technique.state.DataModel;
import org.coverwright.internal.technique.state.PlannedWalk;
import org.coverwright.internal.technique.state.StateModel;
import org.coverwright.internal.technique.state.StepResult;
import org.coverwright.internal.technique.state.WalkDraft;
import org.coverwright.internal.technique.state.event.DataMenu;
import org.coverwright.internal.technique.state.event.DeclaredData;
import org.coverwright.internal.technique.state.event.EventData;
import org.coverwright.internal.technique.state.event.EventType;
import org.coverwright.internal.util.SplitMix64;
import org.jspecify.annotations.Nullable;

/**
 * An endless, seeded series of legal walks. Each walk weighs the events anew and leaves some out, as in swarm testing, so
 * that some walks fill a container and others drain it. Data is drawn as for {@code @RandomCases}, or repeats a value from
 * earlier in the walk, as a key must, or lies at a guard's edge.
 */
public final class RandomWalks {
    private static final int DRAWS = 6;
    private static final int[] WEIGHTS = {0, 1, 1, 2, 4};

    private final StateModel model;
    private final @Nullable DataModel data;
    private final int longest;
    private final boolean invalidEvents;
    private final Random random;
    private final Map<String, RandomRows> draws = new HashMap<>();
    private final Map<Integer, List<String>> eventsByState = new HashMap<>();

    /** @param data null if the events are only names */
    public RandomWalks(StateModel model, @Nullable DataModel data, int longest, boolean invalidEvents, long seed) {
        this.model = model;
        this.data = data;
        this.longest = longest;
        this.invalidEvents = invalidEvents && !model.events().isEmpty();
        this.random = new Random(SplitMix64.scramble(seed));
    }

    public PlannedWalk next() {
        var walk = new WalkDraft(model, random.nextInt(model.starts().size()));
        var weights = new HashMap<String, Integer>();
        int length = 1 + random.nextInt(longest);
        boolean refusing = invalidEvents && random.nextInt(4) == 0;
        for (int left = refusing ? length - 1 : length; left > 0 && step(walk, weights, left); ) {
            left--;
        }
        for (int tries = 0; refusing && tries < 2 * DRAWS; tries++) {
            String event = pick(model.events());
            EventData sent = tries == 0 ? invalidData(event, walk) : draw(event, walk);
            Optional<PlannedWalk.RefusedEvent> refusal = walk.send(event, sent).refusal(model, event, sent);
            if (refusal.isPresent()) {
                return walk.endingIn(refusal.get());
            }
        }
        return walk.finished();
    }

    /** Takes a step, unless none can be found. One into a dead end comes with a chance of one in the steps left. */
    private boolean step(WalkDraft walk, Map<String, Integer> weights, int left) {
        var events = new ArrayList<>(eventsByState.computeIfAbsent(
                walk.state(),
                state -> model.leaving(state).stream()
                        .map(transition -> model.transition(transition).event())
                        .distinct()
                        .toList()));
        Runnable ending = null;
        while (!events.isEmpty()) {
            String event = events.remove(weighted(events, weights));
            EventData sent = accepted(event, walk);
            if (sent != null) {
                StepResult.TransitionFiring firing = pick(walk.send(event, sent).firings());
                if (!model.leaving(model.transition(firing.transition()).to()).isEmpty() || random.nextInt(left) == 0) {
                    walk.take(firing, sent);
                    return true;
                }
                ending = () -> walk.take(firing, sent);
            }
        }
        if (ending != null) {
            ending.run();
        }
        return false;
    }

    private int weighted(List<String> events, Map<String, Integer> weights) {
        int chosen = random.nextInt(events.size());
        int sum = 0;
        for (int i = 0; i < events.size(); i++) {
            int weight = weights.computeIfAbsent(events.get(i), event -> WEIGHTS[random.nextInt(WEIGHTS.length)]);
            sum += weight;
            chosen = weight > 0 && random.nextInt(sum) < weight ? i : chosen;
        }
        return chosen;
    }

    /** Data with which the event causes a transition, or null if none is found. */
    private @Nullable EventData accepted(String event, WalkDraft walk) {
        boolean varies = !model.typeOf(event).components().isEmpty();
        for (int tries = varies ? DRAWS : 1; tries > 0; tries--) {
            EventData sent = draw(event, walk);
            if (!walk.send(event, sent).firings().isEmpty()) {
                return sent;
            }
        }
        if (data == null || !varies) {
            return null;
        }
        List<EventData> fitting = data.sampled(walk.state(), walk.variables(), event).stream()
                .filter(sent -> !walk.send(event, sent).firings().isEmpty())
                .toList();
        return fitting.isEmpty() ? null : pick(fitting);
    }

    private EventData draw(String event, WalkDraft walk) {
        EventType type = model.typeOf(event);
        if (data == null || type.components().isEmpty()) {
            return type.ordinary();
        }
        RandomRows rows = draws.computeIfAbsent(event, key -> new RandomRows(type.nested(), random.nextLong()));
        EventData drawn = type.dataOf(rows.next()).filter(EventData::valid).orElse(type.ordinary());
        for (int component = 0; component < drawn.values().size(); component++) {
            if (walk.size() > 0 && random.nextInt(3) == 0) {
                drawn = repeating(drawn, component, walk.dataAt(random.nextInt(walk.size())));
            }
        }
        return random.nextInt(8) == 0 ? atAnEdge(data, drawn, walk) : drawn;
    }

    private EventData repeating(EventData drawn, int component, EventData earlier) {
        List<ModelParameter> components = earlier.type().components();
        ModelParameter own = drawn.type().components().get(component);
        int[] alike = IntStream.range(0, components.size())
                .filter(i -> components.get(i).type().javaType() == own.type().javaType())
                .toArray();
        if (alike.length == 0) {
            return drawn;
        }
        int source = Arrays.stream(alike)
                .filter(i -> components.get(i).name().equals(own.name()))
                .findFirst()
                .orElse(alike[random.nextInt(alike.length)]);
        return drawn.withInstanceOf(component, earlier.values().get(source)).orElse(drawn);
    }

    private EventData atAnEdge(DataModel data, EventData drawn, WalkDraft walk) {
        Map<Integer, Set<Rational>> hints = data.hints(walk.state(), walk.variables(), drawn);
        if (hints.isEmpty()) {
            return drawn;
        }
        Map.Entry<Integer, Set<Rational>> chosen = pick(List.copyOf(hints.entrySet()));
        DataMenu menu = data.menu(drawn.type().name());
        List<Rational> positions = menu.positionsAround(chosen.getKey(), pick(List.copyOf(chosen.getValue())));
        return positions.isEmpty()
                ? drawn
                : menu.valueAt(chosen.getKey(), pick(positions))
                        .flatMap(value -> drawn.with(chosen.getKey(), value))
                        .filter(EventData::valid)
                        .orElse(drawn);
    }

    private EventData invalidData(String event, WalkDraft walk) {
        EventData drawn = draw(event, walk);
        List<DeclaredData> invalid = data == null
                ? List.of()
                : data.menu(event).declared().stream()
                        .filter(each -> !each.example().valid())
                        .toList();
        return invalid.isEmpty() || random.nextBoolean() ? drawn : pick(invalid).putInto(drawn);
    }

    private <T> T pick(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }
}
