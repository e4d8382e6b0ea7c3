/** Measures the structure of code while it runs: finds classes' sources, analyses them once, and adds probes. */
@NullMarked
package org.coverwright.internal.structure;

import org.jspecify.annotations.NullMarked;
