package org.coverwright.internal.structure.probe;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.UnaryOperator;
import org.coverwright.internal.structure.flow.InstructionGraph;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.AnalyzerAdapter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodNode;

/** Keeps a method's stack map frames right while code and local variables are added. No class is loaded for it. */
final class StackMapFrames {
    private final MethodNode method;
    // A frame names an object under construction by the label of its NEW. Each NEW gets a label that no probe follows.
    private final IdentityHashMap<Label, LabelNode> allocations = new IdentityHashMap<>();
    private final IdentityHashMap<AbstractInsnNode, FrameNode> afterBranch = new IdentityHashMap<>();

    StackMapFrames(ClassNode owner, MethodNode method) {
        this.method = method;
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
            if (instruction.getOpcode() == Opcodes.NEW) {
                var own = new LabelNode();
                method.instructions.insertBefore(instruction, own);
                for (AbstractInsnNode at = own; at != null && at.getOpcode() < 0; at = at.getPrevious()) {
                    if (at instanceof LabelNode label) {
                        allocations.put(label.getLabel(), own);
                    }
                }
            }
        }
        if ((owner.version & 0xFFFF) >= Opcodes.V1_6) {
            analyse(owner.name);
        }
    }

    private void analyse(String owner) {
        var state = new AnalyzerAdapter(owner, method.access, method.name, method.desc, null);
        for (AbstractInsnNode instruction : method.instructions) {
            if ((InstructionGraph.isConditionalJump(instruction) || InstructionGraph.isSwitch(instruction))
                    && state.locals != null) {
                int opcode = instruction.getOpcode();
                int operands = opcode >= Opcodes.IF_ICMPEQ && opcode <= Opcodes.IF_ACMPNE ? 2 : 1;
                Object[] locals = types(state.locals);
                Object[] stack = types(state.stack.subList(0, state.stack.size() - operands));
                afterBranch.put(instruction, new FrameNode(Opcodes.F_NEW, locals.length, locals, stack.length, stack));
            }
            instruction.accept(state);
        }
    }

    private Object[] types(List<Object> slots) {
        var types = new ArrayList<>();
        for (int i = 0; i < slots.size(); i += width(slots.get(i))) {
            types.add(slots.get(i) instanceof Label label ? allocations.get(label) : slots.get(i));
        }
        return types.toArray();
    }

    private static int width(Object type) {
        return Opcodes.LONG.equals(type) || Opcodes.DOUBLE.equals(type) ? 2 : 1;
    }

    /** A new jump target for code on an edge that leaves a conditional jump or a switch. */
    InsnList jumpTarget(AbstractInsnNode branching, LabelNode label) {
        var code = new InsnList();
        code.add(label);
        FrameNode frame = afterBranch.get(branching);
        if (frame != null) {
            code.add(new FrameNode(
                    Opcodes.F_NEW,
                    frame.local.size(),
                    frame.local.toArray(),
                    frame.stack.size(),
                    frame.stack.toArray()));
        }
        return code;
    }

    /** The node before which to insert code that must run just ahead of the instruction. */
    static AbstractInsnNode insertionPoint(AbstractInsnNode instruction) {
        return instruction.getOpcode() == Opcodes.NEW ? instruction.getPrevious() : instruction;
    }

    /** Adds local variables, from slot {@code first} on, to every frame. */
    void finish(int first, List<Object> added) {
        UnaryOperator<Object> relabel =
                type -> type instanceof LabelNode label ? allocations.get(label.getLabel()) : type;
        for (AbstractInsnNode instruction : method.instructions) {
            if (instruction instanceof FrameNode frame) {
                var locals = new ArrayList<>(frame.local.stream().map(relabel).toList());
                int used = locals.stream().mapToInt(StackMapFrames::width).sum();
                locals.addAll(Collections.nCopies(first - used, Opcodes.TOP));
                locals.addAll(added);
                frame.local = locals;
                frame.stack = frame.stack.stream().map(relabel).toList();
            }
        }
    }
}
