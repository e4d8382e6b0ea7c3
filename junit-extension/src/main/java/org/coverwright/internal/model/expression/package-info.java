/**
 * The one expression language of constraints, conditions and guards: reading it into typed terms, evaluating those
 * exactly, and finding values that satisfy them.
 */
@NullMarked
package org.coverwright.internal.model.expression;

import org.jspecify.annotations.NullMarked;
