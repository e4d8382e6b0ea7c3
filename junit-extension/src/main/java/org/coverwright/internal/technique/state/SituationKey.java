package org.coverwright.internal.technique.state;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A state together with values of the variables, as the key of a table. */
record SituationKey(int state, Object variables) {
    // A list's default hash code is the same for too many lists of small numbers.
    @Override
    public int hashCode() {
        int hash = state;
        for (Object part : variables instanceof List<?> parts ? parts : List.of(variables)) {
            hash = Integer.rotateLeft(hash * 0x9E3779B1, Short.SIZE) + Objects.hashCode(part);
        }
        return hash;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SituationKey key && state == key.state && variables.equals(key.variables);
    }
}
