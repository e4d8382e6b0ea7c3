package org.coverwright.internal.parameter.reflection;

import java.lang.reflect.Executable;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The first step of an {@link ObjectRecipe}: a constructor or a builder. */
interface ObjectCreator {

    /** The names of the properties that it takes. */
    List<String> properties();

    /** The user's code that it runs. */
    Stream<Executable> code();

    /** See {@link ObjectRecipe#make}. */
    Object create(Map<String, @Nullable Object> given, Function<String, @Nullable Object> ordinary)
            throws ReflectiveOperationException;
}
