package org.coverwright.internal.junit.body;

import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.lang.reflect.Method;
import java.security.ProtectionDomain;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.coverwright.internal.design.FaultLog;
import org.coverwright.internal.structure.probe.InstrumentationAgent;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;

/**
 * Puts {@code if (BodyHook.entered(...)) return;} at the start of test methods, in every class of their class's name,
 * whichever loader has it or loads it later. A method keeps its hook, which does nothing while no test awaits it.
 */
final class HookWeaver implements ClassFileTransformer {
    private static final String ENTERED = "(Ljava/lang/Class;Ljava/lang/String;Ljava/lang/Object;[Ljava/lang/Object;)Z";

    // These three are global, because a transformer and the hooks that it weaves last as long as the JVM.
    private static final Map<String, Set<String>> HOOKED_BY_CLASS = new ConcurrentHashMap<>();
    private static final Map<String, String> OBSTACLE_BY_CLASS = new ConcurrentHashMap<>();
    private static @Nullable Instrumentation attached;

    private HookWeaver() {}

    /** A key for the method that is equal in every class loader's copy of its class. */
    static String signatureOf(Method method) {
        return signature(
                Type.getInternalName(method.getDeclaringClass()), method.getName(), Type.getMethodDescriptor(method));
    }

    private static String signature(String owner, String name, String descriptor) {
        return owner + "." + name + descriptor;
    }

    /** Weaves the hook into the method. Returns the reason if that is impossible. */
    static synchronized Optional<String> addHookTo(Method method) {
        Instrumentation instrumentation = attach();
        if (instrumentation == null) {
            return Optional.of(InstrumentationAgent.howToAttach());
        }
        Class<?> owner = method.getDeclaringClass();
        String name = Type.getInternalName(owner);
        if (HOOKED_BY_CLASS
                .computeIfAbsent(name, key -> ConcurrentHashMap.newKeySet())
                .add(signatureOf(method))) {
            try {
                instrumentation.retransformClasses(Stream.<Class<?>>of(instrumentation.getAllLoadedClasses())
                        .filter(type -> type.getName().equals(owner.getName()))
                        .toArray(Class<?>[]::new));
            } catch (UnmodifiableClassException | RuntimeException | LinkageError | InternalError e) {
                noteObstacle(name, e);
            }
        }
        return Optional.ofNullable(OBSTACLE_BY_CLASS.get(name));
    }

    private static @Nullable Instrumentation attach() {
        if (attached == null) {
            InstrumentationAgent.instrumentation().ifPresent(instrumentation -> {
                instrumentation.addTransformer(new HookWeaver(), true);
                attached = instrumentation;
            });
        }
        return attached;
    }

    private static void noteObstacle(String className, Throwable cause) {
        FaultLog.debug("add a hook to " + className, cause);
        OBSTACLE_BY_CLASS.put(className, "its class cannot be changed to report the call: " + cause);
    }

    @Override
    public byte @Nullable [] transform(
            @Nullable ClassLoader loader,
            @Nullable String className,
            @Nullable Class<?> loaded,
            ProtectionDomain domain,
            byte[] incoming) {
        Set<String> hooked = className == null ? null : HOOKED_BY_CLASS.get(className);
        if (className == null || hooked == null) {
            return null;
        }
        try {
            BodyHook.listenIn(loader);
            return withHooks(incoming, className, hooked);
        } catch (ReflectiveOperationException | RuntimeException | LinkageError e) {
            noteObstacle(className, e); // The JVM would swallow the exception.
            return null;
        }
    }

    private static byte[] withHooks(byte[] classFile, String className, Set<String> hooked) {
        var reader = new ClassReader(classFile);
        var writer = new ClassWriter(reader, ClassWriter.COMPUTE_MAXS);
        reader.accept(
                new ClassVisitor(Opcodes.ASM9, writer) {
                    @Override
                    public MethodVisitor visitMethod(
                            int access, String name, String descriptor, String generics, String[] exceptions) {
                        MethodVisitor code = super.visitMethod(access, name, descriptor, generics, exceptions);
                        String signature = signature(className, name, descriptor);
                        return hooked.contains(signature)
                                ? new HookedMethod(
                                        new GeneratorAdapter(code, access, name, descriptor), className, signature)
                                : code;
                    }
                },
                0);
        return writer.toByteArray();
    }

    /** Writes the hook's call, and then the method's own code as it is. */
    private static final class HookedMethod extends MethodVisitor {
        private final GeneratorAdapter hook;
        private final String className;
        private final String signature;
        private final Label start = new Label();
        private boolean startHasLine;

        HookedMethod(GeneratorAdapter hook, String className, String signature) {
            super(Opcodes.ASM9, hook.getDelegate());
            this.hook = hook;
            this.className = className;
            this.signature = signature;
        }

        @Override
        public void visitCode() {
            super.visitCode();
            hook.mark(start);
            hook.push(Type.getObjectType(className));
            hook.push(signature);
            hook.loadThis();
            hook.loadArgArray();
            hook.visitMethodInsn(Opcodes.INVOKESTATIC, Type.getInternalName(BodyHook.class), "entered", ENTERED, false);
            Label ownCode = hook.newLabel();
            hook.ifZCmp(GeneratorAdapter.EQ, ownCode);
            hook.returnValue();
            hook.mark(ownCode);
            super.visitFrame(Opcodes.F_SAME, 0, null, 0, null);
            super.visitInsn(Opcodes.NOP); // The method's own code may begin with a frame, and no place can have two.
        }

        /** Gives the hook's code the method's first line number, for stack traces. */
        @Override
        public void visitLineNumber(int line, Label label) {
            if (!startHasLine) {
                startHasLine = true;
                super.visitLineNumber(line, start);
            }
            super.visitLineNumber(line, label);
        }
    }
}
