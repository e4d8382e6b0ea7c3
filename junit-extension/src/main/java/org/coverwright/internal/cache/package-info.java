/** Keeps costly results between runs, until their input or the code that made them changes. */
@NullMarked
package org.coverwright.internal.cache;

import org.jspecify.annotations.NullMarked;
