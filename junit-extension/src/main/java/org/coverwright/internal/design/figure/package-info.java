/** Pictures of a model as plain data, so that reports can draw them and yet know no technique. */
@NullMarked
package org.coverwright.internal.design.figure;

import org.jspecify.annotations.NullMarked;
