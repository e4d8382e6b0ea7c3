package org.coverwright.internal.structure.flow;

import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Compares single instructions of two forms of a method. */
final class InstructionComparison {
    private InstructionComparison() {}

    /** Whether two instructions do the same thing, or are conditional jumps of opposite sense. */
    static boolean areAlike(AbstractInsnNode first, AbstractInsnNode second, boolean sameSlots) {
        if (first instanceof MethodInsnNode one && second instanceof MethodInsnNode other) {
            // Versions of javac differ in the owner and the opcode that they choose, and in the numbers of accessors.
            return one.name.equals(other.name) || (one.name.startsWith("access$") && other.name.startsWith("access$"));
        }
        if (InstructionGraph.isConditionalJump(first)
                && second.getOpcode() == InstructionGraph.opposite(first.getOpcode())) {
            return true;
        }
        return first.getOpcode() == second.getOpcode()
                && operand(first, sameSlots).equals(operand(second, sameSlots));
    }

    private static Object operand(AbstractInsnNode instruction, boolean withSlot) {
        if (instruction instanceof VarInsnNode access) {
            return withSlot ? access.var : 0;
        } else if (instruction instanceof IincInsnNode increment) {
            return List.of(withSlot ? increment.var : 0, increment.incr);
        } else if (instruction instanceof IntInsnNode push) {
            return push.operand;
        } else if (instruction instanceof LdcInsnNode constant) {
            return constant.cst;
        } else if (instruction instanceof FieldInsnNode field) {
            return field.name;
        } else if (instruction instanceof TypeInsnNode type && type.getOpcode() != Opcodes.CHECKCAST) {
            return type.desc;
        } else if (instruction instanceof InvokeDynamicInsnNode dynamic) {
            return dynamic.name;
        } else if (instruction instanceof TableSwitchInsnNode table) {
            return List.of(table.min, table.max);
        }
        return instruction instanceof LookupSwitchInsnNode lookup ? lookup.keys : 0;
    }

    /** Whether some versions of javac emit this instruction where others do not. */
    static boolean isOptional(AbstractInsnNode instruction) {
        return instruction.getOpcode() == Opcodes.CHECKCAST
                || (instruction instanceof MethodInsnNode call
                        && call.owner.equals("java/lang/String")
                        && call.name.equals("valueOf")
                        && call.desc.equals("(Ljava/lang/Object;)Ljava/lang/String;"));
    }
}
