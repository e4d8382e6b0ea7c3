/** Binds decision tables and cause-effect graphs to the methods that they annotate. */
@NullMarked
package org.coverwright.internal.technique.decision.reader;

import org.jspecify.annotations.NullMarked;
