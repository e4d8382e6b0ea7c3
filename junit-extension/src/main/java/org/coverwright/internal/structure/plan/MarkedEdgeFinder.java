package org.coverwright.internal.structure.plan;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import org.coverwright.internal.structure.flow.InstructionGraph;
import org.coverwright.internal.structure.flow.MarkerCall;
import org.coverwright.internal.structure.source.MarkerMethod;
import org.coverwright.internal.structure.source.SourceMark;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;

/** Finds the {@link MarkedEdge}s of a method. Marks on the same edge are listed in the order of execution. */
final class MarkedEdgeFinder {
    private final InstructionGraph flow;
    private final List<SourceMark> marks;
    private final List<MarkedEdge> found = new ArrayList<>();
    // For each marker, the last switch instruction of its switch, or the YES marker of its condition.
    private final IdentityHashMap<AbstractInsnNode, AbstractInsnNode> ends = new IdentityHashMap<>();

    private MarkedEdgeFinder(InstructionGraph flow, List<SourceMark> marks) {
        this.flow = flow;
        this.marks = marks;
    }

    /** Leaves out unreachable code, such as the handlers of a {@code try} whose body is only a jump. */
    static List<MarkedEdge> of(InstructionGraph flow, List<SourceMark> marks) {
        var finder = new MarkedEdgeFinder(flow, marks);
        finder.scanCode();
        finder.addMarksAlong(null, 0, flow.entry());
        List<AbstractInsnNode> nodes = flow.nodes();
        for (AbstractInsnNode node : nodes) {
            List<InstructionGraph.InstructionEdge> exits = flow.exits(node);
            for (int branch = 0; branch < exits.size(); branch++) {
                finder.addMarksAlong(node, branch, exits.get(branch));
            }
        }
        var reachable = new HashSet<>(nodes);
        finder.found.removeIf(markedEdge -> markedEdge.from() != null && !reachable.contains(markedEdge.from()));
        return finder.found;
    }

    /** Finds the outcomes that have no marker of their own, from the jumps and switches before a marker. */
    private void scanCode() {
        var endById = new HashMap<Object, AbstractInsnNode>();
        var jumps = new ArrayList<JumpInsnNode>();
        AbstractInsnNode lastSwitch = null;
        for (AbstractInsnNode instruction : flow.method().instructions) {
            lastSwitch = InstructionGraph.isSwitch(instruction) ? instruction : lastSwitch;
            if (InstructionGraph.isConditionalJump(instruction)
                    && MarkerCall.at(InstructionGraph.before(instruction)).isEmpty()) {
                jumps.add((JumpInsnNode) instruction);
            }
            MarkerCall call = MarkerCall.at(instruction).orElse(null);
            if (call == null) {
                continue;
            }
            SourceMark mark = marks.get(call.mark());
            if (mark instanceof SourceMark.LoopBodyStart) {
                JumpInsnNode exit = jumps.get(jumps.size() - 1);
                found.add(new MarkedEdge(exit, 0, call, mark, 1, exit));
                found.add(new MarkedEdge(exit, 1, call, mark, 0, exit));
            } else if (mark instanceof SourceMark.ArmStart arm) {
                List<Object> id = List.of(arm.selection().id());
                if (arm.index() == 0 || !endById.containsKey(id)) {
                    endById.put(id, requireNonNull(lastSwitch));
                    addNoCaseEdges(call, arm, lastSwitch);
                }
                ends.put(instruction, endById.get(id));
            } else if (mark instanceof SourceMark.ConditionEnd operand) {
                if (call.marker() != MarkerMethod.NO) {
                    endById.put(call.mark(), instruction);
                }
                ends.put(instruction, endById.getOrDefault(call.mark(), instruction));
                addPatternMismatches(call, operand, jumps);
            }
            jumps.clear();
        }
    }

    /**
     * Adds the outcome "no case": the default branch, and each gap in a table switch, which leads to the same place.
     */
    private void addNoCaseEdges(MarkerCall call, SourceMark.ArmStart arm, AbstractInsnNode instruction) {
        List<AbstractInsnNode> targets = InstructionGraph.branches(instruction);
        for (int branch = 0; arm.selection().open() && branch < targets.size(); branch++) {
            if (targets.get(branch).equals(targets.get(0))) {
                found.add(new MarkedEdge(
                        instruction, branch, call, arm, arm.selection().arms().size() - 1, instruction));
            }
        }
    }

    /** Adds a pattern's false outcome: the jumps since the last marker that lead where a false marker would. */
    private void addPatternMismatches(MarkerCall call, SourceMark.ConditionEnd operand, List<JumpInsnNode> jumps) {
        if (operand.shape() != SourceMark.ConditionShape.PATTERN
                && operand.shape() != SourceMark.ConditionShape.RECORD_PATTERN) {
            return;
        }
        InstructionGraph.InstructionEdge failure = flow.follow(call.after(false));
        for (JumpInsnNode jump : jumps) {
            boolean last = jump.equals(jumps.get(jumps.size() - 1));
            boolean asserts = InstructionGraph.before(jump) instanceof FieldInsnNode field
                    && field.name.equals("$assertionsDisabled");
            boolean component = operand.shape() == SourceMark.ConditionShape.RECORD_PATTERN && !asserts;
            if ((last || component) && flow.follow(jump.label).equals(failure)) {
                found.add(new MarkedEdge(jump, 1, call, operand, 0, call.instruction()));
            }
        }
    }

    private void addMarksAlong(@Nullable AbstractInsnNode from, int branch, InstructionGraph.InstructionEdge edge) {
        boolean armTaken = false;
        for (MarkerCall call : edge.calls()) {
            SourceMark mark = marks.get(call.mark());
            AbstractInsnNode end = ends.getOrDefault(call.instruction(), call.instruction());
            if (mark instanceof SourceMark.StatementStart statement) {
                found.add(
                        statement.atEntry()
                                ? new MarkedEdge(null, 0, call, mark, 0, end)
                                : new MarkedEdge(from, branch, call, mark, 0, end));
            } else if (mark instanceof SourceMark.ConditionEnd) {
                int outcome = call.marker() == MarkerMethod.VALUE
                        ? MarkedEdge.ON_STACK
                        : call.marker() == MarkerMethod.YES ? 1 : 0;
                found.add(new MarkedEdge(from, branch, call, mark, outcome, end));
            } else if (mark instanceof SourceMark.ArmStart arm) {
                if (!arm.fallenInto() || (end.equals(from) && !armTaken)) {
                    found.add(new MarkedEdge(from, branch, call, mark, arm.index(), end));
                }
                armTaken = true;
            }
        }
    }
}
