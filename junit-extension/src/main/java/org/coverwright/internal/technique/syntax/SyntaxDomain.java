package org.coverwright.internal.technique.syntax;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.coverwright.ModelException;
import org.coverwright.Syntax.Mutation;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.ValueLabels;

/** Picks a few valid and invalid texts of a grammar, as the values of a parameter that is combined with others. */
public final class SyntaxDomain {
    private static final int USUAL_TEXTS = 6;
    private static final int MOST_CANDIDATES = 300;

    private final TextJudge judge;
    private final ValidSentences sentences;

    private record TakenOption(int node, int option, boolean isAlternative) {}

    SyntaxDomain(SyntaxModel model) {
        var budget = new GrammarCostLimit(model.grammar().place());
        this.judge = new TextJudge(model, budget);
        this.sentences = new ValidSentences(judge);
        if (judge.lookarounds().isEmpty()) {
            SentenceCombiner.combine(
                    sentences,
                    NeighbourhoodPlanner.of(judge.language(), budget),
                    2,
                    MOST_CANDIDATES,
                    DesignOptions.DEFAULT);
        }
    }

    public static Domain.Listed of(SyntaxModel model, boolean withInvalid) {
        var domain = new SyntaxDomain(model);
        return listed(domain.validTexts(text -> true), withInvalid ? domain.invalidTexts(text -> true) : Set.of())
                .standingFor(domain::admits);
    }

    /** Whether the grammar allows the text. Empty if the text is too long or too ambiguous to parse within the budget. */
    private Optional<Boolean> admits(Object text) {
        try {
            return Optional.of(!judge.rejects(text.toString()));
        } catch (ModelException tooCostly) {
            return Optional.empty();
        }
    }

    static Domain.Listed listed(List<String> valid, Set<String> invalid) {
        var values = new ArrayList<Value>();
        valid.forEach(text -> values.add(ValueLabels.constant(text)));
        invalid.forEach(text -> values.add(ValueLabels.constant(text).withValidity(false)));
        return new Domain.Listed(values);
    }

    RuleLanguage language() {
        return judge.language();
    }

    /** Whether the text is known to be valid. One for which the lookarounds cannot be decided is not. */
    boolean allows(String text) {
        return judge.lookarounds()
                .map(search -> search.matches(text).orElse(false))
                .orElseGet(() -> judge.allows(text));
    }

    /** For each lookaround, the automaton of the texts that break that one alone. */
    List<LanguageAutomaton> breakingEachLookaround() {
        return judge.lookarounds().stream()
                .flatMap(search -> search.lookarounds().stream().map(search::breaking))
                .toList();
    }

    /**
     * Picks valid texts among the wanted ones: first the shortest, then always the one that adds the most grammar options.
     * After {@link #USUAL_TEXTS} texts, another is added only if it takes an alternative that none of them takes.
     */
    List<String> validTexts(Predicate<String> wanted) {
        List<String> candidates = sentences.texts().stream().filter(wanted).toList();
        var chosen = new LinkedHashSet<>(candidates.stream().limit(1).toList());
        var untaken = new LinkedHashMap<String, Set<TakenOption>>();
        candidates.forEach(text -> untaken.put(text, optionsTakenBy(text)));
        chosen.stream()
                .map(this::optionsTakenBy)
                .forEach(done -> untaken.values().forEach(left -> left.removeAll(done)));
        while (true) {
            if (chosen.size() == USUAL_TEXTS) {
                untaken.values().forEach(left -> left.removeIf(each -> !each.isAlternative()));
            }
            Optional<Map.Entry<String, Set<TakenOption>>> best = untaken.entrySet().stream()
                    .filter(each -> !each.getValue().isEmpty())
                    .reduce((first, second) ->
                            second.getValue().size() > first.getValue().size() ? second : first);
            if (best.isEmpty()) {
                return List.copyOf(chosen);
            }
            chosen.add(best.get().getKey());
            Set<TakenOption> done = Set.copyOf(best.get().getValue());
            untaken.values().forEach(left -> left.removeAll(done));
        }
    }

    private Set<TakenOption> optionsTakenBy(String text) {
        var taken = new HashSet<TakenOption>();
        sentences.visit(text, (node, option) -> {
            if (node.options().contains(option)) {
                taken.add(new TakenOption(node.id(), option, node.kind() == GrammarNode.GrammarNodeKind.CHOICE));
            }
        });
        return taken;
    }

    /** Picks invalid texts among the wanted ones: the shortest for each kind of mutation, and one for each lookaround. */
    Set<String> invalidTexts(Predicate<String> wanted) {
        var byKind = new EnumMap<Mutation, String>(Mutation.class);
        var brokenLookarounds = new ArrayList<String>();
        for (MutatedText mutant : new MutationCriterion(judge, List.of(), 0).chosen()) {
            if (mutant.mutation() == Mutation.BROKEN_LOOKAROUND) {
                brokenLookarounds.add(mutant.text());
            } else if (wanted.test(mutant.text())) {
                byKind.putIfAbsent(mutant.mutation(), mutant.text());
            }
        }
        var texts = new LinkedHashSet<>(byKind.values());
        brokenLookarounds.stream().filter(wanted).forEach(texts::add);
        return texts;
    }
}
