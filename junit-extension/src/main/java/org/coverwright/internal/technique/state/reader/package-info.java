/** Reads {@code @StateTransitions}, and gives each test its walk in the test's own types. */
@NullMarked
package org.coverwright.internal.technique.state.reader;

import org.jspecify.annotations.NullMarked;
