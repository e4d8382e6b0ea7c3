package org.coverwright.internal.technique.syntax;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.coverwright.internal.model.domain.DrawableTexts;
import org.coverwright.internal.model.domain.TextAlphabet;

/**
 * Draws random derivations of a grammar. Most repetitions are short and a few are long, and many derivations keep to a
 * few options of each choice and class, so that a long run is often all nines or all of one alternative. It passes over
 * lookarounds and exceptions, so a caller must check the texts against those.
 */
public final class SentenceSampler implements DrawableTexts.TextSource {
    // After so many nodes, or so deep, a derivation ends in the shortest way.
    private static final int MOST_NODES = 2_000;
    private static final int DEEPEST = 60;
    private static final int MOST_LONG_RUNS = 2;
    // A long run has up to this many rounds more than its least. Most are just past the digits of an int or a long.
    private static final int[] LONG_RUNS = {12, 24, 24, 24, 70, 300};
    private static final int FEW_CHARACTERS = 500;
    private static final String BEYOND_ASCII = "\t\n\u0000\u00A0\u00DF\u00E9\u0130\u0301\u0661\u4E2D\uD83D\uDE42";

    private final RuleLanguage language;
    private final IntPredicate allowed;
    private final BitSet derivable = new BitSet();
    /** By the id of a node: the code points, the alternatives or the spellings from which it draws. */
    private final List<int[]> options = new ArrayList<>();

    public SentenceSampler(Grammar grammar, String start) {
        this(new RuleLanguage(grammar, start, new GrammarCostLimit(grammar.place())), List.of(), point -> true);
    }

    /** @param declared the characters of a declared alphabet, or none */
    private SentenceSampler(RuleLanguage language, List<Integer> declared, IntPredicate allowed) {
        this.language = language;
        this.allowed = allowed;
        List<GrammarNode> nodes = language.nodes();
        for (GrammarNode node : nodes) {
            options.add(
                    node.kind() != GrammarNode.GrammarNodeKind.CHARACTERS
                            ? new int[0]
                            : declared.isEmpty()
                                    ? membersOf(node.set())
                                    : declared.stream()
                                            .mapToInt(Integer::intValue)
                                            .filter(node.set()::contains)
                                            .toArray());
        }
        for (int known = -1; known < derivable.cardinality(); ) {
            known = derivable.cardinality();
            for (int id = nodes.size() - 1; id >= 0; id--) {
                derivable.set(id, isDerivable(nodes.get(id)));
            }
        }
    }

    @Override
    public SentenceSampler within(TextAlphabet alphabet) {
        return new SentenceSampler(language, alphabet.points(), alphabet::contains);
    }

    /** Whether the allowed characters can spell the node, as far as is known. It notes the options by which they can. */
    private boolean isDerivable(GrammarNode node) {
        switch (node.kind()) {
            case SEQUENCE -> {
                return node.children().stream().allMatch(child -> derivable.get(child.id()));
            }
            case REPETITION -> {
                return node.least() == 0 || derivable.get(node.child(0).id());
            }
            case RULE, CHOICE ->
                options.set(
                        node.id(),
                        IntStream.range(0, node.children().size())
                                .filter(i -> derivable.get(node.child(i).id()))
                                .toArray());
            case LITERAL ->
                options.set(
                        node.id(),
                        IntStream.range(0, node.spellings().size())
                                .filter(i ->
                                        node.spellings().get(i).codePoints().allMatch(allowed))
                                .toArray());
            case CHARACTERS -> {}
        }
        return options.get(node.id()).length > 0;
    }

    /** All members of a small set. Of a large one such as {@code [^,]}, the printable ASCII ones and some awkward others. */
    private static int[] membersOf(CharacterSet set) {
        int[] first = set.spans().stream()
                .flatMapToInt(span -> IntStream.rangeClosed(span.first(), Math.min(span.last(), set.horizon())))
                .filter(point -> !CharacterSet.isSurrogate(point))
                .limit(FEW_CHARACTERS)
                .toArray();
        int[] usual = IntStream.concat(CharacterSet.plainestFirst(), BEYOND_ASCII.codePoints())
                .filter(point -> point <= set.horizon() && set.contains(point))
                .distinct()
                .toArray();
        return first.length == FEW_CHARACTERS && usual.length > 1 ? usual : first;
    }

    @Override
    public String draw(Random random) {
        var draw = new SentenceDraw(random);
        draw.derive(language.start(), 0);
        return language.lexer().map(lexer -> lexer.joined(draw.tokens)).orElseGet(draw.text::toString);
    }

    private final class SentenceDraw {
        private final Random random;
        private final StringBuilder text = new StringBuilder();
        private final List<String> tokens = new ArrayList<>();
        private final boolean narrow;
        private final Map<Integer, int[]> favourites = new HashMap<>();
        private int nodes;
        private int longRuns;

        SentenceDraw(Random random) {
            this.random = random;
            this.narrow = random.nextBoolean();
        }

        void derive(GrammarNode node, int depth) {
            if (++nodes > MOST_NODES || depth > DEEPEST || !derivable.get(node.id())) {
                language.shortest(node).forEachToken(node.separatesTokens() ? tokens::add : text::append);
                return;
            }
            switch (node.kind()) {
                case RULE, CHOICE -> derivePart(node, node.child(option(node)), depth);
                case SEQUENCE -> node.children().forEach(child -> derivePart(node, child, depth));
                case REPETITION -> {
                    int rounds = node.least() + furtherRounds(node);
                    for (int i = 0; i < rounds && (i < node.least() || nodes < MOST_NODES); i++) {
                        derivePart(node, node.child(0), depth);
                    }
                }
                case CHARACTERS -> text.appendCodePoint(option(node));
                case LITERAL -> text.append(node.spellings().get(option(node)));
            }
        }

        /** In a grammar of tokens, the text holds only the token that is being drawn. */
        private void derivePart(GrammarNode whole, GrammarNode part, int depth) {
            derive(part, depth + 1);
            if (whole.separatesTokens() && !text.isEmpty()) {
                tokens.add(text.toString());
                text.setLength(0);
            }
        }

        /** A narrow derivation mostly takes one of two favourites, which are often the first or the last option. */
        private int option(GrammarNode node) {
            int[] all = options.get(node.id());
            if (all.length == 1 || !narrow || random.nextInt(16) == 0) {
                return all[random.nextInt(all.length)];
            }
            return favourites
                    .computeIfAbsent(node.id(), id -> new int[] {favourite(all), favourite(all)})[
                    random.nextInt(4) == 0 ? 1 : 0];
        }

        private int favourite(int[] all) {
            return all[random.nextBoolean() ? random.nextInt(all.length) : random.nextBoolean() ? 0 : all.length - 1];
        }

        private int furtherRounds(GrammarNode repetition) {
            int span = derivable.get(repetition.child(0).id()) ? repetition.most() - repetition.least() : 0;
            if (span <= 3) {
                return random.nextInt(span + 1);
            } else if (longRuns == MOST_LONG_RUNS || random.nextInt(4) > 0) {
                return random.nextInt(1 + random.nextInt(Math.min(span, 4) + 1));
            }
            longRuns++;
            int longest = LONG_RUNS[random.nextInt(LONG_RUNS.length)];
            return span <= longest && random.nextBoolean()
                    ? span
                    : Math.min(span, longest) - random.nextInt(Math.min(span, longest) * 2 / 3 + 1);
        }
    }
}
