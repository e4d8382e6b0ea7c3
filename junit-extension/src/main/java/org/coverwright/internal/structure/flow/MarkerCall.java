package org.coverwright.internal.structure.flow;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import org.coverwright.internal.structure.source.MarkerMethod;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * A call of a {@link MarkerMethod} in the bytecode of a marked source file.
 *
 * @param mark the index of the call's mark in the marked source
 * @param constants the values of the constant operands of the decision that contains the call
 */
public record MarkerCall(MethodInsnNode instruction, MarkerMethod marker, int mark, List<Boolean> constants) {

    public static Optional<MarkerCall> at(@Nullable AbstractInsnNode instruction) {
        if (!(instruction instanceof MethodInsnNode call && call.owner.equals(MarkerMethod.OWNER))) {
            return Optional.empty();
        }
        List<String> words = List.of(((String) ((LdcInsnNode) InstructionGraph.before(call)).cst).split(" ", -1));
        List<Boolean> constants = words.stream().skip(1).map(Boolean::valueOf).toList();
        return Optional.of(
                new MarkerCall(call, MarkerMethod.valueOf(call.name), Integer.parseInt(words.get(0)), constants));
    }

    /** The jump that tests what {@link MarkerMethod#YES} or {@link MarkerMethod#NO} returns. */
    private JumpInsnNode test() {
        return (JumpInsnNode) requireNonNull(InstructionGraph.realInstructionFrom(instruction.getNext()));
    }

    /** The instruction that control reaches if the marker method returns {@code result}. */
    public AbstractInsnNode after(boolean result) {
        if (marker == MarkerMethod.AT || marker == MarkerMethod.VALUE) {
            return instruction.getNext();
        }
        return (test().getOpcode() == Opcodes.IFNE) == result ? test().label : test().getNext();
    }
}
