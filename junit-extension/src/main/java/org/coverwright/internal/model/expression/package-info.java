/** The expression language of constraints, conditions and guards: parses it into typed terms and evaluates them. */
@NullMarked
package org.coverwright.internal.model.expression;

import org.jspecify.annotations.NullMarked;
