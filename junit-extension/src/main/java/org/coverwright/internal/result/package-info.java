/**
 * Tallies the items that a method's cases exercised, diagnoses their failures, and merges the results of forks and
 * shards. This package knows no technique.
 */
@NullMarked
package org.coverwright.internal.result;

import org.jspecify.annotations.NullMarked;
