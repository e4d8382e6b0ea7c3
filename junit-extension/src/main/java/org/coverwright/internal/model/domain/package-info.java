/**
 * What a parameter can be: its type, its literals, exact sets of its values and the notation that writes them. Ordered
 * types lie on one exact number line, so that ranges, edges and solving are written once for all of them.
 */
@NullMarked
package org.coverwright.internal.model.domain;

import org.jspecify.annotations.NullMarked;
