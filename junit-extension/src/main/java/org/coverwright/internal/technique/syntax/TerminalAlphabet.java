package org.coverwright.internal.technique.syntax;

import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Picks the characters that a search for texts must try: one stands for all that the same terminals take. */
final class TerminalAlphabet {
    private TerminalAlphabet() {}

    /** The code points, plainest first, so that a search finds the most ordinary text. */
    static IntStream of(List<GrammarNode> nodes, GrammarCostLimit budget) {
        List<GrammarNode> terminals =
                nodes.stream().filter(node -> node.width() > 0).toList();
        var signatures = new HashSet<BitSet>();
        return IntStream.concat(
                        CharacterSet.plainestFirst(), terminals.stream().flatMapToInt(TerminalAlphabet::landmarks))
                .filter(point -> !CharacterSet.isSurrogate(point))
                .distinct()
                .filter(point -> signatures.add(signature(point, terminals, budget)));
    }

    private static IntStream landmarks(GrammarNode terminal) {
        return terminal.kind() == GrammarNode.GrammarNodeKind.LITERAL
                ? terminal.spellings().stream().flatMapToInt(String::codePoints)
                : Stream.concat(terminal.set().ends().stream(), terminal.set().neighbours().stream())
                        .mapToInt(point -> point)
                        .sorted();
    }

    private static BitSet signature(int point, List<GrammarNode> terminals, GrammarCostLimit budget) {
        var takers = new BitSet();
        int bit = 0;
        for (GrammarNode terminal : terminals) {
            for (int index = 0; index < terminal.width(); index++) {
                takers.set(bit++, terminal.takes(index, point));
            }
        }
        budget.spend(bit);
        return takers;
    }
}
