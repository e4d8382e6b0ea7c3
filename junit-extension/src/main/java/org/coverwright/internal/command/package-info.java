/** The jar's command line. It runs with nothing else on the class path, and so must not load JUnit. */
@NullMarked
package org.coverwright.internal.command;

import org.jspecify.annotations.NullMarked;
