/** Reads {@code @Scenarios}, and gives each test its scenario. */
@NullMarked
package org.coverwright.internal.reading.scenario;

import org.jspecify.annotations.NullMarked;

