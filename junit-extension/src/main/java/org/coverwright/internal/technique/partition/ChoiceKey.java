package org.coverwright.internal.technique.partition;

import org.coverwright.internal.design.Value;
import org.jspecify.annotations.Nullable;

/** The key by which a picture finds the coverage item of a class or a single value, however the item is worded. */
record ChoiceKey(int parameter, @Nullable String className, String valueKey) {
    static ChoiceKey ofValue(int parameter, Value value) {
        return new ChoiceKey(parameter, null, value.key());
    }

    static ChoiceKey ofClass(int parameter, Value representative) {
        return new ChoiceKey(parameter, representative.partition(), representative.key());
    }
}
