package org.coverwright.internal.technique.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.coverwright.ModelException;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Design;
import org.junit.jupiter.api.Test;

class EarleyRecogniserTest {
    private static final int LENGTH = 5;

    @Test
    void agreesWithEnumerationOnRandomGrammarsWithLeftRecursionCyclesAndEmptyRules() {
        var random = new Random(7);
        int checked = 0;
        for (int round = 0; round < 400; round++) {
            var rules = new LinkedHashMap<String, GrammarRule>();
            for (String name : List.of("r0", "r1", "r2")) {
                GrammarElement body = GrammarElement.choice(List.of(element(random, 2), element(random, 2)));
                rules.put(name, new GrammarRule(name, body, Texts.PLACE));
            }
            var grammar = new Grammar(rules, Texts.PLACE);
            Predicate<String> recogniser;
            try {
                recogniser = Texts.recogniser(grammar);
            } catch (ModelException e) {
                assertThat(e).hasMessageContaining("endless");
                continue;
            }
            checked++;
            Set<String> language = enumerate(grammar);
            assertThat(Texts.upTo(LENGTH, "ab").stream().filter(recogniser))
                    .as("%s", grammar)
                    .containsExactlyInAnyOrderElementsOf(language);
            Design design = Texts.plain(grammar);
            Texts.assertFullCoverage(design);
            for (Case each : design.cases()) {
                String text = Texts.of(each);
                assertThat(text.length() <= LENGTH ? language.contains(text) : recogniser.test(text))
                        .as("%s in %s", text, grammar)
                        .isEqualTo(each.valid());
            }
        }
        assertThat(checked).isGreaterThan(300);
    }

    private static GrammarElement element(Random random, int depth) {
        return switch (random.nextInt(depth == 0 ? 3 : 7)) {
            case 0 -> new GrammarElement.Literal(List.of("", "a", "b", "ab").get(random.nextInt(4)), false);
            case 1 -> new GrammarElement.CharacterClass(CharacterSet.of('a', 'a' + random.nextInt(2)), "letter");
            case 2 -> new GrammarElement.RuleReference("r" + random.nextInt(3), Texts.PLACE);
            case 3 -> GrammarElement.choice(List.of(element(random, depth - 1), element(random, depth - 1)));
            case 4 -> {
                int least = random.nextInt(3);
                int most = random.nextBoolean() ? least + random.nextInt(2) : GrammarElement.Repetition.UNBOUNDED;
                yield new GrammarElement.Repetition(element(random, depth - 1), least, most);
            }
            default -> GrammarElement.sequence(List.of(element(random, depth - 1), element(random, depth - 1)));
        };
    }

    /** The least fixed point of the rules as equations over sets of short texts. */
    private static Set<String> enumerate(Grammar grammar) {
        var known = new HashMap<String, Set<String>>();
        boolean grew = true;
        while (grew) {
            grew = false;
            for (GrammarRule rule : grammar.rules().values()) {
                Set<String> texts = texts(rule.body(), known);
                grew |= !texts.equals(known.put(rule.name(), texts));
            }
        }
        return known.get("r0");
    }

    private static Set<String> texts(GrammarElement element, Map<String, Set<String>> known) {
        var found = new HashSet<String>();
        if (element instanceof GrammarElement.Literal literal) {
            found.add(literal.text());
        } else if (element instanceof GrammarElement.CharacterClass characters) {
            found.addAll(List.of(
                    "a", Character.toString(characters.set().spans().get(0).last())));
        } else if (element instanceof GrammarElement.RuleReference reference) {
            found.addAll(known.getOrDefault(reference.rule(), Set.of()));
        } else if (element instanceof GrammarElement.Choice choice) {
            choice.alternatives().forEach(each -> found.addAll(texts(each, known)));
        } else if (element instanceof GrammarElement.Repetition repetition) {
            Set<String> body = texts(repetition.body(), known);
            Set<String> power = Set.of("");
            for (int count = 0; count <= Math.min(repetition.most(), LENGTH); count++) {
                found.addAll(count >= repetition.least() ? power : Set.of());
                power = product(power, body);
            }
        } else {
            found.addAll(product(
                    texts(element.children().get(0), known),
                    texts(element.children().get(1), known)));
        }
        return found;
    }

    private static Set<String> product(Set<String> heads, Set<String> tails) {
        return heads.stream()
                .flatMap(head -> tails.stream()
                        .filter(tail -> head.length() + tail.length() <= LENGTH)
                        .map(head::concat))
                .collect(Collectors.toSet());
    }
}
