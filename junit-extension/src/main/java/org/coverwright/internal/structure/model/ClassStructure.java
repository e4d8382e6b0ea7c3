package org.coverwright.internal.structure.model;

import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Everything that can be covered in a top-level class and the classes within it.
 *
 * @param fingerprint equal for two structures of the same code, which therefore number their flags alike
 * @param source the text of the source file, for the report; empty if the file was not found
 * @param members in the order of their flags
 */
public record ClassStructure(
        String fingerprint,
        String sourceFile,
        String source,
        List<StructuralMeasure> measures,
        List<ProbedMember> members,
        List<CodeItem> items,
        List<CodeDecision> decisions,
        List<DataFlowAnomaly> anomalies,
        List<UnmeasuredCode> gaps,
        List<ExcludedCode> exclusions) {

    public static ClassStructure unmeasured(String className, String reason) {
        var gap = new UnmeasuredCode(className, "", reason, StructuralMeasure.all());
        return new ClassStructure(
                "", "", "", List.of(), List.of(), List.of(), List.of(), List.of(), List.of(gap), List.of());
    }

    public ClassStructure withSource(String text, List<ExcludedCode> excluded) {
        return new ClassStructure(
                fingerprint, sourceFile, text, measures, members, items, decisions, anomalies, gaps, excluded);
    }

    /** Whether a class is {@code outer} or is nested in it, judged by their binary names. */
    public static boolean isWithin(String className, String outer) {
        return className.equals(outer) || className.startsWith(outer + "$");
    }

    /** The gap for a member that only a static initialiser runs, when that initialiser ran before there were probes. */
    public UnmeasuredCode gapOfEarlyRun(ProbedMember member) {
        return new UnmeasuredCode(
                member.className(),
                member.signature(),
                "the class's static initialiser ran before measuring began, while tests were being found or in an"
                        + " earlier launch in this JVM",
                measuresIn(member));
    }

    private List<StructuralMeasure> measuresIn(ProbedMember member) {
        Set<StructuralMeasure> found = items.stream()
                .filter(item -> memberOf(item.flags().get(0)).equals(member))
                .map(CodeItem::measure)
                .collect(Collectors.toCollection(() -> EnumSet.noneOf(StructuralMeasure.class)));
        if (found.contains(StructuralMeasure.CONDITIONS)) {
            found.addAll(EnumSet.range(StructuralMeasure.CONDITION_COMBINATIONS, StructuralMeasure.MCDC_UNIQUE_CAUSE));
        }
        if (found.contains(StructuralMeasure.DEF_USE)) {
            found.add(StructuralMeasure.ALL_USES);
        }
        return List.copyOf(found);
    }

    public ProbedMember memberOf(int flag) {
        int found = Collections.binarySearch(
                members, new ProbedMember("", "", flag), Comparator.comparingInt(ProbedMember::firstFlag));
        return members.get(found >= 0 ? found : -found - 2);
    }
}
