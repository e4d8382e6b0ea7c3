package org.coverwright.internal.structure.plan;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.coverwright.internal.structure.flow.InstructionGraph;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;

/** Finds the definitions that may reach each use, by a search forward from each definition. */
final class ReachingDefinitions {
    private ReachingDefinitions() {}

    /** The definitions that reach each use, both in code order. A use that no definition reaches is left out. */
    static Map<VariableAccess, List<VariableAccess>> of(InstructionGraph flow, VariableAccesses accesses) {
        int size = flow.method().instructions.size();
        int[][] successors = new int[size][];
        int[][] handlers = new int[size][];
        for (AbstractInsnNode node : flow.nodes()) {
            successors[flow.indexOf(node)] = positions(flow, flow.successors(node));
            handlers[flow.indexOf(node)] = positions(flow, mayThrow(node) ? flow.handlers(node) : List.of());
        }
        var reaching = new LinkedHashMap<VariableAccess, List<VariableAccess>>();
        accesses.uses().forEach(use -> reaching.put(use, new ArrayList<>()));
        Map<Integer, List<VariableAccess>> usesBySlot =
                accesses.uses().stream().collect(Collectors.groupingBy(VariableAccess::slot));
        int[] entry = positions(flow, Stream.ofNullable(flow.entry().target()).toList());
        for (VariableAccess definition : accesses.definitions()) {
            var seen = new BitSet();
            var open = new ArrayDeque<int[]>();
            open.push(definition.node() == null ? entry : successors[flow.indexOf(definition.node())]);
            while (!open.isEmpty() && usesBySlot.containsKey(definition.slot())) {
                for (int at : open.pop()) {
                    AbstractInsnNode node = flow.method().instructions.get(at);
                    if (!seen.get(at)
                            && !(VariableAccesses.stores(node) && VariableAccesses.slotOf(node) == definition.slot())) {
                        open.push(successors[at]);
                        open.push(handlers[at]);
                    }
                    seen.set(at);
                }
            }
            usesBySlot.getOrDefault(definition.slot(), List.of()).stream()
                    .filter(use -> seen.get(flow.indexOf(requireNonNull(use.node()))))
                    .forEach(use -> requireNonNull(reaching.get(use)).add(definition));
        }
        reaching.values().removeIf(List::isEmpty);
        return reaching;
    }

    private static int[] positions(InstructionGraph flow, List<AbstractInsnNode> nodes) {
        return nodes.stream().mapToInt(flow::indexOf).toArray();
    }

    // An edge to a handler from code that cannot throw would make pairs that no test can cover.
    private static boolean mayThrow(AbstractInsnNode node) {
        int opcode = node.getOpcode();
        return (opcode >= Opcodes.IALOAD && opcode <= Opcodes.SALOAD)
                || (opcode >= Opcodes.IASTORE && opcode <= Opcodes.SASTORE)
                || opcode == Opcodes.IDIV
                || opcode == Opcodes.LDIV
                || opcode == Opcodes.IREM
                || opcode == Opcodes.LREM
                || (opcode >= Opcodes.GETSTATIC && opcode <= Opcodes.MULTIANEWARRAY)
                || (node instanceof LdcInsnNode constant && constant.cst instanceof Type);
    }
}
