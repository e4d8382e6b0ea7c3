package org.coverwright.internal.technique.random;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The model's parameters that make up one element of a container, or one key or value of a map.
 *
 * @param path the element's own, such as {@code lines[first]}
 * @param parts the parameters' indexes. A container within the element is among them, and its own elements' parts are not.
 */
public record ElementLayout(String path, List<Integer> parts, ElementMaker maker) {

    /** Puts an element together. */
    @FunctionalInterface
    public interface ElementMaker {
        /**
         * @param instances one for each of the parts
         * @throws ReflectiveOperationException if the element's own code refuses them
         */
        @Nullable
        Object make(List<@Nullable Object> instances) throws ReflectiveOperationException;
    }
}
