/** What reflection and class files tell about the user's types, Kotlin's included. */
@NullMarked
package org.coverwright.internal.parameter.reflection;

import org.jspecify.annotations.NullMarked;
