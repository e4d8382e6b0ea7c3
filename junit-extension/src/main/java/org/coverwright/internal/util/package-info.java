/** Small tools that several packages share. They know nothing of models or cases. */
@NullMarked
package org.coverwright.internal.util;

import org.jspecify.annotations.NullMarked;
