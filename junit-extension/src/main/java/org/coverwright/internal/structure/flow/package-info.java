/** The control flow of a method's bytecode, and the matching of one compilation of a method with another. */
@NullMarked
package org.coverwright.internal.structure.flow;

import org.jspecify.annotations.NullMarked;
