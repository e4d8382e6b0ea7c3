package org.coverwright.internal.structure.trace;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.coverwright.internal.structure.flow.InstructionGraph;
import org.coverwright.internal.structure.model.CodeRelation;
import org.coverwright.internal.structure.model.ComparisonSite;
import org.coverwright.internal.structure.model.ProbedMember;
import org.coverwright.internal.structure.probe.InitialiserWeaver;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.InstructionAdapter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;

/**
 * Puts calls of the {@link TraceRecorder} into a class: one before each comparison, and one for each step. The added code
 * has no jump and leaves the stack as it was, so the method's frames stay right.
 */
final class TraceWeaver {
    private static final String RECORDER = Type.getInternalName(TraceRecorder.class);
    private static final List<Type> ONE_INT = List.of(Type.INT_TYPE);
    private static final List<Type> ONE_OBJECT = List.of(ComparingCall.OBJECT);

    private final MethodNode method;
    private final ProbedMember member;
    private final String qualifiedName;
    private final IntUnaryOperator decisionOfLine;
    // The jump or switch that reads the comparison just traced, and so needs no tracing of its own.
    private @Nullable AbstractInsnNode explained;
    private int line;
    private int order;

    private TraceWeaver(ClassNode owner, MethodNode method, IntUnaryOperator decisionOfLine) {
        this.method = method;
        this.member = TracedCode.memberOf(owner, method);
        this.qualifiedName = owner.name + "." + method.name + method.desc;
        this.decisionOfLine = decisionOfLine;
    }

    /**
     * @param wanted a method is traced if any of these includes it
     * @param decisionOfLine gives the same number, above 0, for all lines of one decision
     */
    static byte[] weave(byte[] incoming, List<CalledMethods> wanted, IntUnaryOperator decisionOfLine) {
        var tooLarge = new HashSet<String>();
        while (true) {
            var reader = new ClassReader(incoming);
            var writer = new ClassWriter(reader, ClassWriter.COMPUTE_MAXS);
            reader.accept(new TracingVisitor(writer, wanted, decisionOfLine, tooLarge), 0);
            try {
                return writer.toByteArray();
            } catch (MethodTooLargeException e) {
                if (!tooLarge.add(e.getMethodName() + e.getDescriptor())) {
                    throw e;
                }
            }
        }
    }

    /** Reads only the methods to trace. ASM copies the others as bytes. */
    private static final class TracingVisitor extends ClassVisitor {
        private final ClassNode header = new ClassNode();
        private final List<CalledMethods> wanted;
        private final IntUnaryOperator decisionOfLine;
        private final Set<String> tooLarge;

        TracingVisitor(
                ClassWriter writer, List<CalledMethods> wanted, IntUnaryOperator decisionOfLine, Set<String> tooLarge) {
            super(Opcodes.ASM9, writer);
            this.wanted = wanted;
            this.decisionOfLine = decisionOfLine;
            this.tooLarge = tooLarge;
        }

        @Override
        public void visit(int version, int access, String name, String signature, String parent, String[] interfaces) {
            header.visit(version, access, name, signature, parent, interfaces);
            super.visit(version, access, name, signature, parent, interfaces);
        }

        @Override
        public MethodVisitor visitMethod(
                int access, String name, String descriptor, String signature, String[] thrown) {
            MethodVisitor out = super.visitMethod(access, name, descriptor, signature, thrown);
            if (name.startsWith("$jacoco") || !isWanted(access, name)) {
                return out;
            }
            return new MethodNode(Opcodes.ASM9, access, name, descriptor, signature, thrown) {
                @Override
                public void visitEnd() {
                    trace(this);
                    accept(out);
                }
            };
        }

        private boolean isWanted(int access, String name) {
            for (CalledMethods methods : wanted) {
                if (methods.includes(header.name, access, name)) {
                    return true;
                }
            }
            return false;
        }

