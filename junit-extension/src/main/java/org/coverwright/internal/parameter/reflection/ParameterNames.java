package org.coverwright.internal.parameter.reflection;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Finds parameter names: from {@code -parameters}, or else from the class file's table of local variables. */
public final class ParameterNames {
    private static final ClassValue<Map<String, Map<Integer, String>>> LOCALS = new ClassValue<>() {
        @Override
        protected Map<String, Map<Integer, String>> computeValue(Class<?> type) {
            var locals = new LocalNames();
            ClassFiles.read(type).ifPresent(reader -> reader.accept(locals, ClassReader.SKIP_FRAMES));
            return locals.byMethod;
        }
    };

    private ParameterNames() {}

    /**
     * The method's parameter names. Empty if its class was compiled with neither {@code -parameters} nor debug
     * information.
     */
    public static Optional<List<String>> of(Executable method) {
        return of(method, 0);
    }

    /** The names from a position on. The compiler's own parameters before it may have none. */
    public static Optional<List<String>> of(Executable method, int first) {
        List<Parameter> parameters = List.of(method.getParameters()).subList(first, method.getParameterCount());
        if (parameters.stream().allMatch(Parameter::isNamePresent)) {
            return Optional.of(parameters.stream().map(Parameter::getName).toList());
        }

        Map<Integer, String> locals = LOCALS.get(method.getDeclaringClass()).getOrDefault(keyOf(method), Map.of());
        var names = new ArrayList<String>();
        int local = (Modifier.isStatic(method.getModifiers()) ? 0 : 1) + first;
        for (Parameter parameter : parameters) {
            Class<?> type = parameter.getType();
            String name = locals.get(local);
            if (name == null) {
                return Optional.empty();
            }
            names.add(name);
            local += type == long.class || type == double.class ? 2 : 1;
        }
        return Optional.of(names);
    }

    /** The method's name and descriptor, as a class file has them. */
    static String keyOf(Executable executable) {
        return executable instanceof Method method
                ? method.getName() + Type.getMethodDescriptor(method)
                : "<init>" + Type.getConstructorDescriptor((Constructor<?>) executable);
    }

    private static final class LocalNames extends ClassVisitor {
        final Map<String, Map<Integer, String>> byMethod = new HashMap<>();

        LocalNames() {
            super(Opcodes.ASM9);
        }

        @Override
        public MethodVisitor visitMethod(
                int access, String name, String descriptor, String signature, String[] thrown) {
            var locals = new HashMap<Integer, String>();
            byMethod.put(name + descriptor, locals);
            return new MethodVisitor(Opcodes.ASM9) {
                @Override
                public void visitLocalVariable(
                        String local, String type, String generic, Label start, Label end, int index) {
                    locals.putIfAbsent(index, local);
                }
            };
        }
    }
}
