/** Adds probes to classes in the running JVM, and keeps what they record. */
@NullMarked
package org.coverwright.internal.structure.probe;

import org.jspecify.annotations.NullMarked;
