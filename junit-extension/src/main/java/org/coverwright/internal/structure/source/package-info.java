/**
 * Reads Java source with the JDK's compiler. A call to a marker method is put at every statement, switch arm and
 * condition outcome, and the result is compiled in memory. That code never runs: its control flow shows on which edges
 * of the real bytecode each piece of source lies.
 */
@NullMarked
package org.coverwright.internal.structure.source;

import org.jspecify.annotations.NullMarked;
