package org.coverwright.internal.technique.syntax;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.coverwright.internal.design.ModelLimits;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.util.DisplayText;

/** Turns the rules that a start rule needs into nodes, and refuses what no sentence can be derived from. */
final class GrammarLinker {
    private final Grammar grammar;
    private final List<GrammarNode> nodes = new ArrayList<>();
    private final Map<String, GrammarNode> rules = new HashMap<>();
    private final Map<String, CharacterSet> sets = new HashMap<>();
    private final Deque<GrammarNode> open = new ArrayDeque<>();

    private GrammarLinker(Grammar grammar) {
        this.grammar = grammar;
    }

    /** The nodes by id. The start rule is the first. */
    static List<GrammarNode> link(Grammar grammar, GrammarRule start) {
        var linker = new GrammarLinker(grammar);
        linker.nodeOf(start);
        while (!linker.open.isEmpty()) {
            GrammarNode rule = linker.open.poll();
            rule.children().add(linker.nodeOf(rule.rule().body(), rule.rule(), 1));
        }
        return List.copyOf(linker.nodes);
    }

    /** The node of an element without references, numbered apart from any grammar's nodes. */
    static GrammarNode link(GrammarElement element, GrammarRule within) {
        return new GrammarLinker(new Grammar(Map.of(within.name(), within), within.place())).nodeOf(element, within, 1);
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
            throw prose.place()
                    .error(
                            "the rule " + DisplayText.quote(rule.name()) + " needs " + DisplayText.quote(prose.text())
                                    + ", which is prose",
                            "Define the rule in the grammar's notation, or with narrow = @Narrow(rule = \""
                                    + rule.name() + "\", regex = \"...\").");
        } else if (element instanceof GrammarElement.Lookaround lookaround) {
            nodes.add(GrammarNode.ofLookaround(nodes.size(), rule, lookaround, link(lookaround.body(), rule)));
            return nodes.get(nodes.size() - 1);
        } else if (element instanceof GrammarElement.SetDifference difference) {
            CharacterSet set = setOf(difference, difference.place(), depth);
            return nodeOf(new GrammarElement.CharacterClass(set, ElementWording.of(difference)), rule, depth);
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

    private static void requireText(boolean whole, GrammarElement element, GrammarRule rule) {
        if (!whole) {
            throw rule.error(
                    DisplayText.quote(ElementWording.of(element))
                            + " matches no character, or only half of a surrogate pair",
                    "Remove it, or write whole code points.");
        }
    }

    private GrammarNode add(GrammarNode.GrammarNodeKind kind, GrammarRule rule, GrammarElement element) {
        if (nodes.size() == GrammarCostLimit.ELEMENTS) {
            throw grammar.place()
                    .error(
                            "the grammar has more than " + DisplayText.count(GrammarCostLimit.ELEMENTS) + " elements",
                            "Start from a smaller rule.");
        }
        var node = new GrammarNode(nodes.size(), kind, rule, element);
        nodes.add(node);
        return node;
    }

    private CharacterSet setOf(GrammarElement element, ModelLocation place, int depth) {
        if (depth <= ModelLimits.NESTING) {
            if (element instanceof GrammarElement.CharacterClass characters) {
                return characters.set();
            } else if (element instanceof GrammarElement.Literal literal
                    && literal.text().codePoints().count() == 1) {
                return CharacterSet.of(
                        literal.text().codePointAt(0), literal.text().codePointAt(0));
            } else if (element instanceof GrammarElement.SetDifference difference) {
                return setOf(difference.base(), place, depth + 1)
                        .without(setOf(difference.excluded(), place, depth + 1));
            } else if (element instanceof GrammarElement.Choice choice) {
                var spans = new ArrayList<CharacterSet.CodePointRange>();
                for (GrammarElement alternative : choice.alternatives()) {
                    spans.addAll(setOf(alternative, place, depth + 1).spans());
                }
                return new CharacterSet(spans);
            } else if (element instanceof GrammarElement.RuleReference reference) {
                CharacterSet set = sets.get(reference.rule());
                if (set == null) {
                    set = setOf(grammar.resolve(reference).body(), place, depth + 1);
                    sets.put(reference.rule(), set);
                }
                return set;
            }
        }
        throw place.error(
                "an exception works between single characters only, and "
                        + DisplayText.quote(ElementWording.of(element)) + " is not one",
                "Write the rule without the exception.");
    }
}
