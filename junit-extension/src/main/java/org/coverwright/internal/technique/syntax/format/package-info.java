/** Reads ABNF, BNF, EBNF and Java's regular expressions into one model of a grammar. */
@NullMarked
package org.coverwright.internal.technique.syntax.format;

import org.jspecify.annotations.NullMarked;
