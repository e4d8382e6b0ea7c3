package org.coverwright.internal.technique.random;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.coverwright.internal.design.Value;

/**
 * A simpler case to try, with a function that gives the next attempt once it is known whether this one fails.
 *
 * @param row empty where there turned out to be no such case
 */
record ShrinkAttempt(Optional<List<Value>> row, Function<Boolean, Optional<ShrinkAttempt>> then) {}
