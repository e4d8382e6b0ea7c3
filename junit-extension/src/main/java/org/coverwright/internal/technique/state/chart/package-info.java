/** State charts as they are drawn, with nesting, choices and expressions, and their flattening into a state model. */
@NullMarked
package org.coverwright.internal.technique.state.chart;

import org.jspecify.annotations.NullMarked;
