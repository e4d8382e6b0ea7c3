/**
 * The techniques that pick values from each parameter's domain: equivalence partitioning, boundary value analysis and
 * error guessing. Each says which choices matter, and {@code ChoiceCovering} puts them into cases.
 */
@NullMarked
package org.coverwright.internal.technique.partition;

import org.jspecify.annotations.NullMarked;
