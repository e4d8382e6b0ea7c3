package org.coverwright.internal.structure.flow;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;

/**
 * Pairs the nodes of two forms of one method by walking both graphs in step (a bisimulation). An alignment exists only
 * if both forms do the same things in the same order, however their jumps are laid out.
 */
public final class FlowAlignment {
    private final InstructionGraph from;
    private final InstructionGraph to;
    private final AllowedDifference allowed;
    private final IdentityHashMap<AbstractInsnNode, AbstractInsnNode> partners = new IdentityHashMap<>();
    private final IdentityHashMap<AbstractInsnNode, AbstractInsnNode> inverse = new IdentityHashMap<>();
    private final Deque<InstructionPair> open = new ArrayDeque<>();
    private final Set<AbstractInsnNode> epilogues = new HashSet<>();

    private enum AllowedDifference {
        /** Casts and conversions that one version of javac emits and another does not. */
        COMPILER,
        /** The differences of {@link #COMPILER}, and other slots for local variables. */
        COMPILER_OPTIONS,
        /** Other slots for local variables, and added code before the method's own. */
        PROLOGUE,
        /** The differences of {@link #PROLOGUE}, and code in place of the returns, as Byte Buddy's advice adds. */
        ADVICE;

        boolean isOfCompilers() {
            return this == COMPILER || this == COMPILER_OPTIONS;
        }
    }

    private record InstructionPair(AbstractInsnNode first, AbstractInsnNode second) {}

    private FlowAlignment(InstructionGraph from, InstructionGraph to, AllowedDifference allowed) {
        this.from = from;
        this.to = to;
        this.allowed = allowed;
    }

    /** Aligns two compilations of the same source. */
    public static Optional<FlowAlignment> ofCompilations(
            InstructionGraph from, InstructionGraph to, boolean sameSlots) {
        AllowedDifference allowed =
                sameSlots && !to.hasJacocoProbes() ? AllowedDifference.COMPILER : AllowedDifference.COMPILER_OPTIONS;
        return attempt(from, to, allowed, to.entry().target());
    }

    /** Aligns a method with the form that other agents, such as JaCoCo's and Mockito's, have given it. */
    public static Optional<FlowAlignment> ofTransformed(InstructionGraph from, InstructionGraph to) {
        return attempt(from, to, AllowedDifference.PROLOGUE, to.entry().target())
                .or(() -> search(from, to, AllowedDifference.ADVICE))
                .or(() -> search(from, to, AllowedDifference.PROLOGUE));
    }

    private static Optional<FlowAlignment> search(
            InstructionGraph from, InstructionGraph to, AllowedDifference allowed) {
        List<AbstractInsnNode> nodes = to.nodes();
        return nodes.stream()
                .flatMap(start -> attempt(from, to, allowed, start).stream())
                .filter(alignment -> alignment.isTheBody(nodes))
                .findFirst();
    }

    private static Optional<FlowAlignment> attempt(
            InstructionGraph from, InstructionGraph to, AllowedDifference allowed, @Nullable AbstractInsnNode start) {
        var alignment = new FlowAlignment(from, to, allowed);
        return alignment.walk(start) ? Optional.of(alignment) : Optional.empty();
    }

    public Optional<AbstractInsnNode> partner(AbstractInsnNode node) {
        return Optional.ofNullable(partners.get(node));
    }

    /** The branch of the node's partner that matches this branch of the node. The partner's test may be inverted. */
    public int branch(AbstractInsnNode node, int branch) {
        boolean inverted = InstructionGraph.isConditionalJump(node)
                && partner(node).orElseThrow().getOpcode() != node.getOpcode();
        return inverted ? 1 - branch : branch;
    }

    // A short method may also look like a piece of the added code. The real body either comes last, or has all its
    // returns turned into jumps to what follows it.
    private boolean isTheBody(List<AbstractInsnNode> nodes) {
        if (partners.keySet().stream().allMatch(InstructionGraph::isReturn)) {
            return false;
        }
        int last = partners.values().stream().mapToInt(to::indexOf).max().orElseThrow();
        Optional<AbstractInsnNode> next =
                nodes.stream().filter(node -> to.indexOf(node) > last).findFirst();
        if (allowed == AllowedDifference.PROLOGUE || epilogues.isEmpty()) {
            return next.isEmpty() || allowed == AllowedDifference.ADVICE;
        }
        return next.filter(node -> epilogues.equals(Set.of(node)))
                .map(node -> InstructionGraph.before(node).getOpcode())
                .filter(opcode -> opcode == Opcodes.GOTO || opcode == Opcodes.ATHROW)
                .isPresent();
    }

    private boolean walk(@Nullable AbstractInsnNode start) {
        boolean same = expect(from.entry().target(), start);
        while (same && !open.isEmpty()) {
            InstructionPair pair = open.pop();
            same = step(pair.first(), pair.second());
        }
        return same;
    }

    private boolean expect(@Nullable AbstractInsnNode first, @Nullable AbstractInsnNode second) {
        if (first == null || second == null) {
            return first == null && second == null;
        }
        open.push(new InstructionPair(first, second));
        return true;
    }

    private boolean step(AbstractInsnNode first, AbstractInsnNode second) {
        if (allowed == AllowedDifference.ADVICE && InstructionGraph.isReturn(first)) {
            epilogues.add(second);
            return true;
        }
        if (!InstructionComparison.areAlike(first, second, allowed == AllowedDifference.COMPILER)) {
            if (allowed.isOfCompilers() && InstructionComparison.isOptional(first)) {
                return expect(from.exits(first).get(0).target(), second);
            }
            return allowed.isOfCompilers()
                    && InstructionComparison.isOptional(second)
                    && expect(first, to.exits(second).get(0).target());
        }
        if (partners.containsKey(first) || inverse.containsKey(second)) {
            return second.equals(partners.get(first));
        }
        partners.put(first, second);
        inverse.put(second, first);
        List<InstructionGraph.InstructionEdge> exits = from.exits(first);
        for (int branch = 0; branch < exits.size(); branch++) {
            if (!expect(
                    exits.get(branch).target(),
                    to.exits(second).get(branch(first, branch)).target())) {
                return false;
            }
        }
        List<AbstractInsnNode> handlers = from.handlers(first);
        List<AbstractInsnNode> others = to.handlers(second);
        for (int i = 0; i < Math.min(handlers.size(), others.size()); i++) {
            open.push(new InstructionPair(handlers.get(i), others.get(i)));
        }
        return allowed.isOfCompilers() ? handlers.size() == others.size() : handlers.size() <= others.size();
    }
}
