package org.coverwright.internal.parameter;

import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.coverwright.ValuesFrom;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.parameter.MethodSignature.Declaration;
import org.coverwright.internal.parameter.reflection.ParameterNames;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.commons.support.HierarchyTraversalMode;
import org.junit.platform.commons.support.ReflectionSupport;

/**
 * Finds what JUnit fills in a {@code @ParameterizedClass}: its {@code @Parameter} fields if it has any, and otherwise
 * its constructor's parameters.
 */
public final class ClassParameters {
    // The annotation is found by name, because it is newer than the JUnit that Coverwright is compiled against.
    private static final String PARAMETER = "org.junit.jupiter.params.Parameter";

    private ClassParameters() {}

    /** The class's parameters or fields, in the order of the arguments that JUnit takes for them. */
    static List<Declaration> of(Class<?> testClass) {
        List<Field> fields = testClass.isRecord()
                ? List.of()
                : ReflectionSupport.findFields(
                        testClass, field -> markOn(field).isPresent(), HierarchyTraversalMode.TOP_DOWN);
        return fields.isEmpty() ? ofConstructor(testClass) : ofFields(fields);
    }

    /**
     * Whether the element is a {@code @Parameter} field. Only an argument source can fill one, whatever else annotates
     * it.
     */
    public static boolean isParameterField(AnnotatedElement element) {
        return element instanceof Field field && markOn(field).isPresent();
    }

    private static List<Declaration> ofFields(List<Field> fields) {
        List<Field> ordered = fields.stream()
                .sorted(Comparator.comparingInt(ClassParameters::indexOf))
                .toList();
        var declarations = new ArrayList<Declaration>();
        for (Field field : ordered) {
            // JUnit lets a lone field leave its index out, which reads as -1.
            if (indexOf(field) != declarations.size() && !(ordered.size() == 1 && indexOf(field) < 0)) {
                throw ModelLocation.ofParameter(field.getName())
                        .error(
                                "the @Parameter fields are not numbered in turn",
                                "Number them from @Parameter(0) to @Parameter(" + (ordered.size() - 1) + ").");
            }
            declarations.add(new Declaration(
                    Optional.of(field.getName()),
                    field.getType(),
                    field.getGenericType(),
                    field,
                    field.getDeclaringClass()));
        }
        return declarations;
    }

    private static Optional<Annotation> markOn(Field field) {
        return Stream.of(field.getDeclaredAnnotations())
                .flatMap(annotation -> Stream.concat(
                        Stream.of(annotation),
                        Stream.of(annotation.annotationType().getDeclaredAnnotations())))
                .filter(annotation -> annotation.annotationType().getName().equals(PARAMETER))
                .findFirst();
    }

    private static int indexOf(Field field) {
        Annotation mark = markOn(field).orElseThrow();
        return (Integer) ReflectionSupport.invokeMethod(
                ReflectionSupport.findMethod(mark.annotationType(), "value").orElseThrow(), mark);
    }

    private static List<Declaration> ofConstructor(Class<?> testClass) {
        // JUnit has already refused a class with several constructors.
        Constructor<?> constructor = Stream.of(testClass.getDeclaredConstructors())
                .filter(each -> !each.isSynthetic())
                .findFirst()
                .orElseThrow();
        Parameter[] parameters = constructor.getParameters();
        // An inner class's first parameter is the enclosing instance, which the generic signature leaves out.
        int first = testClass.isMemberClass() && !Modifier.isStatic(testClass.getModifiers()) ? 1 : 0;
        Type[] generic = constructor.getGenericParameterTypes();
        Optional<List<String>> names = ParameterNames.of(constructor, first);
        RecordComponent[] components = testClass.getRecordComponents();
        var declarations = new ArrayList<Declaration>();
        for (int i = first; i < parameters.length; i++) {
            int position = i - first;
            Type genericType = generic[i - parameters.length + generic.length];
            requireTypeArguments(parameters[i], genericType);
            // A record's annotations do not reach a canonical constructor that is written out.
            boolean onComponent = components != null
                    && parameters[i].getAnnotations().length == 0
                    && components[i].getAnnotations().length > 0;
            declarations.add(new Declaration(
                    components == null ? names.map(all -> all.get(position)) : Optional.of(components[i].getName()),
                    parameters[i].getType(),
                    genericType,
                    components != null && onComponent ? components[i] : parameters[i],
                    testClass));
        }
        return declarations;
    }

    /** Reflection may drop the type arguments of an inner class's constructor, and with them any annotations on those. */
    private static void requireTypeArguments(Parameter parameter, Type declared) {
        if (!declared.equals(parameter.getParameterizedType())
                && declared instanceof ParameterizedType
                && !AnnotationSupport.isAnnotated(parameter, ValuesFrom.class)
                && !ValueDeclarations.belongsToAnother(parameter)) {
            throw new ModelLocation(parameter
                            .getDeclaringExecutable()
                            .getDeclaringClass()
                            .getSimpleName())
                    .error(
                            "the constructor of an inner class does not show the type arguments of "
                                    + declared.getTypeName(),
                            "Compile the tests with -parameters, or use @Parameter fields.");
        }
    }
}
