package org.coverwright.internal.structure.result;

import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import org.coverwright.internal.structure.model.ClassStructure;
import org.coverwright.internal.structure.model.CodeItem;
import org.coverwright.internal.structure.model.CodeTarget;
import org.coverwright.internal.structure.model.ProbedMember;
import org.coverwright.internal.structure.model.StructuralMeasure;

/** States a class's items, up to masking MC/DC, in terms of the flags that a search must get set. */
public final class CodeTargets {
    /** The measures that a search aims at, the strongest first. */
    private static final List<StructuralMeasure> MEASURES = List.of(
            StructuralMeasure.MCDC,
            StructuralMeasure.DECISIONS,
            StructuralMeasure.CONDITIONS,
            StructuralMeasure.BRANCHES,
            StructuralMeasure.STATEMENTS,
            StructuralMeasure.LINES);

    private final int offset;

    private CodeTargets(int offset) {
        this.offset = offset;
    }

    /** @param offset is added to each flag, to keep the flags of several classes apart */
    public static List<CodeTarget> of(ClassCoverage coverage, int offset) {
        var targets = new CodeTargets(offset);
        ClassStructure structure = coverage.result().structure();
        return Stream.concat(
                        coverage.independence(StructuralMeasure.MCDC).stream().map(targets::ofPair),
                        coverage.items().stream()
                                .filter(item -> MEASURES.contains(item.measure()))
                                .filter(item -> !structure
                                        .memberOf(item.flags().get(0))
                                        .signature()
                                        .equals(ProbedMember.STATIC_INITIALISER))
                                .map(targets::ofItem))
                .toList();
    }

    /** What a search aims at and the class still lacks, and the code in which that cannot be told. */
    public static List<String> missingIn(ClassCoverage coverage) {
        Stream<String> items = MEASURES.stream()
                .flatMap(measure -> coverage.figures().stream().filter(figure -> figure.measure() == measure))
                .flatMap(figure ->
                        figure.missing().stream().map(item -> figure.measure().kind() + ", " + item));
        return Stream.concat(items, unmeasuredIn(coverage).stream()).toList();
    }

    /** Each part of the class in which some measure that a search aims at is not taken, with the reason. */
    public static List<String> unmeasuredIn(ClassCoverage coverage) {
        return coverage.gaps().stream()
                .filter(gap -> gap.measures().stream().anyMatch(MEASURES::contains))
                .map(gap -> gap.place() + " is not measured: " + gap.reason())
                .distinct()
                .toList();
    }

    private CodeTarget ofItem(CodeItem item) {
        return new CodeTarget(List.of(new CodeTarget.CoveringWay(List.of(bits(item.flags().stream())))), new BitSet());
    }

    /** Any two evaluations show independence in which the condition decides, with other values and other outcomes. */
    private CodeTarget ofPair(ConditionIndependence condition) {
        return new CodeTarget(
                Stream.of(true, false)
                        .map(outcome -> List.of(half(condition, true, outcome), half(condition, false, !outcome)))
                        .filter(halves -> halves.stream().noneMatch(BitSet::isEmpty))
                        .map(CodeTarget.CoveringWay::new)
                        .toList(),
                bits(condition.decision().evaluations().stream().flatMap(each -> each.flags().stream())));
    }

    private BitSet half(ConditionIndependence condition, boolean value, boolean outcome) {
        int index = condition.index();
        return bits(condition.decision().evaluations().stream()
                .filter(each -> each.isDecidedBy(index) && each.isTrue(index) == value && each.outcome() == outcome)
                .flatMap(each -> each.flags().stream()));
    }

    private BitSet bits(Stream<Integer> flags) {
        var bits = new BitSet();
        flags.forEach(flag -> bits.set(offset + flag));
        return bits;
    }
}
