/** Reads the model files and seed rows of Microsoft's PICT, with the meaning that PICT gives them by default. */
@NullMarked
package org.coverwright.internal.technique.combination.pict;

import org.jspecify.annotations.NullMarked;
