package org.coverwright.internal.parameter.validation;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The place of a value, as Hibernate Validator's {@code Path.toString()} writes it.
 *
 * @param ofValue the path of a constraint on the value, such as {@code lines[0].<list element>}
 * @param ofObject the path that the value's properties and its class's constraints go on from, such as {@code lines[0]}
 */
public record PropertyPath(String ofValue, String ofObject) {

    public static PropertyPath ofParameter(String name) {
        return new PropertyPath(name, "");
    }

    public PropertyPath property(String name) {
        String path = joined(ofObject, "." + name);
        return new PropertyPath(path, path);
    }

    /** @param below empty, or what a validator has added, such as {@code .to} */
    public static String joined(String path, String below) {
        return path.isEmpty() && below.startsWith(".") ? below.substring(1) : path + below;
    }

    /** An {@code Optional}'s value adds no node. */
    public PropertyPath present() {
        return new PropertyPath(ofValue, ofValue);
    }

    /** A constraint on elements is found by the container's declared type, and {@code @Valid} by its actual one. */
    public PropertyPath element(Class<?> declared, Object container, int index) {
        String indexed = ofValue + "[" + index + "]";
        String own = List.class.isAssignableFrom(declared)
                ? indexed + ".<list element>"
                : (declared.isArray() ? indexed : ofValue + "[]") + ".<iterable element>";
        return new PropertyPath(own, container instanceof List || declared.isArray() ? indexed : ofValue + "[]");
    }

    /** The place of a {@link Map}'s key, or of the value that it has. */
    public PropertyPath entry(@Nullable Object key, boolean ofKey) {
        String entry = ofValue + (ofKey ? "<K>[" : "[") + (key == null ? "" : key) + "]";
        return new PropertyPath(entry + (ofKey ? ".<map key>" : ".<map value>"), entry);
    }
}
