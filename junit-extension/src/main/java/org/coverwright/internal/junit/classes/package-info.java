/**
 * Follows test classes through a run: the cases of a class with a technique, and the classes that enclose each test.
 */
@NullMarked
package org.coverwright.internal.junit.classes;

import org.jspecify.annotations.NullMarked;
