/** The edges of a condition, and the cases that break a rule: what every technique that tests a rule aims at. */
@NullMarked
package org.coverwright.internal.model.edge;

import org.jspecify.annotations.NullMarked;
