/** Cause-effect graphs: cases in which each cause and each link decides an effect, found by path sensitisation. */
@NullMarked
package org.coverwright.internal.technique.decision.graph;

import org.jspecify.annotations.NullMarked;
