/**
 * State transition testing: unfolds a flat state model with its variables, names what can be covered in it, and plans
 * the walks that cover that.
 */
@NullMarked
package org.coverwright.internal.technique.state;

import org.jspecify.annotations.NullMarked;
