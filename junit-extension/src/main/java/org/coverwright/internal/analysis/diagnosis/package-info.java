/** Chooses the extra runs that confirm which of a failing case's values cause its failure. */
@NullMarked
package org.coverwright.internal.analysis.diagnosis;

import org.jspecify.annotations.NullMarked;
