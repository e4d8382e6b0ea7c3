package org.coverwright.internal.structure.result;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.coverwright.internal.structure.model.ClassStructure;
import org.coverwright.internal.structure.model.CodeDecision;
import org.coverwright.internal.structure.model.CodeItem;
import org.coverwright.internal.structure.model.DataFlowAnomaly;
import org.coverwright.internal.structure.model.EvaluationFeasibility;
import org.coverwright.internal.structure.model.ExcludedCode;
import org.coverwright.internal.structure.model.ProbedMember;
import org.coverwright.internal.structure.model.StructuralMeasure;
import org.coverwright.internal.structure.model.UnmeasuredCode;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;

/** The structural coverage of a class, worked out from what was recorded. {@link CaseCredits} shares it out. */
public final class ClassCoverage {
    public static final String UNATTRIBUTED = "code outside any case";

    private final ClassResult result;
    private final ClassStructure structure;
    private final Map<Integer, Integer> firstCaseByFlag = new HashMap<>();
    private final List<UnmeasuredCode> gaps;
    private @Nullable List<CodeItem> items;
    private final Map<StructuralMeasure, List<ConditionIndependence>> independence =
            new EnumMap<>(StructuralMeasure.class);
    private @Nullable List<MeasureFigure> figures;

    private ClassCoverage(ClassResult result) {
        this.result = result;
        structure = result.structure();
        for (int i = 0; i <= result.cases().size(); i++) {
            for (int flag : i < result.cases().size() ? result.cases().get(i).flags() : result.unattributed()) {
                firstCaseByFlag.putIfAbsent(flag, i);
            }
        }
        gaps = findGaps();
    }

    // A run that measures a whole library asks nothing more of most classes, so the rest is worked out on demand.
    public synchronized List<CodeItem> items() {
        if (items == null) {
            items = Stream.concat(
                            structure.items().stream(),
                            structure.decisions().stream().flatMap(ClassCoverage::combinations))
                    .filter(item -> isMeasured(item.measure(), item.flags()))
                    .toList();
        }
        return items;
    }

    /** Merges the results by class, and returns each class's coverage in order of name. */
    public static List<ClassCoverage> of(Collection<ClassResult> results) {
        return ClassResult.merge(results).stream().map(ClassCoverage::new).toList();
    }

