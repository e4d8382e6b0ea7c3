/** A Spring MVC endpoint and its request classes, which know nothing of Coverwright. */
@NullMarked
package org.coverwright.examples.orders;

import org.jspecify.annotations.NullMarked;
