/** The small tools that the searches of several techniques share. They know nothing of models or cases. */
@NullMarked
package org.coverwright.internal.util;

import org.jspecify.annotations.NullMarked;
