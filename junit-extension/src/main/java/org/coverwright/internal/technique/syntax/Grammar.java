package org.coverwright.internal.technique.syntax;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.NameMatcher;
import org.coverwright.internal.util.DisplayText;

/** A grammar: at least one rule, by exact name and in the order written. */
public record Grammar(Map<String, GrammarRule> rules, ModelLocation place) {
    public Grammar {
        rules = Collections.unmodifiableMap(new LinkedHashMap<>(rules));
        if (rules.isEmpty()) {
            throw place.error("the grammar has no rule", "Define one, such as: number = 1*DIGIT");
        }
    }

    /** The rule that a name in an annotation means. */
    public GrammarRule require(String name, ModelLocation at) {
        String bare = name.strip().replaceAll("^<(.*)>$", "$1");
        return new NameMatcher<>(rules.values(), GrammarRule::name).require(bare, "rule", at);
    }

    public GrammarRule first() {
        return rules.values().iterator().next();
    }

    /** The start rule, if the grammar makes it evident: one from which all other rules can be reached. */
    public Optional<GrammarRule> evidentStart() {
        if (leadsToAll(first())) {
            return Optional.of(first());
        }
        var unused = new LinkedHashMap<>(rules);
        for (GrammarRule rule : rules.values()) {
            rule.references().stream()
                    .map(GrammarElement.RuleReference::rule)
                    .filter(name -> !name.equals(rule.name()))
                    .forEach(unused::remove);
        }
        return unused.values().stream().findFirst().filter(this::leadsToAll);
    }

    private boolean leadsToAll(GrammarRule rule) {
        return usedBy(rule).size() == rules.size();
    }

    /** The names of the rule and of all defined rules that it mentions, at any depth. */
    Set<String> usedBy(GrammarRule start) {
        var found = new HashSet<>(Set.of(start.name()));
        var open = new ArrayDeque<>(List.of(start));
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

    Grammar with(List<GrammarRule> replacements) {
        var replaced = new LinkedHashMap<>(rules);
        replacements.forEach(rule -> replaced.put(rule.name(), rule));
        return new Grammar(replaced, place);
    }
}
