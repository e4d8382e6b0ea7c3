package org.coverwright.internal.technique.syntax;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.coverwright.internal.design.ModelLimits;

/**
 * Divides a grammar of tokens into two layers: the rules that spell tokens, and the rules above them, between whose
 * elements white space may stand. A literal, a class or an exception in the upper layer is a token too.
 */
final class TokenLayers {
    private final Grammar grammar;
    private final GrammarRule start;
    private final Set<String> aboveTokens;

    TokenLayers(Grammar grammar, String start) {
        this.grammar = grammar;
        this.start = requireNonNull(grammar.rules().get(start));
        this.aboveTokens = grammar.usedBy(this.start);
        aboveTokens.removeAll(grammar.withinTokens());
    }

    boolean startIsToken() {
        return aboveTokens.isEmpty();
    }

    /** A rule whose alternatives are the tokens that the start rule needs. */
    GrammarRule anyToken() {
        var tokens = new LinkedHashMap<Object, GrammarElement>();
        for (GrammarRule rule : upperRules()) {
            // Each token is only noted, so the rewritten body is of no use here.
            withTokensReplaced(rule.body(), 0, rule, token -> {
                tokens.putIfAbsent(
                        token instanceof GrammarElement.RuleReference reference ? reference.rule() : token, token);
                return token;
            });
        }
        tokens.putIfAbsent(GrammarElement.Literal.EMPTY, GrammarElement.Literal.EMPTY);
        return new GrammarRule("@token", GrammarElement.choice(List.copyOf(tokens.values())), start.place());
    }

    /** The nodes of the start rule. A gap that the grammar defines may precede it, so that the gap's rules are covered too. */
    List<GrammarNode> link(GrammarCostLimit budget) {
        GrammarRule top = grammar.rules().containsKey(Grammar.GAP)
                ? withBody(start, GrammarElement.sequence(List.of(gaps(1), start.body())))
                : start;
        return GrammarLinker.link(grammar.withoutGaps().with(List.of(top)), top, aboveTokens, budget);
    }

    /**
     * Recognises each text that can be cut into tokens in some way that the grammar allows, and not only by longest match.
     * So what it refuses is invalid to any parser, however that parser finds its tokens.
     */
    EarleyRecogniser anySplit(GrammarRule gap, GrammarCostLimit budget) {
        GrammarElement gaps = gaps(GrammarElement.Repetition.UNBOUNDED);
        var rules = new ArrayList<>(List.of(gap));
        for (GrammarRule rule : upperRules()) {
            rules.add(withBody(
                    rule,
                    withTokensReplaced(rule.body(), 0, rule, token -> GrammarElement.sequence(List.of(token, gaps)))));
        }
        GrammarElement whole = new GrammarElement.RuleReference(start.name(), start.place());
        return EarleyRecogniser.of(
                new GrammarRule("@text", GrammarElement.sequence(List.of(gaps, whole)), start.place()),
                grammar.withoutGaps().with(rules),
                budget);
    }

    private List<GrammarRule> upperRules() {
        return grammar.rules().values().stream()
                .filter(rule -> aboveTokens.contains(rule.name()))
                .toList();
    }

    private GrammarElement gaps(int most) {
        return new GrammarElement.Repetition(new GrammarElement.RuleReference(Grammar.GAP, start.place()), 0, most);
    }

    private static GrammarRule withBody(GrammarRule rule, GrammarElement body) {
        return new GrammarRule(rule.name(), body, rule.place());
    }

    private GrammarElement withTokensReplaced(
            GrammarElement element, int depth, GrammarRule rule, Function<GrammarElement, GrammarElement> replace) {
        if (depth > ModelLimits.NESTING) {
            throw GrammarCostLimit.tooDeep(rule);
        } else if (element instanceof GrammarElement.RuleReference reference
                && aboveTokens.contains(reference.rule())) {
            return element;
        } else if (element instanceof GrammarElement.Prose prose) {
            throw GrammarLinker.needsProse(rule, prose);
        } else if (element instanceof GrammarElement.SetDifference
                || element.children().isEmpty()) {
            return replace.apply(element);
        }
        var parts = new ArrayList<GrammarElement>();
        for (GrammarElement child : element.children()) {
            parts.add(withTokensReplaced(child, depth + 1, rule, replace));
        }
        if (element instanceof GrammarElement.Repetition repetition) {
            return new GrammarElement.Repetition(parts.get(0), repetition.least(), repetition.most());
        }
        return element instanceof GrammarElement.Choice ? GrammarElement.choice(parts) : GrammarElement.sequence(parts);
    }
}