        private void trace(MethodNode method) {
            if (method.name.equals("<clinit>")) {
                InitialiserWeaver.weave(header, method, TraceRecorder.class, 0);
            } else if (method.instructions.size() > 0) {
                new TraceWeaver(header, method, decisionOfLine).weave(!tooLarge.contains(method.name + method.desc));
            }
        }
    }

    private void weave(boolean withComparisons) {
        var passed = new HashSet<AbstractInsnNode>();
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
            if (instruction instanceof LineNumberNode number) {
                line = number.line;
            } else if (instruction instanceof LabelNode) {
                passed.add(instruction);
            } else if ((instruction instanceof JumpInsnNode || InstructionGraph.isSwitch(instruction))
                    && !Collections.disjoint(passed, InstructionGraph.branches(instruction))) {
                method.instructions.insertBefore(instruction, step());
            }
            if (withComparisons && instruction.getOpcode() >= 0 && instruction != explained) {
                trace(instruction);
            }
        }
        method.instructions.insert(step());
    }

    private static MethodInsnNode step() {
        return new MethodInsnNode(Opcodes.INVOKESTATIC, RECORDER, "step", "()V", false);
    }

    private void trace(AbstractInsnNode at) {
        int opcode = at.getOpcode();
        if (opcode >= Opcodes.IFEQ && opcode <= Opcodes.IFLE) {
            report(at, new ComparingCall(relationOf(opcode), ONE_INT, List.of(0), 0L));
        } else if (opcode >= Opcodes.IF_ICMPEQ && opcode <= Opcodes.IF_ICMPLE) {
            report(at, ofTwo(relationOf(opcode - Opcodes.IF_ICMPEQ + Opcodes.IFEQ), Type.INT_TYPE));
        } else if (opcode == Opcodes.IF_ACMPEQ || opcode == Opcodes.IF_ACMPNE) {
            report(at, ofTwo(CodeRelation.EQUALS, ComparingCall.OBJECT));
        } else if (opcode == Opcodes.IFNULL || opcode == Opcodes.IFNONNULL) {
            report(at, new ComparingCall(CodeRelation.EQUALS, ONE_OBJECT, List.of(0), null));
        } else if (opcode >= Opcodes.LCMP && opcode <= Opcodes.DCMPG) {
            Type type = opcode >= Opcodes.DCMPL ? Type.DOUBLE_TYPE : Type.FLOAT_TYPE;
            report(at, ofTwo(null, opcode == Opcodes.LCMP ? Type.LONG_TYPE : type));
        } else if (opcode == Opcodes.IDIV || opcode == Opcodes.IREM) {
            reportCases(at, ONE_INT, List.of(0L)); // A division hides a test for zero.
        } else if (opcode == Opcodes.LDIV || opcode == Opcodes.LREM) {
            reportCases(at, List.of(Type.LONG_TYPE), List.of(0L));
        } else if (InstructionGraph.isSwitch(at)) {
            reportCases(at, ONE_INT, keysOf(at));
        } else if (at instanceof MethodInsnNode call) {
            ComparingCall.of(call).ifPresentOrElse(comparing -> report(at, comparing), () -> traceTextSwitch(call));
        }
    }

    private static ComparingCall ofTwo(@Nullable CodeRelation relation, Type type) {
        return new ComparingCall(relation, List.of(type, type), List.of(0, 1), null);
    }

    private static CodeRelation relationOf(int jump) {
        return switch (jump) {
            case Opcodes.IFEQ, Opcodes.IFNE -> CodeRelation.SAME_POSITION;
            case Opcodes.IFLT, Opcodes.IFGE -> CodeRelation.LESS;
            default -> CodeRelation.LESS_OR_EQUAL;
        };
    }

    /** The keys of a switch that have a case of their own. */
    static List<Long> keysOf(AbstractInsnNode selection) {
        if (selection instanceof TableSwitchInsnNode table) {
            return IntStream.range(0, table.labels.size())
                    .filter(i -> !table.labels.get(i).equals(table.dflt))
                    .mapToObj(i -> (long) table.min + i)
                    .toList();
        }
        return ((LookupSwitchInsnNode) selection)
                .keys.stream().map(Integer::longValue).toList();
    }

    /** A switch on a string selects by hash code, which says nothing of how near a text is. So its texts are compared. */
    private void traceTextSwitch(MethodInsnNode call) {
        AbstractInsnNode next = InstructionGraph.realInstructionFrom(call.getNext());
        if (call.name.equals("hashCode")
                && call.owner.equals("java/lang/String")
                && next != null
                && InstructionGraph.isSwitch(next)) {
            explained = next;
            Set<Long> hashes = Set.copyOf(keysOf(next));
            reportCases(
                    call,
                    ONE_OBJECT,
                    Stream.of(method.instructions.toArray())
                            .map(each -> each instanceof LdcInsnNode load ? load.cst : null)
                            .filter(constant ->
                                    constant instanceof String text && hashes.contains((long) text.hashCode()))
                            .distinct()
                            .toList());
        }
    }

    private void reportCases(AbstractInsnNode at, List<Type> value, List<?> constants) {
        var code = new MethodNode();
        for (Object constant : constants) {
            code.visitInsn(value.get(0).getSize() == 2 ? Opcodes.DUP2 : Opcodes.DUP);
            call(code, value, register(0, CodeRelation.EQUALS, constant));
        }
        method.instructions.insertBefore(at, code.instructions);
    }

    /** Moves the operands into spare local variables, reports two of them, and puts them all back. */
    private void report(AbstractInsnNode at, ComparingCall comparing) {
        List<Type> operands = comparing.operands();
        var code = new MethodNode();
        var out = new InstructionAdapter(code);
        for (int i = operands.size() - 1; i >= 0; i--) {
            out.store(method.maxLocals + 2 * i, operands.get(i));
        }
        for (CodeRelation relation : relationsOf(at, comparing)) {
            var compared = new ArrayList<Type>();
            for (int i : comparing.compared()) {
                out.load(method.maxLocals + 2 * i, operands.get(i));
                compared.add(operands.get(i));
            }
            call(code, compared, register(decisionOfLine.applyAsInt(line), relation, comparing.constant()));
        }
        for (int i = 0; i < operands.size(); i++) {
            out.load(method.maxLocals + 2 * i, operands.get(i));
        }
        method.instructions.insertBefore(at, code.instructions);
    }

    /** What is asked of an order depends on the jump that reads it. If none does at once, all three answers count. */
    private List<CodeRelation> relationsOf(AbstractInsnNode at, ComparingCall comparing) {
        if (comparing.relation() != null) {
            return List.of(comparing.relation());
        }
        AbstractInsnNode next = at.getNext();
        boolean isSign = at instanceof MethodInsnNode call && call.desc.endsWith("Z");
        if (!isSign && next.getOpcode() >= Opcodes.IFEQ && next.getOpcode() <= Opcodes.IFLE) {
            if (!(at instanceof MethodInsnNode)) {
                explained = next;
            }
            return List.of(relationOf(next.getOpcode()));
        }
        return List.of(CodeRelation.SAME_POSITION, CodeRelation.LESS);
    }

    private int register(int decision, CodeRelation relation, @Nullable Object constant) {
        int position = order++;
        return TraceRecorder.register(
                qualifiedName + position, id -> new ComparisonSite(id, member, decision, position, relation, constant));
    }

    private static void call(MethodNode code, List<Type> compared, int site) {
        new InstructionAdapter(code).iconst(site);
        var descriptor = new StringBuilder("(");
        for (Type type : compared) {
            descriptor.append(type.getDescriptor());
        }
        code.visitMethodInsn(Opcodes.INVOKESTATIC, RECORDER, "compare", descriptor + "I)V", false);
    }
}
