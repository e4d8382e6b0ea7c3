package org.coverwright.internal.structure.result;

import java.util.List;
import java.util.Map;
import org.coverwright.internal.structure.model.StructuralMeasure;

/**
 * What one case covered by itself.
 *
 * @param covered the number of covered items by measure, without zeros; MC/DC needs two cases, and is left out
 * @param lines the lines of the statements that the case reached
 * @param added how many of its items no earlier case covers. All cases that add none can be dropped together.
 */
public record CaseCoverage(
        String id, String name, Map<StructuralMeasure, Integer> covered, List<Integer> lines, int added) {}
