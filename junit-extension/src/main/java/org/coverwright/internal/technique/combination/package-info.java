/**
 * Combinatorial design: covering arrays under constraints, all combinations and base choice. Inside the package a
 * parameter is a column, a value is its index there, and a case is a row of such indexes.
 *
 * <p>This package turns a model into rows and back. Beneath it, {@code array} searches for few rows and {@code
 * constraint} decides which rows are allowed. Neither depends on this package.
 */
@NullMarked
package org.coverwright.internal.technique.combination;

import org.jspecify.annotations.NullMarked;
