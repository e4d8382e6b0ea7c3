/** Reads {@code @Scenarios}, and gives each test its scenario. */
@NullMarked
package org.coverwright.internal.technique.scenario.reader;

import org.jspecify.annotations.NullMarked;
