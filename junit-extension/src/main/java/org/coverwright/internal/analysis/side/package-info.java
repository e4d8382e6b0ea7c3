/** Side measures: how far a method's cases reach by criteria that did not choose them. */
@NullMarked
package org.coverwright.internal.analysis.side;

import org.jspecify.annotations.NullMarked;
