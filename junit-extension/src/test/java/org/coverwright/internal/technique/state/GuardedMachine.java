package org.coverwright.internal.technique.state;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** A seeded machine with one counter, and a brute-force search over it that shares no code with the planner. */
record GuardedMachine(int states, List<Arrow> arrows) {
    static final int VALUES = 3;

    /** @param guard the counter's value that it needs, or -1; {@code added} goes onto the counter, which wraps round */
    record Arrow(int from, int to, int guard, int added) {}

    /** @param recent the latest arrows, each as a character */
    private record Position(int state, int counter, String recent, Set<String> met) {}

    static GuardedMachine seeded(long seed, int states, int arrows) {
        var random = new Random(seed);
        return new GuardedMachine(
                states,
                IntStream.range(0, arrows)
                        .mapToObj(i -> new Arrow(
                                i < states ? i : random.nextInt(states),
                                i < states - 1 ? i + 1 : random.nextInt(states),
                                random.nextInt(3) == 0 ? random.nextInt(VALUES) : -1,
                                random.nextInt(2) * random.nextInt(VALUES)))
                        .toList());
    }

    String diagram() {
        var text = new StringBuilder("[*] --> S0\n");
        for (int i = 0; i < arrows.size(); i++) {
            Arrow arrow = arrows.get(i);
            text.append("S" + arrow.from() + " --> S" + arrow.to() + " : " + (char) ('A' + i));
            text.append(arrow.guard() < 0 ? "" : " [n == " + arrow.guard() + "]");
            text.append(" / n = (n + " + arrow.added() + ") % " + VALUES + "\n");
        }
        return text.toString();
    }

    /** The sequences of so many arrows that some walk has, as their events. With length 0, the states. */
    Set<String> feasible(int length) {
        var found = new TreeSet<>(start(length, Set.of()).met());
        var seen = new HashSet<Position>();
        var open = new ArrayDeque<>(List.of(start(length, Set.of())));
        while (!open.isEmpty()) {
            for (Position next : successors(open.remove(), length)) {
                found.addAll(next.met());
                var bare = new Position(next.state(), next.counter(), next.recent(), Set.of());
                if (seen.add(bare)) {
                    open.add(bare);
                }
            }
        }
        return found;
    }

    /** The fewest walks that have all feasible sequences, and the fewest steps of so many walks. */
    List<Integer> shortestTour(int length) {
        int all = feasible(length).size();
        var seen = new HashSet<Position>();
        Map<Set<String>, Integer> stepsBefore = Map.of(Set.of(), 0);
        for (int walks = 1; ; walks++) {
            var bySteps = new TreeMap<Integer, List<Position>>();
            stepsBefore.forEach((met, steps) ->
                    bySteps.computeIfAbsent(steps, key -> new ArrayList<>()).add(start(length, met)));
            var stepsAfter = new HashMap<Set<String>, Integer>();
            while (!bySteps.isEmpty()) {
                Map.Entry<Integer, List<Position>> nearest = bySteps.pollFirstEntry();
                for (Position position : nearest.getValue()) {
                    if (position.met().size() == all) {
                        return List.of(walks, nearest.getKey());
                    } else if (seen.add(position)) {
                        stepsAfter.putIfAbsent(position.met(), nearest.getKey());
                        bySteps.computeIfAbsent(nearest.getKey() + 1, key -> new ArrayList<>())
                                .addAll(successors(position, length));
                    }
                }
            }
            stepsBefore = stepsAfter;
        }
    }

    private static Position start(int length, Set<String> met) {
        return new Position(0, 0, "", length == 0 ? with(met, "S0") : met);
    }

    private List<Position> successors(Position at, int length) {
        var next = new ArrayList<Position>();
        for (int i = 0; i < arrows.size(); i++) {
            Arrow arrow = arrows.get(i);
            if (arrow.from() == at.state() && (arrow.guard() < 0 || arrow.guard() == at.counter())) {
                String recent = length == 0 ? "" : at.recent() + (char) ('A' + i);
                boolean whole = recent.length() == length;
                next.add(new Position(
                        arrow.to(),
                        (at.counter() + arrow.added()) % VALUES,
                        whole && length > 0 ? recent.substring(1) : recent,
                        whole ? with(at.met(), length == 0 ? "S" + arrow.to() : recent) : at.met()));
            }
        }
        return next;
    }

    private static Set<String> with(Set<String> met, String item) {
        if (met.contains(item)) {
            return met;
        }
        var more = new HashSet<>(met);
        more.add(item);
        return new Met(more, String.join(" ", new TreeSet<>(more)).hashCode());
    }

    /** A set's own hash code is a sum, which is the same for too many sets of short strings. */
    private static final class Met extends HashSet<String> {
        private final int hash;

        Met(Set<String> items, int hash) {
            super(items);
            this.hash = hash;
        }

        @Override
        public int hashCode() {
            return hash;
        }

        @Override
        public boolean equals(Object other) {
            return super.equals(other);
        }
    }

    /** Replays a walk's events, and gives the sequences in it. It fails if the machine cannot take the walk. */
    Set<String> metBy(String events, int length) {
        int state = 0;
        int counter = 0;
        var met = new TreeSet<>(start(length, Set.of()).met());
        for (int i = 0; i < events.length(); i++) {
            Arrow arrow = arrows.get(events.charAt(i) - 'A');
            assertThat(arrow.from()).isEqualTo(state);
            assertThat(arrow.guard()).isIn(-1, counter);
            state = arrow.to();
            counter = (counter + arrow.added()) % VALUES;
            if (i + 1 >= length) {
                met.add(length == 0 ? "S" + state : events.substring(i + 1 - length, i + 1));
            }
        }
        return met;
    }
}
