package org.coverwright.internal.technique.decision.table;

import java.util.List;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.ValueType;

/**
 * A value that a table predicts.
 *
 * @param type of one rule's value, also where the hit policy collects several
 * @param priorities its values, the highest priority first; empty if they have no such order
 */
public record OutputColumn(String name, ValueType type, boolean nullable, List<Value> priorities) {}
