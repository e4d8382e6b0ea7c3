package org.coverwright.internal.structure;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.coverwright.internal.structure.model.CodeDecision;
import org.coverwright.internal.structure.model.CodeItem;
import org.coverwright.internal.structure.model.DataFlowAnomaly;
import org.coverwright.internal.structure.model.EvaluationFeasibility;
import org.coverwright.internal.structure.model.ExcludedCode;
import org.coverwright.internal.structure.model.ProbedMember;
import org.coverwright.internal.structure.model.StructuralMeasure;
import org.coverwright.internal.structure.model.UnmeasuredCode;
import org.coverwright.internal.structure.plan.EdgeProbe;
import org.coverwright.internal.structure.plan.MethodProbes;

/** Reads what {@link ProbePlanWriter} wrote, in the same order. The cache has checked the bytes against its seal. */
final class ProbePlanReader {
    private static final StructuralMeasure[] MEASURES = StructuralMeasure.values();
    private static final EdgeProbe.ProbeAction[] ACTIONS = EdgeProbe.ProbeAction.values();
    private static final EvaluationFeasibility[] FEASIBILITIES = EvaluationFeasibility.values();

    private final byte[] bytes;
    private int position;

    ProbePlanReader(byte[] bytes) {
        this.bytes = bytes;
    }

    int number() {
        int number = 0;
        for (int shift = 0; ; shift += 7) {
            byte next = bytes[position++];
            number |= (next & 0x7F) << shift;
            if (next >= 0) {
                return number;
            }
        }
    }

    private String text() {
        int length = number();
        position += length;
        return new String(bytes, position - length, length, StandardCharsets.UTF_8);
    }

    private List<Integer> flags() {
        int count = number();
        var flags = new ArrayList<Integer>(count);
        for (int i = 0; i < count; i++) {
            flags.add(number());
        }
        return flags;
    }

    List<StructuralMeasure> measures() {
        var measures = new ArrayList<StructuralMeasure>();
        for (int left = number(); left > 0; left--) {
            measures.add(MEASURES[number()]);
        }
        return measures;
    }

    List<DataFlowAnomaly> anomalies() {
        var anomalies = new ArrayList<DataFlowAnomaly>();
        for (int left = number(); left > 0; left--) {
            anomalies.add(new DataFlowAnomaly(text(), number(), text()));
        }
        return anomalies;
    }

    List<UnmeasuredCode> gaps() {
        var gaps = new ArrayList<UnmeasuredCode>();
        for (int left = number(); left > 0; left--) {
            gaps.add(new UnmeasuredCode(text(), text(), text(), measures()));
        }
        return gaps;
    }

    List<ExcludedCode> exclusions() {
        var exclusions = new ArrayList<ExcludedCode>();
        for (int left = number(); left > 0; left--) {
            exclusions.add(new ExcludedCode(text(), text(), number(), number(), text(), number() == 1));
        }
        return exclusions;
    }

    List<MethodProbes> methods() {
        var methods = new ArrayList<MethodProbes>();
        for (int left = number(); left > 0; left--) {
            var member = new ProbedMember(text(), text(), number());
            methods.add(new MethodProbes(member, text(), number(), number(), probes()));
        }
        return methods;
    }

    private List<EdgeProbe> probes() {
        var probes = new ArrayList<EdgeProbe>();
        for (int left = number(); left > 0; left--) {
            probes.add(new EdgeProbe(number(), number(), ACTIONS[number()], number(), number()));
        }
        return probes;
    }

    List<CodeItem> items() {
        var items = new ArrayList<CodeItem>();
        for (int left = number(); left > 0; left--) {
            items.add(new CodeItem(MEASURES[number()], number(), text(), flags()));
        }
        return items;
    }

    List<CodeDecision> decisions() {
        var decisions = new ArrayList<CodeDecision>();
        for (int left = number(); left > 0; left--) {
            decisions.add(new CodeDecision(number(), text(), conditions(), evaluations()));
        }
        return decisions;
    }

    private List<CodeDecision.CodeCondition> conditions() {
        var conditions = new ArrayList<CodeDecision.CodeCondition>();
        for (int left = number(); left > 0; left--) {
            conditions.add(new CodeDecision.CodeCondition(number(), text()));
        }
        return conditions;
    }

    private List<CodeDecision.EvaluationVector> evaluations() {
        var evaluations = new ArrayList<CodeDecision.EvaluationVector>();
        for (int left = number(); left > 0; left--) {
            evaluations.add(new CodeDecision.EvaluationVector(text(), number() == 1, flags(), FEASIBILITIES[number()]));
        }
        return evaluations;
    }
}
