package org.coverwright.internal.parameter;

import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.ServiceConfigurationError;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.coverwright.OrderedType;
import org.coverwright.StateTransitions;
import org.coverwright.internal.model.domain.UserTypes;
import org.coverwright.internal.parameter.reflection.InertCode;
import org.coverwright.internal.parameter.reflection.MetaAnnotations;
import org.coverwright.internal.parameter.reflection.ObjectRecipe;
import org.coverwright.internal.parameter.reflection.RecordTypes;
import org.coverwright.internal.parameter.reflection.TypeArguments;

/**
 * Walks the user's types that a method's model is made of, without initialising any, and asks {@link InertCode} about
 * all of their code that a design may run: initialisers, constructors, factories that take text, and records' rules.
 */
final class ModelTypes {
    // Surefire discovers each class twice, and the design asks again.
    private static final ClassValue<Map<Method, Boolean>> VERDICTS = new ClassValue<>() {
        @Override
        protected Map<Method, Boolean> computeValue(Class<?> testClass) {
            return new ConcurrentHashMap<>();
        }
    };

    private final InertCode code = new InertCode();
    private final Set<List<Object>> seen = new HashSet<>();
    private final TypeArguments inherited;

    private ModelTypes(Class<?> testClass) {
        inherited = new TypeArguments(testClass);
    }

    static boolean areInert(Class<?> testClass, Method method) {
        return VERDICTS.get(testClass).computeIfAbsent(method, key -> new ModelTypes(testClass).areInert(key));
    }

    private boolean areInert(Method method) {
        return Stream.of(method.getParameters()).allMatch(this::isInert)
                && MetaAnnotations.find(method, StateTransitions.class).stream()
                        .allMatch(annotation -> code.canConstruct(annotation.machine()));
    }

    private boolean isInert(Parameter parameter) {
        return ValueDeclarations.belongsToAnother(parameter)
                || isInert(
                        parameter.getParameterizedType(),
                        ValueDeclarations.isDeclared(parameter)
                                || BeanValidation.cascades(parameter)
                                || Stream.of(parameter.getAnnotations()).anyMatch(PartScope::owns));
    }

    /** @param declared whether an annotation gives the type values, which may open it into its fields */
    private boolean isInert(Type written, boolean declared) {
        Type type = inherited.resolve(written);
        if (!seen.add(List.of(type, declared))) {
            return true;
        }
        if (type instanceof ParameterizedType generic) {
            return isInert(generic.getRawType(), declared)
                    && Stream.of(generic.getActualTypeArguments()).allMatch(argument -> isInert(argument, true));
        }
        if (type instanceof GenericArrayType array) {
            return isInert(array.getGenericComponentType(), declared);
        }
        if (!(type instanceof Class<?> plain)) {
            return isInert(TypeArguments.raw(type), declared);
        }
        return plain.isArray()
                ? isInert(plain.getComponentType(), declared)
                : hasInertOrder(plain) && (InertCode.isLibrary(plain) || isInertClass(plain, declared));
    }

    private boolean hasInertOrder(Class<?> type) {
        try {
            return type.isPrimitive()
                    || UserTypes.providersFor(type).stream().allMatch(provider -> code.canConstruct(provider.type()));
        } catch (ServiceConfigurationError e) {
            return false; // The design reports it when the method runs.
        }
    }

    private boolean isInertClass(Class<?> type, boolean declared) {
        if (type.isEnum()) {
            return code.canInitialise(type);
        }
        List<Field> fields = ObjectRecipe.fields(type);
        boolean opened = !Modifier.isAbstract(type.getModifiers())
                && (declared || RecordTypes.isRecord(type) || ValueDeclarations.declaresWithin(type));
        return Stream.<Executable>concat(
                                Stream.of(type.getDeclaredMethods()), Stream.of(type.getDeclaredConstructors()))
                        .filter(member -> makesFromText(member) || isRule(member) || (opened && isAccessor(member)))
                        .allMatch(code::canCall)
                && Stream.ofNullable(type.getPermittedSubclasses())
                        .flatMap(Stream::of)
                        .allMatch(subtype -> isInert(subtype, true))
                && (!opened
                        || (code.canConstruct(type)
                                && ObjectRecipe.of(type).stream()
                                        .flatMap(ObjectRecipe::code)
                                        .allMatch(code::canCall)
                                && fields.stream().allMatch(field -> isInert(field.getGenericType(), true))));
    }

    private static boolean makesFromText(Executable member) {
        return member.getParameterCount() == 1
                && CharSequence.class.isAssignableFrom(member.getParameterTypes()[0])
                && (!(member instanceof Method method)
                        || (Modifier.isStatic(method.getModifiers())
                                && method.getReturnType() == method.getDeclaringClass()));
    }

    private static boolean isRule(AnnotatedElement member) {
        return Stream.of(member.getDeclaredAnnotations())
                .map(Annotation::annotationType)
                .anyMatch(type -> type.getPackageName().equals(OrderedType.class.getPackageName()));
    }

    private static boolean isAccessor(Executable member) {
        return member.getParameterCount() == 0
                && RecordTypes.components(member.getDeclaringClass()).stream()
                        .anyMatch(component -> component.name().equals(member.getName()));
    }
}
