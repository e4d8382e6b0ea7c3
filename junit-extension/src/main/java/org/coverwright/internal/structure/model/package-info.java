/** What can be covered in a class's code, as plain data that the measuring and the reports share. */
@NullMarked
package org.coverwright.internal.structure.model;

import org.jspecify.annotations.NullMarked;
