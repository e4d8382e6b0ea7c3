/**
 * The test engine. It has Jupiter discover and run everything under Jupiter's own ids, and shows the launcher Jupiter's
 * own descriptors. Only a method with a technique is replaced, by one whose cases are tests from the start.
 */
@NullMarked
package org.coverwright.internal.engine;

import org.jspecify.annotations.NullMarked;
