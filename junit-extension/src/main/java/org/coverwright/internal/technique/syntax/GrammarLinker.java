package org.coverwright.internal.technique.syntax;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.coverwright.ModelException;
import org.coverwright.internal.design.ModelLimits;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;

/** Turns the rules that a start rule needs into nodes, and refuses what no sentence can be derived from. */
final class GrammarLinker {
    private final Grammar grammar;
    private final List<GrammarNode> nodes = new ArrayList<>();
    private final Map<String, GrammarNode> rules = new HashMap<>();
    private final Map<String, @Nullable CharacterSet> sets = new HashMap<>();
    private final Deque<GrammarNode> open = new ArrayDeque<>();

    private final Set<String> aboveTokens;
    private final GrammarCostLimit budget;

    private GrammarLinker(Grammar grammar, Set<String> aboveTokens, GrammarCostLimit budget) {
        this.grammar = grammar;
        this.aboveTokens = aboveTokens;
        this.budget = budget;
    }

    /**
     * The nodes by id. The start rule is the first.
     *
     * @param aboveTokens the rules whose elements white space may separate
     */
    static List<GrammarNode> link(
            Grammar grammar, GrammarRule start, Set<String> aboveTokens, GrammarCostLimit budget) {
        var linker = new GrammarLinker(grammar, aboveTokens, budget);
        linker.nodeOf(start);
        while (!linker.open.isEmpty()) {
            GrammarNode rule = linker.open.poll();
            rule.children().add(linker.nodeOf(rule.rule().body(), rule.rule(), 1));
            if (aboveTokens.contains(rule.rule().name())) {
                rule.separateTokens();
                separateTokens(rule.child(0));
            }
        }
        return List.copyOf(linker.nodes);
    }

    private static void separateTokens(GrammarNode node) {
        if (node.kind() != GrammarNode.GrammarNodeKind.RULE
                && node.excluded() == null
                && !node.children().isEmpty()) {
            node.separateTokens();
            node.children().forEach(GrammarLinker::separateTokens);
        }
    }

    /** The node of an element without references, numbered apart from any grammar's nodes. */
    static GrammarNode link(GrammarElement element, GrammarRule within) {
        return new GrammarLinker(
                        new Grammar(Map.of(within.name(), within), within.place()),
                        Set.of(),
                        new GrammarCostLimit(within.place()))
                .nodeOf(element, within, 1);
    }

    private GrammarNode nodeOf(GrammarRule rule) {
        return rules.computeIfAbsent(rule.name(), name -> {
            GrammarNode node =
                    add(GrammarNode.GrammarNodeKind.RULE, rule, new GrammarElement.RuleReference(name, rule.place()));
            open.add(node);
            return node;
        });
    }

    private GrammarNode nodeOf(GrammarElement element, GrammarRule rule, int depth) {
        if (depth > ModelLimits.NESTING) {
            throw GrammarCostLimit.tooDeep(rule);
        }
        if (element instanceof GrammarElement.RuleReference reference) {
            return nodeOf(grammar.resolve(reference));
        } else if (element instanceof GrammarElement.Prose prose) {
            throw needsProse(rule, prose);
        } else if (element instanceof GrammarElement.Lookaround lookaround) {
            nodes.add(GrammarNode.ofLookaround(nodes.size(), rule, lookaround, link(lookaround.body(), rule)));
            return nodes.get(nodes.size() - 1);
        } else if (element instanceof GrammarElement.SetDifference difference) {
            CharacterSet set = setOf(difference, depth);
            return set == null
                    ? nodeOfDifference(difference, rule, depth)
                    : nodeOf(new GrammarElement.CharacterClass(set, ElementWording.of(difference)), rule, depth);
        } else if (element instanceof GrammarElement.CharacterClass characters) {
            requireText(!characters.set().ends().isEmpty(), element, rule);
            return add(GrammarNode.GrammarNodeKind.CHARACTERS, rule, element);
        } else if (element instanceof GrammarElement.Literal literal) {
            requireText(literal.text().codePoints().noneMatch(CharacterSet::isSurrogate), element, rule);
            return add(GrammarNode.GrammarNodeKind.LITERAL, rule, element);
        } else if (element instanceof GrammarElement.Repetition repetition && repetition.most() == 0) {
            return add(GrammarNode.GrammarNodeKind.LITERAL, rule, GrammarElement.Literal.EMPTY);
        }
        GrammarNode.GrammarNodeKind kind = element instanceof GrammarElement.Sequence
                ? GrammarNode.GrammarNodeKind.SEQUENCE
                : element instanceof GrammarElement.Choice
                        ? GrammarNode.GrammarNodeKind.CHOICE
                        : GrammarNode.GrammarNodeKind.REPETITION;
        GrammarNode node = add(kind, rule, element);
        if (kind == GrammarNode.GrammarNodeKind.REPETITION
                && (node.most() == GrammarElement.Repetition.UNBOUNDED ? node.least() : node.most())
                        > GrammarCostLimit.DERIVATION_SIZE) {
            throw GrammarCostLimit.tooLong(node);
        }
        for (GrammarElement child : element.children()) {
            node.children().add(nodeOf(child, rule, depth + 1));
        }
        return node;
    }

