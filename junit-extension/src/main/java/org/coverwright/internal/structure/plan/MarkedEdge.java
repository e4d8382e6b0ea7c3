package org.coverwright.internal.structure.plan;

import org.coverwright.internal.structure.flow.MarkerCall;
import org.coverwright.internal.structure.source.SourceMark;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.AbstractInsnNode;

/**
 * An edge on which a statement starts, or a condition, a loop or a switch goes one way.
 *
 * @param from null for the method's entry
 * @param outcome 1 for true and 0 for false, an arm's index, or {@link #ON_STACK}
 * @param end the instruction that ends the condition or the selector, for this copy of the code
 */
record MarkedEdge(
        @Nullable AbstractInsnNode from,
        int branch,
        MarkerCall call,
        SourceMark mark,
        int outcome,
        AbstractInsnNode end) {
    static final int ON_STACK = -1;
}
