package org.coverwright.internal.technique.partition;

import org.jspecify.annotations.Nullable;

/** A value that often breaks code, and what it is known as. */
record GuessedValue(String name, @Nullable Object instance) {}
