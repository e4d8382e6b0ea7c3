/**
 * Checks a decision table and designs its cases. Each column is cut into segments, which makes each rule a box. Gaps,
 * conflicts and cases are then all found by one search, for an input inside one box and outside others.
 */
@NullMarked
package org.coverwright.internal.technique.decision.table;

import org.jspecify.annotations.NullMarked;
