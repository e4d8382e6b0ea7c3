package org.coverwright.internal.structure.plan;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.coverwright.internal.structure.flow.InstructionGraph;
import org.coverwright.internal.structure.flow.MarkerCall;
import org.coverwright.internal.structure.source.MarkedSource;
import org.coverwright.internal.structure.source.SourceMark;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** The definitions and uses of a method's named local variables, in the order of the code. */
final class VariableAccesses {
    private final InstructionGraph flow;
    private final @Nullable MarkedSource source;
    private final String methodKey;
    private final List<VariableAccess> definitions = new ArrayList<>();
    private final List<VariableAccess> uses = new ArrayList<>();
    private final Set<VariableAccess> exempt = new HashSet<>();
    private final Map<Integer, List<LocalVariableNode>> bySlot;

    private Object region;
    private @Nullable SourceMark mark;
    private SourceMark.@Nullable BodyStart body;
    private int jumps;
    private int stores;
    private int line;

    /** @param source null if the method is not marked */
    VariableAccesses(String className, InstructionGraph flow, @Nullable MarkedSource source) {
        this.flow = flow;
        this.source = source;
        MethodNode method = flow.method();
        methodKey = className + "." + method.name + method.desc;
        region = methodKey;
        bySlot = Objects.requireNonNullElse(method.localVariables, List.<LocalVariableNode>of()).stream()
                .collect(Collectors.groupingBy(variable -> variable.index));
        var reachable = new HashSet<>(flow.nodes());
        int firstLine = 0;
        for (AbstractInsnNode instruction : method.instructions) {
            advance(instruction);
            firstLine = firstLine == 0 ? line : firstLine;
            if (reachable.contains(instruction)) {
                visit(instruction);
            }
        }
        if (body != null || (source == null && !isCompilerGenerated(method))) {
            parameters(body == null ? firstLine : body.line());
        }
    }

    static boolean isCompilerGenerated(MethodNode method) {
        return (method.access & Opcodes.ACC_SYNTHETIC) != 0 && !method.name.startsWith("lambda$");
    }

    List<VariableAccess> definitions() {
        return definitions;
    }

    List<VariableAccess> uses() {
        return uses;
    }

    /** Whether the access is in excluded code or in Lombok's, and so makes no pair. */
    boolean isLeftOut(VariableAccess access) {
        AbstractInsnNode node = access.node();
        boolean loads = node != null && node.getOpcode() == Opcodes.ALOAD;
        if (node != null && loads && GeneratedBytecode.startsNullCheck(node)) {
            return true;
        }
        // A method with no written body holds a field's initialiser, as a lazy getter does.
        boolean generated = body == null && !flow.method().name.startsWith("<");
        return source != null
                && (generated
                        || source.excludedLines().get(access.line())
                        || (loads
                                && source.has(access.name(), access.line(), MarkedSource.ExemptionReason.CLEANED_UP)));
    }

    /** Whether this definition may have no use without being reported as an anomaly. */
    boolean isExempt(VariableAccess definition) {
        return source == null
                || exempt.contains(definition)
                || isLeftOut(definition)
                || source.variables().stream().anyMatch(each -> each.is(definition.name(), definition.line()));
    }

    private void advance(AbstractInsnNode instruction) {
        if (instruction instanceof LineNumberNode number) {
            line = number.line;
        } else if (instruction instanceof JumpInsnNode || InstructionGraph.isSwitch(instruction)) {
            jumps++;
        }
        Optional<MarkerCall> call = MarkerCall.at(instruction);
        if (source != null && call.isPresent()) {
            SourceMark passed = source.marks().get(call.get().mark());
            body = passed instanceof SourceMark.BodyStart start ? start : body;
            mark = passed instanceof SourceMark.ConditionEnd ? mark : passed;
            region = List.of(call.get().mark(), call.get().marker());
            jumps = 0;
            stores = 0;
        }
    }

    private void visit(AbstractInsnNode node) {
        int slot = slotOf(node);
        if (slot < 0) {
            return;
        }
        int index = flow.indexOf(node);
        if (!stores(node) || node instanceof IincInsnNode) {
            nameAt(slot, index).filter(name -> !closesResource(node, name)).ifPresent(name -> {
                Object key = source == null ? List.of(methodKey, index) : List.of(region, jumps, line, name);
                uses.add(new VariableAccess(node, slot, name, line, key));
            });
        }
        if (stores(node)) {
            // A variable's range starts after its first store. If no range covers that point, try the store itself.
            int next = flow.indexOf(requireNonNull(InstructionGraph.realInstructionFrom(node.getNext())));
            String name = nameAt(slot, next).or(() -> nameAt(slot, index)).orElse("");
            boolean inStatement = mark instanceof SourceMark.StatementStart statement && line <= statement.lastLine();
            int itsLine = inStatement && mark instanceof SourceMark.StatementStart statement
                    ? Math.min(line, statement.line())
                    : line;
            Object key = source == null
                    ? List.of(methodKey, index)
                    : List.of(region, name, name.isEmpty() ? slot : stores++);
            definitions.add(new VariableAccess(node, slot, name, itsLine, key));
        }
    }

    static int slotOf(AbstractInsnNode node) {
        return node instanceof VarInsnNode access ? access.var : node instanceof IincInsnNode step ? step.var : -1;
    }

    static boolean stores(AbstractInsnNode node) {
        return node instanceof IincInsnNode
                || (node.getOpcode() >= Opcodes.ISTORE && node.getOpcode() <= Opcodes.ASTORE);
    }

    private Optional<String> nameAt(int slot, int index) {
        return bySlot.getOrDefault(slot, List.of()).stream()
                .filter(variable -> flow.indexOf(variable.start) < index && index < flow.indexOf(variable.end))
                .map(variable -> variable.name)
                .filter(name -> !name.equals("this") && !name.matches("(this|val|\\$enum)\\$.*|\\$ex"))
                .findFirst();
    }

    /** Whether the load belongs to the {@code if (r != null) r.close()} that the compiler adds for a resource. */
    private boolean closesResource(AbstractInsnNode load, String name) {
        AbstractInsnNode next = requireNonNull(InstructionGraph.realInstructionFrom(load.getNext()));
        if (next.getOpcode() == Opcodes.IFNULL
                && InstructionGraph.realInstructionFrom(next.getNext()) instanceof VarInsnNode again) {
            next = again.var == slotOf(load) ? InstructionGraph.realInstructionFrom(again.getNext()) : null;
        }
        return source != null
                && next instanceof MethodInsnNode call
                && call.name.equals("close")
                && source.has(name, line, MarkedSource.ExemptionReason.RESOURCE);
    }

    private void parameters(int itsLine) {
        MethodNode method = flow.method();
        int slot = (method.access & Opcodes.ACC_STATIC) == 0 ? 1 : 0;
        int start = flow.indexOf(requireNonNull(InstructionGraph.realInstructionFrom(method.instructions.getFirst())));
        var parameters = new ArrayList<VariableAccess>();
        for (Type type : Type.getArgumentTypes(method.desc)) {
            parameters.add(
                    new VariableAccess(null, slot, nameAt(slot, start).orElse(""), itsLine, List.of(methodKey, -slot)));
            slot += type.getSize();
        }
        definitions.addAll(0, parameters);
        if (body != null && body.lambda()) {
            exempt.addAll(parameters);
        }
    }
}
