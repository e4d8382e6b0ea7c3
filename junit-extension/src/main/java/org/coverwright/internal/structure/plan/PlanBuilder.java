package org.coverwright.internal.structure.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.coverwright.internal.structure.flow.InstructionGraph;
import org.coverwright.internal.structure.model.ProbedMember;
import org.coverwright.internal.structure.model.StructuralMeasure;
import org.coverwright.internal.structure.model.UnmeasuredCode;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodNode;

/** Collects the probes of a class's methods into one {@link ProbePlan}. */
final class PlanBuilder {
    private final ItemInventory inventory = new ItemInventory();
    private final List<MethodProbes> methods = new ArrayList<>();
    private int flags;

    ProbeList start(InstructionGraph flow) {
        return new ProbeList(flow, flags);
    }

    /** @param placed the probes of {@code list}, moved onto the edges of {@code method} */
    void add(String className, MethodNode method, ProbeList list, List<EdgeProbe> placed) {
        inventory.addAll(list.inventory());
        if (!list.isEmpty()) {
            var member = new ProbedMember(className, signature(method), flags);
            methods.add(new MethodProbes(member, method.name + method.desc, list.flags(), list.registers(), placed));
            flags += list.flags();
        }
    }

    int flags() {
        return flags;
    }

    void add(UnmeasuredCode gap) {
        inventory.add(gap);
    }

    static String signature(MethodNode method) {
        return ProbedMember.signatureOf(
                method.name,
                Stream.of(Type.getArgumentTypes(method.desc))
                        .map(Type::getClassName)
                        .toList());
    }

    ProbePlan build(String fingerprint, String sourceFile, List<StructuralMeasure> measures) {
        List<ProbedMember> members = methods.stream().map(MethodProbes::member).toList();
        return new ProbePlan(inventory.toStructure(fingerprint, sourceFile, measures, members), methods);
    }
}
