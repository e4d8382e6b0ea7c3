package org.coverwright.internal.structure.probe;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.coverwright.internal.structure.flow.FlowAlignment;
import org.coverwright.internal.structure.flow.InstructionGraph;
import org.coverwright.internal.structure.plan.EdgeProbe;
import org.coverwright.internal.structure.plan.MethodProbes;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.InstructionAdapter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;

/** Writes probes into a method. They use new local variables, and make only one call, as the method starts. */
final class MethodWeaver {
    private final MethodNode method;
    private final StackMapFrames frames;
    private final int flagsSlot;

    private MethodWeaver(ClassNode owner, MethodNode method) {
        this.method = method;
        frames = new StackMapFrames(owner, method);
        flagsSlot = method.maxLocals;
    }

    /**
     * @param planned the method as it was analysed
     * @param method the method as the JVM is about to get it
     * @param number the method's number in {@link ProbeData}
     * @return false, with nothing changed, if the planned code cannot be found in the method
     */
    static boolean weave(
            ClassNode owner, MethodNode planned, MethodNode method, MethodProbes methodProbes, int number) {
        var from = new InstructionGraph(planned);
        FlowAlignment alignment =
                FlowAlignment.ofTransformed(from, new InstructionGraph(method)).orElse(null);
        if (alignment == null) {
            return false;
        }
        var entry = new ArrayList<EdgeProbe>();
        var edges = new LinkedHashMap<AbstractInsnNode, SortedMap<Integer, List<EdgeProbe>>>();
        for (EdgeProbe probe : methodProbes.probes()) {
            if (probe.from() == EdgeProbe.ENTRY) {
                entry.add(probe);
            } else {
                AbstractInsnNode node = planned.instructions.get(probe.from());
                edges.computeIfAbsent(alignment.partner(node).orElseThrow(), unused -> new TreeMap<>())
                        .computeIfAbsent(alignment.branch(node, probe.branch()), unused -> new ArrayList<>())
                        .add(probe);
            }
        }
        Optional<AbstractInsnNode> start =
                Optional.ofNullable(from.entry().target()).flatMap(alignment::partner);
        var weaver = new MethodWeaver(owner, method);
        edges.forEach(weaver::onEdges);
        // The entry probes go after any other agent's prologue, which may answer for a mock and skip the body.
        method.instructions.insertBefore(
                start.map(StackMapFrames::insertionPoint).orElse(method.instructions.getFirst()), weaver.code(entry));
        weaver.open(methodProbes, number);
        return true;
    }

    private void open(MethodProbes methodProbes, int number) {
        var added = new ArrayList<Object>(List.of("[B"));
        added.addAll(Collections.nCopies(methodProbes.registers(), Opcodes.INTEGER));
        frames.finish(flagsSlot, added);
        var code = new MethodNode();
        var out = new InstructionAdapter(code);
        out.iconst(number);
        out.iconst(methodProbes.flags());
        out.invokestatic(Type.getInternalName(ProbeRecorder.class), "flags", "(II)[B", false);
        out.visitVarInsn(Opcodes.ASTORE, flagsSlot);
        for (int register = 0; register < methodProbes.registers(); register++) {
            out.iconst(1);
            out.store(slot(register), Type.INT_TYPE);
        }
        method.instructions.insert(code.instructions);
    }

    private void onEdges(AbstractInsnNode from, SortedMap<Integer, List<EdgeProbe>> byBranch) {
        InsnList onward = code(byBranch.getOrDefault(0, List.of()));
        if (InstructionGraph.isSwitch(from)) {
            onSwitch(from, byBranch);
        } else if (from instanceof JumpInsnNode jump && byBranch.containsKey(1)) {
            var past = new LabelNode();
            InsnList code = code(byBranch.get(1));
            code.add(new JumpInsnNode(Opcodes.GOTO, jump.label));
            code.add(frames.jumpTarget(jump, past));
            code.add(onward);
            code.add(new InsnNode(Opcodes.NOP)); // Two frames may not share an offset.
            jump.setOpcode(InstructionGraph.opposite(jump.getOpcode()));
            jump.label = past;
            method.instructions.insert(jump, code);
        } else if (from.getOpcode() == Opcodes.MONITORENTER || from.getOpcode() == Opcodes.MONITOREXIT) {
            // The JIT compiles a method only if the handler that releases a lock guards just the code that holds it.
            method.instructions.insertBefore(
                    StackMapFrames.insertionPoint(requireNonNull(InstructionGraph.realInstructionFrom(from.getNext()))),
                    onward);
        } else {
            method.instructions.insert(from, onward);
        }
    }

    private void onSwitch(AbstractInsnNode from, SortedMap<Integer, List<EdgeProbe>> byBranch) {
        var targets = new ArrayList<>(InstructionGraph.branches(from).stream()
                .map(LabelNode.class::cast)
                .toList());
        var detours = new HashMap<List<Object>, LabelNode>();
        byBranch.forEach((branch, probes) -> {
            LabelNode target = targets.get(branch);
            List<Object> steps = probes.stream()
                    .<Object>map(probe -> List.of(probe.action(), probe.register(), probe.operand()))
                    .toList();
            targets.set(branch, detours.computeIfAbsent(List.of(target, steps), unused -> {
                var detour = new LabelNode();
                InsnList code = frames.jumpTarget(from, detour);
                code.add(code(probes));
                code.add(new JumpInsnNode(Opcodes.GOTO, target));
                method.instructions.insert(from, code);
                return detour;
            }));
        });
        if (from instanceof TableSwitchInsnNode table) {
            table.dflt = targets.remove(0);
            table.labels = targets;
        } else if (from instanceof LookupSwitchInsnNode lookup) {
            lookup.dflt = targets.remove(0);
            lookup.labels = targets;
        }
    }

    private int slot(int register) {
        return flagsSlot + 1 + register;
    }

    private InsnList code(List<EdgeProbe> probes) {
        var code = new MethodNode();
        var out = new InstructionAdapter(code);
        for (EdgeProbe probe : probes) {
            int register = slot(probe.register());
            switch (probe.action()) {
                case FLAG, FLAG_AT -> {
                    out.visitVarInsn(Opcodes.ALOAD, flagsSlot);
                    out.iconst(probe.operand());
                    if (probe.action() == EdgeProbe.ProbeAction.FLAG_AT) {
                        out.load(register, Type.INT_TYPE);
                        out.add(Type.INT_TYPE);
                    }
                    out.iconst(1);
                    out.astore(Type.BYTE_TYPE);
                }
                case SET -> {
                    out.iconst(probe.operand());
                    out.store(register, Type.INT_TYPE);
                }
                case COPY -> {
                    out.load(slot(probe.operand()), Type.INT_TYPE);
                    out.store(register, Type.INT_TYPE);
                }
                case ADD -> out.iinc(register, probe.operand());
                case ADD_IF -> {
                    out.dup();
                    out.iconst(1);
                    out.and(Type.INT_TYPE);
                    out.iconst(probe.operand());
                    out.mul(Type.INT_TYPE);
                    out.load(register, Type.INT_TYPE);
                    out.add(Type.INT_TYPE);
                    out.store(register, Type.INT_TYPE);
                }
            }
        }
        return code.instructions;
    }
}
