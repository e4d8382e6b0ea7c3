package org.coverwright.internal.structure.result;

import java.util.List;
import java.util.Map;
import org.coverwright.internal.structure.model.StructuralMeasure;

/**
 * What one case covered by itself.
 *
 * @param covered the number of items of each measure that it has any of; MC/DC takes two cases and is not among them
 * @param lines of the statements that it reached
 * @param added the number of its items that no case before it has. All cases that add none can be dropped together.
 */
public record CaseCoverage(
        String id, String name, Map<StructuralMeasure, Integer> covered, List<Integer> lines, int added) {}
