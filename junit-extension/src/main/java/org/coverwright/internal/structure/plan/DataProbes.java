package org.coverwright.internal.structure.plan;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.coverwright.internal.structure.flow.InstructionGraph;
import org.coverwright.internal.structure.model.DataFlowAnomaly;
import org.coverwright.internal.structure.model.StructuralMeasure;
import org.coverwright.internal.structure.plan.EdgeProbe.ProbeAction;
import org.coverwright.internal.structure.source.MarkedSource;
import org.coverwright.internal.structure.source.SourceMark;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.JumpInsnNode;

/**
 * Plans the probes for a method's def-use pairs. Where several definitions reach a use, a register beside the variable
 * holds which came last. A use in a condition or a selector is a predicate use, to be seen with each outcome.
 */
final class DataProbes {
    private final InstructionGraph flow;
    private final ProbeList probes;
    private final boolean marked;
    private final VariableAccesses accesses;
    private final Set<VariableAccess> readByLeftOutCode = new HashSet<>();
    private final Map<VariableAccess, List<VariableAccess>> reaching;
    private final Map<VariableAccess, Integer> ordinals = new HashMap<>();
    private final Map<Integer, Integer> registerBySlot = new HashMap<>();
    private final IdentityHashMap<AbstractInsnNode, VariableAccess> unclaimed = new IdentityHashMap<>();
    private final Map<VariableAccess, MarkedEdge> predicates = new LinkedHashMap<>();
    private int scratch = -1;

    private DataProbes(InstructionGraph flow, ProbeList probes, VariableAccesses accesses, boolean marked) {
        this.flow = flow;
        this.probes = probes;
        this.marked = marked;
        this.accesses = accesses;
        reaching = ReachingDefinitions.of(flow, accesses);
        var counts = new HashMap<Integer, Integer>();
        accesses.definitions().forEach(each -> ordinals.put(each, counts.merge(each.slot(), 1, Integer::sum)));
        reaching.keySet().forEach(use -> unclaimed.put(use.node(), use));
    }

    /** @param source null if the method has no markers, so that predicate and computation uses cannot be told apart */
    static void add(
            String className,
            InstructionGraph flow,
            @Nullable MarkedSource source,
            List<MarkedEdge> markedEdges,
            ProbeList probes) {
        var accesses = new VariableAccesses(className, flow, source);
        var data = new DataProbes(flow, probes, accesses, source != null);
        Map<AbstractInsnNode, List<MarkedEdge>> byEnd = markedEdges.stream()
                .filter(markedEdge -> !readsOf(markedEdge.mark()).isEmpty())
                .collect(Collectors.groupingBy(
                        MarkedEdge::end,
                        () -> new TreeMap<>(Comparator.comparingInt(flow::indexOf)),
                        Collectors.toList()));
        byEnd.values().forEach(outcomes -> data.claim(outcomes.get(0)));
        data.reaching.keySet().forEach(data::use);
        data.predicates.forEach(
                (use, markedEdge) -> data.predicateUse(use, requireNonNull(byEnd.get(markedEdge.end()))));
        Set<VariableAccess> rivals = data.reaching.values().stream()
                .filter(definitions -> definitions.size() > 1)
                .flatMap(List::stream)
                .collect(Collectors.toSet());
        for (VariableAccess definition : accesses.definitions()) {
            // A register starts at 1, which is the ordinal of a parameter.
            if (definition.node() != null && rivals.contains(definition)) {
                probes.at(definition.node(), 0)
                        .then(ProbeAction.SET, data.lastDefinitionRegister(definition), data.ordinal(definition));
            }
            if (!definition.name().isEmpty()
                    && !accesses.isExempt(definition)
                    && !data.readByLeftOutCode.contains(definition)) {
                probes.inventory()
                        .define(definition.key(), new DataFlowAnomaly(className, definition.line(), definition.name()));
            }
        }
    }

    private static List<String> readsOf(SourceMark mark) {
        return mark instanceof SourceMark.ConditionEnd operand
                ? operand.reads()
                : mark instanceof SourceMark.ArmStart arm ? arm.selection().reads() : List.of();
    }

    /** Assigns to a predicate the loads of its variables: the last before its end that no inner predicate has taken. */
    private void claim(MarkedEdge predicate) {
        var wanted = new ArrayList<>(readsOf(predicate.mark()));
        boolean straight = true;
        for (AbstractInsnNode at = predicate.end(); at != null && !wanted.isEmpty(); at = at.getPrevious()) {
            straight &= !(at instanceof FrameNode);
            VariableAccess use = unclaimed.get(at);
            if (use != null && wanted.remove(use.name())) {
                unclaimed.remove(at);
                if (straight || !canBeSkipped(at, predicate.end())) {
                    predicates.put(use, predicate);
                }
            }
        }
    }

    /** Whether a jump can skip the load, as in an arm of a ternary. Such a load counts as a computation use. */
    private boolean canBeSkipped(AbstractInsnNode load, AbstractInsnNode end) {
        for (AbstractInsnNode at = load.getPrevious(); at != null; at = at.getPrevious()) {
            if (at instanceof JumpInsnNode || InstructionGraph.isSwitch(at)) {
                if (InstructionGraph.branches(at).stream()
                        .mapToInt(flow::indexOf)
                        .anyMatch(target -> flow.indexOf(load) < target && target < flow.indexOf(end))) {
                    return true;
                }
            }
        }
        return false;
    }

