package org.coverwright.internal.technique.random;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.coverwright.internal.design.Value;

/**
 * A place in the smallest case so far: a parameter, or a part of any element of a container.
 *
 * @param index that of the parameter whose domain the value has
 * @param rowWith gives the case with another value in this place
 */
record ShrinkTarget(int index, Supplier<Value> current, Function<Value, Optional<List<Value>>> rowWith) {
    Optional<ShrinkAttempt> attempt(Optional<Value> value, Function<Boolean, Optional<ShrinkAttempt>> then) {
        return Optional.of(new ShrinkAttempt(value.filter(Value::valid).flatMap(rowWith), then));
    }
}
