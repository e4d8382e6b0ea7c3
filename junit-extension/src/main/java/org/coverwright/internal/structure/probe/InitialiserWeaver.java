package org.coverwright.internal.structure.probe;

import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;

/** Makes a static initialiser call a recorder, such as the {@link ProbeRecorder}, when it starts, and when it returns or throws. */
public final class InitialiserWeaver {
    private InitialiserWeaver() {}

    /** @param number the number by which the recorder knows the class: that of its first method */
    public static void weave(ClassNode owner, MethodNode initialiser, Class<?> recorder, int number) {
        InsnList code = initialiser.instructions;
        for (AbstractInsnNode instruction : code.toArray()) {
            if (instruction.getOpcode() == Opcodes.RETURN) {
                code.insertBefore(instruction, leave(recorder));
            }
        }
        var start = new LabelNode();
        var opening = new InsnList();
        opening.add(new LdcInsnNode(number));
        opening.add(call(recorder, "enterInitialiser", "(I)V"));
        opening.add(start);
        code.insert(opening);

        var handler = new LabelNode();
        code.add(handler);
        if ((owner.version & 0xFFFF) >= Opcodes.V1_6) {
            code.add(new FrameNode(fullFrameIn(code), 0, new Object[0], 1, new Object[] {"java/lang/Throwable"}));
        }
        code.add(leave(recorder));
        code.add(new InsnNode(Opcodes.ATHROW));
        initialiser.tryCatchBlocks.add(new TryCatchBlockNode(start, handler, handler, null));
    }

    /** ASM does not take expanded and compressed frames in one method. */
    private static int fullFrameIn(InsnList code) {
        for (AbstractInsnNode instruction : code) {
            if (instruction instanceof FrameNode frame && frame.type != Opcodes.F_NEW) {
                return Opcodes.F_FULL;
            }
        }
        return Opcodes.F_NEW;
    }

    private static MethodInsnNode leave(Class<?> recorder) {
        return call(recorder, "leaveInitialiser", "()V");
    }

    private static MethodInsnNode call(Class<?> recorder, String name, String descriptor) {
        return new MethodInsnNode(Opcodes.INVOKESTATIC, Type.getInternalName(recorder), name, descriptor, false);
    }
}
