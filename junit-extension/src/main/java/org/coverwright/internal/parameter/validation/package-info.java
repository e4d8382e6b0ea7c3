/**
 * What Bean Validation's constraints mean: how they are composed, which of them a choice of groups selects, and whether a
 * value keeps them. Annotations are known by their names, so that Bean Validation need not be on the class path.
 */
@NullMarked
package org.coverwright.internal.parameter.validation;

import org.jspecify.annotations.NullMarked;
