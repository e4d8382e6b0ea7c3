/** Reads the annotations that declare values, ours and Bean Validation's, into domains. */
@NullMarked
package org.coverwright.internal.parameter.source;

import org.jspecify.annotations.NullMarked;
