/** Where a technique meets a test method: the model that its reader is given, and the way of its cases to the arguments. */
@NullMarked
package org.coverwright.internal.parameter.method;

import org.jspecify.annotations.NullMarked;
