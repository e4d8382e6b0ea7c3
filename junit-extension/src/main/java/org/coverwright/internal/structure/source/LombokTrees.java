package org.coverwright.internal.structure.source;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreeScanner;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Undoes, for the marking, what Lombok has done to a written method. */
final class LombokTrees {
    private LombokTrees() {}

    /** The body as written, which {@code @Synchronized} and {@code @Locked} put inside another. Null if it has none. */
    static @Nullable BlockTree writtenBody(MethodTree method, SourceInsertions insertions) {
        return new TreeScanner<@Nullable BlockTree, @Nullable Void>() {
            @Override
            public @Nullable BlockTree visitBlock(BlockTree block, @Nullable Void unused) {
                return insertions.isWritten(block) ? block : super.visitBlock(block, null);
            }

            @Override
            public @Nullable BlockTree reduce(@Nullable BlockTree one, @Nullable BlockTree other) {
                return one == null ? other : one;
            }
        }.scan(method.getBody(), null);
    }

    static List<? extends AnnotationTree> annotations(TreePath variable, String name, CompilerSemantics semantics) {
        return ((VariableTree) variable.getLeaf())
                .getModifiers().getAnnotations().stream()
                        .filter(each -> semantics.nameOf(each, variable).equals(name))
                        .toList();
    }

    /**
     * Lombok adds no null check for a parameter if the method starts with one. Behind a marker it would miss that check,
     * so the annotation is commented out.
     */
    static void hideUnusedNonNull(TreePath path, SourceInsertions insertions, CompilerSemantics semantics) {
        var method = (MethodTree) path.getLeaf();
        for (VariableTree parameter : method.getParameters()) {
            for (AnnotationTree nonNull : annotations(new TreePath(path, parameter), "lombok.NonNull", semantics)) {
                if (insertions.isWritten(parameter)
                        && !method.getBody()
                                .toString()
                                .contains('"' + parameter.getName().toString() + MarkedSource.NULL_CHECK_MESSAGE)) {
                    insertions.insert(insertions.start(nonNull), " /*");
                    insertions.insert(insertions.end(nonNull), "*/ ");
                }
            }
        }
    }
}
