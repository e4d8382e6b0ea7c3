package org.coverwright.internal.technique.decision.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.coverwright.HitPolicy;
import org.coverwright.ModelException;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.technique.decision.table.TableFinding.FindingKind;
import org.coverwright.internal.util.DisplayText;
import org.coverwright.internal.util.ListEdits;

/** Checks a decision table and designs its cases. */
public final class TableDesigner {

    private static final int SHOWN_FAULTS = Criterion.MOST_GAPS;
    private static final int SHOWN_WARNINGS = 50;
    private static final String GAP_REMEDY =
            "Add a rule for each gap, or rule its inputs out with @Range or @Constraint.";

    /**
     * @param complete whether a gap is a fault
     * @param edges whether to go beyond one case a rule
     * @param beyondRanges whether values just outside a declared range get invalid cases
     */
    public record TableOptions(boolean complete, boolean edges, boolean beyondRanges) {}

    private final RuleTable table;
    private final TableInputSpace space;
    private final RuleHits hits;

    private TableDesigner(RuleTable table) {
        this.table = table;
        this.space = new TableInputSpace(table);
        this.hits = new RuleHits(table, space);
    }

    /** @throws ModelException if the table has a gap or a conflict */
    public static Design design(RuleTable table, TableOptions tableOptions, DesignOptions options) {
        return new TableDesigner(table).design(tableOptions, options);
    }

    private Design design(TableOptions tableOptions, DesignOptions options) {
        var search = new RegionSearch(space, options);
        var analysis = new TableAnalysis(table, space, hits, search, SHOWN_FAULTS);
        requireSound(analysis.findings(), tableOptions.complete());
        var criteria = new ArrayList<Criterion>(List.of(new RuleCoverage(space, hits, analysis)));
        var inputs = new ArrayList<List<Value>>();
        if (tableOptions.edges()) {
            var edges = new EdgeCases(
                    table.place(), space, hits, search, analysis.examples().keySet(), options);
            inputs.addAll(edges.inputs());
            criteria.add(edges.criterion());
        }
        if (table.hasFormulas()) {
            var formulas = new FormulaCoverage(table, space, hits, search, analysis.examples(), inputs);
            inputs.addAll(formulas.addedInputs());
            criteria.add(formulas);
        }
        var gaps = new GapCoverage(analysis.findings());
        if (gaps.size() > 0) {
            criteria.add(gaps);
        }
        List<String> gapNotes = sentences(analysis.findings(), kind -> kind == FindingKind.GAP);
        List<Case> cases = casesOf(inputs, analysis.examples());
        Design invalid = InvalidTableCases.of(
                table.inputs(), cases.stream().map(Case::values).toList(), tableOptions.beyondRanges());
        Design design = Design.of(
                        ListEdits.joined(cases, invalid.cases()), ListEdits.joined(criteria, invalid.criteria()))
                .withNotes(List.of(RuleCounts.describe(space, space.boxesOf(table.rules()))))
                .withNotes(gapNotes)
                .withNotes(gapNotes.isEmpty() ? List.of() : List.of("A gap counts as not run. " + GAP_REMEDY))
                .withWarnings(sentences(analysis.findings(), kind -> kind != FindingKind.GAP))
                .withMinimal(!tableOptions.edges()
                        && invalid.cases().isEmpty()
                        && !table.hasFormulas()
                        && !hits.accumulates()
                        && table.policy() != HitPolicy.ANY)
                .withSketch(new TableSketch(table, space, analysis.findings(), criteria))
                .withOracle(this::complete);
        return tableOptions.edges()
                ? UnusedValueCases.withTypeEnds(UnusedValueCases.addedTo(design, table.inputs()), table.inputs())
                : design;
    }

    /** The cases of the inputs, and of an example for each rule that the inputs miss, in the order of the rules. */
    private List<Case> casesOf(List<List<Value>> inputs, Map<Integer, List<Value>> examples) {
        var byRule = new TreeMap<Integer, Map<String, Case>>();
        var covered = new BitSet();
        Consumer<List<Value>> add = values -> {
            int[] matching = hits.rulesAt(space.locate(values));
            Arrays.stream(hits.deciding(matching, values)).forEach(covered::set);
            int order = matching.length == 0 ? hits.size() : hits.writtenIndex(matching[0]);
            hits.complete(table.inputs().caseOf(values), matching)
                    .ifPresent(made -> byRule.computeIfAbsent(order, key -> new LinkedHashMap<>())
                            .putIfAbsent(made.id(), made));
        };
        inputs.forEach(add);
        examples.forEach((rule, values) -> {
            if (!covered.get(rule)) {
                add.accept(values);
            }
        });
        return byRule.values().stream()
                .flatMap(cases -> cases.values().stream())
                .toList();
    }

    private Optional<Case> complete(Case other) {
        if (!other.valid()) {
            return Optional.of(other);
        }
        RuleRegion input = space.locate(other.values());
        return input.isEmpty() ? Optional.empty() : hits.complete(other, hits.rulesAt(input));
    }

    private void requireSound(List<TableFinding> findings, boolean complete) {
        var faults = new ArrayList<String>();
        var remedies = new LinkedHashSet<String>();
        for (TableFinding finding : findings) {
            String remedy = switch (finding.kind()) {
                case GAP -> complete ? GAP_REMEDY + " To test the rules meanwhile, set complete = false." : "";
                case CONFLICT ->
                    "Narrow or remove one of two rules that overlap, or choose a hitPolicy that lets them.";
                case POSSIBLE -> "Give the rule an outcome, or rule its inputs out with @Range or @Constraint.";
                default -> "";
            };
            if (!remedy.isEmpty()) {
                faults.add(finding.text());
                remedies.add(remedy);
            }
        }
        if (!faults.isEmpty()) {
            if (table.outputs().isEmpty()) {
                remedies.add("If a column is an outcome, mark its parameter @Expected.");
            }
            String count =
                    (faults.size() >= SHOWN_FAULTS ? "at least " : "") + DisplayText.count(faults.size(), "fault");
            String list = faults.stream().limit(3L * SHOWN_FAULTS).collect(Collectors.joining("\n  "));
            throw table.place().error("the table has " + count + ":\n  " + list, String.join("\n", remedies));
        }
    }

    private List<String> sentences(List<TableFinding> findings, Predicate<FindingKind> chosen) {
        List<String> all = findings.stream()
                .filter(finding -> chosen.test(finding.kind()))
                .map(finding -> table.place() + ": " + finding.text() + ".")
                .toList();
        if (all.size() <= SHOWN_WARNINGS) {
            return all;
        }
        String rest = "There are " + DisplayText.count(all.size() - SHOWN_WARNINGS) + " more such findings.";
        return ListEdits.joined(all.subList(0, SHOWN_WARNINGS), List.of(rest));
    }
}
