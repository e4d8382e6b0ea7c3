package org.coverwright.internal.technique.syntax;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The deterministic automaton of a regular expression, built by the subset construction as far as it is used.
 *
 * <p>A state is a set of runs, each of which is one way to have matched the text so far. A run that passes a lookahead
 * carries the state of that lookahead's body along, until the body has matched or failed. The body of each lookbehind is
 * started at every character, so that the state always says which lookbehinds hold.
 */
final class LanguageAutomaton {
    // What one run costs in time and memory, in the budget's steps.
    private static final int RUN_COST = 20;
    private static final int ENTERING = -1;

    private final GrammarCostLimit budget;
    private final @Nullable NodeSubstitution substitution;
    private final List<GrammarNode> nodes = new ArrayList<>();
    private final List<GrammarNode> lookbehinds = new ArrayList<>();
    private final RemainingLengths lengths = new RemainingLengths();
    private final MatchPosition end;
    private final MatchPosition lookaheadMatched;
    private final List<AutomatonState> states = new ArrayList<>();
    private final Map<AutomatonState, Integer> numbers = new HashMap<>();
    private final Map<AutomatonMove, Integer> targets = new HashMap<>();
    private final Map<Integer, LengthRange> ranges = new HashMap<>();
    private final int start;

    /** Asks for the texts in which a node is matched, at one of its uses, as if it were the replacement. */
    record NodeSubstitution(GrammarNode node, GrammarNode replacement) {}

    /** A node that is matched as far as the dot, and what comes after it. Nothing comes after an end. */
    private record MatchPosition(
            GrammarNode node, int dot, @Nullable MatchPosition next) {
        MatchPosition at(int newDot) {
            return new MatchPosition(node, newDot, next);
        }
    }

    /** @param substituted whether the substitution has been made, or none is wanted */
    private record PartialMatch(MatchPosition position, Set<OpenLookahead> lookaheads, boolean substituted) {
        PartialMatch at(MatchPosition other) {
            return new PartialMatch(other, lookaheads, substituted);
        }
    }

    private record OpenLookahead(boolean negated, int state) {}

    /** @param lookbehinds the state of each lookbehind's body; none in the state of a body */
    private record AutomatonState(Set<PartialMatch> runs, List<Integer> lookbehinds) {}

    private record AutomatonMove(int state, int point, BitSet lookbehindsMatched) {}

    private record LengthRange(long least, long most) {}

    LanguageAutomaton(RuleLanguage language, GrammarCostLimit budget) {
        this(language, null, budget);
    }

    LanguageAutomaton(RuleLanguage language, @Nullable NodeSubstitution substitution, GrammarCostLimit budget) {
        this.budget = budget;
        this.substitution = substitution;
        this.end = new MatchPosition(language.start(), 1, null);
        this.lookaheadMatched = end.at(2);
        gather(language.start());
        if (substitution != null) {
            gather(substitution.replacement());
        }
        var matched = new BitSet();
        var bodies = new ArrayList<Integer>();
        for (GrammarNode body : lookbehinds) {
            bodies.add(numberOf(closure(List.of(runFrom(body, end)), matched), List.of()));
            matched.set(bodies.size() - 1, accepts(bodies.get(bodies.size() - 1)));
        }
        var first = new PartialMatch(new MatchPosition(language.start(), 0, end), Set.of(), substitution == null);
        this.start = numberOf(closure(List.of(first), matched), bodies);
    }

    /** Lists a lookbehind after those inside it, whose results it needs. */
    private void gather(GrammarNode node) {
        nodes.add(node);
        node.children().forEach(this::gather);
        if (node.isLookaround()) {
            gather(node.lookaroundBody());
            if (!node.lookaround().ahead() && !lookbehinds.contains(node.lookaroundBody())) {
                lookbehinds.add(node.lookaroundBody());
            }
        }
    }

    /** Every node of the pattern, including those inside lookarounds. */
    List<GrammarNode> nodes() {
        return nodes;
    }

    int start() {
        return start;
    }

    /** Whether the state has no runs left, so that no further characters can lead to acceptance. */
    boolean isDead(int state) {
        return states.get(state).runs().isEmpty();
    }

    /** Whether the text may end in this state. */
    boolean accepts(int state) {
        return states.get(state).runs().stream()
                .anyMatch(run -> run.position().next() == null
                        && run.substituted()
                        && run.lookaheads().stream().allMatch(open -> accepts(open.state()) != open.negated()));
    }

    boolean accepts(String text) {
        return accepts(text.codePoints().reduce(start, this::next));
    }

    /** False if no text of this many more characters is accepted. For zero characters, true is certain too. */
    boolean mayAcceptAfter(int state, int characters) {
        return characters == 0
                ? accepts(state)
                : leastLeft(state) <= characters && characters <= rangeOf(state).most();
    }

    /** A lower bound on the characters that must follow before a text is accepted from this state. */
    long leastLeft(int state) {
        return rangeOf(state).least();
    }

    int next(int state, int point) {
        return next(state, point, new BitSet());
    }

    /** @param matched which lookbehinds hold after the character; a state of the whole pattern works that out itself */
    private int next(int state, int point, BitSet matched) {
        var step = new AutomatonMove(state, point, (BitSet) matched.clone());
        Integer target = targets.get(step);
        if (target == null) {
            AutomatonState from = states.get(state);
            var bodies = new ArrayList<Integer>();
            for (int body : from.lookbehinds()) {
                List<PartialMatch> runs = advanced(states.get(body), point, matched);
                runs.add(runFrom(lookbehinds.get(bodies.size()), end));
                bodies.add(numberOf(closure(runs, matched), List.of()));
                matched.set(bodies.size() - 1, accepts(bodies.get(bodies.size() - 1)));
            }
            target = numberOf(closure(advanced(from, point, matched), matched), bodies);
            targets.put(step, target);
        }
        return target;
    }

