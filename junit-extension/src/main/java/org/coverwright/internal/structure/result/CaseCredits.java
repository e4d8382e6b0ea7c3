package org.coverwright.internal.structure.result;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import org.coverwright.internal.structure.model.CodeItem;
import org.coverwright.internal.structure.model.StructuralMeasure;

/** Credits each case with its share of a class's coverage: the items that it covered and added, and the pairs that it closed. */
public final class CaseCredits {
    private final ClassCoverage coverage;
    private final ClassResult result;
    // The positions among the coverage's items, for the flags that were set.
    private final Map<Integer, List<Integer>> itemsByFlag = new HashMap<>();

    public CaseCredits(ClassCoverage coverage) {
        this.coverage = coverage;
        result = coverage.result();
        List<CodeItem> items = coverage.items();
        for (int i = 0; i < items.size(); i++) {
            for (int flag : items.get(i).flags()) {
                if (coverage.isSet(flag)) {
                    itemsByFlag
                            .computeIfAbsent(flag, unused -> new ArrayList<>())
                            .add(i);
                }
            }
        }
    }

    /** The case that closed a pair: the later of the first two to have its halves. Empty unless two cases show it. */
    public Optional<CaseFlags> closerOf(ConditionIndependence condition) {
        int outside = result.cases().size();
        int later = condition.pair().stream()
                .mapToInt(side -> side.evaluation().flags().stream()
                        .mapToInt(coverage::firstCaseOf)
                        .min()
                        .orElse(outside))
                .max()
                .orElse(outside);
        return later < outside ? Optional.of(result.cases().get(later)) : Optional.empty();
    }

    /** What each case covered, in order of test class, method and index, whatever order the cases ran in. */
    public List<CaseCoverage> cases() {
        var seen = new BitSet();
        var earlier = new HashMap<List<Integer>, CaseCoverage>();
        var cases = new ArrayList<CaseCoverage>();
        for (CaseFlags each : result.cases()) {
            CaseCoverage same = earlier.get(each.flags());
            cases.add(
                    same == null
                            ? cover(each, seen)
                            : new CaseCoverage(each.id(), each.name(), same.covered(), same.lines(), 0));
            earlier.putIfAbsent(each.flags(), cases.get(cases.size() - 1));
        }
        return cases;
    }

    /** What code outside any case covered. Its added items are the items that no case covered. */
    public CaseCoverage unattributed() {
        var seen = new BitSet();
        itemsByFlag.forEach((flag, positions) -> {
            if (coverage.firstCaseOf(flag) < result.cases().size()) {
                positions.forEach(seen::set);
            }
        });
        return cover(new CaseFlags("", ClassCoverage.UNATTRIBUTED, "", "", false, result.unattributed()), seen);
    }

    private CaseCoverage cover(CaseFlags each, BitSet seen) {
        var own = new BitSet();
        each.flags().forEach(flag -> itemsByFlag.getOrDefault(flag, List.of()).forEach(own::set));
        var covered = new EnumMap<StructuralMeasure, Integer>(StructuralMeasure.class);
        var lines = new TreeSet<Integer>();
        own.stream().mapToObj(coverage.items()::get).forEach(item -> {
            ClassCoverage.measuresOf(item).forEach(measure -> covered.merge(measure, 1, Integer::sum));
            if (item.measure() == StructuralMeasure.STATEMENTS || item.measure() == StructuralMeasure.LINES) {
                lines.add(item.line());
            }
        });
        own.andNot(seen);
        seen.or(own);
        return new CaseCoverage(each.id(), each.name(), covered, List.copyOf(lines), own.cardinality());
    }
}
