package org.coverwright.internal.technique.syntax;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;

/** Says whether a text is valid, invalid, or in a gap that the model leaves open. */
final class TextJudge {
    private final SyntaxModel model;
    private final GrammarCostLimit budget;
    private final RuleLanguage language;
    private final EarleyRecogniser narrowest;
    private final EarleyRecogniser format;
    private final Optional<LookaroundSearch> lookarounds;
    private final Map<String, Boolean> allowed = new HashMap<>();

    TextJudge(SyntaxModel model, GrammarCostLimit budget) {
        this.model = model;
        this.budget = budget;
        this.language = new RuleLanguage(model.narrowed(each -> true), model.start(), budget);
        this.narrowest = new EarleyRecogniser(language);
        this.lookarounds = Optional.ofNullable(language.start().rule().javaPattern())
                .map(pattern -> new LookaroundSearch(language, pattern));
        this.format = model.narrowings().stream().allMatch(RuleNarrowing::invalidOutside)
                ? narrowest
                : recogniser(model.loosest());
    }

    private EarleyRecogniser recogniser(Grammar grammar) {
        return new EarleyRecogniser(new RuleLanguage(grammar, model.start(), budget));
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
        return allowed.computeIfAbsent(mutant, text -> format.accepts(text, budget));
    }

    /** Whether a value from another technique is invalid: outside the grammar, and not exempt. */
    boolean rejects(@Nullable Object value) {
        return !(value instanceof String text)
                || (!mayMatch(text) && model.exemptions().stream().noneMatch(each -> each.appliesTo(text)));
    }

    private boolean mayMatch(String text) {
        return lookarounds
                .flatMap(search -> search.matches(text))
                .orElseGet(() -> format.accepts(
                        text, new GrammarCostLimit(model.grammar().place())));
    }

    /** Tells the visitor the options of one derivation of a text that another technique made. */
    void visit(String text, Derivation.OptionVisitor visitor) {
        lookarounds.ifPresentOrElse(
                search -> search.visit(text, visitor),
                () -> narrowest.visit(text, new GrammarCostLimit(model.grammar().place()), visitor));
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
            if (!written.accepts(text, budget)) {
                GrammarRule culprit = narrowings.stream()
                        .filter(one -> !recogniser(model.narrowed(each -> !each.equals(one)))
                                .accepts(text, budget))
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
