package org.coverwright.internal.structure.source;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Where the trees of a file stood when it was parsed. The compiler and Lombok later add trees of their own, and give
 * them the positions of written ones.
 */
final class WrittenTrees {
    private final CompilationUnitTree unit;
    private final SourcePositions positions;
    private final IdentityHashMap<Tree, TextSpan> spans = new IdentityHashMap<>();

    record TextSpan(int start, int end) {
        boolean contains(long position) {
            return start <= position && position < end;
        }
    }

    WrittenTrees(CompilationUnitTree unit, SourcePositions positions) {
        this.unit = unit;
        this.positions = positions;
        new TreeScanner<@Nullable Void, @Nullable Void>() {
            @Override
            public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
                if (tree != null) {
                    spans.put(tree, spanOf(tree));
                }
                return super.scan(tree, null);
            }
        }.scan(unit, null);
    }

    CompilationUnitTree unit() {
        return unit;
    }

    boolean contains(Tree tree) {
        TextSpan span = spans.get(tree);
        return span != null && span.start >= 0 && span.end > span.start;
    }

    TextSpan spanOf(Tree tree) {
        TextSpan span = spans.get(tree);
        return span != null
                ? span
                : new TextSpan(
                        (int) positions.getStartPosition(unit, tree), (int) positions.getEndPosition(unit, tree));
    }

    /** The places of the written trees of some kinds, in no order. */
    List<TextSpan> spansOf(Predicate<Tree> wanted) {
        return spans.keySet().stream()
                .filter(wanted)
                .filter(this::contains)
                .map(this::spanOf)
                .toList();
    }

    /** The text with spaces in these places. Every other character keeps its line and position. */
    static String blank(String text, List<TextSpan> places) {
        char[] letters = text.toCharArray();
        for (TextSpan place : places) {
            for (int i = place.start; i < place.end; i++) {
                letters[i] = letters[i] == '\n' || letters[i] == '\r' ? letters[i] : ' ';
            }
        }
        return new String(letters);
    }
}
