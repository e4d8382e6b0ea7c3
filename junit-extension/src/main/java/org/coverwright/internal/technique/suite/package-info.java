/** Makes a suite that lasts of any technique's design: rows kept in a lock, known failures, and an order by cost. */
@NullMarked
package org.coverwright.internal.technique.suite;

import org.jspecify.annotations.NullMarked;
