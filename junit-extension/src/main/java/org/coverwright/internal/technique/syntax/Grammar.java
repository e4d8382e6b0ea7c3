package org.coverwright.internal.technique.syntax;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.NameMatcher;
import org.coverwright.internal.util.DisplayText;

/**
 * A grammar: at least one rule, by exact name and in the order written.
 *
 * @param tokenRules the rules that spell tokens. In all others, white space may stand between the elements. Empty for
 *     a grammar that spells out every character.
 */
public record Grammar(Map<String, GrammarRule> rules, ModelLocation place, Set<String> tokenRules) {
    /** The name of the rule for what may stand between tokens. It is among the token rules, even where it is not defined. */
    public static final String GAP = "@pass";

    public Grammar(Map<String, GrammarRule> rules, ModelLocation place) {
        this(rules, place, Set.of());
    }

    public Grammar {
        rules = Collections.unmodifiableMap(new LinkedHashMap<>(rules));
        if (Set.of(GAP).containsAll(rules.keySet())) {
            throw place.error("the grammar has no rule", "Define one, such as: number = 1*DIGIT");
        }
    }

    /** The rule that a name in an annotation means. */
    public GrammarRule require(String name, ModelLocation at) {
        String bare = name.strip().replaceAll("^<(.*)>$", "$1");
        return new NameMatcher<>(rules.values(), GrammarRule::name).require(bare, "rule", at);
    }

    public GrammarRule first() {
        return rules.values().stream()
                .filter(rule -> !rule.name().equals(GAP))
                .findFirst()
                .orElseThrow();
    }

    /** The start rule, if the grammar makes it evident: one from which all other rules can be reached. */
    public Optional<GrammarRule> evidentStart() {
        if (leadsToAll(first())) {
            return Optional.of(first());
        }
        var unused = new LinkedHashMap<>(rules);
        unused.keySet().removeAll(withinTokens());
        for (GrammarRule rule : rules.values()) {
            rule.references().stream()
                    .map(GrammarElement.RuleReference::rule)
                    .filter(name -> !name.equals(rule.name()))
                    .forEach(unused::remove);
        }
        return unused.values().stream().findFirst().filter(this::leadsToAll);
    }

    private boolean leadsToAll(GrammarRule rule) {
        Set<String> used = usedBy(rule);
        used.addAll(withinTokens());
        return used.containsAll(rules.keySet());
    }

    /** The names of the token rules, and of all rules that they mention at any depth. */
    Set<String> withinTokens() {
        return usedBy(tokenRules.stream()
                .flatMap(name -> Stream.ofNullable(rules.get(name)))
                .toList());
    }

    /** The names of the rule and of all defined rules that it mentions, at any depth. */
    public Set<String> usedBy(GrammarRule start) {
        return usedBy(List.of(start));
    }

    private Set<String> usedBy(List<GrammarRule> starts) {
        var found = new HashSet<>(starts.stream().map(GrammarRule::name).toList());
        var open = new ArrayDeque<>(starts);
        while (!open.isEmpty()) {
            for (GrammarElement.RuleReference reference : open.pop().references()) {
                GrammarRule rule = rules.get(reference.rule());
                if (rule != null && found.add(rule.name())) {
                    open.add(rule);
                }
            }
        }
        return found;
    }

    GrammarRule resolve(GrammarElement.RuleReference reference) {
        GrammarRule rule = rules.get(reference.rule());
        if (rule == null) {
            throw reference
                    .place()
                    .error(
                            "the rule " + DisplayText.quote(reference.rule()) + " is not defined",
                            "Define it, put it in quotes if it is text, or use one of: "
                                    + DisplayText.list(rules.keySet()) + ".");
        }
        return rule;
    }

    /** In a grammar of tokens, a replacement that mentions no rule, such as a regular expression, is one token. */
    Grammar with(List<GrammarRule> replacements) {
        var replaced = new LinkedHashMap<>(rules);
        replacements.forEach(rule -> replaced.put(rule.name(), rule));
        var tokens = new HashSet<>(tokenRules);
        replacements.stream()
                .filter(rule -> !tokenRules.isEmpty() && rule.references().isEmpty())
                .forEach(rule -> tokens.add(rule.name()));
        return new Grammar(replaced, place, tokens);
    }

    /** The grammar with nothing between its tokens. */
    Grammar withoutGaps() {
        return new Grammar(rules, place);
    }
}
