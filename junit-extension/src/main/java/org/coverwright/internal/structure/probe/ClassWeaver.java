package org.coverwright.internal.structure.probe;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.coverwright.internal.structure.flow.CallGraph;
import org.coverwright.internal.structure.flow.InstructionGraph;
import org.coverwright.internal.structure.model.ProbedMember;
import org.coverwright.internal.structure.plan.MethodProbes;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Adds the probes of one class file. A method that cannot take its probes is left as it is, and reported. */
public final class ClassWeaver {
    private ClassWeaver() {}

    /**
     * @param planned the class file that was analysed
     * @param incoming the class as the JVM is about to get it, perhaps from another agent
     * @param methods the probes of each method, by the method's number in {@link ProbeData}
     * @param refused receives each method that gets no probes, with the reason
     */
    public static byte[] weave(
            byte[] planned,
            byte[] incoming,
            Map<Integer, MethodProbes> methods,
            BiConsumer<ProbedMember, String> refused) {
        Map<String, MethodNode> originals = byId(InstructionGraph.parse(planned));
        var remaining = new TreeMap<>(methods);
        while (true) {
            ClassNode type = InstructionGraph.parse(incoming);
            Map<String, MethodNode> targets = byId(type);
            remaining.forEach((number, methodProbes) -> {
                MethodNode target = targets.get(methodProbes.id());
                MethodNode original = requireNonNull(originals.get(methodProbes.id()));
                if (target == null || !MethodWeaver.weave(type, original, target, methodProbes, number)) {
                    refused.accept(methodProbes.member(), "another agent has changed it beyond recognition");
                }
            });
            Optional.ofNullable(targets.get(CallGraph.INITIALISER))
                    .ifPresent(initialiser -> InitialiserWeaver.weave(
                            type, initialiser, ProbeRecorder.class, Collections.min(methods.keySet())));
            try {
                var writer = new ClassWriter(new ClassReader(incoming), ClassWriter.COMPUTE_MAXS);
                type.accept(writer);
                return writer.toByteArray();
            } catch (MethodTooLargeException e) {
                Map.Entry<Integer, MethodProbes> large = remaining.entrySet().stream()
                        .filter(each -> each.getValue().id().equals(e.getMethodName() + e.getDescriptor()))
                        .findFirst()
                        .orElseThrow(() -> e);
                refused.accept(
                        large.getValue().member(), "with probes it would pass the JVM's limit of 64 KB a method");
                remaining.remove(large.getKey());
            }
        }
    }

    private static Map<String, MethodNode> byId(ClassNode type) {
        return type.methods.stream().collect(Collectors.toMap(method -> method.name + method.desc, method -> method));
    }
}
