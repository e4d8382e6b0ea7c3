package org.coverwright.internal.parameter.reflection;

import java.lang.reflect.Method;
import java.util.HashSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Finds from bytecode which fields of an object a method reads, itself or through the object's methods without parameters.
 * Each load of the object must be used at once in such a way, or be compared with null. Otherwise nothing is known.
 */
public final class FieldReads {
    private final Class<?> type;
    private final Set<String> fields = new HashSet<>();
    private final Set<String> followed = new HashSet<>();
    private boolean escapes;

    private FieldReads(Class<?> type) {
        this.type = type;
    }

    /** The names of the fields that a method of the type reads. Empty if it may read any. */
    public static Optional<Set<String>> ofGetter(Method getter, Class<?> type) {
        var reads = new FieldReads(type);
        reads.follow(getter.getName());
        return reads.result();
    }

    /** As {@link #ofGetter}, for an instance method that takes the object as its first argument. */
    public static Optional<Set<String>> ofArgument(Method method, Class<?> type) {
        var reads = new FieldReads(type);
        reads.visit(method, 1);
        return reads.result();
    }

    private Optional<Set<String>> result() {
        return escapes ? Optional.empty() : Optional.of(fields);
    }

    private void follow(String name) {
        if (followed.add(name)) {
            Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getSuperclass)
                    .flatMap(each -> Stream.of(each.getDeclaredMethods()))
                    .filter(each -> each.getName().equals(name) && each.getParameterCount() == 0 && !each.isBridge())
                    .findFirst()
                    .ifPresentOrElse(method -> visit(method, 0), () -> escapes = true);
        }
    }

    private void visit(Method method, int local) {
        var uses = new ObjectUses(local);
        var finder = new ClassVisitor(Opcodes.ASM9) {
            @Override
            public @Nullable MethodVisitor visitMethod(
                    int access, String name, String descriptor, String signature, String[] thrown) {
                return name.equals(method.getName()) && descriptor.equals(Type.getMethodDescriptor(method))
                        ? uses
                        : null;
            }
        };
        ClassFiles.read(method.getDeclaringClass())
                .ifPresent(reader -> reader.accept(finder, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES));
        escapes |= !uses.hasCode || uses.loaded;
    }

    private final class ObjectUses extends MethodVisitor {
        private final int local;
        private boolean hasCode;
        private boolean loaded;

        ObjectUses(int local) {
            super(Opcodes.ASM9);
            this.local = local;
        }

        /** Ends a load of the object, and says whether there was one. */
        private boolean uses(boolean understood) {
            boolean used = loaded;
            escapes |= used && !understood;
            loaded = false;
            return used && understood;
        }

        @Override
        public void visitCode() {
            hasCode = true;
        }

        @Override
        public void visitVarInsn(int opcode, int index) {
            uses(false);
            loaded = opcode == Opcodes.ALOAD && index == local;
        }

        @Override
        public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
            if (uses(opcode == Opcodes.GETFIELD)) {
                fields.add(name);
            }
        }

        @Override
        public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean onInterface) {
            if (uses(descriptor.startsWith("()")
                    && (opcode == Opcodes.INVOKEVIRTUAL || opcode == Opcodes.INVOKEINTERFACE))) {
                follow(name);
            }
        }

        @Override
        public void visitJumpInsn(int opcode, Label target) {
            uses(opcode == Opcodes.IFNULL || opcode == Opcodes.IFNONNULL);
        }

        @Override
        public void visitInsn(int opcode) {
            uses(false);
        }

        @Override
        public void visitIntInsn(int opcode, int operand) {
            uses(false);
        }

        @Override
        public void visitLdcInsn(Object constant) {
            uses(false);
        }

        @Override
        public void visitTypeInsn(int opcode, String name) {
            uses(false);
        }

        @Override
        public void visitInvokeDynamicInsn(String name, String descriptor, Handle bootstrap, Object... arguments) {
            uses(false);
        }
    }
}