    private List<VariableAccess> definitions(VariableAccess use) {
        return requireNonNull(reaching.get(use));
    }

    /** The definitions that make a pair with this use. */
    private List<VariableAccess> counted(VariableAccess use) {
        if (accesses.isLeftOut(use)) {
            readByLeftOutCode.addAll(definitions(use));
            return List.of();
        }
        return definitions(use).stream()
                .filter(definition -> !accesses.isLeftOut(definition))
                .toList();
    }

    private int ordinal(VariableAccess definition) {
        return requireNonNull(ordinals.get(definition));
    }

    private int lastDefinitionRegister(VariableAccess access) {
        return registerBySlot.computeIfAbsent(access.slot(), slot -> probes.newRegister());
    }

    /** How many flags it takes to have one for each ordinal from the first definition's to the last's. */
    private int width(List<VariableAccess> definitions) {
        return ordinal(definitions.get(definitions.size() - 1)) - ordinal(definitions.get(0)) + 1;
    }

    private void use(VariableAccess use) {
        List<VariableAccess> definitions = definitions(use);
        int base = probes.newFlags(width(definitions)) - ordinal(definitions.get(0));
        if (definitions.size() == 1) {
            probes.at(use.node(), 0).flag(base + ordinal(definitions.get(0)));
        } else {
            probes.at(use.node(), 0).then(ProbeAction.FLAG_AT, lastDefinitionRegister(use), base);
        }
        MarkedEdge predicate = predicates.get(use);
        for (VariableAccess definition : counted(use)) {
            int flag = base + ordinal(definition);
            String origin = origin(use, definition);
            List<Object> key = List.of(definition.key(), predicate == null ? use.key() : keyOf(predicate, use));
            probes.covers(
                    flag, StructuralMeasure.ALL_DEFS, definition.key(), definition.line(), origin + " to any use");
            probes.covers(flag, StructuralMeasure.DEF_USE, key, use.line(), origin + " to line " + use.line());
            if (marked && predicate == null) {
                probes.covers(
                        flag, StructuralMeasure.COMPUTATION_USES, key, use.line(), origin + " to line " + use.line());
            }
        }
    }

    private static String origin(VariableAccess use, VariableAccess definition) {
        return "`" + use.name() + "` from line " + definition.line();
    }

    private static Object keyOf(MarkedEdge predicate, VariableAccess use) {
        return predicate.mark() instanceof SourceMark.ArmStart arm
                ? List.of("switch", arm.selection().id(), use.name())
                : List.of("condition", predicate.call().mark(), use.name());
    }

    private void predicateUse(VariableAccess use, List<MarkedEdge> outcomes) {
        List<VariableAccess> definitions = definitions(use);
        SourceMark mark = outcomes.get(0).mark();
        int ways =
                mark instanceof SourceMark.ArmStart arm ? arm.selection().arms().size() : 2;
        int width = width(definitions);
        int least = ordinal(definitions.get(0));
        int base = probes.newFlags(ways * width) - least;
        // The variable may be defined again before the outcome is known, as in `i++ < n`.
        int register = definitions.size() == 1 ? -1 : probes.newRegister();
        if (register >= 0) {
            probes.at(use.node(), 0).then(ProbeAction.COPY, register, lastDefinitionRegister(use));
        }
        var possible = new BitSet();
        for (MarkedEdge markedEdge : outcomes) {
            ProbeList.ProbeSite site = probes.at(markedEdge.from(), markedEdge.branch());
            if (markedEdge.outcome() == MarkedEdge.ON_STACK) {
                scratch = scratch < 0 ? probes.newRegister() : scratch;
                site.then(register < 0 ? ProbeAction.SET : ProbeAction.COPY, scratch, register < 0 ? least : register)
                        .then(ProbeAction.ADD_IF, scratch, width)
                        .then(ProbeAction.FLAG_AT, scratch, base);
                possible.set(0, 2);
                continue;
            }
            int first = base + markedEdge.outcome() * width;
            site.then(
                    register < 0 ? ProbeAction.FLAG : ProbeAction.FLAG_AT,
                    register,
                    register < 0 ? first + least : first);
            possible.set(markedEdge.outcome());
        }
        for (int outcome : possible.stream().toArray()) {
            if (mark instanceof SourceMark.ArmStart arm
                    && arm.selection().arms().get(outcome).excluded()) {
                continue;
            }
            for (VariableAccess definition : counted(use)) {
                probes.covers(
                        base + outcome * width + ordinal(definition),
                        StructuralMeasure.PREDICATE_USES,
                        List.of(definition.key(), keyOf(outcomes.get(0), use), outcome),
                        use.line(),
                        origin(use, definition) + " where " + describe(mark, outcome));
            }
        }
    }

    private static String describe(SourceMark predicate, int outcome) {
        return predicate instanceof SourceMark.ConditionEnd operand
                ? ControlProbes.describe(
                        operand.test().conditions().get(operand.index()).text(),
                        (outcome == 1) != operand.test().negated().get(operand.index()))
                : ControlProbes.describe(((SourceMark.ArmStart) predicate).selection(), outcome);
    }
}
