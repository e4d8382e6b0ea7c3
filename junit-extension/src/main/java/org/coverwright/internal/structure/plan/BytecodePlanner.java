package org.coverwright.internal.structure.plan;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SortedMap;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import net.bytebuddy.dynamic.ClassFileLocator;
import org.coverwright.internal.structure.flow.InstructionGraph;
import org.coverwright.internal.structure.model.ClassStructure;
import org.coverwright.internal.structure.model.StructuralMeasure;
import org.coverwright.internal.structure.model.UnmeasuredCode;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;

/** Plans probes without source: for lines, branches and, if there is a local variable table, def-use pairs. */
public final class BytecodePlanner {
    private BytecodePlanner() {}

    /**
     * @param others finds the class files of the classes that these call
     * @param reason why the source cannot be used, for the report
     */
    public static ProbePlan plan(
            SortedMap<String, byte[]> classes,
            ClassFileLocator others,
            String reason,
            String fingerprint,
            String sourceFile) {
        var plan = new PlanBuilder();
        var measures = EnumSet.of(StructuralMeasure.BRANCHES);
        var written = new ArrayList<String>();
        var generated = new ArrayList<String>();
        boolean kotlin = sourceFile.endsWith(".kt");
        classes.forEach((name, bytes) -> {
            ClassNode type = InstructionGraph.parse(bytes);
            if (GeneratedBytecode.isGenerated(type)
                    || generated.stream().anyMatch(outer -> ClassStructure.isWithin(name, outer))) {
                generated.add(name);
                return;
            }
            written.add(name);
            for (MethodNode method : type.methods) {
                if (method.instructions.size() > 0
                        && !GeneratedBytecode.isGenerated(type, method)
                        && !(kotlin && GeneratedBytecode.lacksLines(method))) {
                    var flow = new InstructionGraph(method);
                    ProbeList probes = plan.start(flow);
                    DataProbes.add(name, flow, null, List.of(), probes);
                    if (linesAndBranches(name, flow, new UntakenBranches(flow, kotlin, others), probes)) {
                        measures.add(StructuralMeasure.LINES);
                    }
                    if (method.localVariables != null && !method.localVariables.isEmpty()) {
                        measures.addAll(List.of(StructuralMeasure.DEF_USE, StructuralMeasure.ALL_DEFS));
                    }
                    plan.add(name, method, probes, probes.probes());
                }
            }
        });
        List<StructuralMeasure> lacking = StructuralMeasure.ofSource().stream()
                .filter(each -> !measures.contains(each))
                .toList();
        written.forEach(name -> plan.add(new UnmeasuredCode(name, "", reason, lacking)));
        // The plan depends on other classes' annotations too, which the given fingerprint does not cover.
        return plan.build(fingerprint + "-" + plan.flags(), sourceFile, List.copyOf(measures));
    }

    /** Adds the probes for lines and branches, and returns whether the method has line numbers. */
    private static boolean linesAndBranches(
            String className, InstructionGraph flow, UntakenBranches untaken, ProbeList probes) {
        var lines = new IdentityHashMap<AbstractInsnNode, Integer>();
        int current = 0;
        for (AbstractInsnNode instruction : flow.method().instructions) {
            current = instruction instanceof LineNumberNode number ? number.line : current;
            lines.put(instruction, current);
        }
        var flags = new HashMap<Integer, Integer>();
        BiConsumer<ProbeList.ProbeSite, Integer> enters = (site, line) -> {
            if (line > 0) {
                site.flag(flags.computeIfAbsent(line, unused -> probes.newFlags(1)));
            }
        };
        enters.accept(probes.at(null, 0), lines.getOrDefault(flow.entry().target(), 0));
        var handlers = new HashSet<AbstractInsnNode>();
        flow.nodes().forEach(node -> handlers.addAll(flow.handlers(node)));
        for (AbstractInsnNode node : flow.nodes()) {
            int line = lines.getOrDefault(node, 0);
            List<InstructionGraph.InstructionEdge> exits = flow.exits(node);
            for (int branch = 0; branch < exits.size(); branch++) {
                if (untaken.contains(node, branch)) {
                    continue;
                }
                int next = lines.getOrDefault(exits.get(branch).target(), 0);
                enters.accept(probes.at(node, branch), next == line ? 0 : next);
                enters.accept(probes.at(node, branch), handlers.contains(node) ? line : 0);
            }
            if (exits.size() > 1) {
                branches(className, flow, node, line, untaken, probes);
            }
        }
        flags.forEach((line, flag) -> probes.covers(flag, StructuralMeasure.LINES, line, line, "never reached"));
        return current > 0;
    }

    private static void branches(
            String className,
            InstructionGraph flow,
            AbstractInsnNode node,
            int line,
            UntakenBranches untaken,
            ProbeList probes) {
        List<AbstractInsnNode> targets = InstructionGraph.branches(node);
        var flags = new LinkedHashMap<AbstractInsnNode, Integer>();
        int[] ways = IntStream.range(0, targets.size())
                .filter(branch -> !untaken.contains(node, branch))
                .toArray();
        if (IntStream.of(ways).mapToObj(targets::get).distinct().count() < 2) {
            return;
        }
        for (int branch : ways) {
            probes.at(node, branch).flag(flags.computeIfAbsent(targets.get(branch), unused -> probes.newFlags(1)));
        }
        int way = 0;
        for (int flag : flags.values()) {
            String text = "way " + ++way + " of " + flags.size() + " from a "
                    + (InstructionGraph.isSwitch(node) ? "switch" : "jump") + " in " + flow.method().name;
            probes.covers(flag, StructuralMeasure.BRANCHES, List.of(className, probes.inClass(flag)), line, text);
        }
    }
}
