/** Searches a model's inputs for those that cover given code, guided by what that code compares. */
@NullMarked
package org.coverwright.internal.technique.search;

import org.jspecify.annotations.NullMarked;
