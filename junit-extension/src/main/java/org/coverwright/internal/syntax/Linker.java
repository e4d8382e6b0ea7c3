package org.coverwright.internal.syntax;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.coverwright.internal.design.Limits;
import org.coverwright.internal.design.Place;
import org.coverwright.internal.design.Text;

/** Turns the rules that a start rule needs into nodes, and refuses what no sentence can be derived from. */
final class Linker {
    private final Grammar grammar;
    private final List<Node> nodes = new ArrayList<>();
    private final Map<String, Node> rules = new HashMap<>();
    private final Map<String, CharacterSet> sets = new HashMap<>();
    private final Deque<Node> open = new ArrayDeque<>();

    private Linker(Grammar grammar) {
        this.grammar = grammar;
    }

    /** The nodes by id. The start rule is the first. */
    static List<Node> link(Grammar grammar, Rule start) {
        var linker = new Linker(grammar);
        linker.nodeOf(start);
        while (!linker.open.isEmpty()) {
            Node rule = linker.open.poll();
            rule.children().add(linker.nodeOf(rule.rule().body(), rule.rule(), 1));
        }
        return List.copyOf(linker.nodes);
    }

    /** The node of an element without references, numbered apart from any grammar's nodes. */
    static Node link(Element element, Rule within) {
        return new Linker(new Grammar(Map.of(within.name(), within), within.place())).nodeOf(element, within, 1);
    }

    private Node nodeOf(Rule rule) {
        return rules.computeIfAbsent(rule.name(), name -> {
            Node node = add(Node.Kind.RULE, rule, new Element.Reference(name, rule.place()));
            open.add(node);
            return node;
        });
    }

    private Node nodeOf(Element element, Rule rule, int depth) {
        if (depth > Limits.NESTING) {
            throw CostLimit.tooDeep(rule);
        }
        if (element instanceof Element.Reference reference) {
            return nodeOf(grammar.resolve(reference));
        } else if (element instanceof Element.Prose prose) {
            throw prose.place()
                    .error(
                            "the rule " + Text.quote(rule.name()) + " needs " + Text.quote(prose.text())
                                    + ", which is prose",
                            "Define the rule in the grammar's notation, or with narrow = @Narrow(rule = \""
                                    + rule.name() + "\", regex = \"...\").");
        } else if (element instanceof Element.Lookaround lookaround) {
            nodes.add(Node.ofLookaround(nodes.size(), rule, lookaround, link(lookaround.body(), rule)));
            return nodes.get(nodes.size() - 1);
        } else if (element instanceof Element.Difference difference) {
            CharacterSet set = setOf(difference, difference.place(), depth);
            return nodeOf(new Element.Characters(set, Wording.of(difference)), rule, depth);
        } else if (element instanceof Element.Characters characters) {
            requireText(!characters.set().ends().isEmpty(), element, rule);
            return add(Node.Kind.CHARACTERS, rule, element);
        } else if (element instanceof Element.Literal literal) {
            requireText(literal.text().codePoints().noneMatch(CharacterSet::isSurrogate), element, rule);
            return add(Node.Kind.LITERAL, rule, element);
        } else if (element instanceof Element.Repetition repetition && repetition.most() == 0) {
            return add(Node.Kind.LITERAL, rule, Element.Literal.EMPTY);
        }
        Node.Kind kind = element instanceof Element.Sequence
                ? Node.Kind.SEQUENCE
                : element instanceof Element.Choice ? Node.Kind.CHOICE : Node.Kind.REPETITION;
        Node node = add(kind, rule, element);
        if (kind == Node.Kind.REPETITION
                && (node.most() == Element.Repetition.UNBOUNDED ? node.least() : node.most())
                        > CostLimit.DERIVATION_SIZE) {
            throw CostLimit.tooLong(node);
        }
        for (Element child : element.children()) {
            node.children().add(nodeOf(child, rule, depth + 1));
        }
        return node;
    }

    private static void requireText(boolean whole, Element element, Rule rule) {
        if (!whole) {
            throw rule.place()
                    .error(
                            Text.quote(Wording.of(element)) + " matches no character, or only half of a surrogate pair",
                            "Remove it, or write whole code points.");
        }
    }

    private Node add(Node.Kind kind, Rule rule, Element element) {
        if (nodes.size() == CostLimit.ELEMENTS) {
            throw grammar.place()
                    .error(
                            "the grammar has more than " + Text.count(CostLimit.ELEMENTS) + " elements",
                            "Start from a smaller rule.");
        }
        var node = new Node(nodes.size(), kind, rule, element);
        nodes.add(node);
        return node;
    }

    private CharacterSet setOf(Element element, Place place, int depth) {
        if (depth <= Limits.NESTING) {
            if (element instanceof Element.Characters characters) {
                return characters.set();
            } else if (element instanceof Element.Literal literal
                    && literal.text().codePoints().count() == 1) {
                return CharacterSet.of(
                        literal.text().codePointAt(0), literal.text().codePointAt(0));
            } else if (element instanceof Element.Difference difference) {
                return setOf(difference.base(), place, depth + 1)
                        .without(setOf(difference.excluded(), place, depth + 1));
            } else if (element instanceof Element.Choice choice) {
                var spans = new ArrayList<CharacterSet.Span>();
                for (Element alternative : choice.alternatives()) {
                    spans.addAll(setOf(alternative, place, depth + 1).spans());
                }
                return new CharacterSet(spans);
            } else if (element instanceof Element.Reference reference) {
                CharacterSet set = sets.get(reference.rule());
                if (set == null) {
                    set = setOf(grammar.resolve(reference).body(), place, depth + 1);
                    sets.put(reference.rule(), set);
                }
                return set;
            }
        }
        throw place.error(
                "an exception works between single characters only, and " + Text.quote(Wording.of(element))
                        + " is not one",
                "Write the rule without the exception.");
    }
}
