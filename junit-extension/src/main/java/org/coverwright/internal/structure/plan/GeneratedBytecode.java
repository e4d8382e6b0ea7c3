package org.coverwright.internal.structure.plan;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.coverwright.internal.structure.flow.InstructionGraph;
import org.coverwright.internal.structure.model.GeneratedAnnotations;
import org.coverwright.internal.structure.source.MarkedSource;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;

/** Recognises the classes, methods and tests that a compiler or Lombok wrote. They are in no figure. */
final class GeneratedBytecode {
    // The message is the last of: the jump, NEW, DUP and LDC.
    private static final int NULL_CHECK_LENGTH = 4;

    private GeneratedBytecode() {}

    static boolean isGenerated(ClassNode type) {
        return (type.access & Opcodes.ACC_SYNTHETIC) != 0
                || isMarked(type.visibleAnnotations)
                || isMarked(type.invisibleAnnotations);
    }

    static boolean isGenerated(ClassNode type, MethodNode method) {
        boolean ofEnum = (type.access & Opcodes.ACC_ENUM) != 0
                && (method.access & Opcodes.ACC_STATIC) != 0
                && Set.of("values()", "valueOf(java.lang.String)", "getEntries()")
                        .contains(PlanBuilder.signature(method));
        boolean ofRecord = Stream.of(method.instructions.toArray())
                .anyMatch(each -> each instanceof InvokeDynamicInsnNode call
                        && call.bsm.getOwner().equals("java/lang/runtime/ObjectMethods"));
        return ofEnum
                || ofRecord
                || VariableAccesses.isCompilerGenerated(method)
                || isMarked(method.visibleAnnotations)
                || isMarked(method.invisibleAnnotations);
    }

    /** Kotlin gives no line numbers to the methods that it writes, such as those of a data class. */
    static boolean lacksLines(MethodNode method) {
        return Stream.of(method.instructions.toArray()).noneMatch(LineNumberNode.class::isInstance);
    }

    private static boolean isMarked(@Nullable List<AnnotationNode> annotations) {
        return annotations != null
                && annotations.stream()
                        .anyMatch(each -> GeneratedAnnotations.marksGeneratedCode(
                                Type.getType(each.desc).getClassName()));
    }

    /** Whether the instruction loads a parameter for the null check of Lombok's {@code @NonNull}, or is its jump. */
    static boolean startsNullCheck(AbstractInsnNode start) {
        AbstractInsnNode at = start;
        for (int i = 0; i < NULL_CHECK_LENGTH && at != null; i++) {
            at = InstructionGraph.realInstructionFrom(at.getNext());
            if (at instanceof LdcInsnNode load && load.cst instanceof String text) {
                return text.endsWith(MarkedSource.NULL_CHECK_MESSAGE);
            }
        }
        return false;
    }
}
