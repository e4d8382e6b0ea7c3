package org.coverwright.internal.structure.trace;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * The methods that measured classes may call among the classes that they use. That leaves out most of a large class of
 * static methods, whose tracing would take a tenth of a search's time. Any instance method counts, since the JDK may call it.
 */
final class CalledMethods {
    private final Set<String> measured;
    private final Map<String, List<MethodNode>> staticsByName = new HashMap<>();
    private final Set<String> calledNames = new HashSet<>();
    private final Deque<MethodNode> open = new ArrayDeque<>();

    /** @param measured the internal names of those classes that are measured */
    CalledMethods(List<ClassNode> classes, Set<String> measured) {
        this.measured = measured;
        for (ClassNode type : classes) {
            for (MethodNode method : type.methods) {
                if (includes(type.name, method.access, method.name)) {
                    open.add(method);
                } else {
                    staticsByName
                            .computeIfAbsent(method.name, unused -> new ArrayList<>())
                            .add(method);
                }
            }
        }
        while (!open.isEmpty()) {
            open.pop().instructions.forEach(this::follow);
        }
    }

    boolean includes(String owner, int access, String name) {
        return (access & Opcodes.ACC_STATIC) == 0
                || name.equals("<clinit>")
                || measured.contains(owner)
                || calledNames.contains(name);
    }

    private void follow(AbstractInsnNode instruction) {
        if (instruction instanceof MethodInsnNode call) {
            addName(call.name);
        } else if (instruction instanceof InvokeDynamicInsnNode dynamic) {
            for (Object argument : dynamic.bsmArgs) {
                if (argument instanceof Handle body) {
                    addName(body.getName());
                }
            }
        }
    }

    private void addName(String name) {
        if (calledNames.add(name)) {
            open.addAll(staticsByName.getOrDefault(name, List.of()));
        }
    }
}
