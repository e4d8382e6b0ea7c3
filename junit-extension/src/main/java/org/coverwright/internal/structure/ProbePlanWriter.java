package org.coverwright.internal.structure;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.coverwright.internal.structure.model.CodeDecision;
import org.coverwright.internal.structure.model.CodeItem;
import org.coverwright.internal.structure.model.DataFlowAnomaly;
import org.coverwright.internal.structure.model.ExcludedCode;
import org.coverwright.internal.structure.model.ProbedMember;
import org.coverwright.internal.structure.model.StructuralMeasure;
import org.coverwright.internal.structure.model.UnmeasuredCode;
import org.coverwright.internal.structure.plan.EdgeProbe;
import org.coverwright.internal.structure.plan.MethodProbes;

/**
 * Writes the parts of a probe plan for the cache, as {@link ProbePlanReader} reads them. A list or a text starts with its
 * length, and a number takes a byte for each seven bits.
 */
@SuppressWarnings("EnumOrdinal") // The cache's key holds a digest of the enums.
final class ProbePlanWriter {
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

    byte[] bytes() {
        return bytes.toByteArray();
    }

    ProbePlanWriter number(int number) {
        int rest = number;
        for (; (rest & ~0x7F) != 0; rest >>>= 7) {
            bytes.write(rest | 0x80);
        }
        bytes.write(rest);
        return this;
    }

    private ProbePlanWriter text(String text) {
        byte[] encoded = text.getBytes(StandardCharsets.UTF_8);
        number(encoded.length);
        bytes.writeBytes(encoded);
        return this;
    }

    private ProbePlanWriter flags(List<Integer> flags) {
        number(flags.size());
        for (int flag : flags) {
            number(flag);
        }
        return this;
    }

    ProbePlanWriter measures(List<StructuralMeasure> measures) {
        number(measures.size());
        for (StructuralMeasure measure : measures) {
            number(measure.ordinal());
        }
        return this;
    }

    ProbePlanWriter anomalies(List<DataFlowAnomaly> anomalies) {
        number(anomalies.size());
        for (DataFlowAnomaly anomaly : anomalies) {
            text(anomaly.className()).number(anomaly.line()).text(anomaly.variable());
        }
        return this;
    }

    ProbePlanWriter gaps(List<UnmeasuredCode> gaps) {
        number(gaps.size());
        for (UnmeasuredCode gap : gaps) {
            text(gap.className()).text(gap.part()).text(gap.reason()).measures(gap.measures());
        }
        return this;
    }

    ProbePlanWriter exclusions(List<ExcludedCode> exclusions) {
        number(exclusions.size());
        for (ExcludedCode each : exclusions) {
            text(each.className()).text(each.method()).number(each.firstLine()).number(each.lastLine());
            text(each.reason()).number(each.followed() ? 1 : 0);
        }
        return this;
    }

    ProbePlanWriter methods(List<MethodProbes> methods) {
        number(methods.size());
        for (MethodProbes method : methods) {
            ProbedMember member = method.member();
            text(member.className()).text(member.signature()).number(member.firstFlag());
            text(method.id()).number(method.flags()).number(method.registers());
            number(method.probes().size());
            for (EdgeProbe probe : method.probes()) {
                number(probe.from())
                        .number(probe.branch())
                        .number(probe.action().ordinal());
                number(probe.register()).number(probe.operand());
            }
        }
        return this;
    }

    ProbePlanWriter items(List<CodeItem> items) {
        number(items.size());
        for (CodeItem item : items) {
            number(item.measure().ordinal())
                    .number(item.line())
                    .text(item.text())
                    .flags(item.flags());
        }
        return this;
    }

    ProbePlanWriter decisions(List<CodeDecision> decisions) {
        number(decisions.size());
        for (CodeDecision decision : decisions) {
            number(decision.line()).text(decision.text());
            number(decision.conditions().size());
            for (CodeDecision.CodeCondition condition : decision.conditions()) {
                number(condition.line()).text(condition.text());
            }
            number(decision.evaluations().size());
            for (CodeDecision.EvaluationVector each : decision.evaluations()) {
                text(each.values()).number(each.outcome() ? 1 : 0).flags(each.flags());
                number(each.feasibility().ordinal());
            }
        }
        return this;
    }
}
