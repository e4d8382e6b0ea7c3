/**
 * Combinatorial design: covering arrays under constraints, all combinations and base choice. Inside the package a
 * parameter is a column, a value is its index there, and a case is a row of such indexes.
 */
@NullMarked
package org.coverwright.internal.technique.combination;

import org.jspecify.annotations.NullMarked;
