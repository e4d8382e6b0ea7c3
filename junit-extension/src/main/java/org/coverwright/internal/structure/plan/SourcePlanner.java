package org.coverwright.internal.structure.plan;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.coverwright.internal.structure.flow.FlowAlignment;
import org.coverwright.internal.structure.flow.InstructionGraph;
import org.coverwright.internal.structure.flow.MarkerCall;
import org.coverwright.internal.structure.model.StructuralMeasure;
import org.coverwright.internal.structure.model.UnmeasuredCode;
import org.coverwright.internal.structure.source.MarkedSource;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Plans the probes on the marked compilation of a class, and carries them over to the real class files. */
public final class SourcePlanner {
    private static final String MISMATCH = "its bytecode is not what this JDK's javac makes of its source:"
            + " the source has changed, or another compiler or a bytecode tool built it,"
            + " or coverwright.structure.encoding is not the source's";

    private final PlanBuilder plan = new PlanBuilder();
    private final MarkedSource source;

    private record AlignedMethod(InstructionGraph marked, InstructionGraph real, FlowAlignment alignment) {}

    private SourcePlanner(MarkedSource source) {
        this.source = source;
    }

    /**
     * @param real the class files of a top-level class and those within it, by name
     * @param marked the same classes, compiled from the marked source
     */
    public static ProbePlan plan(
            SortedMap<String, byte[]> real,
            Map<String, byte[]> marked,
            MarkedSource source,
            String fingerprint,
            String sourceFile) {
        var planner = new SourcePlanner(source);
        var names = new TreeSet<>(real.keySet());
        names.addAll(marked.keySet());
        for (String name : names) {
            ClassNode type =
                    InstructionGraph.parse(real.containsKey(name) ? real.get(name) : requireNonNull(marked.get(name)));
            if (real.containsKey(name) && marked.containsKey(name)) {
                planner.add(name, InstructionGraph.parse(marked.get(name)), type);
            } else if (!GeneratedBytecode.isGenerated(type)) {
                planner.plan.add(new UnmeasuredCode(name, "", MISMATCH, StructuralMeasure.all()));
            }
        }
        return planner.plan.build(fingerprint, sourceFile, StructuralMeasure.ofSource());
    }

    private void add(String className, ClassNode marked, ClassNode real) {
        var unpaired = new LinkedHashMap<String, MethodNode>();
        real.methods.forEach(method -> unpaired.put(method.name + method.desc, method));
        // Compilers number lambdas differently, so two lambdas are paired when paired instructions create them.
        var lambdas = new HashMap<String, String>();
        var waiting = new ArrayList<>(marked.methods);
        waiting.removeIf(method -> method.instructions.size() == 0 || VariableAccesses.isCompilerGenerated(method));
        while (!waiting.isEmpty()) {
            MethodNode method = waiting.stream()
                    .filter(each -> !isLambda(each) || lambdas.containsKey(each.name + each.desc))
                    .findFirst()
                    .orElse(waiting.get(0));
            waiting.remove(method);
            MethodNode partner =
                    unpaired.remove(lambdas.getOrDefault(method.name + method.desc, method.name + method.desc));
            Optional<AlignedMethod> match =
                    Optional.ofNullable(partner).flatMap(found -> match(className, method, found));
            match.ifPresent(found -> pairLambdas(found, lambdas));
            boolean hasMarks = Stream.of(method.instructions.toArray())
                    .anyMatch(each -> MarkerCall.at(each).isPresent());
            if (hasMarks && (match.isEmpty() || !add(className, match.get()))) {
                addMismatch(className, partner == null ? method : partner);
            }
        }
        unpaired.values().stream()
                .filter(method -> method.instructions.size() > 0
                        && (method.access & Opcodes.ACC_SYNTHETIC) == 0
                        && !GeneratedBytecode.isGenerated(real, method))
                .forEach(method -> addMismatch(className, method));
    }

    private void addMismatch(String className, MethodNode method) {
        plan.add(new UnmeasuredCode(className, PlanBuilder.signature(method), MISMATCH, StructuralMeasure.all()));
    }

    private static boolean isLambda(MethodNode method) {
        return method.name.startsWith("lambda$");
    }

    private Optional<AlignedMethod> match(String className, MethodNode marked, MethodNode real) {
        Optional<AlignedMethod> exact = match(marked, real, true);
        return exact.isEmpty() && removeConstants(className, marked) ? match(marked, real, false) : exact;
    }

    private static Optional<AlignedMethod> match(MethodNode marked, MethodNode real, boolean sameSlots) {
        var from = new InstructionGraph(marked);
        var to = new InstructionGraph(real);
        return FlowAlignment.ofCompilations(from, to, sameSlots)
                .map(alignment -> new AlignedMethod(from, to, alignment));
    }

    /** Removes the stores of local constants, which javac emits only with -g. Returns whether there were any. */
    private boolean removeConstants(String className, MethodNode marked) {
        List<AbstractInsnNode> stores = new VariableAccesses(className, new InstructionGraph(marked), source)
                .definitions().stream()
                        .filter(each -> source.has(each.name(), each.line(), MarkedSource.ExemptionReason.CONSTANT))
                        .map(VariableAccess::node)
                        .filter(Objects::nonNull)
                        .toList();
        for (AbstractInsnNode store : stores) {
            marked.instructions.remove(InstructionGraph.before(store));
            marked.instructions.remove(store);
        }
        return !stores.isEmpty();
    }

    private static void pairLambdas(AlignedMethod match, Map<String, String> lambdas) {
        for (AbstractInsnNode node : match.marked().method().instructions) {
            lambdaOf(node)
                    .ifPresent(one -> match.alignment()
                            .partner(node)
                            .flatMap(SourcePlanner::lambdaOf)
                            .ifPresent(other -> lambdas.put(one, other)));
        }
    }

    private static Optional<String> lambdaOf(AbstractInsnNode node) {
        return node instanceof InvokeDynamicInsnNode dynamic
                        && dynamic.bsmArgs.length > 1
                        && dynamic.bsmArgs[1] instanceof Handle body
                        && body.getName().startsWith("lambda$")
                ? Optional.of(body.getName() + body.getDesc())
                : Optional.empty();
    }

    private boolean add(String className, AlignedMethod match) {
        InstructionGraph flow = match.marked();
        List<MarkedEdge> markedEdges = MarkedEdgeFinder.of(flow, source.marks());
        ProbeList probes = plan.start(flow);
        DataProbes.add(className, flow, source, markedEdges, probes);
        markedEdges.forEach(new ControlProbes(probes, className)::add);
        var placed = new ArrayList<EdgeProbe>();
        for (EdgeProbe probe : probes.probes()) {
            if (probe.from() == EdgeProbe.ENTRY) {
                placed.add(probe);
                continue;
            }
            AbstractInsnNode node = flow.method().instructions.get(probe.from());
            Optional<AbstractInsnNode> partner = match.alignment().partner(node);
            if (partner.isEmpty()) {
                return false;
            }
            placed.add(probe.on(
                    match.real().indexOf(partner.get()), match.alignment().branch(node, probe.branch())));
        }
        plan.add(className, match.real().method(), probes, placed);
        return true;
    }
}
