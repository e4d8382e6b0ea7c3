package org.coverwright.internal.parameter.reflection;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Creates an object by one of its constructors.
 *
 * @param properties the property that each of the constructor's parameters stands for
 */
record ConstructorCreator(Constructor<?> constructor, List<String> properties) implements ObjectCreator {

    /** For a record, or for one of Kotlin's data classes or objects. */
    static ObjectCreator canonical(Class<?> type) {
        List<RecordTypes.Component> components = RecordTypes.components(type);
        try {
            Constructor<?> canonical = type.getDeclaredConstructor(
                    components.stream().map(RecordTypes.Component::type).toArray(Class<?>[]::new));
            return new ConstructorCreator(
                    canonical,
                    components.stream().map(RecordTypes.Component::name).toList());
        } catch (NoSuchMethodException e) {
            throw new IllegalStateException(type.getName() + " has no canonical constructor", e);
        }
    }

    /** The constructors whose parameters all stand for fields: the most visible first, and of those the shortest. */
    static Stream<ObjectCreator> all(Class<?> type) {
        List<Field> fields = ObjectRecipe.fields(type);
        return Stream.of(type.getDeclaredConstructors())
                .filter(each -> !each.isSynthetic() && each.trySetAccessible())
                .sorted(Comparator.comparing((Constructor<?> each) -> !Modifier.isPublic(each.getModifiers()))
                        .thenComparing(Constructor::getParameterCount)
                        .thenComparing(Constructor::toString))
                .flatMap(each ->
                        propertiesOf(each, fields)
                                .<ObjectCreator>map(names -> new ConstructorCreator(each, names))
                                .stream());
    }

    /** By the parameters' names; or else by their types, as all fields, the final ones or the annotated ones in order. */
    private static Optional<List<String>> propertiesOf(Constructor<?> constructor, List<Field> fields) {
        Class<?>[] types = constructor.getParameterTypes();
        List<Field> named = types.length == 0
                ? List.of()
                : ParameterNames.of(constructor).orElse(List.of()).stream()
                        .flatMap(name -> fields.stream()
                                .filter(field -> field.getName().equals(name))
                                .limit(1))
                        .toList();
        return Stream.of(
                        named,
                        fields,
                        fields.stream()
                                .filter(field -> Modifier.isFinal(field.getModifiers()))
                                .toList(),
                        fields.stream()
                                .filter(field -> field.getAnnotations().length > 0)
                                .toList())
                .filter(each -> each.size() == types.length
                        && IntStream.range(0, types.length)
                                .allMatch(i ->
                                        types[i].isAssignableFrom(each.get(i).getType())))
                .findFirst()
                .map(each -> each.stream().map(Field::getName).toList());
    }

    @Override
    public Stream<Executable> code() {
        return Stream.of(constructor);
    }

    @Override
    public Object create(Map<String, @Nullable Object> given, Function<String, @Nullable Object> ordinary)
            throws ReflectiveOperationException {
        Optional<Object> singleton =
                properties.isEmpty() ? KotlinConstructs.instanceOf(constructor.getDeclaringClass()) : Optional.empty();
        if (singleton.isPresent()) {
            return singleton.get();
        }
        @Nullable
        Object[] values = properties.stream()
                .map(name -> given.containsKey(name) ? given.get(name) : ordinary.apply(name))
                .toArray();
        var arguments = new ArrayList<@Nullable Object>(Arrays.asList(KotlinValueClasses.toJvm(constructor, values)));
        Optional<Constructor<?>> withDefaults =
                given.keySet().containsAll(properties) ? Optional.empty() : kotlinDefaults();
        if (withDefaults.isPresent()) {
            // A set bit asks for that parameter's default. Where there is none, the ordinary value stays.
            int[] masks = new int[maskCount()];
            for (int i = 0; i < properties.size(); i++) {
                masks[i / Integer.SIZE] |= given.containsKey(properties.get(i)) ? 0 : 1 << (i % Integer.SIZE);
            }
            IntStream.of(masks).forEach(arguments::add);
            arguments.add(null);
        }
        Constructor<?> called = withDefaults.orElse(constructor);
        called.setAccessible(true);
        return called.newInstance(arguments.toArray());
    }

    /** Kotlin compiles default arguments to a twin of the constructor that also takes bit masks and a marker. */
    private Optional<Constructor<?>> kotlinDefaults() {
        var leading = new ArrayList<Class<?>>(List.of(constructor.getParameterTypes()));
        leading.addAll(Collections.nCopies(maskCount(), int.class));
        return Stream.<Constructor<?>>of(constructor.getDeclaringClass().getDeclaredConstructors())
                .filter(twin -> twin.isSynthetic() && twin.getParameterCount() == leading.size() + 1)
                .filter(twin -> List.of(twin.getParameterTypes())
                        .subList(0, leading.size())
                        .equals(leading))
                .findFirst();
    }

    private int maskCount() {
        return (properties.size() + Integer.SIZE - 1) / Integer.SIZE;
    }
}
