package org.coverwright.internal.structure.flow;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** The calls among the methods of some classes, used to find which methods a static initialiser runs. */
public final class CallGraph {
    public static final String INITIALISER = "<clinit>()V";

    private final Map<CalledMethod, MethodNode> methods = new HashMap<>();
    /** The methods that outside code can call, directly or through a lambda or a method reference. */
    private final Set<CalledMethod> exposed = new HashSet<>();

    /** @param id the method's name and descriptor */
    public record CalledMethod(String className, String id) {
        private static CalledMethod of(String owner, String name, String descriptor) {
            return new CalledMethod(owner.replace('/', '.'), name + descriptor);
        }
    }

    public CallGraph(Map<String, byte[]> classFiles) {
        for (byte[] file : classFiles.values()) {
            ClassNode type = InstructionGraph.parse(file);
            for (MethodNode node : type.methods) {
                CalledMethod method = CalledMethod.of(type.name, node.name, node.desc);
                methods.put(method, node);
                if (!isPrivate(node) && !method.id().equals(INITIALISER)) {
                    exposed.add(method);
                }
                instructions(node, InvokeDynamicInsnNode.class)
                        .flatMap(dynamic -> Stream.of(dynamic.bsmArgs))
                        .filter(Handle.class::isInstance)
                        .map(Handle.class::cast)
                        .forEach(handle ->
                                exposed.add(CalledMethod.of(handle.getOwner(), handle.getName(), handle.getDesc())));
            }
        }
    }

    /** The methods whose every instruction must have run once these classes are initialised. */
    public Set<CalledMethod> runThroughByInitialisersOf(Set<String> classNames) {
        return reach(initialisers(classNames), CallGraph::isStraight);
    }

    /** The initialisers of these classes, and the private methods that only those initialisers can reach. */
    public Set<CalledMethod> calledOnlyByInitialisersOf(Set<String> classNames) {
        Set<CalledMethod> found = reach(initialisers(classNames), node -> true);
        found.removeAll(reach(exposed, node -> true));
        return found;
    }

    private static List<CalledMethod> initialisers(Set<String> classNames) {
        return classNames.stream()
                .map(name -> new CalledMethod(name, INITIALISER))
                .toList();
    }

    private Set<CalledMethod> reach(Collection<CalledMethod> starts, Predicate<MethodNode> passable) {
        var found = new HashSet<CalledMethod>();
        var open = new ArrayDeque<>(starts);
        while (!open.isEmpty()) {
            CalledMethod method = open.pop();
            MethodNode node = methods.get(method);
            if (node != null && passable.test(node) && found.add(method)) {
                instructions(node, MethodInsnNode.class)
                        .forEach(call -> target(call).ifPresent(open::add));
            }
        }
        return found;
    }

    /** The method that a call runs. Empty if it is outside these classes, or may be overridden. */
    private Optional<CalledMethod> target(MethodInsnNode call) {
        boolean fixed = call.getOpcode() == Opcodes.INVOKESTATIC || call.getOpcode() == Opcodes.INVOKESPECIAL;
        return Optional.of(CalledMethod.of(call.owner, call.name, call.desc))
                .filter(methods::containsKey)
                .filter(method -> fixed || isPrivate(requireNonNull(methods.get(method))));
    }

    private static boolean isPrivate(MethodNode node) {
        return (node.access & Opcodes.ACC_PRIVATE) != 0;
    }

    private static boolean isStraight(MethodNode node) {
        return node.tryCatchBlocks.isEmpty()
                && instructions(node, AbstractInsnNode.class)
                        .noneMatch(each -> each instanceof JumpInsnNode || InstructionGraph.isSwitch(each));
    }

    private static <T> Stream<T> instructions(MethodNode node, Class<T> kind) {
        return Stream.of(node.instructions.toArray()).filter(kind::isInstance).map(kind::cast);
    }
}
