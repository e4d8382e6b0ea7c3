package org.coverwright.internal.technique.syntax.format;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.coverwright.internal.technique.syntax.Grammar;
import org.coverwright.internal.technique.syntax.GrammarElement;
import org.coverwright.internal.technique.syntax.GrammarRule;
import org.coverwright.internal.util.DisplayText;

/** Collects the signs by which an EBNF grammar says that it is made of tokens, and decides which rules spell them. */
final class TokenMarks {
    private static final Pattern EXPLICIT = Pattern.compile("ws:\\h*+explicit");
    private static final Pattern DEFINITION = Pattern.compile("ws:\\h*+definition");
    private static final Pattern CAPITALS = Pattern.compile("[A-Z][A-Z\\d_-]++");
    private static final Pattern WHITE_SPACE = Pattern.compile("(?i)ws|white[-_ ]?space");

    private final Set<String> marked = new LinkedHashSet<>();
    private final List<GrammarRule> gaps = new ArrayList<>();
    private boolean hasHeading;

    /** Notes a heading such as {@code @terminals}. */
    void beginTokens() {
        hasHeading = true;
    }

    /** @param comments those within the rule and after it */
    void note(GrammarRule rule, List<String> comments) {
        if (hasHeading || comments.stream().anyMatch(EXPLICIT.asMatchPredicate())) {
            marked.add(rule.name());
        }
        if (comments.stream().anyMatch(DEFINITION.asMatchPredicate())) {
            gaps.add(rule);
        }
    }

    /** The grammar with its token rules, if there is a sign of any. */
    Grammar applyTo(Grammar grammar) {
        var rules = new LinkedHashMap<>(grammar.rules());
        if (!gaps.isEmpty()) {
            List<GrammarElement> references = gaps.stream()
                    .<GrammarElement>map(gap -> new GrammarElement.RuleReference(gap.name(), gap.place()))
                    .toList();
            rules.putIfAbsent(
                    Grammar.GAP,
                    new GrammarRule(
                            Grammar.GAP,
                            GrammarElement.choice(references),
                            gaps.get(0).place()));
        }
        if (!hasHeading && marked.isEmpty() && !rules.containsKey(Grammar.GAP) && !hasTokensInCapitals(grammar)) {
            return grammar;
        }
        var tokens = new LinkedHashSet<>(marked);
        tokens.add(Grammar.GAP);
        for (GrammarRule rule : rules.values()) {
            if (repeatsClass(rule) || (!hasHeading && (hasClass(rule) || isInCapitals(rule.name())))) {
                tokens.add(rule.name());
            }
        }
        var tokenised = new Grammar(rules, grammar.place(), tokens);
        refuseSentencesWithinTokens(tokenised);
        return tokenised;
    }

    /**
     * Whether the grammar is one of tokens as a specification prints it, without a heading: the rules in capitals use only
     * each other, and the others neither have a class nor mention the rule for white space that the grammar defines.
     */
    private static boolean hasTokensInCapitals(Grammar grammar) {
        return grammar.rules().keySet().stream().anyMatch(WHITE_SPACE.asMatchPredicate())
                && grammar.rules().values().stream().allMatch(rule -> {
                    Stream<String> used = rule.references().stream().map(GrammarElement.RuleReference::rule);
                    if (isInCapitals(rule.name())
                            || WHITE_SPACE.matcher(rule.name()).matches()) {
                        return used.allMatch(TokenMarks::isInCapitals);
                    }
                    return used.noneMatch(WHITE_SPACE.asMatchPredicate()) && !hasClass(rule);
                });
    }

    /** XQuery has tokens that hold whole expressions. Reading all that they use as tokens would leave no white space. */
    private static void refuseSentencesWithinTokens(Grammar grammar) {
        var upper = new LinkedHashMap<>(grammar.rules());
        upper.keySet().removeAll(grammar.tokenRules());
        if (!upper.containsKey(grammar.first().name())) {
            return;
        }
        Set<String> aboveTokens = new Grammar(upper, grammar.place()).usedBy(grammar.first());
        for (GrammarRule token : grammar.rules().values()) {
            if (upper.containsKey(token.name())
                    || token.references().stream().noneMatch(each -> upper.containsKey(each.rule()))) {
                continue;
            }
            Set<String> held = grammar.usedBy(token);
            for (GrammarRule rule : upper.values()) {
                if (held.contains(rule.name())
                        && aboveTokens.contains(rule.name())
                        && grammar.usedBy(rule).contains(token.name())) {
                    throw token.place()
                            .error(
                                    DisplayText.quote(token.name()) + " is read as one token, and holds "
                                            + DisplayText.quote(rule.name())
                                            + ", which has white space between its tokens",
                                    "Put the rules for tokens below a line @terminals, and let them use only each other.");
                }
            }
        }
    }

    private static boolean isInCapitals(String name) {
        return CAPITALS.matcher(name).matches();
    }

    private static boolean hasClass(GrammarRule rule) {
        return rule.body().tree().stream().anyMatch(GrammarElement.CharacterClass.class::isInstance);
    }

    private static boolean repeatsClass(GrammarRule rule) {
        return rule.body().tree().stream()
                .anyMatch(element -> element instanceof GrammarElement.Repetition repetition
                        && repetition.most() > 1
                        && repetition.body() instanceof GrammarElement.CharacterClass);
    }
}
