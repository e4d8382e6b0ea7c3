/**
 * Small helpers for JUnit's own types: Jupiter's version, its unique ids, the nodes of a test plan, and extension
 * contexts.
 */
@NullMarked
package org.coverwright.internal.junit.platform;

import org.jspecify.annotations.NullMarked;
