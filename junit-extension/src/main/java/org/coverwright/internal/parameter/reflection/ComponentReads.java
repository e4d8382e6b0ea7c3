package org.coverwright.internal.parameter.reflection;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Finds from bytecode which components of a record a method depends on. It follows the record into the methods and
 * lambdas of the record's and the method's own classes. If the record may go anywhere else, all components count.
 */
public final class ComponentReads {
    private final Class<?> record;
    private final String recordName;
    private final List<String> components;
    private final Map<String, Class<?>> followed = new HashMap<>();
    private final Set<String> visited = new HashSet<>();
    private final BitSet read = new BitSet();
    private boolean escapes;

    private ComponentReads(Class<?> record, Class<?> owner) {
        this.record = record;
        this.recordName = Type.getInternalName(record);
        this.components = RecordTypes.components(record).stream()
                .map(RecordTypes.Component::name)
                .toList();
        followed.put(recordName, record);
        followed.put(Type.getInternalName(owner), owner);
    }

    /**
     * The positions of the record's components on which a method depends. The method is the record's own, or takes the
     * record.
     */
    public static BitSet of(Method method, Class<?> record) {
        var reads = new ComponentReads(record, method.getDeclaringClass());
        reads.follow(
                Type.getInternalName(method.getDeclaringClass()), method.getName(), Type.getMethodDescriptor(method));
        reads.addWhatTheConstructorMixesIn();
        // An interface's method reaches the record through calls that cannot be told from calls on another object.
        reads.escapes |= !Modifier.isStatic(method.getModifiers()) && method.getDeclaringClass() != record;
        if (reads.escapes) {
            reads.read.set(0, reads.components.size());
        }
        return reads.read;
    }

    private void follow(String owner, String name, String descriptor) {
        if (visited.add(owner + "." + name + descriptor)) {
            visit(followed.get(owner), name, descriptor, access -> new Uses(owner, access, descriptor));
        }
    }

    private void visit(@Nullable Class<?> owner, String name, String descriptor, IntFunction<MethodVisitor> visitor) {
        var finder = new ClassVisitor(Opcodes.ASM9) {
            boolean found;

            @Override
            public @Nullable MethodVisitor visitMethod(
                    int access, String its, String itsDescriptor, String signature, String[] thrown) {
                boolean wanted = its.equals(name) && itsDescriptor.equals(descriptor);
                found |= wanted;
                return wanted ? visitor.apply(access) : null;
            }
        };
        Optional.ofNullable(owner)
                .flatMap(ClassFiles::read)
                .ifPresent(reader -> reader.accept(finder, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES));
        escapes |= !finder.found;
    }

    /**
     * Checks that each load of the record is followed by an instruction that is known to take it off the stack.
     * Otherwise the record may escape.
     */
    private final class Uses extends MethodVisitor {
        private final BitSet holders = new BitSet();
        private int pending;

        Uses(String owner, int access, String descriptor) {
            super(Opcodes.ASM9);
            int local = 0;
            if ((access & Opcodes.ACC_STATIC) == 0) {
                holders.set(local++, owner.equals(recordName));
            }
            for (Type parameter : Type.getArgumentTypes(descriptor)) {
                holders.set(local, isRecord(parameter));
                local += parameter.getSize();
            }
        }

        @Override
        public void visitVarInsn(int opcode, int local) {
            pending += opcode == Opcodes.ALOAD && holders.get(local) ? 1 : 0;
            escapes |= opcode == Opcodes.ASTORE && (pending > 0 || holders.get(local));
        }

        @Override
        public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
            escapes |= isRecord(Type.getType(descriptor));
            if (opcode == Opcodes.GETFIELD && owner.equals(recordName)) {
                // A data class may have further fields, worked out from any of its components.
                escapes |= !components.contains(name);
                read.set(Math.max(0, components.indexOf(name)));
                consume(1);
            }
        }

        @Override
        public void visitTypeInsn(int opcode, String type) {
            escapes |= type.equals(recordName);
        }

        @Override
        public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean onInterface) {
            int taken = recordsIn(descriptor) + (opcode != Opcodes.INVOKESTATIC && owner.equals(recordName) ? 1 : 0);
            if (taken > 0) {
                consume(taken);
                follow(owner, name, descriptor);
            }
        }

        @Override
        public void visitInvokeDynamicInsn(String name, String descriptor, Handle bootstrap, Object... arguments) {
            int taken = recordsIn(descriptor);
            if (taken > 0
                    && bootstrap.getOwner().endsWith("/LambdaMetafactory")
                    && arguments[1] instanceof Handle body) {
                consume(taken);
                follow(body.getOwner(), body.getName(), body.getDesc());
            }
        }

        @Override
        public void visitEnd() {
            escapes |= pending != 0;
        }

        private void consume(int count) {
            pending -= count;
            escapes |= pending < 0;
        }

        private int recordsIn(String descriptor) {
            escapes |= isRecord(Type.getReturnType(descriptor));
            return (int) Arrays.stream(Type.getArgumentTypes(descriptor))
                    .filter(ComponentReads.this::isRecord)
                    .count();
        }
    }

    private boolean isRecord(Type type) {
        return type.getSort() == Type.OBJECT && type.getInternalName().equals(recordName);
    }

    /** A field that is not simply its parameter may depend on any parameter that the constructor looks at. */
    private void addWhatTheConstructorMixesIn() {
        Type[] types = RecordTypes.components(record).stream()
                .map(component -> Type.getType(component.type()))
                .toArray(Type[]::new);
        var assignments = new Assignments(types);
        visit(record, "<init>", Type.getMethodDescriptor(Type.VOID_TYPE, types), access -> assignments);
        if (read.intersects(assignments.computed)) {
            IntStream.range(0, types.length)
                    .filter(component -> assignments.otherLoads[component] > 0)
                    .forEach(read::set);
        }
    }

    private final class Assignments extends MethodVisitor {
        final BitSet computed = new BitSet();
        final int[] otherLoads;
        private final Map<Integer, Integer> componentAt = new HashMap<>();

        /** The components loaded since the last field was set. */
        private final List<Integer> loaded = new ArrayList<>();

        Assignments(Type[] types) {
            super(Opcodes.ASM9);
            this.otherLoads = new int[types.length];
            int local = 1;
            for (int component = 0; component < types.length; component++) {
                componentAt.put(local, component);
                local += types[component].getSize();
            }
        }

        @Override
        public void visitVarInsn(int opcode, int local) {
            int component = componentAt.getOrDefault(local, -1);
            if (local == 0) {
                loaded.clear();
            } else if (opcode < Opcodes.ISTORE) {
                loaded.add(component);
            }
            if (component >= 0 && opcode < Opcodes.ISTORE) {
                otherLoads[component]++;
            } else if (component >= 0) {
                computed.set(component);
            }
        }

        @Override
        public void visitIincInsn(int local, int increment) {
            visitVarInsn(Opcodes.ISTORE, local);
        }

        @Override
        public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
            if (opcode == Opcodes.PUTFIELD && owner.equals(recordName) && components.contains(name)) {
                int component = components.indexOf(name);
                if (loaded.equals(List.of(component))) {
                    otherLoads[component]--;
                } else {
                    computed.set(component);
                }
            }
        }
    }
}
