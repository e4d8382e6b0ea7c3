/** Side measures: how much a method's cases cover of criteria that they were not designed for. */
@NullMarked
package org.coverwright.internal.analysis.side;

import org.jspecify.annotations.NullMarked;
