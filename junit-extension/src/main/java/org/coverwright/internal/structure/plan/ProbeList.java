package org.coverwright.internal.structure.plan;

import java.util.ArrayList;
import java.util.List;
import org.coverwright.internal.structure.flow.InstructionGraph;
import org.coverwright.internal.structure.model.StructuralMeasure;
import org.coverwright.internal.structure.plan.EdgeProbe.ProbeAction;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.AbstractInsnNode;

/** Gathers the probes of one method, and the items that its flags stand for. */
final class ProbeList {
    private final InstructionGraph flow;
    private final List<EdgeProbe> probes = new ArrayList<>();
    private final ItemInventory inventory = new ItemInventory();
    private final int firstFlag;
    private int flags;
    private int registers;

    /** A place for probes: one edge, or the method's entry. */
    final class ProbeSite {
        private final int from;
        private final int branch;

        private ProbeSite(int from, int branch) {
            this.from = from;
            this.branch = branch;
        }

        ProbeSite then(ProbeAction action, int register, int operand) {
            probes.add(new EdgeProbe(from, branch, action, register, operand));
            return this;
        }

        ProbeSite flag(int flag) {
            return then(ProbeAction.FLAG, 0, flag);
        }
    }

    ProbeList(InstructionGraph flow, int firstFlag) {
        this.flow = flow;
        this.firstFlag = firstFlag;
        at(null, 0).flag(newFlags(1));
    }

    /** @param from null for the method's entry */
    ProbeSite at(@Nullable AbstractInsnNode from, int branch) {
        return new ProbeSite(from == null ? EdgeProbe.ENTRY : flow.indexOf(from), branch);
    }

    /** Reserves {@code count} flags, and returns the number of the first within the method. */
    int newFlags(int count) {
        flags += count;
        return flags - count;
    }

    int newRegister() {
        return registers++;
    }

    /** Notes that setting this flag covers an item. Copies of the same source code must pass the same key. */
    void covers(int flag, StructuralMeasure measure, Object key, int line, String text) {
        inventory.add(measure, key, line, text, inClass(flag));
    }

    int inClass(int flag) {
        return firstFlag + flag;
    }

    ItemInventory inventory() {
        return inventory;
    }

    /** Whether the method has nothing to cover: its only flag is the one set on entry. */
    boolean isEmpty() {
        return flags == 1;
    }

    int flags() {
        return flags;
    }

    int registers() {
        return registers;
    }

    List<EdgeProbe> probes() {
        return probes;
    }
}
