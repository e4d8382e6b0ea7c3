package org.coverwright.internal.technique.syntax;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The valid texts of a design, and the options that deriving each of them took. */
final class ValidSentences {
    static final Comparator<String> SHORTEST_FIRST = Comparator.comparingInt(String::length);

    private final TextJudge judge;
    private final RuleLanguage language;
    private final Map<String, List<Derivation>> derivations = new LinkedHashMap<>();
    private boolean anyLeftOut;

    /** Starts with the shortest sentence for each option of each node. */
    ValidSentences(TextJudge judge) {
        this.judge = judge;
        this.language = judge.language();
        judge.lookarounds().ifPresentOrElse(this::addMatching, this::addDerived);
    }

    /** Adds a sentence for each long run of a repetition, unless the sentence would be past the limits. */
    void addLongRuns() {
        for (GrammarNode node : language.nodes()) {
            List<Integer> options = node.optionsWithLongRuns();
            for (int count : options.subList(node.options().size(), options.size())) {
                if (judge.lookarounds().isPresent()) {
                    addMatching(judge.lookarounds().get(), node, count);
                } else {
                    addAll(List.of(language.sentence(node, language.taking(node, count))), Integer.MAX_VALUE);
                }
            }
        }
    }

    private void addDerived() {
        add(language.shortest(language.start()), language.start());
        long elements = 0;
        for (GrammarNode node : language.nodes()) {
            for (int option : node.options()) {
                Derivation sentence = language.sentence(node, language.taking(node, option));
                add(sentence, node);
                elements += sentence.size();
                GrammarCostLimit.requireRoomFor(
                        elements, language.start().rule().place());
            }
        }
        if (derivations.isEmpty()) {
            throw language.start()
                    .rule()
                    .error("no text was found whose tokens stay apart", "Define tokens that end before white space.");
        }
    }

    /** Adds a matching text for each option. These come from a search, and so have no derivation. */
    private void addMatching(LookaroundSearch search) {
        for (GrammarNode node : language.nodes()) {
            for (int option : node.options()) {
                addMatching(search, node, option);
            }
        }
        if (derivations.isEmpty()) {
            throw language.start()
                    .rule()
                    .error(
                            "no text was found that matches the pattern",
                            "Make its lookarounds and atomic groups agree with the rest of it.");
        }
    }

    private void addMatching(LookaroundSearch search, GrammarNode node, int option) {
        search.taking(node, option).text().ifPresent(text -> derivations.put(text, List.of()));
    }

    /** Tells the visitor the options that a valid text takes, whichever technique made it. */
    void visit(String text, Derivation.OptionVisitor visitor) {
        List<Derivation> known = derivationsOf(text);
        known.forEach(derivation -> derivation.visit(visitor));
        if (known.isEmpty()) {
            judge.visit(text, visitor);
        }
    }

    private void add(Derivation sentence, GrammarNode cause) {
        String text = language.text(sentence, cause);
        if (language.readsAsDerived(sentence)) {
            add(text, sentence);
        } else {
            anyLeftOut = true;
        }
    }

    /** Adds a text that a parser reads as the sentence. */
    void add(String text, Derivation sentence) {
        derivations.computeIfAbsent(text, key -> new ArrayList<>(1)).add(sentence);
    }

    /** Whether a sentence was left out because it is excepted, or because its tokens cannot be kept apart. */
    boolean anyLeftOut() {
        return anyLeftOut;
    }

    RuleLanguage language() {
        return language;
    }

    /** Adds all the sentences if they bring the total to no more than {@code most}, and take few enough steps. Otherwise it adds none. */
    boolean addAll(List<Derivation> sentences, int most) {
        if (!sentences.stream().allMatch(Derivation::isWithinLimits)
                || !language.hasStepsFor(sentences.stream()
                        .mapToLong(each -> each.size() + each.length())
                        .sum())) {
            return false;
        }
        long fresh = sentences.stream()
                .map(language::uncheckedText)
                .filter(text -> !derivations.containsKey(text))
                .distinct()
                .count();
        if (size() + fresh > most) {
            return false;
        }
        sentences.forEach(sentence -> add(sentence, language.start()));
        return true;
    }

    int size() {
        return derivations.size();
    }

    List<String> texts() {
        return derivations.keySet().stream().sorted(SHORTEST_FIRST).toList();
    }

    /** The derivations of a text, or none if it is not one of these sentences. */
    List<Derivation> derivationsOf(String text) {
        return derivations.getOrDefault(text, List.of());
    }
}
