package org.coverwright.internal.technique.state.reader;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A seeded chart with data, two regions and a deep history, together with an interpreter of it that shares no code with
 * the product. Its guards compare sums of two variables and two components with numbers.
 */
final class SeededChart {
    static final List<String> EVENTS = List.of("put", "take", "tick", "stop", "resume", "restart");
    static final int MOST = 12;
    private static final List<String> NAMES = List.of("x", "y", "p", "q");
    private static final List<String> RELATIONS = List.of("<", "<=", ">", ">=", "==", "!=");

    /** The factors are those of x, y, p and q. */
    record LinearSum(int[] factors, int constant) {
        int at(int[] values) {
            return IntStream.range(0, 4).map(i -> factors[i] * values[i]).sum() + constant;
        }

        String text() {
            var text = new StringBuilder(String.valueOf(constant));
            for (int i = 0; i < 4; i++) {
                text.append(
                        factors[i] == 0
                                ? ""
                                : (factors[i] > 0 ? " + " : " - ") + Math.abs(factors[i]) + " * " + NAMES.get(i));
            }
            return text.toString();
        }
    }

    record SumTest(LinearSum sum, String relation, int bound) {
        boolean holds(int[] values, int offBy) {
            int order = Integer.compare(sum.at(values), bound + offBy);
            return relation.equals("!=") ? order != 0 : relation.contains(order < 0 ? "<" : order > 0 ? ">" : "=");
        }
    }

    /** No tests and {@code isElse} stand for [else]. The variable is -1 if nothing is assigned. */
    record SeededArrow(
            int id,
            String from,
            String event,
            List<SumTest> tests,
            boolean all,
            boolean isElse,
            int variable,
            LinearSum value,
            String to) {}

    /** An implementation in which one comparison's bound is off. */
    record OffByOne(SumTest test, int by) {}

    record ChartPosition(String first, String second, boolean paused, int x, int y) {}

    /** @param fired the arrows taken; none if the event is refused */
    record ChartReaction(List<Integer> fired, ChartPosition after) {
        boolean isAllowed() {
            return Math.abs(after.x()) <= MOST && Math.abs(after.y()) <= MOST;
        }
    }

    record SentEvent(String event, int p, int q) {}

    static final ChartPosition START = new ChartPosition("A0", "B0", false, 0, 0);

    final List<SeededArrow> arrows = new ArrayList<>();
    private final Random random;

    SeededChart(long seed) {
        random = new Random(seed * 7919);
        for (String region : List.of("A", "B")) {
            int states = region.equals("A") ? 3 : 2;
            for (int state = 0; state < states; state++) {
                for (String event : EVENTS.subList(0, 3)) {
                    if (random.nextInt(5) < 2 || (state == 0 && event.equals("put"))) {
                        draw(region + state, event, () -> region + random.nextInt(states));
                    }
                }
            }
        }
        draw("Outer", random.nextBoolean() ? "stop" : "take", () -> "Pause");
        draw("Pause", "resume", () -> "Outer[H*]");
        draw("Pause", "restart", () -> "Outer");
    }

    private void draw(String from, String event, Supplier<String> target) {
        var tests = new ArrayList<SumTest>();
        for (int count = random.nextInt(3); count > 0; count--) {
            tests.add(new SumTest(sum(event, 0), RELATIONS.get(random.nextInt(6)), random.nextInt(9) - 1));
        }
        add(from, event, tests, random.nextInt(3) > 0, false, target.get());
        if (!tests.isEmpty() && from.length() == 2 && random.nextInt(3) == 0) {
            add(from, event, List.of(), true, true, target.get());
        }
    }

    private void add(String from, String event, List<SumTest> tests, boolean all, boolean isElse, String to) {
        int variable = random.nextInt(3) - 1;
        arrows.add(new SeededArrow(
                arrows.size(), from, event, tests, all, isElse, variable, sum(event, random.nextInt(2)), to));
    }

    private LinearSum sum(String event, int constant) {
        int[] factors = new int[4];
        int readable = event.equals("put") ? 4 : event.equals("take") ? 3 : 2;
        factors[random.nextInt(readable)] = random.nextInt(4) == 0 ? -1 : 1;
        factors[random.nextInt(readable)] = 1 + random.nextInt(2);
        return new LinearSum(factors, constant);
    }

    /** @param wide whether guards also read two components with a million values, which change nothing */
    String diagram(boolean wide) {
        Function<String, String> from = prefix -> arrows.stream()
                .filter(arrow -> arrow.from().startsWith(prefix))
                .map(arrow -> line(arrow, wide))
                .collect(Collectors.joining());
        return "[*] --> Outer\nstate Outer {\n[*] --> Work\nstate Work {\n[*] --> A0\nstate A1\nstate A2\n"
                + from.apply("A") + "--\n[*] --> B0\nstate B1\n" + from.apply("B") + "}\n}\n" + from.apply("Outer")
                + from.apply("Pause");
    }

