package org.coverwright.internal.technique.partition;

import org.jspecify.annotations.Nullable;

/** A value that often breaks code, with the name that cases show for it. */
record GuessedValue(String name, @Nullable Object instance) {}