    private List<PartialMatch> advanced(AutomatonState from, int point, BitSet matched) {
        budget.spend(from.runs().size());
        var runs = new ArrayList<PartialMatch>();
        for (PartialMatch run : from.runs()) {
            MatchPosition at = run.position();
            if (at.next() == null ? at.equals(lookaheadMatched) : at.node().takes(at.dot(), point)) {
                PartialMatch moved =
                        new PartialMatch(at.next() == null ? at : at.at(at.dot() + 1), Set.of(), run.substituted());
                for (OpenLookahead open : run.lookaheads()) {
                    moved = moved == null ? null : awaiting(moved, open.negated(), next(open.state(), point, matched));
                }
                if (moved != null) {
                    runs.add(moved);
                }
            }
        }
        return runs;
    }

    /** The run with one more lookahead, whose body is in the given state. Null if that lookahead has failed. */
    private @Nullable PartialMatch awaiting(PartialMatch run, boolean negated, int body) {
        boolean matched = states.get(body).runs().contains(new PartialMatch(lookaheadMatched, Set.of(), true));
        if (matched || isDead(body)) {
            return matched == negated ? null : run;
        }
        var lookaheads = new HashSet<>(run.lookaheads());
        lookaheads.add(new OpenLookahead(negated, body));
        return new PartialMatch(run.position(), lookaheads, run.substituted());
    }

    private static PartialMatch runFrom(GrammarNode body, MatchPosition last) {
        return new PartialMatch(new MatchPosition(body, 0, last), Set.of(), true);
    }

    /** The runs that wait for a character or have ended, after all moves that take no character. */
    private Set<PartialMatch> closure(List<PartialMatch> from, BitSet matched) {
        var open = new ArrayDeque<>(from);
        var seen = new HashSet<PartialMatch>();
        var waiting = new HashSet<PartialMatch>();
        while (!open.isEmpty()) {
            PartialMatch run = open.pop();
            MatchPosition at = run.position();
            budget.spend(RUN_COST);
            if (at.dot() == ENTERING) {
                open.add(run.at(at.at(0)));
                if (!run.substituted()) {
                    GrammarNode replacement = requireNonNull(substitution).replacement();
                    open.add(new PartialMatch(new MatchPosition(replacement, 0, at.next()), run.lookaheads(), true));
                }
            } else if (at.next() == null || at.dot() < at.node().width()) {
                waiting.add(run);
            } else if (seen.add(run)) {
                PartialMatch passed = at.node().isLookaround() ? passing(run, at.node(), matched) : run;
                if (passed != null) {
                    following(at, at.next()).forEach(position -> open.add(passed.at(position)));
                }
            }
        }
        return waiting;
    }

    private @Nullable PartialMatch passing(PartialMatch run, GrammarNode lookaround, BitSet matched) {
        boolean negated = lookaround.lookaround().negated();
        GrammarNode body = lookaround.lookaroundBody();
        if (!lookaround.lookaround().ahead()) {
            return matched.get(lookbehinds.indexOf(body)) == negated ? null : run;
        }
        return awaiting(run, negated, numberOf(closure(List.of(runFrom(body, lookaheadMatched)), matched), List.of()));
    }

    private List<MatchPosition> following(MatchPosition position, MatchPosition next) {
        GrammarNode node = position.node();
        int dot = position.dot();
        return switch (node.kind()) {
            case CHARACTERS, LITERAL -> List.of(next);
            case RULE, CHOICE ->
                node.children().stream().map(child -> entering(child, next)).toList();
            case SEQUENCE ->
                List.of(dot == node.children().size() ? next : entering(node.child(dot), position.at(dot + 1)));
            case REPETITION -> {
                var both = new ArrayList<MatchPosition>();
                if (dot >= node.least()) {
                    both.add(next);
                }
                if (dot < node.most()) {
                    both.add(entering(node.child(0), position.at(node.dotAfter(dot))));
                }
                yield both;
            }
        };
    }

    private MatchPosition entering(GrammarNode node, MatchPosition next) {
        return new MatchPosition(
                node, substitution != null && substitution.node().equals(node) ? ENTERING : 0, next);
    }

    private int numberOf(Set<PartialMatch> runs, List<Integer> bodies) {
        return numbers.computeIfAbsent(new AutomatonState(runs, bodies), state -> {
            states.add(state);
            return states.size() - 1;
        });
    }

    private LengthRange rangeOf(int state) {
        return ranges.computeIfAbsent(state, key -> {
            long nearest = Long.MAX_VALUE;
            long farthest = 0;
            for (PartialMatch run : states.get(state).runs()) {
                long least = 0;
                long most = 0;
                for (MatchPosition at = run.position(); at.next() != null; at = at.next()) {
                    budget.spend(at.node().children().size());
                    least += lengths.least(at.node(), at.dot());
                    most += lengths.most(at.node(), at.dot());
                }
                // A substitution that is still to come may have any length.
                nearest = Math.min(nearest, run.substituted() ? least : 0);
                farthest = Math.max(farthest, run.substituted() ? most : Long.MAX_VALUE);
            }
            return new LengthRange(nearest, farthest);
        });
    }
}
