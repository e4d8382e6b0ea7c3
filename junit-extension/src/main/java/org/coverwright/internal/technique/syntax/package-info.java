/**
 * Syntax testing: derives valid sentences from a grammar, mutates them, and keeps the mutants that a recogniser proves
 * to be outside the language.
 */
@NullMarked
package org.coverwright.internal.technique.syntax;

import org.jspecify.annotations.NullMarked;
