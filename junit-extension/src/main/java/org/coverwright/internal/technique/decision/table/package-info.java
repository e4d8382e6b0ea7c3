/**
 * Decision tables and cause-effect graphs. A table's columns are cut into segments, which makes each rule a box; gaps,
 * conflicts and cases are all found by one search for a point inside one box and outside others.
 */
@NullMarked
package org.coverwright.internal.technique.decision.table;

import org.jspecify.annotations.NullMarked;
