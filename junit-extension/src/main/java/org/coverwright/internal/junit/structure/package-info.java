/** Structural coverage under JUnit: which classes are measured while, and which case each thread is running. */
@NullMarked
package org.coverwright.internal.junit.structure;

import org.jspecify.annotations.NullMarked;
