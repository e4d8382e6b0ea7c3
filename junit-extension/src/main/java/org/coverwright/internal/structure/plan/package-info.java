/** Works out what can be covered in a class, and which probes on which edges of its bytecode show it. */
@NullMarked
package org.coverwright.internal.structure.plan;

import org.jspecify.annotations.NullMarked;
