/** Scenario testing: makes a state model of a use case, and takes a walk through it for each flow. */
@NullMarked
package org.coverwright.internal.technique.scenario;

import org.jspecify.annotations.NullMarked;
