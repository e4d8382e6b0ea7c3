package org.coverwright.internal.technique.state;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A seeded machine with regions, history, a fork, a join and a variable, and an interpreter for it that shares nothing with
 * the product: each container just keeps pointing at the child that it was last in.
 */
final class NestedMachine {
    static final List<String> EVENTS = List.of("a", "b", "c");

    private final Random random;
    private final Part top = new Part("", null);
    private final List<Part> states = new ArrayList<>();
    private final List<Edge> edges = new ArrayList<>();
    private final StringBuilder text = new StringBuilder();

    private static final class Part {
        final String name;
        final Part parent;
        final List<Part> children = new ArrayList<>();
        boolean concurrent;

        Part(String name, Part parent) {
            this.name = name;
            this.parent = parent;
            if (parent != null) {
                parent.children.add(this);
            }
        }

        boolean isIn(Part outer) {
            return parent != null && (parent == outer || parent.isIn(outer));
        }
    }

    /** Two tails make a join, and two heads a fork. The guard is {@code n != barred}, unless that is 3 or more. */
    private record Edge(
            int number, List<Part> tails, List<Part> heads, String history, String event, int barred, boolean counts) {
        Part owner() {
            return tails.size() == 1 ? tails.get(0) : tails.get(0).parent.parent;
        }
    }

    record Position(Map<Part, Part> last, int n) {}

    /** @param taken each arrow's output, after the simple state that it left, or after {@code join} */
    record Reaction(Position after, Set<String> taken, Set<String> resumed) {}

    NestedMachine(int seed) {
        this.random = new Random(seed * 7_919L);
        fill(top, 0);
        for (Part state : states) {
            for (String event : EVENTS) {
                if (random.nextInt(state.children.isEmpty() ? 2 : 4) == 0) {
                    addEdge(state, event);
                }
            }
        }
        states.stream().filter(state -> state.concurrent).findFirst().ifPresent(this::addBars);
    }

    private void fill(Part container, int depth) {
        int count = 2 + random.nextInt(depth == 0 ? 2 : 1);
        for (int i = 0; i < count; i++) {
            var state = new Part("S" + states.size(), container);
            states.add(state);
            if (i == 0) {
                text.append("[*] --> ").append(state.name).append('\n');
            }
            text.append("state ").append(state.name).append(" {\n");
            if (depth < 2 && states.size() < 9 && (depth == 0 ? i > 0 : random.nextInt(4) == 0)) {
                state.concurrent = random.nextBoolean();
                fill(state.concurrent ? new Part("", state) : state, depth + 1);
                if (state.concurrent) {
                    text.append("--\n");
                    fill(new Part("", state), depth + 1);
                }
            }
            text.append("}\n");
        }
    }

    private Part any(List<Part> parts) {
        return parts.get(random.nextInt(parts.size()));
    }

    private void addEdge(Part tail, String event) {
        Part head = any(random.nextBoolean() ? tail.parent.children : states);
        String history =
                head.children.isEmpty() ? "" : List.of("", "[H]", "[H*]").get(random.nextInt(3));
        var edge = new Edge(
                edges.size(), List.of(tail), List.of(head), history, event, random.nextInt(7), random.nextInt(4) == 0);
        edges.add(edge);
        text.append(tail.name + " --> " + head.name + history + label(edge));
    }

    private void addBars(Part whole) {
        Part outside = top.children.get(0);
        for (String bar : List.of("fork", "join")) {
            List<Part> inside =
                    whole.children.stream().map(region -> any(region.children)).toList();
            boolean fork = bar.equals("fork");
            var edge = new Edge(
                    edges.size(),
                    fork ? List.of(outside) : inside,
                    fork ? inside : List.of(outside),
                    "",
                    bar,
                    random.nextInt(7),
                    false);
            edges.add(edge);
            text.append("state " + bar + " <<" + bar + ">>\n");
            text.append((fork ? outside.name + " --> fork" : "join --> " + outside.name) + label(edge));
            inside.forEach(state -> text.append(fork ? "fork --> " + state.name : state.name + " --> join")
                    .append('\n'));
        }
    }

    private static String label(Edge edge) {
        return " : " + edge.event + (edge.barred < 3 ? " [n != " + edge.barred + "]" : "") + " / o" + edge.number
                + (edge.counts ? ", n = (n + 1) % 3" : "") + "\n";
    }

    String diagram() {
        return text.toString();
    }

