/** Reads {@code @Syntax}, and the grammars that stand for a parameter's values. */
@NullMarked
package org.coverwright.internal.technique.syntax.reader;

import org.jspecify.annotations.NullMarked;
