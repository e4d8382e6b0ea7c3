/** Reads and checks the {@code coverwright.*} configuration parameters. */
@NullMarked
package org.coverwright.internal.junit.settings;

import org.jspecify.annotations.NullMarked;
