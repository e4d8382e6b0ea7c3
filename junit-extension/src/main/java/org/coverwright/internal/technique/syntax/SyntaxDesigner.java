package org.coverwright.internal.technique.syntax;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.coverwright.Syntax;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.design.InfeasibleItem;
import org.coverwright.internal.design.ParameterValue;
import org.coverwright.internal.design.UndecidedItems;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.internal.util.DisplayText;

/** Designs the valid and invalid texts for a grammar. */
public final class SyntaxDesigner {
    private SyntaxDesigner() {}

    /** @param parameter the name under which each case has its text */
    public static Design design(SyntaxModel model, String parameter, DesignOptions options) {
        var budget = new GrammarCostLimit(model.grammar().place());
        var judge = new TextJudge(model, budget);
        var sentences = new ValidSentences(judge);
        sentences.addLongRuns();
        Optional<SpacingCoverage> spacing =
                judge.language().lexer().map(lexer -> new SpacingCoverage(lexer, sentences));
        int most = Math.min(model.budget(), options.maxCases());
        Optional<MutationCriterion> mutants = model.invalid()
                ? Optional.of(new MutationCriterion(judge, model.exemptions(), (most - sentences.size()) / 2))
                : Optional.empty();
        List<MutatedText> invalid = mutants.map(MutationCriterion::chosen).orElse(List.of());
        List<SentenceCombiner.CombinedChoices> combined =
                model.mostStrength() == 1 || judge.lookarounds().isPresent()
                        ? List.of()
                        : SentenceCombiner.combine(
                                sentences,
                                NeighbourhoodPlanner.of(judge.language(), budget),
                                model.mostStrength(),
                                most - invalid.size(),
                                new DesignOptions(
                                        options.seed(), 1, options.thorough(), Integer.MAX_VALUE, options.progress()));
        judge.requireNarrower(sentences.texts());

        var cases = new ArrayList<Case>();
        sentences.texts().forEach(text -> cases.add(caseOf(parameter, ValueLabels.constant(text))));
        for (MutatedText mutant : invalid) {
            cases.add(caseOf(parameter, ValueLabels.constant(mutant.text()).withValidity(false))
                    .titled(mutant.name()));
        }
        Grammar grammar = model.narrowed(each -> true);
        Set<String> reached = grammar.usedBy(judge.language().start().rule());
        if (spacing.isPresent()) {
            reached.addAll(grammar.usedBy(judge.language().lexer().orElseThrow().gapRule()));
        }
        List<GrammarRule> unused = grammar.rules().values().stream()
                .filter(rule -> !reached.contains(rule.name()))
                .toList();
        var criteria =
                new ArrayList<>(OptionCoverage.all(judge, sentences, underived(grammar, reached, judge.language())));
        var combinations = new CombinationCoverage(sentences, combined, model.leastStrength());
        List<String> uncombined = uncombined(model, judge, budget);
        criteria.add(uncombined.isEmpty() ? combinations : new UndecidedItems(combinations.kind(), uncombined));
        spacing.ifPresent(criteria::add);
        mutants.ifPresent(criteria::add);
        return Design.of(cases, criteria)
                .withNotes(SentenceCombiner.notes(combined, model.mostStrength()))
                .withSketch(GrammarSketch.of(grammar, judge.language(), criteria))
                .withNotes(mutants.map(MutationCriterion::notes).orElse(List.of()))
                .withWarnings(mutants.map(MutationCriterion::warnings).orElse(List.of()))
                .withWarnings(combinations.warnings())
                .withWarnings(
                        uncombined.isEmpty()
                                ? List.of()
                                : List.of(
                                        "The choices of a pattern with lookarounds are not combined. Remove strength, or write the pattern without them."))
                .withWarnings(warningsAboutUnused(model, unused))
                .withWarnings(
                        model.grammar().tokenRules().isEmpty()
                                ? warningAboutTouchingWords(judge.language())
                                : List.of())
                .withOracle(other ->
                        Optional.of(judge.rejects(other.inputs().get(0).value().sample()) ? other.invalid() : other));
    }

    /** The combinations that a given strength asks for in vain, since a pattern's lookarounds keep them from being made. */
    private static List<String> uncombined(SyntaxModel model, TextJudge judge, GrammarCostLimit budget) {
        if (judge.lookarounds().isEmpty() || model.strength() == Syntax.AS_BUDGET_ALLOWS || model.strength() == 1) {
            return List.of();
        }
        return NeighbourhoodPlanner.of(judge.language(), budget).stream()
                .map(choices -> choices.rule() + ": the combinations at strength " + model.strength())
                .distinct()
                .toList();
    }

    /** A keyword right before a name, in a grammar that has no space anywhere, suggests tokens that are not marked. */
    private static List<String> warningAboutTouchingWords(RuleLanguage language) {
        if (language.start().rule().references().isEmpty()
                || language.nodes().stream()
                        .anyMatch(node -> node.width() > 0
                                && language.shortest(node).text().isBlank())) {
            return List.of();
        }
        for (GrammarNode node : language.nodes()) {
            for (int i = 1;
                    node.kind() == GrammarNode.GrammarNodeKind.SEQUENCE
                            && i < node.children().size();
                    i++) {
                GrammarNode word = node.child(i - 1);
                GrammarNode next = node.child(i);
                if (word.spellings().size() == 1
                        && word.spellings().get(0).matches("[a-zA-Z]{2,}")
                        && next.kind() == GrammarNode.GrammarNodeKind.RULE
                        && next.label().matches("[A-Z_]{2,}")
                        && language.text(language.shortest(next), next).matches("[a-zA-Z]+")) {
                    return List.of(
                            "Nothing stands between " + word.label() + " and " + next.label() + " in "
                                    + node.rule().name()
                                    + ". If white space should, put the rules for tokens below a line @terminals. If not, add the line @pass \"\".");
                }
            }
        }
        return List.of();
    }

    private static Case caseOf(String parameter, Value text) {
        return Case.of(List.of(new ParameterValue(parameter, text)));
    }

    private static List<InfeasibleItem> underived(Grammar grammar, Set<String> reached, RuleLanguage language) {
        var names = new LinkedHashSet<>(grammar.rules().keySet());
        language.nodes().forEach(node -> names.remove(node.rule().name()));
        return names.stream()
                .map(name -> new InfeasibleItem(
                        name,
                        reached.contains(name)
                                ? "it is used only within an exception or a repetition of zero times"
                                : "the start rule " + language.start().rule().name() + " never leads to it"))
                .toList();
    }

    private static List<String> warningsAboutUnused(SyntaxModel model, List<GrammarRule> unused) {
        List<String> undefined = unused.stream()
                .flatMap(rule -> rule.references().stream())
                .map(GrammarElement.RuleReference::rule)
                .filter(name -> !model.grammar().rules().containsKey(name))
                .distinct()
                .toList();
        var warnings = new ArrayList<String>();
        if (!undefined.isEmpty()) {
            warnings.add("Rules that " + model.start() + " does not need refer to undefined ones: "
                    + DisplayText.list(undefined) + ".");
        }
        model.narrowings().stream()
                .map(RuleNarrowing::rule)
                .filter(unused::contains)
                .forEach(rule ->
                        warnings.add(rule.place() + " has no effect: " + model.start() + " never leads to it."));
        return warnings;
    }
}
