package org.coverwright.internal.technique.syntax;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Finds texts of a given length in several regular languages at once, by depth-first search of their product. */
final class LanguageIntersection {
    static final int NONE = -1;

    // How many lengths to try, from the least that every language has.
    private static final int LENGTHS = 200;
    private static final int GOAL_COST = 10;

    private final List<LanguageAutomaton> automata;
    private final int[] alphabet;
    private final GrammarCostLimit budget;

    /** Each automaton's state, and the number of characters still to find. */
    private record ProductState(List<Integer> states, int left) {}

    LanguageIntersection(List<LanguageAutomaton> automata, GrammarCostLimit budget) {
        this.automata = automata;
        this.budget = budget;
        List<GrammarNode> nodes =
                automata.stream().flatMap(each -> each.nodes().stream()).toList();
        // Each character must be one unit of String.length.
        this.alphabet = TerminalAlphabet.of(nodes, budget)
                .filter(Character::isBmpCodePoint)
                .toArray();
    }

    /**
     * The shortest text within the lengths that is in every language but one.
     *
     * @param broken the index of the language that it is outside, or {@link #NONE}
     */
    Optional<String> find(int shortest, int longest, int broken) {
        long least = shortest;
        for (int i = 0; i < automata.size(); i++) {
            least = Math.max(
                    least,
                    i == broken ? 0 : automata.get(i).leastLeft(automata.get(i).start()));
        }
        var tried = new HashSet<ProductState>();
        for (long length = least; length <= Math.min(longest, least + LENGTHS); length++) {
            var start = new ProductState(
                    automata.stream().map(LanguageAutomaton::start).toList(), (int) length);
            Optional<String> found = isOpen(start, broken) ? search(start, broken, tried) : Optional.empty();
            if (found.isPresent()) {
                return found;
            }
        }
        return Optional.empty();
    }

    private Optional<String> search(ProductState start, int broken, Set<ProductState> tried) {
        var path = new ArrayDeque<>(List.of(start));
        // At each place in the text, how many characters of the alphabet have been tried.
        int[] letters = new int[start.left() + 1];
        while (!path.isEmpty()) {
            ProductState goal = requireNonNull(path.peek());
            int at = path.size() - 1;
            if (goal.left() == 0) {
                return Optional.of(new String(
                        Arrays.stream(letters, 0, at)
                                .map(count -> alphabet[count - 1])
                                .toArray(),
                        0,
                        at));
            } else if (letters[at] == alphabet.length) {
                letters[at] = 0;
                path.pop();
            } else {
                ProductState next = after(goal, alphabet[letters[at]++]);
                if (isOpen(next, broken) && tried.add(next)) {
                    path.push(next);
                }
            }
        }
        return Optional.empty();
    }

    private ProductState after(ProductState goal, int point) {
        budget.spend(GOAL_COST + automata.size());
        var states = new ArrayList<Integer>(automata.size());
        for (int i = 0; i < automata.size(); i++) {
            states.add(automata.get(i).next(goal.states().get(i), point));
        }
        return new ProductState(states, goal.left() - 1);
    }

    private boolean isOpen(ProductState goal, int broken) {
        return IntStream.range(0, automata.size()).allMatch(i -> {
            boolean mayAccept = automata.get(i).mayAcceptAfter(goal.states().get(i), goal.left());
            return i == broken ? goal.left() > 0 || !mayAccept : mayAccept;
        });
    }
}