    /** The node of an exception between texts, as opposed to one between single characters. */
    private GrammarNode nodeOfDifference(GrammarElement.SetDifference difference, GrammarRule rule, int depth) {
        var excluded = new GrammarRule(rule.name() + " - ...", difference.excluded(), difference.place());
        if (grammar.usedBy(excluded).contains(rule.name())) {
            throw difference
                    .place()
                    .error(
                            "what " + DisplayText.quote(rule.name()) + " excepts leads back to that rule",
                            "Except texts that are defined without it.");
        }
        if (new GrammarRule(rule.name(), difference, rule.place())
                .references().stream().anyMatch(each -> aboveTokens.contains(each.rule()))) {
            throw difference
                    .place()
                    .error(
                            "an exception works within one token, and "
                                    + DisplayText.quote(ElementWording.of(difference)) + " may have several",
                            "Move the rules that it mentions below @terminals, or write the rule without the exception.");
        }
        GrammarNode node = GrammarNode.ofDifference(
                nodes.size(),
                rule,
                difference,
                budget.nested(rule, () -> EarleyRecogniser.of(excluded, grammar, budget)));
        nodes.add(node);
        node.children().add(nodeOf(difference.base(), rule, depth + 1));
        return node;
    }

    static ModelException needsProse(GrammarRule rule, GrammarElement.Prose prose) {
        return prose.place()
                .error(
                        "the rule " + DisplayText.quote(rule.name()) + " needs " + DisplayText.quote(prose.text())
                                + ", which is prose",
                        "Define the rule in the grammar's notation, or with narrow = @Narrow(rule = \"" + rule.name()
                                + "\", regex = \"...\").");
    }

    private static void requireText(boolean whole, GrammarElement element, GrammarRule rule) {
        if (!whole) {
            throw rule.error(
                    DisplayText.quote(ElementWording.of(element))
                            + " matches no character, or only half of a surrogate pair",
                    "Remove it, or write whole code points.");
        }
    }

    private GrammarNode add(GrammarNode.GrammarNodeKind kind, GrammarRule rule, GrammarElement element) {
        if (nodes.size() >= GrammarCostLimit.ELEMENTS) {
            throw grammar.place()
                    .error(
                            "the grammar has more than " + DisplayText.count(GrammarCostLimit.ELEMENTS) + " elements",
                            "Start from a smaller rule.");
        }
        var node = new GrammarNode(nodes.size(), kind, rule, element);
        nodes.add(node);
        return node;
    }

    /** The characters for which the element stands, or null if it may stand for a text of another length. */
    private @Nullable CharacterSet setOf(GrammarElement element, int depth) {
        if (depth > ModelLimits.NESTING) {
            return null;
        } else if (element instanceof GrammarElement.CharacterClass characters) {
            return characters.set();
        } else if (element instanceof GrammarElement.Literal literal
                && literal.text().codePoints().count() == 1) {
            return CharacterSet.of(literal.text().codePointAt(0), literal.text().codePointAt(0));
        } else if (element instanceof GrammarElement.SetDifference difference) {
            CharacterSet base = setOf(difference.base(), depth + 1);
            CharacterSet excluded = base == null ? null : setOf(difference.excluded(), depth + 1);
            return base == null || excluded == null ? null : base.without(excluded);
        } else if (element instanceof GrammarElement.Choice choice) {
            var spans = new ArrayList<CharacterSet.CodePointRange>();
            for (GrammarElement alternative : choice.alternatives()) {
                CharacterSet set = setOf(alternative, depth + 1);
                if (set == null) {
                    return null;
                }
                spans.addAll(set.spans());
            }
            return new CharacterSet(spans);
        } else if (element instanceof GrammarElement.RuleReference reference) {
            if (!sets.containsKey(reference.rule())) {
                sets.put(reference.rule(), null); // A rule that leads back to itself is no set.
                sets.put(reference.rule(), setOf(grammar.resolve(reference).body(), depth + 1));
            }
            return sets.get(reference.rule());
        }
        return null;
    }
}
