package org.coverwright.internal.parameter.reflection;

import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Parameter;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.platform.commons.support.ReflectionSupport;

/** The types that are no more than their components: records, and Kotlin's data classes and objects. */
public final class RecordTypes {

    /** @param element has the annotations that were written on it */
    public record Component(String name, Class<?> type, Type genericType, AnnotatedElement element) {
        public @Nullable Object valueIn(Object record) {
            if ((element instanceof DataProperty property ? property.field() : element) instanceof Field field) {
                return ReflectionSupport.tryToReadFieldValue(field, record).getOrThrow(IllegalStateException::new);
            }
            return ReflectionSupport.invokeMethod(((RecordComponent) element).getAccessor(), record);
        }
    }

    private static final ClassValue<Optional<List<Component>>> COMPONENTS = new ClassValue<>() {
        @Override
        protected Optional<List<Component>> computeValue(Class<?> type) {
            if (KotlinConstructs.isObject(type)) {
                return Optional.of(List.of());
            }
            return KotlinConstructs.dataConstructor(type)
                    .flatMap(RecordTypes::properties)
                    .or(() -> Optional.ofNullable(type.getRecordComponents())
                            .map(parts -> Stream.of(parts)
                                    .map(part ->
                                            new Component(part.getName(), part.getType(), part.getGenericType(), part))
                                    .toList()));
        }
    };

    private RecordTypes() {}

    public static boolean isRecord(Class<?> type) {
        return COMPONENTS.get(type).isPresent();
    }

    /** The type's components in its constructor's order. None for a type that is no record. */
    public static List<Component> components(Class<?> type) {
        return COMPONENTS.get(type).orElse(List.of());
    }

    private static Optional<List<Component>> properties(Constructor<?> primary) {
        List<String> names = ParameterNames.of(primary).orElse(List.of());
        var components = new ArrayList<Component>();
        for (int i = 0; i < names.size(); i++) {
            Parameter parameter = annotated(primary, i);
            for (Field field : primary.getDeclaringClass().getDeclaredFields()) {
                if (field.getName().equals(names.get(i))) {
                    components.add(new Component(
                            field.getName(),
                            field.getType(),
                            field.getGenericType(),
                            new DataProperty(parameter, field)));
                }
            }
        }
        return components.size() == primary.getParameterCount()
                ? Optional.of(List.copyOf(components))
                : Optional.empty();
    }

    /** Where a data class holds a value class, its annotations are on a twin of the constructor that takes a marker too. */
    private static Parameter annotated(Constructor<?> primary, int index) {
        List<Class<?>> types = List.of(primary.getParameterTypes());
        return Stream.of(primary.getDeclaringClass().getDeclaredConstructors())
                .filter(twin -> twin.isSynthetic() && twin.getParameterCount() == types.size() + 1)
                .filter(twin -> List.of(twin.getParameterTypes())
                        .subList(0, types.size())
                        .equals(types))
                .map(twin -> twin.getParameters()[index])
                .filter(parameter -> parameter.getAnnotations().length > 0)
                .findFirst()
                .orElse(primary.getParameters()[index]);
    }
}
