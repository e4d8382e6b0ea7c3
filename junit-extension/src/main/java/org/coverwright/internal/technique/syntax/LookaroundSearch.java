package org.coverwright.internal.technique.syntax;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.coverwright.Syntax.Mutation;
import org.coverwright.internal.model.domain.ValidityTest;
import org.jspecify.annotations.Nullable;

/**
 * Finds texts for a regular expression with lookarounds or atomic groups, whose shortest derivations seldom match it.
 * Each text comes from a search of the pattern's {@link LanguageAutomaton}, and is then checked with {@code java.util.regex}.
 */
final class LookaroundSearch {
    // How many of an automaton's states a search visits before it gives up.
    private static final int STATES = 4_000;

    private final RuleLanguage language;
    private final ValidityTest javaMatcher;
    private final boolean exact;
    private final LanguageAutomaton whole;
    private final Map<OptionCoverage.NodeOption, OptionSearch> options = new HashMap<>();

    /** The text that a search found. If it found none and was exhaustive, none exists. */
    record SearchResult(Optional<String> text, boolean exhaustive) {}

    private record OptionSearch(LanguageAutomaton automaton, SearchResult result) {}

    private record TextPrefix(
            int state, int point, @Nullable TextPrefix before) {
        String text() {
            var points = new ArrayDeque<String>();
            for (TextPrefix at = this; at.before() != null; at = at.before()) {
                points.push(Character.toString(at.point()));
            }
            return String.join("", points);
        }
    }

    LookaroundSearch(RuleLanguage language, JavaPattern pattern) {
        this.language = language;
        this.javaMatcher = ValidityTest.matching(pattern.regex(), pattern.flags());
        this.whole = new LanguageAutomaton(language, newBudget());
        this.exact = !pattern.atomic()
                && whole.nodes().stream()
                        .allMatch(node -> node.kind() != GrammarNode.GrammarNodeKind.CHARACTERS
                                || node.set().horizon() == Character.MAX_CODE_POINT);
    }

    private GrammarCostLimit newBudget() {
        return new GrammarCostLimit(language.start().rule().place());
    }

    /** Whether the text matches. Empty if it is too long for Java's matcher and the automaton is not exact. */
    synchronized Optional<Boolean> matches(String text) {
        return javaMatcher.admits(text).or(() -> exact ? Optional.of(whole.accepts(text)) : Optional.empty());
    }

    /** The shortest matching text in which the node takes the option. */
    SearchResult taking(GrammarNode node, int option) {
        return searchFor(node, option).result();
    }

    /** Tells the visitor each option that some way of matching the text takes. */
    synchronized void visit(String text, Derivation.OptionVisitor visitor) {
        for (GrammarNode node : matches(text).orElse(false) ? language.nodes() : List.<GrammarNode>of()) {
            for (int option : node.optionsWithLongRuns()) {
                if (searchFor(node, option).automaton().accepts(text)) {
                    visitor.took(node, option);
                }
            }
        }
    }

    private synchronized OptionSearch searchFor(GrammarNode node, int option) {
        return options.computeIfAbsent(new OptionCoverage.NodeOption(node, option), item -> {
            boolean onlyOption = node.options().size() == 1 && node.kind() != GrammarNode.GrammarNodeKind.REPETITION;
            // Rounds that match nothing do not count, so such a repetition is tried with one text of its own.
            boolean spelt = node.kind() == GrammarNode.GrammarNodeKind.REPETITION && language.isNullable(node.child(0));
            GrammarNode replacement = switch (node.kind()) {
                case RULE, SEQUENCE -> node;
                case CHOICE -> node.child(option);
                case REPETITION -> spelt ? spelling(node, option) : node.repeatedExactly(option);
                case CHARACTERS, LITERAL -> onlyOption ? node : spelling(node, option);
            };
            LanguageAutomaton automaton =
                    node.kind() == GrammarNode.GrammarNodeKind.RULE ? whole : replacing(node, replacement);
            SearchResult result = search(automaton, text -> matches(text).orElse(false));
            Optional<String> found =
                    result.text().or(() -> shortestDerived(node, option).filter(automaton::accepts));
            return new OptionSearch(automaton, new SearchResult(found, result.exhaustive() && exact && !spelt));
        });
    }

    /** The shortest sentence that takes the option, if it happens to match. A long run may be past the reach of a search. */
    private Optional<String> shortestDerived(GrammarNode node, int option) {
        return Optional.of(language.sentence(node, language.taking(node, option)))
                .filter(Derivation::isWithinLimits)
                .map(Derivation::text)
                .filter(text -> matches(text).orElse(false));
    }

    private GrammarNode spelling(GrammarNode node, int option) {
        return GrammarLinker.link(
                new GrammarElement.Literal(language.text(language.taking(node, option), node), false), node.rule());
    }

    private LanguageAutomaton replacing(GrammarNode node, GrammarNode replacement) {
        return new LanguageAutomaton(language, new LanguageAutomaton.NodeSubstitution(node, replacement), newBudget());
    }

    /** The pattern's lookarounds, apart from those inside others. */
    List<GrammarNode> lookarounds() {
        return language.nodes().stream().filter(GrammarNode::isLookaround).toList();
    }

    /** The automaton of the texts that would match if this lookaround said the opposite at one of its uses. */
    LanguageAutomaton breaking(GrammarNode lookaround) {
        return replacing(lookaround, lookaround.negated());
    }

    /** For each lookaround, a text that fails to match because of that one alone, if there is such a text. */
    List<MutatedText> brokenLookarounds() {
        var mutants = new ArrayList<MutatedText>();
        for (GrammarNode node : lookarounds()) {
            String rule = node.rule().name();
            search(breaking(node), text -> !matches(text).orElse(true))
                    .text()
                    .map(text -> new MutatedText(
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
    Optional<String> embedding(GrammarNode node, String part, Predicate<String> wanted) {
        var fillers = new HashMap<Integer, GrammarElement>();
        for (GrammarElement inside : node.element().tree()) {
            if (inside instanceof GrammarElement.CharacterClass characters) {
                fillers.putIfAbsent(characters.set().plainest(), characters);
            }
        }
        List<GrammarElement> characters = part.codePoints()
                .mapToObj(point ->
                        fillers.getOrDefault(point, new GrammarElement.Literal(Character.toString(point), false)))
                .toList();
        return node.kind() == GrammarNode.GrammarNodeKind.RULE
                        || part.codePoints().anyMatch(CharacterSet::isSurrogate)
                ? Optional.empty()
                : search(replacing(node, GrammarLinker.link(GrammarElement.sequence(characters), node.rule())), wanted)
                        .text();
    }

    /** Breadth first for the shortest text. Where that takes too long, as for a long one, depth first for any. */
    private SearchResult search(LanguageAutomaton automaton, Predicate<String> wanted) {
        int[] alphabet = TerminalAlphabet.of(automaton.nodes(), newBudget()).toArray();
        var open = new ArrayDeque<>(List.of(new TextPrefix(automaton.start(), 0, null)));
        var seen = new HashSet<>(List.of(automaton.start()));
        boolean passedOver = false;
        while (!open.isEmpty() && seen.size() < STATES) {
            boolean broad = seen.size() < STATES / 2;
            TextPrefix prefix = open.pop();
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
                    var longer = new TextPrefix(state, point, prefix);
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
