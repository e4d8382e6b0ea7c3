package org.coverwright.internal.parameter.reflection;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Reads from a class file which static fields and which methods each of its methods uses. */
final class CodeReferences extends ClassVisitor {
    private static final ClassValue<Optional<Map<String, Body>>> BODIES = new ClassValue<>() {
        @Override
        protected Optional<Map<String, Body>> computeValue(Class<?> type) {
            return ClassFiles.read(type).map(reader -> {
                var visitor = new CodeReferences();
                reader.accept(visitor, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
                return visitor.bodies;
            });
        }
    };

    private final Map<String, Body> bodies = new HashMap<>();

    /** One instruction's use of a member. A lambda or a method reference counts as a call of its target. */
    record MemberUse(int opcode, String owner, String name, String descriptor) {}

    record Body(int access, String name, List<MemberUse> references) {}

    private CodeReferences() {
        super(Opcodes.ASM9);
    }

    /** The class's methods, by name and descriptor. Empty if it has no class file. */
    static Optional<Map<String, Body>> of(Class<?> type) {
        return BODIES.get(type);
    }

    @Override
    public MethodVisitor visitMethod(
            int access, String name, String descriptor, @Nullable String signature, String @Nullable [] exceptions) {
        var references = new ArrayList<MemberUse>();
        bodies.put(name + descriptor, new Body(access, name, references));
        return new MethodVisitor(Opcodes.ASM9) {
            @Override
            public void visitFieldInsn(int opcode, String owner, String field, String type) {
                if (opcode == Opcodes.GETSTATIC || opcode == Opcodes.PUTSTATIC) {
                    references.add(new MemberUse(opcode, owner, field, type));
                }
            }

            @Override
            public void visitMethodInsn(int opcode, String owner, String callee, String type, boolean onInterface) {
                references.add(new MemberUse(opcode, owner, callee, type));
            }

            @Override
            public void visitInvokeDynamicInsn(String callee, String type, Handle bootstrap, Object... arguments) {
                references.add(callOf(bootstrap));
                for (Object argument : arguments) {
                    if (argument instanceof Handle target && target.getTag() >= Opcodes.H_INVOKEVIRTUAL) {
                        references.add(callOf(target));
                    }
                }
            }
        };
    }

    private static MemberUse callOf(Handle handle) {
        boolean virtual = handle.getTag() == Opcodes.H_INVOKEVIRTUAL || handle.getTag() == Opcodes.H_INVOKEINTERFACE;
        return new MemberUse(
                virtual ? Opcodes.INVOKEVIRTUAL : Opcodes.INVOKESPECIAL,
                handle.getOwner(),
                handle.getName(),
                handle.getDesc());
    }
}
