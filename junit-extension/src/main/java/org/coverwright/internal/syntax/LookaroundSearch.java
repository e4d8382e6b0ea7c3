package org.coverwright.internal.syntax;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.coverwright.Syntax.Mutation;
import org.coverwright.internal.domain.Membership;
import org.jspecify.annotations.Nullable;

/**
 * Finds texts for a regular expression with lookarounds or atomic groups, whose shortest derivations seldom match it.
 * Each text comes from a search of the pattern's {@link Automaton}, and is then checked with {@code java.util.regex}.
 */
final class LookaroundSearch {
    // How many of an automaton's states a search visits before it gives up.
    private static final int STATES = 4_000;

    private final Language language;
    private final Membership javaMatcher;
    private final boolean exact;
    private final Automaton whole;
    private final Map<OptionCoverage.Item, OptionSearch> options = new HashMap<>();

    /** What a search ended with. Without a text, none exists if the search was exhaustive. */
    record SearchResult(Optional<String> text, boolean exhaustive) {}

    private record OptionSearch(Automaton automaton, SearchResult result) {}

    private record Prefix(int state, int point, @Nullable Prefix before) {
        String text() {
            var points = new ArrayDeque<String>();
            for (Prefix at = this; at.before() != null; at = at.before()) {
                points.push(Character.toString(at.point()));
            }
            return String.join("", points);
        }
    }

    LookaroundSearch(Language language, JavaPattern pattern) {
        this.language = language;
        this.javaMatcher = Membership.matching(pattern.regex(), pattern.flags());
        this.whole = new Automaton(language, newBudget());
        this.exact = !pattern.atomic()
                && whole.nodes().stream()
                        .allMatch(node -> node.kind() != Node.Kind.CHARACTERS
                                || node.set().horizon() == Character.MAX_CODE_POINT);
    }

    private CostLimit newBudget() {
        return new CostLimit(language.start().rule().place());
    }

    /** Empty for a text that is too long for Java's matcher, if the automaton cannot stand in for that. */
    synchronized Optional<Boolean> matches(String text) {
        return javaMatcher.admits(text).or(() -> exact ? Optional.of(whole.accepts(text)) : Optional.empty());
    }

    /** The shortest matching text in which the node takes the option. */
    SearchResult taking(Node node, int option) {
        return searchFor(node, option).result();
    }

    /** Shows the visitor each option that some way of matching the text takes. */
    synchronized void visit(String text, Derivation.Visitor visitor) {
        for (Node node : matches(text).orElse(false) ? language.nodes() : List.<Node>of()) {
            for (int option : node.options()) {
                if (searchFor(node, option).automaton().accepts(text)) {
                    visitor.took(node, option);
                }
            }
        }
    }

    private synchronized OptionSearch searchFor(Node node, int option) {
        return options.computeIfAbsent(new OptionCoverage.Item(node, option), item -> {
            boolean onlyOption = node.options().size() == 1 && node.kind() != Node.Kind.REPETITION;
            // Rounds that match nothing do not count, so such a repetition is tried with one text of its own.
            boolean spelt = node.kind() == Node.Kind.REPETITION && language.isNullable(node.child(0));
            Node replacement = switch (node.kind()) {
                case RULE, SEQUENCE -> node;
                case CHOICE -> node.child(option);
                case REPETITION -> spelt ? spelling(node, option) : node.repeatedExactly(option);
                case CHARACTERS, LITERAL -> onlyOption ? node : spelling(node, option);
            };
            Automaton automaton = node.kind() == Node.Kind.RULE ? whole : replacing(node, replacement);
            SearchResult result = search(automaton, text -> matches(text).orElse(false));
            return new OptionSearch(automaton, new SearchResult(result.text(), result.exhaustive() && exact && !spelt));
        });
    }

    private Node spelling(Node node, int option) {
        return Node.detached(new Element.Literal(language.text(language.taking(node, option), node), false), node);
    }

    private Automaton replacing(Node node, Node replacement) {
        return new Automaton(language, new Automaton.Substitution(node, replacement), newBudget());
    }

    /** The pattern's lookarounds, apart from those inside others. */
    List<Node> lookarounds() {
        return language.nodes().stream().filter(Node::isLookaround).toList();
    }

    /** The automaton of the texts that would match if this lookaround said the opposite at one of its uses. */
    Automaton breaking(Node lookaround) {
        return replacing(lookaround, lookaround.negated());
    }

    /** For each lookaround, a text that fails to match because of that one alone, if there is such a text. */
    List<Mutant> brokenLookarounds() {
        var mutants = new ArrayList<Mutant>();
        for (Node node : lookarounds()) {
            String rule = node.rule().name();
            search(breaking(node), text -> !matches(text).orElse(true))
                    .text()
                    .map(text -> new Mutant(
                            text,
                            Mutation.BROKEN_LOOKAROUND,
                            node.id() + " broken",
                            node.label() + " broken in " + rule,
                            List.of(rule),
                            true))
                    .ifPresent(mutants::add);
        }
        return mutants;
    }

    /**
     * A text in which a mutated part stands for the node while the lookarounds hold, so that they do not mask the mutation.
     * A character of the part that only fills a class may become another member of that class.
     */
    Optional<String> embedding(Node node, String part, Predicate<String> wanted) {
        var fillers = new HashMap<Integer, Element>();
        for (Element inside : node.element().tree()) {
            if (inside instanceof Element.Characters characters) {
                fillers.putIfAbsent(characters.set().plainest(), characters);
            }
        }
        List<Element> characters = part.codePoints()
                .mapToObj(point -> fillers.getOrDefault(point, new Element.Literal(Character.toString(point), false)))
                .toList();
        return node.kind() == Node.Kind.RULE || part.codePoints().anyMatch(CharacterSet::isSurrogate)
                ? Optional.empty()
                : search(replacing(node, Node.detached(Element.sequence(characters), node)), wanted)
                        .text();
    }

    /** Breadth first for the shortest text. Where that takes too long, as for a long one, depth first for any. */
    private SearchResult search(Automaton automaton, Predicate<String> wanted) {
        int[] alphabet = TerminalAlphabet.of(automaton.nodes(), newBudget()).toArray();
        var open = new ArrayDeque<>(List.of(new Prefix(automaton.start(), 0, null)));
        var seen = new HashSet<>(List.of(automaton.start()));
        boolean passedOver = false;
        while (!open.isEmpty() && seen.size() < STATES) {
            boolean broad = seen.size() < STATES / 2;
            Prefix prefix = open.pop();
            if (automaton.accepts(prefix.state())) {
                if (wanted.test(prefix.text())) {
                    return new SearchResult(Optional.of(prefix.text()), false);
                }
                passedOver = true;
            }
            for (int i = 0; i < alphabet.length; i++) {
                int point = alphabet[broad ? i : alphabet.length - 1 - i];
                int state = automaton.next(prefix.state(), point);
                if (!automaton.isDead(state) && seen.add(state)) {
                    var longer = new Prefix(state, point, prefix);
                    if (broad) {
                        open.addLast(longer);
                    } else {
                        open.addFirst(longer);
                    }
                }
            }
        }
        return new SearchResult(Optional.empty(), open.isEmpty() && !passedOver);
    }
}
