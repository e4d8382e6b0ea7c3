/** Builds covering arrays, and searches for smaller ones. */
@NullMarked
package org.coverwright.internal.technique.combination.array;

import org.jspecify.annotations.NullMarked;
