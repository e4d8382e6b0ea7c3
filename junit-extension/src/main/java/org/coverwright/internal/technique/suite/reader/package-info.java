/** Reads the annotations that make a suite last, and finds and writes a lock's file. */
@NullMarked
package org.coverwright.internal.technique.suite.reader;

import org.jspecify.annotations.NullMarked;
