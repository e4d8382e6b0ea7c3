package org.coverwright.internal.technique.syntax;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.Predicate;
import org.coverwright.Syntax;

/**
 * A grammar and how to test it.
 *
 * @param start the exact name of the rule whose sentences are wanted
 * @param strength the number of choices to combine, or {@link Syntax#AS_BUDGET_ALLOWS}
 * @param budget the number of cases up to which combinations and further mutants are added
 */
public record SyntaxModel(
        Grammar grammar,
        String start,
        List<RuleNarrowing> narrowings,
        List<MutantExemption> exemptions,
        boolean invalid,
        int strength,
        int budget) {
    private static final int USUAL_STRENGTH = 4;
    public static final int BUDGET = 2_000;

    public static SyntaxModel of(Grammar grammar, String start) {
        return new SyntaxModel(grammar, start, List.of(), List.of(), true, Syntax.AS_BUDGET_ALLOWS, BUDGET);
    }

    /** The highest strength to try, as far as the budget allows. */
    int mostStrength() {
        return strength == Syntax.AS_BUDGET_ALLOWS ? USUAL_STRENGTH : strength;
    }

    /** The strength below which a rule's combinations are not covered: the one asked for, or else pairs. */
    int leastStrength() {
        return strength == Syntax.AS_BUDGET_ALLOWS ? 2 : strength;
    }

    /** The grammar with some of the narrowings, and with all those that stand in for prose. */
    Grammar narrowed(Predicate<RuleNarrowing> wanted) {
        return grammar.with(narrowings.stream()
                .filter(each -> wanted.test(each) || replacesProse(each))
                .map(RuleNarrowing::rule)
                .toList());
    }

    /** The widest grammar that the format may have. Prose is any text, unless its narrowing makes the rest invalid. */
    Grammar loosest() {
        var anyCharacter =
                new GrammarElement.CharacterClass(CharacterSet.of(0, Character.MAX_CODE_POINT), "any character");
        var anyText = new GrammarElement.Repetition(anyCharacter, 0, GrammarElement.Repetition.UNBOUNDED);
        return narrowed(RuleNarrowing::invalidOutside)
                .with(narrowings.stream()
                        .filter(each -> !each.invalidOutside() && replacesProse(each))
                        .map(each -> new GrammarRule(
                                each.rule().name(), anyText, each.rule().place()))
                        .toList());
    }

    boolean replacesProse(RuleNarrowing narrowing) {
        return requireNonNull(grammar.rules().get(narrowing.rule().name())).hasProse();
    }
}
