package org.coverwright.internal.parameter.reflection;

import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Parameter;
import java.lang.reflect.RecordComponent;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.AnnotationVisitor;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Finds the places where code that Kotlin or Lombok generates throws on null, so that no object can hold null there. Both
 * leave an annotation in the class file, which reflection does not show.
 */
public final class NullRefusals {
    private static final String KOTLIN_MARK = "Lorg/jetbrains/annotations/NotNull;";
    private static final String LOMBOK_MARK = "Llombok/NonNull;";

    /** The names of a class's marked fields, and the {@linkplain #keyOf keys} of its marked parameters. */
    private static final ClassValue<Set<String>> MARKED = new ClassValue<>() {
        @Override
        protected Set<String> computeValue(Class<?> type) {
            var finder = new NonNullMarkFinder(KotlinConstructs.compiled(type) ? KOTLIN_MARK : LOMBOK_MARK);
            ClassFiles.read(type).ifPresent(reader -> reader.accept(finder, ClassReader.SKIP_CODE));
            return finder.marked;
        }
    };

    private NullRefusals() {}

    /**
     * Whether null would be refused before any code of the user's is reached.
     *
     * @param owner the class of which an instance is made. It may have inherited the element.
     */
    public static boolean refusesNull(AnnotatedElement element, Class<?> owner) {
        if (element instanceof DataProperty property) {
            return refusesNull(property.parameter(), owner);
        } else if (element instanceof Parameter parameter) {
            Executable method = parameter.getDeclaringExecutable();
            Class<?> declaring = method.getDeclaringClass();
            int position = List.of(method.getParameters()).indexOf(parameter);
            // Reading a class file is slow, and a test written in Java has no need of it.
            return parameter.getType().isPrimitive()
                    || (KotlinConstructs.compiled(declaring)
                            && MARKED.get(declaring).contains(keyOf(ParameterNames.keyOf(method), position)));
        } else if (element instanceof Field field) {
            return field.getType().isPrimitive()
                    || MARKED.get(field.getDeclaringClass()).contains(field.getName())
                    || BuilderCreator.accumulates(owner, field);
        }
        return element instanceof RecordComponent component
                && MARKED.get(component.getDeclaringRecord()).contains(component.getName());
    }

    private static String keyOf(String method, int position) {
        return method + position;
    }

    private static final class NonNullMarkFinder extends ClassVisitor {
        final Set<String> marked = new HashSet<>();
        private final String mark;

        NonNullMarkFinder(String mark) {
            super(Opcodes.ASM9);
            this.mark = mark;
        }

        @Override
        public FieldVisitor visitField(int access, String name, String descriptor, String signature, Object value) {
            return new FieldVisitor(Opcodes.ASM9) {
                @Override
                public @Nullable AnnotationVisitor visitAnnotation(String type, boolean visible) {
                    if (type.equals(mark)) {
                        marked.add(name);
                    }
                    return null;
                }
            };
        }

        @Override
        public MethodVisitor visitMethod(
                int access, String name, String descriptor, String signature, String[] thrown) {
            return new MethodVisitor(Opcodes.ASM9) {
                @Override
                public @Nullable AnnotationVisitor visitParameterAnnotation(int index, String type, boolean visible) {
                    if (type.equals(mark)) {
                        marked.add(keyOf(name + descriptor, index));
                    }
                    return null;
                }
            };
        }
    }
}
