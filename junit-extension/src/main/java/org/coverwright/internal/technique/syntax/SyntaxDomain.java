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

/** The few texts that stand for a grammar where it is the domain of one parameter among others. */
public final class SyntaxDomain {
    private static final int VALID = 6;
    private static final int CANDIDATES = 300;

    private final TextJudge judge;
    private final ValidSentences sentences;

    private record Taken(int node, int option, boolean isAlternative) {}

    SyntaxDomain(SyntaxModel model) {
        var budget = new GrammarCostLimit(model.grammar().place());
        this.judge = new TextJudge(model, budget);
        this.sentences = new ValidSentences(judge);
        if (judge.lookarounds().isEmpty()) {
            SentenceCombiner.combine(
                    sentences, NeighbourhoodPlanner.of(judge.language(), budget), 2, CANDIDATES, DesignOptions.DEFAULT);
        }
    }

    public static Domain.Listed of(SyntaxModel model, boolean withInvalid) {
        var domain = new SyntaxDomain(model);
        return listed(domain.valid(text -> true), withInvalid ? domain.invalid(text -> true) : Set.of())
                .standingFor(domain::admits);
    }

    /** Empty for a text that is too long or too ambiguous to parse within the budget. */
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

    /** The shortest sentence that is wanted, and then each time the one that takes the most options not yet taken.
     * Past {@link #VALID} texts, one is added only for an alternative that none has. */
    List<String> valid(Predicate<String> wanted) {
        List<String> candidates = sentences.texts().stream().filter(wanted).toList();
        var chosen = new LinkedHashSet<>(candidates.stream().limit(1).toList());
        var untaken = new LinkedHashMap<String, Set<Taken>>();
        candidates.forEach(text -> untaken.put(text, taken(text)));
        chosen.stream().map(this::taken).forEach(done -> untaken.values().forEach(left -> left.removeAll(done)));
        while (true) {
            if (chosen.size() == VALID) {
                untaken.values().forEach(left -> left.removeIf(each -> !each.isAlternative()));
            }
            Optional<Map.Entry<String, Set<Taken>>> best = untaken.entrySet().stream()
                    .filter(each -> !each.getValue().isEmpty())
                    .reduce((first, second) ->
                            second.getValue().size() > first.getValue().size() ? second : first);
            if (best.isEmpty()) {
                return List.copyOf(chosen);
            }
            chosen.add(best.get().getKey());
            Set<Taken> done = Set.copyOf(best.get().getValue());
            untaken.values().forEach(left -> left.removeAll(done));
        }
    }

    private Set<Taken> taken(String text) {
        var taken = new HashSet<Taken>();
        sentences.visit(text, (node, option) -> {
            if (node.options().contains(option)) {
                taken.add(new Taken(node.id(), option, node.kind() == GrammarNode.Kind.CHOICE));
            }
        });
        return taken;
    }

    /** Of the mutants that are wanted, the shortest of each kind and one for each lookaround. */
    Set<String> invalid(Predicate<String> wanted) {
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
