package org.coverwright.internal.syntax;

import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Picks the characters that a search for texts must try: one stands for all that the same terminals take. */
final class TerminalAlphabet {
    private TerminalAlphabet() {}

    /** The code points, plainest first, so that a search finds the most ordinary text. */
    static IntStream of(List<Node> nodes, CostLimit budget) {
        List<Node> terminals = nodes.stream().filter(node -> node.width() > 0).toList();
        var signatures = new HashSet<BitSet>();
        return IntStream.concat(
                        CharacterSet.plainestFirst(), terminals.stream().flatMapToInt(TerminalAlphabet::landmarks))
                .filter(point -> !CharacterSet.isSurrogate(point))
                .distinct()
                .filter(point -> signatures.add(signature(point, terminals, budget)));
    }

    private static IntStream landmarks(Node terminal) {
        return terminal.kind() == Node.Kind.LITERAL
                ? terminal.spellings().stream().flatMapToInt(String::codePoints)
                : Stream.concat(terminal.set().ends().stream(), terminal.set().neighbours().stream())
                        .mapToInt(point -> point)
                        .sorted();
    }

    private static BitSet signature(int point, List<Node> terminals, CostLimit budget) {
        var takers = new BitSet();
        int bit = 0;
        for (Node terminal : terminals) {
            for (int index = 0; index < terminal.width(); index++) {
                takers.set(bit++, terminal.takes(index, point));
            }
        }
        budget.spend(bit);
        return takers;
    }
}
