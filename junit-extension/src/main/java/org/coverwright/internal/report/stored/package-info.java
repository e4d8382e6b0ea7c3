/**
 * The stored form of results, in format 1. Users keep report parts, so every key and word here is fixed: none comes from
 * the name of a class, a constant or a component. A key that is added must be optional to the reader.
 */
@NullMarked
package org.coverwright.internal.report.stored;

import org.jspecify.annotations.NullMarked;