    /** Merges the coverages that are of the same class. */
    public static List<ClassCoverage> merge(List<ClassCoverage> all) {
        return all.stream()
                .collect(Collectors.groupingBy(ClassCoverage::className, TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .flatMap(same -> same.size() == 1
                        ? same.stream()
                        : of(same.stream().map(ClassCoverage::result).toList()).stream())
                .toList();
    }

    private List<UnmeasuredCode> findGaps() {
        return Stream.concat(
                        Stream.concat(structure.gaps().stream(), result.failures().stream()),
                        firstCaseByFlag.isEmpty() ? Stream.empty() : earlyInitialisers())
                .filter(gap -> structure.measures().isEmpty() || ClassStructure.isWithin(gap.className(), className()))
                .filter(result.selection()::includes)
                .toList();
    }

    private Stream<UnmeasuredCode> earlyInitialisers() {
        Set<String> entered = structure.members().stream()
                .filter(member -> firstCaseByFlag.containsKey(member.firstFlag()))
                .map(ProbedMember::className)
                .collect(Collectors.toSet());
        // A class whose methods ran has been initialised, so an initialiser that left no trace ran without probes.
        return structure.members().stream()
                .filter(member -> member.signature().equals(ProbedMember.STATIC_INITIALISER))
                .filter(member ->
                        entered.contains(member.className()) && !firstCaseByFlag.containsKey(member.firstFlag()))
                .filter(member ->
                        result.failures().stream().noneMatch(gap -> gap.hides(member, StructuralMeasure.STATEMENTS)))
                .map(structure::gapOfEarlyRun);
    }

    private static Stream<CodeItem> combinations(CodeDecision decision) {
        return decision.evaluations().stream()
                .filter(each -> each.feasibility() != EvaluationFeasibility.IMPOSSIBLE)
                .map(each -> new CodeItem(
                        StructuralMeasure.CONDITION_COMBINATIONS,
                        decision.line(),
                        ConditionIndependence.describe(decision, each)
                                + (each.feasibility() == EvaluationFeasibility.NEEDS_CHANGE
                                        ? " (only if a field or call changes its value)"
                                        : ""),
                        each.flags()));
    }

    private boolean isMeasured(StructuralMeasure measure, List<Integer> flags) {
        for (int flag : flags) {
            ProbedMember member = structure.memberOf(flag);
            if (!ClassStructure.isWithin(member.className(), className())
                    || !result.selection().includes(member)
                    || gaps.stream().anyMatch(gap -> gap.hides(member, measure))) {
                return false;
            }
        }
        return true;
    }

    private List<ConditionIndependence> findPairs(StructuralMeasure measure) {
        var found = new ArrayList<ConditionIndependence>();
        for (CodeDecision decision : structure.decisions()) {
            if (isMeasured(measure, decision.evaluations().get(0).flags())) {
                List<ConditionIndependence.WitnessedEvaluation> sides = decision.evaluations().stream()
                        .map(each -> new ConditionIndependence.WitnessedEvaluation(each, witness(each.flags())))
                        .toList();
                for (int i = 0; i < decision.conditions().size(); i++) {
                    ConditionIndependence.of(decision, i, sides, measure == StructuralMeasure.MCDC_UNIQUE_CAUSE)
                            .ifPresent(found::add);
                }
            }
        }
        return found;
    }

    private @Nullable String witness(List<Integer> flags) {
        return flags.stream()
                .map(firstCaseByFlag::get)
                .filter(Objects::nonNull)
                .min(Comparator.naturalOrder())
                .map(first -> first < result.cases().size()
                        ? result.cases().get(first).name()
                        : UNATTRIBUTED)
                .orElse(null);
    }

    private MeasureFigure count(StructuralMeasure measure) {
        boolean whole = gaps.stream().noneMatch(gap -> gap.measures().contains(measure));
        if (isMcdc(measure)) {
            List<ConditionIndependence> conditions = independence(measure);
            List<MeasureFigure.UncoveredItem> missing = conditions.stream()
                    .filter(each -> !each.isShown())
                    .map(each -> new MeasureFigure.UncoveredItem(
                            each.condition().line(),
                            "`" + each.condition().text() + "` " + each.explanation(),
                            isEntered(each.decision().evaluations().get(0).flags())))
                    .toList();
            return new MeasureFigure(measure, conditions.size(), missing, whole);
        }
        List<CodeItem> own = items().stream()
                .filter(item -> measuresOf(item).contains(measure))
                .toList();
        List<MeasureFigure.UncoveredItem> missing = own.stream()
                .filter(item -> item.flags().stream().noneMatch(firstCaseByFlag::containsKey))
                .map(item -> new MeasureFigure.UncoveredItem(item.line(), item.text(), isEntered(item.flags())))
                .toList();
        return new MeasureFigure(measure, own.size(), missing, whole);
    }

    private boolean isEntered(List<Integer> flags) {
        return firstCaseByFlag.containsKey(structure.memberOf(flags.get(0)).firstFlag());
    }

    static List<StructuralMeasure> measuresOf(CodeItem item) {
        boolean use = item.measure() == StructuralMeasure.COMPUTATION_USES
                || item.measure() == StructuralMeasure.PREDICATE_USES;
        return use ? List.of(item.measure(), StructuralMeasure.ALL_USES) : List.of(item.measure());
    }

    boolean isSet(int flag) {
        return firstCaseByFlag.containsKey(flag);
    }

    /** The position of the first case that set the flag. It is the number of cases if no case did. */
    int firstCaseOf(int flag) {
        return firstCaseByFlag.getOrDefault(flag, result.cases().size());
    }

    public ClassResult result() {
        return result;
    }

    /** Whether the whole class was measured and every item was covered. */
    public boolean isComplete() {
        if (result.isBlank()
                && structure.gaps().isEmpty()
                && className().indexOf('$') < 0
                && !structure.items().isEmpty()) {
            return false; // Counting would read the analysis of each class of a library that never ran.
        }
        return gaps.stream().allMatch(gap -> gap.measures().isEmpty())
                && figures().stream().allMatch(figure -> figure.missing().isEmpty());
    }

    public String className() {
        return result.className();
    }

    public String sourceFile() {
        return structure.sourceFile();
    }

    /** A figure for each measure that could be taken, at least in part. */
    public synchronized List<MeasureFigure> figures() {
        if (figures == null) {
            // A partly measured class drops its empty measures, since 0 of 0 would read as complete.
            figures = structure.measures().stream()
                    .map(this::count)
                    .filter(figure -> figure.whole() || figure.total() > 0)
                    .toList();
        }
        return figures;
    }

    public List<UnmeasuredCode> gaps() {
        return gaps;
    }

    /** The conditions of either kind of MC/DC. Empty for any other measure. */
    public synchronized List<ConditionIndependence> independence(StructuralMeasure measure) {
        return isMcdc(measure) ? independence.computeIfAbsent(measure, this::findPairs) : List.of();
    }

    private static boolean isMcdc(StructuralMeasure measure) {
        return measure == StructuralMeasure.MCDC || measure == StructuralMeasure.MCDC_UNIQUE_CAUSE;
    }

    public List<DataFlowAnomaly> anomalies() {
        return structure.anomalies().stream()
                .filter(anomaly -> ClassStructure.isWithin(anomaly.className(), className()))
                .filter(anomaly -> result.selection().isWholeClass()
                        || items().stream().anyMatch(item -> item.line() == anomaly.line()))
                .toList();
    }

    /** What the source asks to leave out of the measured part. */
    public List<ExcludedCode> exclusions() {
        return structure.exclusions().stream()
                .filter(each -> ClassStructure.isWithin(each.className(), className())
                        || (each.method().isEmpty() && ClassStructure.isWithin(className(), each.className())))
                .filter(result.selection()::includes)
                .toList();
    }

    /** The class's name, followed by the selected methods if only those are measured. */
    public String title() {
        return className()
                + (result.selection().isWholeClass()
                        ? ""
                        : ", " + DisplayText.list(result.selection().methods()));
    }

    /** The measured methods, constructors and lambdas that no case ran. */
    public List<ProbedMember> membersNotEntered() {
        return byMember().keySet().stream()
                .filter(member -> !firstCaseByFlag.containsKey(member.firstFlag()))
                .toList();
    }

    /** For each line that has an item, the flags which show that control got there. */
    public Map<Integer, Set<Integer>> flagsByLine() {
        var flags = new TreeMap<Integer, Set<Integer>>();
        var firstStatements = new HashMap<ProbedMember, Integer>();
        for (CodeItem item : items()) {
            flags.computeIfAbsent(item.line(), unused -> new HashSet<>()).addAll(item.flags());
            if (item.measure() == StructuralMeasure.STATEMENTS) {
                firstStatements.merge(structure.memberOf(item.flags().get(0)), item.line(), Math::min);
            }
        }
        // A parameter is defined on entry, whether or not it is read.
        for (CodeItem item : items()) {
            ProbedMember member = structure.memberOf(item.flags().get(0));
            if (item.measure() == StructuralMeasure.ALL_DEFS && item.line() < firstStatements.getOrDefault(member, 0)) {
                requireNonNull(flags.get(item.line())).add(member.firstFlag());
            }
        }
        return flags;
    }

    /** How many items of one measure a method has, and how many of them are covered. */
    public record ItemCounts(int total, int covered) {
        ItemCounts plus(ItemCounts other) {
            return new ItemCounts(total + other.total, covered + other.covered);
        }
    }

    /** The counts of each measured method, by measure. */
    public Map<ProbedMember, Map<StructuralMeasure, ItemCounts>> byMember() {
        var members = new TreeMap<ProbedMember, Map<StructuralMeasure, ItemCounts>>(
                Comparator.comparingInt(ProbedMember::firstFlag));
        for (CodeItem item : items()) {
            ProbedMember member = structure.memberOf(item.flags().get(0));
            int covered = item.flags().stream().anyMatch(firstCaseByFlag::containsKey) ? 1 : 0;
            members.computeIfAbsent(member, unused -> new EnumMap<>(StructuralMeasure.class))
                    .merge(item.measure(), new ItemCounts(1, covered), ItemCounts::plus);
        }
        return members;
    }
}
