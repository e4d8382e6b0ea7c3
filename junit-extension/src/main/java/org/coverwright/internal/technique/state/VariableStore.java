package org.coverwright.internal.technique.state;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.internal.model.expression.Term;
import org.jspecify.annotations.Nullable;

/** Reads the one object that holds all of a state model's variables. */
public interface VariableStore {
    /** For a model without variables. */
    VariableStore NONE = variables -> Map.of();

    /** The variables by name, in order. */
    Map<String, @Nullable Object> byName(Object variables);

    /** The part of the variables that guards depend on. Variables whose parts are equal allow the same walks. */
    default Object decisive(Object variables) {
        return variables;
    }

    /** Whether walks may come to these values. A constraint limits what is tested, and makes no event invalid. */
    default boolean allows(Object variables) {
        return true;
    }

    /** A diagram's variables, as the parameters that its terms begin with. */
    default List<ModelParameter> parameters() {
        return List.of();
    }

    /** A diagram's constraints, as terms. */
    default List<Term> conditions() {
        return List.of();
    }

    /** The variables as text, such as {@code tries=2, locked=false}. */
    default String describe(Object variables) {
        return byName(variables).entrySet().stream()
                .map(entry ->
                        entry.getKey() + "=" + ValueLabels.of(entry.getValue()).orElse("?"))
                .collect(Collectors.joining(", "));
    }
}
