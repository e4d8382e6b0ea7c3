package org.coverwright.internal.technique.state;

import java.util.Map;
import java.util.stream.Collectors;
import org.coverwright.internal.model.domain.ValueLabels;
import org.jspecify.annotations.Nullable;

/** What a model knows about the one value that holds its variables. */
public interface VariableStore {
    /** For a model without variables. */
    VariableStore NONE = variables -> Map.of();

    /** The variables by name, in order. */
    Map<String, @Nullable Object> byName(Object variables);

    /** The part that guards depend on. Values with equal parts allow the same walks. */
    default Object decisive(Object variables) {
        return variables;
    }

    /** Whether walks may come to these values. A constraint limits what is tested, and makes no event invalid. */
    default boolean allows(Object variables) {
        return true;
    }

    /** {@code tries=2, locked=false}. */
    default String describe(Object variables) {
        return byName(variables).entrySet().stream()
                .map(entry ->
                        entry.getKey() + "=" + ValueLabels.of(entry.getValue()).orElse("?"))
                .collect(Collectors.joining(", "));
    }
}
