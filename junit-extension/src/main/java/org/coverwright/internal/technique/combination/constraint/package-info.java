/** Decides which rows of listed values a model's rules allow. */
@NullMarked
package org.coverwright.internal.technique.combination.constraint;

import org.jspecify.annotations.NullMarked;
