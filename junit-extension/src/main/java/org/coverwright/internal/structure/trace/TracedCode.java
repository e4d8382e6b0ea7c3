package org.coverwright.internal.structure.trace;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.coverwright.internal.design.FaultLog;
import org.coverwright.internal.structure.flow.InstructionGraph;
import org.coverwright.internal.structure.model.ClassStructure;
import org.coverwright.internal.structure.model.MethodSelection;
import org.coverwright.internal.structure.model.ProbedMember;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * The code that a search listens to: the measured classes, and the classes of the same jar or folder that the measured
 * methods use, directly or not. It also gathers the constants of those methods.
 */
public final class TracedCode {
    private static final int MOST_CLASSES = 40;
    private static final int LONGEST_CONSTANT = 64;

    private final Map<String, Optional<ClassNode>> parsed = new HashMap<>();
    private final Set<Class<?>> classes = new LinkedHashSet<>();
    private final Set<Object> constants = new LinkedHashSet<>();
    private final Set<MethodNode> reached = new HashSet<>();
    private final Deque<MethodNode> open = new ArrayDeque<>();
    private final Set<String> called = new HashSet<>();
    private final Set<String> measuredNames = new HashSet<>();
    private final List<ClassNode> used = new ArrayList<>();

    /** Adds a measured class, the classes within it, and what its selected methods use. */
    public void add(Class<?> measured, ClassStructure structure, MethodSelection selection) {
        List<ClassNode> nest = structure.members().stream()
                .map(member -> member.className().replace('.', '/'))
                .distinct()
                .flatMap(name -> use(name, measured, Integer.MAX_VALUE).stream())
                .toList();
        for (ClassNode type : nest) {
            measuredNames.add(type.name);
            type.methods.stream()
                    .filter(method -> selection.includes(memberOf(type, method)))
                    .filter(method -> ClassStructure.isWithin(type.name.replace('/', '.'), measured.getName()))
                    .forEach(this::reach);
        }
        int most = classes.size() + MOST_CLASSES;
        while (!open.isEmpty()) {
            open.pop().instructions.forEach(instruction -> follow(instruction, measured, most));
        }
    }

    static ProbedMember memberOf(ClassNode owner, MethodNode method) {
        var parameters = new ArrayList<String>();
        for (Type parameter : Type.getArgumentTypes(method.desc)) {
            parameters.add(parameter.getClassName());
        }
        return new ProbedMember(owner.name.replace('/', '.'), ProbedMember.signatureOf(method.name, parameters), 0);
    }

    Set<Class<?>> classes() {
        return classes;
    }

    CalledMethods calledMethods() {
        return new CalledMethods(used, measuredNames);
    }

    /** Texts, whole numbers and characters as {@code Long}, and fractions as {@code Double}, the nearest first. */
    public List<Object> constants() {
        return List.copyOf(constants);
    }

    private void reach(MethodNode method) {
        if (reached.add(method)) {
            open.add(method);
        }
    }

    private void follow(AbstractInsnNode instruction, Class<?> origin, int most) {
        if (instruction instanceof MethodInsnNode call) {
            followCall(call.owner, call.name + call.desc, origin, most);
        } else if (instruction instanceof FieldInsnNode field) {
            use(field.owner, origin, most);
        } else if (instruction instanceof InvokeDynamicInsnNode dynamic) {
            for (Object argument : dynamic.bsmArgs) {
                if (argument instanceof Handle body) {
                    followCall(body.getOwner(), body.getName() + body.getDesc(), origin, most);
                } else if (dynamic.name.endsWith("Switch")) {
                    addConstant(argument);
                }
            }
        } else if (instruction instanceof LdcInsnNode load) {
            addConstant(load.cst);
        } else if (instruction instanceof IntInsnNode push && push.getOpcode() != Opcodes.NEWARRAY) {
            addConstant(push.operand);
        } else if (InstructionGraph.isSwitch(instruction)) {
            constants.addAll(TraceWeaver.keysOf(instruction));
        }
    }

    /** Any class in use that has a method of this name and descriptor may be the one that answers the call. */
    private void followCall(String owner, String id, Class<?> origin, int most) {
        if (use(owner, origin, most).isPresent() && called.add(id)) {
            used.forEach(this::reachCalled);
        }
    }

    private void reachCalled(ClassNode type) {
        type.methods.stream()
                .filter(method -> method.name.equals("<clinit>") || called.contains(method.name + method.desc))
                .forEach(this::reach);
    }

    private void addConstant(Object constant) {
        if (constant instanceof Integer || constant instanceof Long) {
            constants.add(((Number) constant).longValue());
        } else if (constant instanceof Number fraction) {
            constants.add(fraction.doubleValue());
        } else if (constant instanceof String text && text.length() <= LONGEST_CONSTANT) {
            constants.add(text);
        }
    }

    private Optional<ClassNode> use(String name, Class<?> origin, int most) {
        Optional<ClassNode> known = parsed.get(name);
        if (known != null || classes.size() >= most || name.startsWith("java/") || name.startsWith("[")) {
            return known == null ? Optional.empty() : known;
        }
        Optional<ClassNode> type = read(name, origin);
        parsed.put(name, type);
        type.ifPresent(found -> {
            used.add(found);
            reachCalled(found);
            use(found.superName, origin, most);
            Stream.ofNullable(found.permittedSubclasses).flatMap(List::stream).forEach(each -> use(each, origin, most));
        });
        return type;
    }

    private Optional<ClassNode> read(String name, Class<?> origin) {
        try {
            Class<?> type = Class.forName(name.replace('/', '.'), false, origin.getClassLoader());
            if (!Objects.equals(type.getProtectionDomain(), origin.getProtectionDomain())) {
                return Optional.empty();
            }
            try (InputStream file = type.getResourceAsStream("/" + name + ".class")) {
                if (file == null) {
                    return Optional.empty();
                }
                var node = new ClassNode();
                new ClassReader(file.readAllBytes()).accept(node, ClassReader.SKIP_FRAMES | ClassReader.SKIP_DEBUG);
                classes.add(type);
                return Optional.of(node);
            }
        } catch (ClassNotFoundException | LinkageError | IOException e) {
            FaultLog.debug("read " + name + " for a search", e);
            return Optional.empty();
        }
    }
}
