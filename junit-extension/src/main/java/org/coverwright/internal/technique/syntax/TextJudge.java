package org.coverwright.internal.technique.syntax;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.coverwright.ModelException;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;

/** Says whether a text is valid, invalid, or in a gap that the model leaves open. */
final class TextJudge {
    /** From this length on, a regular expression judges by its automaton, which is linear however ambiguous it is. */
    private static final int LONG_TEXT = 200;

    private final SyntaxModel model;
    private final GrammarCostLimit budget;
    private final RuleLanguage language;
    private final EarleyRecogniser narrowest;
    private final EarleyRecogniser format;
    private final Optional<LookaroundSearch> lookarounds;
    private final Map<String, Boolean> allowed = new HashMap<>();
    private final Set<String> tooCostlyToVisit = new HashSet<>();
    private @Nullable LanguageAutomaton automaton;

    TextJudge(SyntaxModel model, GrammarCostLimit budget) {
        this.model = model;
        this.budget = budget;
        Grammar grammar = model.narrowed(each -> true);
        this.language = new RuleLanguage(
                grammar, model.narrowed(each -> false), grammar.require(model.start(), grammar.place()), budget);
        budget.allowFor(language.nodes().size());
        this.narrowest = new EarleyRecogniser(language);
        this.lookarounds = Optional.ofNullable(language.start().rule().javaPattern())
                .map(pattern -> new LookaroundSearch(language, pattern));
        this.format = leavesNoGap() && language.lexer().isEmpty() ? narrowest : recogniser(model.loosest());
    }

    private boolean leavesNoGap() {
        return model.narrowings().stream().allMatch(RuleNarrowing::invalidOutside);
    }

    private EarleyRecogniser recogniser(Grammar grammar) {
        return language.lexer()
                .map(lexer -> new TokenLayers(grammar, model.start()).anySplit(lexer.gapRule(), budget))
                .orElseGet(() -> EarleyRecogniser.of(grammar.require(model.start(), grammar.place()), grammar, budget));
    }

    /** The language that valid cases are drawn from: the grammar with all its narrowings. */
    RuleLanguage language() {
        return language;
    }

    /** Present for a regular expression with lookarounds or atomic groups. */
    Optional<LookaroundSearch> lookarounds() {
        return lookarounds;
    }

    /** Whether the grammar may allow a mutant, so that the mutation does not make it invalid. Lookarounds are not asked. */
    boolean allows(String mutant) {
        return allows(mutant, budget);
    }

    boolean allows(String mutant, GrammarCostLimit limit) {
        return allowed.computeIfAbsent(mutant, text -> accepts(format, text, limit));
    }

    private synchronized boolean accepts(EarleyRecogniser recogniser, String text, GrammarCostLimit limit) {
        if (text.length() >= LONG_TEXT && recogniser.equals(narrowest) && isPlainRegex()) {
            if (automaton == null) {
                automaton = new LanguageAutomaton(language, budget.another());
            }
            try {
                return automaton.accepts(text);
            } catch (ModelException tooManyStates) {
                automaton = null; // Large repeat counts make many states, and cost the recogniser little.
            }
        }
        return recogniser.accepts(text, limit);
    }

    private boolean isPlainRegex() {
        return language.start().rule().references().isEmpty()
                && lookarounds.isEmpty()
                && language.lexer().isEmpty()
                && !language.hasExceptions();
    }

    /** A limit for further work that can stop early. */
    GrammarCostLimit anotherBudget() {
        return budget.another();
    }

    /** Whether a value from another technique is invalid: outside the grammar, and not exempt. */
    boolean rejects(@Nullable Object value) {
        return !(value instanceof String text)
                || (!mayMatch(text) && model.exemptions().stream().noneMatch(each -> each.appliesTo(text)));
    }

    private boolean mayMatch(String text) {
        return lookarounds
                .flatMap(search -> search.matches(text))
                .orElseGet(() -> accepts(leavesNoGap() ? narrowest : format, text, budget.another()));
    }

    /** Tells the visitor the options of one derivation of a text that another technique made. One that is too costly to parse takes none. */
    synchronized void visit(String text, Derivation.OptionVisitor visitor) {
        if (lookarounds.isPresent()) {
            lookarounds.get().visit(text, visitor);
        } else if (!tooCostlyToVisit.contains(text)) {
            try {
                narrowest.visit(
                        text, GrammarCostLimit.linearIn(text, model.grammar().place()), visitor);
            } catch (ModelException tooCostly) {
                tooCostlyToVisit.add(text);
            }
        }
    }

    /** Refuses a narrowing that allows one of the sentences although the grammar as written does not. */
    void requireNarrower(List<String> sentences) {
        List<RuleNarrowing> narrowings = model.narrowings().stream()
                .filter(each -> !model.replacesProse(each))
                .toList();
        if (narrowings.isEmpty()) {
            return;
        }
        EarleyRecogniser written = recogniser(model.narrowed(each -> false));
        for (String text : sentences) {
            if (!written.accepts(text, budget.another())) {
                GrammarRule culprit = narrowings.stream()
                        .filter(one -> !recogniser(model.narrowed(each -> !each.equals(one)))
                                .accepts(text, budget.another()))
                        .findFirst()
                        .orElse(narrowings.get(0))
                        .rule();
                throw culprit.error(
                        "the new definition of " + DisplayText.quote(culprit.name()) + " gives "
                                + DisplayText.quote(text) + ", which the grammar does not allow",
                        "Keep it within the rule as written, leading zeros included, or change the grammar.");
            }
        }
    }
}