    private static String line(SeededArrow arrow, boolean wide) {
        String guard = arrow.tests().stream()
                .map(test -> test.sum().text() + " " + test.relation() + " " + test.bound())
                .collect(Collectors.joining(arrow.all() ? " and " : " or "));
        if (wide && arrow.event().equals("put") && !arrow.isElse()) {
            guard = guard.isEmpty() ? "spare + other >= 0" : "(" + guard + ") and spare + other >= 0";
        }
        guard = arrow.isElse() ? "else" : guard;
        return arrow.from() + " --> " + arrow.to() + " : " + arrow.event() + (guard.isEmpty() ? "" : " [" + guard + "]")
                + " / arrow" + arrow.id()
                + (arrow.variable() < 0
                        ? ""
                        : ", " + NAMES.get(arrow.variable()) + " = "
                                + arrow.value().text()) + "\n";
    }

    static List<SentEvent> everyEvent() {
        var all = new ArrayList<SentEvent>();
        for (String event : EVENTS) {
            for (int p = 0; p <= (event.equals("put") || event.equals("take") ? 5 : 0); p++) {
                for (int q = 0; q <= (event.equals("put") ? 2 : 0); q++) {
                    all.add(new SentEvent(event, p, q));
                }
            }
        }
        return all;
    }

    /** @param fault null for the faithful implementation */
    ChartReaction react(ChartPosition at, SentEvent sent, OffByOne fault) {
        int[] values = {at.x(), at.y(), sent.p(), sent.q()};
        int[] found = values.clone();
        // Every guard reads the variables as the event finds them.
        @SuppressWarnings("ReferenceEquality")
        Predicate<SumTest> holds = test -> test.holds(found, fault != null && fault.test() == test ? fault.by() : 0);
        var fired = new ArrayList<Integer>();
        if (at.paused()) {
            boolean restarted = fire("Pause", sent, values, holds, fired).equals("Outer");
            return new ChartReaction(
                    fired,
                    new ChartPosition(
                            restarted ? "A0" : at.first(),
                            restarted ? "B0" : at.second(),
                            fired.isEmpty(),
                            values[0],
                            values[1]));
        }
        String first = fire(at.first(), sent, values, holds, fired);
        String second = fire(at.second(), sent, values, holds, fired);
        boolean paused =
                fired.isEmpty() && fire("Outer", sent, values, holds, fired).equals("Pause");
        return new ChartReaction(fired, new ChartPosition(first, second, paused, values[0], values[1]));
    }

    private String fire(String state, SentEvent sent, int[] values, Predicate<SumTest> holds, List<Integer> fired) {
        for (SeededArrow arrow : arrows) {
            if (arrow.from().equals(state)
                    && arrow.event().equals(sent.event())
                    && (arrow.all() || arrow.tests().isEmpty()
                            ? arrow.tests().stream().allMatch(holds)
                            : arrow.tests().stream().anyMatch(holds))) {
                if (arrow.variable() >= 0) {
                    values[arrow.variable()] = arrow.value().at(values);
                }
                fired.add(arrow.id());
                return arrow.to();
            }
        }
        return state;
    }

    Set<ChartPosition> reachable() {
        var seen = new LinkedHashSet<>(List.of(START));
        List<SentEvent> events = everyEvent();
        for (var open = new ArrayDeque<>(seen); !open.isEmpty(); ) {
            ChartPosition at = open.remove();
            for (SentEvent sent : events) {
                ChartReaction reaction = react(at, sent, null);
                if (reaction.isAllowed() && seen.add(reaction.after())) {
                    open.add(reaction.after());
                }
            }
        }
        return seen;
    }

    /** Whether some allowed step from one of the positions differs under the fault. */
    boolean shows(OffByOne fault, Set<ChartPosition> reachable) {
        List<SentEvent> events = everyEvent();
        return reachable.stream()
                .anyMatch(at -> events.stream().anyMatch(sent -> {
                    ChartReaction right = react(at, sent, null);
                    return right.isAllowed() && !right.equals(react(at, sent, fault));
                }));
    }

    /** The first step, counted from 1, at which the faulty implementation differs; or 0. */
    int failingStep(List<SentEvent> events, OffByOne fault) {
        ChartPosition at = START;
        for (int step = 0; step < events.size(); step++) {
            ChartReaction right = react(at, events.get(step), null);
            if (!right.equals(react(at, events.get(step), fault))) {
                return step + 1;
            }
            at = right.after();
        }
        return 0;
    }

    List<OffByOne> faults() {
        return arrows.stream()
                .flatMap(arrow -> arrow.tests().stream())
                .flatMap(test -> Stream.of(new OffByOne(test, -1), new OffByOne(test, 1)))
                .toList();
    }
}