    Position start() {
        var last = new HashMap<Part, Part>();
        enter(top, List.of(), 0, last);
        return new Position(last, 0);
    }

    private static List<Part> activeChildren(Part part, Map<Part, Part> last) {
        return part.concurrent || part.children.isEmpty() ? part.children : List.of(last.get(part));
    }

    private static Stream<Part> leaves(Part part, Map<Part, Part> last) {
        return part.children.isEmpty()
                ? Stream.of(part)
                : activeChildren(part, last).stream().flatMap(child -> leaves(child, last));
    }

    List<String> active(Position at) {
        return leaves(top, at.last).map(leaf -> leaf.name).toList();
    }

    /** Enters a part on the way to the heads, and elsewhere its first child, or for some levels the last one. */
    private static void enter(Part part, List<Part> heads, int rememberedLevels, Map<Part, Part> last) {
        if (part.concurrent) {
            part.children.forEach(region -> enter(region, heads, rememberedLevels, last));
        } else if (!part.children.isEmpty()) {
            Part child = part.children.stream()
                    .filter(each -> heads.stream().anyMatch(head -> head == each || head.isIn(each)))
                    .findFirst()
                    .orElse(
                            rememberedLevels > 0
                                    ? last.getOrDefault(part, part.children.get(0))
                                    : part.children.get(0));
            last.put(part, child);
            enter(child, heads, rememberedLevels - 1, last);
        }
    }

    Reaction react(Position at, String event) {
        var dispatch = new Dispatch(at, event);
        dispatch.to(top);
        return new Reaction(new Position(dispatch.last, dispatch.n), dispatch.taken, dispatch.resumed);
    }

    private final class Dispatch {
        final Position before;
        final String event;
        final Map<Part, Part> last;
        final Set<String> taken = new HashSet<>();
        final Set<String> resumed = new HashSet<>();
        final List<Part> emptied = new ArrayList<>();
        int n;

        Dispatch(Position before, String event) {
            this.before = before;
            this.event = event;
            this.last = new HashMap<>(before.last);
            this.n = before.n;
        }

        boolean to(Part part) {
            if (emptied.stream().anyMatch(part::isIn)) {
                return false;
            }
            boolean fired = false;
            for (Part child : activeChildren(part, before.last)) {
                fired |= to(child);
            }
            for (Edge edge : edges) {
                if (!fired
                        && edge.owner() == part
                        && edge.event.equals(event)
                        && edge.barred != before.n
                        && edge.tails.stream().allMatch(tail -> before.last.get(tail.parent) == tail)) {
                    fire(edge);
                    fired = true;
                }
            }
            return fired;
        }

        void fire(Edge edge) {
            Part head = edge.heads.get(0);
            taken.addAll((edge.tails.size() > 1
                            ? Stream.of("join")
                            : leaves(edge.owner(), before.last).map(leaf -> leaf.name))
                    .map(source -> source + " o" + edge.number)
                    .collect(Collectors.toSet()));
            Part scope = edge.owner().parent;
            while (scope.concurrent || !(head.isIn(scope) || (head == scope && !edge.history.isEmpty()))) {
                scope = scope.parent;
            }
            emptied.add(scope);
            var remembered = new HashMap<>(last);
            enter(scope, edge.heads, 0, last);
            if (!edge.history.isEmpty()) {
                resume(edge, head, remembered);
            }
            n = edge.counts ? (n + 1) % 3 : n;
        }

        void resume(Edge edge, Part head, Map<Part, Part> remembered) {
            boolean deep = edge.history.contains("*");
            String arrow = edge.owner().name + " -" + event + (edge.barred < 3 ? " [n != " + edge.barred + "]" : "")
                    + "-> " + head.name + edge.history;
            List<Part> containers = head.concurrent ? head.children : List.of(head);
            if (!remembered.containsKey(containers.get(0))) {
                resumed.add(arrow + " with nothing to resume");
                return;
            }
            enter(head, List.of(), deep ? Integer.MAX_VALUE : 1, remembered);
            (deep ? leaves(head, remembered) : containers.stream().map(remembered::get))
                    .forEach(state -> resumed.add(arrow + " resumes " + state.name));
            last.keySet().removeIf(container -> container.isIn(head));
            remembered.forEach((container, child) -> {
                if (container == head || container.isIn(head)) {
                    last.put(container, child);
                }
            });
        }
    }
}
