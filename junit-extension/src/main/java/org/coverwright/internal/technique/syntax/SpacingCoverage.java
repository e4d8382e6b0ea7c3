package org.coverwright.internal.technique.syntax;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.ListedCriterion;

/**
 * The criterion for white space in a grammar of tokens. Other sentences have as little as they can, so each sequence of
 * tokens gets one with white space between all its tokens. The kinds of white space take turns.
 */
final class SpacingCoverage extends ListedCriterion<String> {
    private final Map<String, List<Integer>> itemsByText = new HashMap<>();

    /** Adds the spaced sentences to the others. */
    SpacingCoverage(TokenLexer lexer, ValidSentences sentences) {
        super("token-spacing");
        RuleLanguage language = sentences.language();
        for (GrammarNode node : language.nodes()) {
            if (node.kind() != GrammarNode.GrammarNodeKind.SEQUENCE || !node.separatesTokens()) {
                continue;
            }
            Derivation sentence = language.sentence(
                    node,
                    new Derivation(
                            node,
                            0,
                            node.children().stream().map(language::visible).toList()));
            int item = enter(
                    "white space within " + node.label() + " in " + node.rule().name());
            Optional<String> spaced = Optional.empty();
            if (sentence.isWithinLimits() && language.readsAsDerived(sentence)) {
                List<String> tokens = RuleLanguage.tokensOf(sentence);
                List<String> separators = lexer.separators();
                spaced = IntStream.range(item, item + separators.size())
                        .mapToObj(turn -> String.join(separators.get(turn % separators.size()), tokens))
                        .filter(text -> lexer.splitsInto(text, tokens))
                        .findFirst();
            }
            leaveUndecided(spaced.isEmpty() ? 1 : 0);
            spaced.ifPresent(text -> {
                sentences.add(text, sentence);
                itemsByText.computeIfAbsent(text, key -> new ArrayList<>()).add(item);
            });
        }
    }

    @Override
    public void planned(Case testCase, IntConsumer items) {
        if (testCase.valid() && testCase.inputs().get(0).value().sample() instanceof String text) {
            itemsByText.getOrDefault(text, List.of()).forEach(items::accept);
        }
    }
}
