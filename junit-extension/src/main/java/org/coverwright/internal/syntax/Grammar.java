package org.coverwright.internal.syntax;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.coverwright.internal.design.Names;
import org.coverwright.internal.design.Place;
import org.coverwright.internal.design.Text;

/** Rules by their exact names, in the order written. There is at least one. */
public record Grammar(Map<String, Rule> rules, Place place) {
    public Grammar {
        rules = Collections.unmodifiableMap(new LinkedHashMap<>(rules));
        if (rules.isEmpty()) {
            throw place.error("the grammar has no rule", "Define one, such as: number = 1*DIGIT");
        }
    }

    /** The rule that a name in an annotation means. */
    public Rule require(String name, Place at) {
        String bare = name.strip().replaceAll("^<(.*)>$", "$1");
        return new Names<>(rules.values(), Rule::name).require(bare, "rule", at);
    }

    public Rule first() {
        return rules.values().iterator().next();
    }

    /** The rule that all others serve, if the grammar makes that plain. */
    public Optional<Rule> evidentStart() {
        if (leadsToAll(first())) {
            return Optional.of(first());
        }
        var unused = new LinkedHashMap<>(rules);
        for (Rule rule : rules.values()) {
            rule.references().stream()
                    .map(Element.Reference::rule)
                    .filter(name -> !name.equals(rule.name()))
                    .forEach(unused::remove);
        }
        return unused.values().stream().findFirst().filter(this::leadsToAll);
    }

    private boolean leadsToAll(Rule rule) {
        return usedBy(rule).size() == rules.size();
    }

    /** The names of the rule and of all defined rules that it mentions, at any depth. */
    Set<String> usedBy(Rule start) {
        var found = new HashSet<>(Set.of(start.name()));
        var open = new ArrayDeque<>(List.of(start));
        while (!open.isEmpty()) {
            for (Element.Reference reference : open.pop().references()) {
                Rule rule = rules.get(reference.rule());
                if (rule != null && found.add(rule.name())) {
                    open.add(rule);
                }
            }
        }
        return found;
    }

    Rule resolve(Element.Reference reference) {
        Rule rule = rules.get(reference.rule());
        if (rule == null) {
            throw reference
                    .place()
                    .error(
                            "the rule " + Text.quote(reference.rule()) + " is not defined",
                            "Define it, put it in quotes if it is text, or use one of: " + Text.list(rules.keySet())
                                    + ".");
        }
        return rule;
    }

    Grammar with(List<Rule> replacements) {
        var replaced = new LinkedHashMap<>(rules);
        replacements.forEach(rule -> replaced.put(rule.name(), rule));
        return new Grammar(replaced, place);
    }
}
