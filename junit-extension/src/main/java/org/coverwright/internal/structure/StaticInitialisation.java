package org.coverwright.internal.structure;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.coverwright.internal.structure.flow.CallGraph;
import org.coverwright.internal.structure.model.ProbedMember;
import org.coverwright.internal.structure.model.UnmeasuredCode;
import org.coverwright.internal.structure.plan.EdgeProbe;
import org.coverwright.internal.structure.plan.MethodProbes;
import org.coverwright.internal.structure.plan.ProbePlan;
import org.coverwright.internal.structure.probe.ProbeData;
import org.coverwright.internal.structure.probe.ProbeRecorder;

/**
 * What a measured class's static initialisers covered. An initialiser may have run before there were probes, as an
 * enum's does when its constants are made into cases.
 *
 * @param probeData what the initialisers that ran with probes recorded
 * @param implied the flags that the earlier initialisers must have set, since they ran to their end
 * @param gaps the other methods that only the earlier initialisers call; the gaps of those initialisers themselves are
 *     found once forks are merged
 */
public record StaticInitialisation(List<ProbeData> probeData, BitSet implied, List<UnmeasuredCode> gaps) {

    static StaticInitialisation of(
            MeasuredClass measured, ProbePlan plan, Map<String, byte[]> classFiles, BitSet recorded) {
        var numbers = new HashMap<String, Integer>();
        var early = new HashSet<String>();
        var sheets = new ArrayList<ProbeData>();
        for (int i = 0; i < plan.methods().size(); i++) {
            ProbedMember member = plan.methods().get(i).member();
            numbers.putIfAbsent(member.className(), measured.firstMethod() + i);
            // A class whose methods ran has been initialised.
            if (recorded.get(member.firstFlag())) {
                early.add(member.className());
            }
        }
        numbers.forEach(
                (className, number) -> ProbeRecorder.ofInitialiser(number).ifPresent(data -> {
                    sheets.add(data);
                    early.remove(className);
                }));
        var result = new StaticInitialisation(sheets, new BitSet(), new ArrayList<>());
        if (!early.isEmpty()) {
            result.infer(plan, new CallGraph(classFiles), early);
        }
        return result;
    }

    private void infer(ProbePlan plan, CallGraph calls, Set<String> early) {
        Set<CallGraph.CalledMethod> certain = calls.runThroughByInitialisersOf(early);
        Set<CallGraph.CalledMethod> exclusive = calls.calledOnlyByInitialisersOf(early);
        for (MethodProbes methodProbes : plan.methods()) {
            ProbedMember member = methodProbes.member();
            var method = new CallGraph.CalledMethod(member.className(), methodProbes.id());
            if (certain.contains(method)
                    && methodProbes.probes().stream().allMatch(probe -> probe.action() == EdgeProbe.ProbeAction.FLAG)) {
                methodProbes.probes().forEach(probe -> implied.set(member.firstFlag() + probe.operand()));
            } else if (exclusive.contains(method) && !methodProbes.id().equals(CallGraph.INITIALISER)) {
                gaps.add(plan.structure().gapOfEarlyRun(member));
            }
        }
    }
}
