package org.coverwright.internal.structure.flow;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.coverwright.internal.structure.source.MarkerMethod;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * A method as a graph of the instructions that do its work. Plain jumps, marker calls and JaCoCo's probes are not nodes:
 * they lie on the edges.
 *
 * <p>The ways out of an instruction are its <i>branches</i>. Branch 0 goes to the next instruction, or to a switch's
 * default. Branch 1 of a conditional jump goes to its label, and those of a switch from 1 on go to its labels.
 */
public final class InstructionGraph {
    private final MethodNode method;
    private final int jacocoSlot;
    private final IdentityHashMap<AbstractInsnNode, List<InstructionEdge>> exits = new IdentityHashMap<>();

    /**
     * @param target null if the edge is an endless loop
     * @param calls the markers on the way, in order
     */
    public record InstructionEdge(@Nullable AbstractInsnNode target, List<MarkerCall> calls) {}

    public InstructionGraph(MethodNode method) {
        this.method = method;
        jacocoSlot = jacocoSlot(method);
    }

    /** Reads a class so that the positions of its instructions are the same each time. */
    public static ClassNode parse(byte[] classFile) {
        var type = new ClassNode();
        new ClassReader(classFile).accept(type, ClassReader.EXPAND_FRAMES);
        return type;
    }

    public MethodNode method() {
        return method;
    }

    boolean hasJacocoProbes() {
        return jacocoSlot >= 0;
    }

    public int indexOf(AbstractInsnNode instruction) {
        return method.instructions.indexOf(instruction);
    }

    public InstructionEdge entry() {
        return follow(method.instructions.getFirst());
    }

    /** The edges that leave a node, indexed by branch. */
    public List<InstructionEdge> exits(AbstractInsnNode node) {
        return exits.computeIfAbsent(
                node, key -> branches(node).stream().map(this::follow).toList());
    }

    /** The instruction or label that each branch of a node leads to directly, before any jump is followed. */
    public static List<AbstractInsnNode> branches(AbstractInsnNode node) {
        if (node instanceof JumpInsnNode jump) {
            return jump.getOpcode() == Opcodes.GOTO ? List.of(jump.label) : List.of(jump.getNext(), jump.label);
        } else if (node instanceof TableSwitchInsnNode table) {
            return Stream.<AbstractInsnNode>concat(Stream.of(table.dflt), table.labels.stream())
                    .toList();
        } else if (node instanceof LookupSwitchInsnNode lookup) {
            return Stream.<AbstractInsnNode>concat(Stream.of(lookup.dflt), lookup.labels.stream())
                    .toList();
        }
        return isReturn(node) || node.getOpcode() == Opcodes.ATHROW ? List.of() : List.of(node.getNext());
    }

    /** The first nodes of the handlers that guard a node, innermost first. */
    public List<AbstractInsnNode> handlers(AbstractInsnNode node) {
        var handlers = new ArrayList<AbstractInsnNode>();
        for (TryCatchBlockNode block : method.tryCatchBlocks) {
            if (indexOf(block.start) < indexOf(node) && indexOf(node) < indexOf(block.end)) {
                handlers.add(requireNonNull(follow(block.handler).target()));
            }
        }
        return handlers;
    }

    /** The nodes that control can reach, in the order of the code. */
    public List<AbstractInsnNode> nodes() {
        var seen = new BitSet();
        var open = new ArrayDeque<AbstractInsnNode>();
        Optional.ofNullable(entry().target()).ifPresent(open::add);
        while (!open.isEmpty()) {
            AbstractInsnNode node = open.pop();
            if (!seen.get(indexOf(node))) {
                seen.set(indexOf(node));
                open.addAll(successors(node));
                open.addAll(handlers(node));
            }
        }
        return seen.stream().mapToObj(method.instructions::get).toList();
    }

    public List<AbstractInsnNode> successors(AbstractInsnNode node) {
        return exits(node).stream()
                .map(InstructionEdge::target)
                .filter(Objects::nonNull)
                .toList();
    }

    /** The edge that starts at this point of the code. */
    public InstructionEdge follow(AbstractInsnNode start) {
        var calls = new ArrayList<MarkerCall>();
        var jumps = new HashSet<AbstractInsnNode>();
        AbstractInsnNode at = realInstructionFrom(start);
        while (at != null) {
            Optional<MarkerCall> call =
                    at instanceof LdcInsnNode ? MarkerCall.at(realInstructionFrom(at.getNext())) : Optional.empty();
            if (call.isPresent()) {
                calls.add(call.get());
                at = realInstructionFrom(call.get().after(call.get().marker() == MarkerMethod.YES));
            } else if (at.getOpcode() == Opcodes.GOTO) {
                at = jumps.add(at) ? realInstructionFrom(((JumpInsnNode) at).label) : null;
            } else if (at.getOpcode() == Opcodes.NOP) {
                at = realInstructionFrom(at.getNext());
            } else if (at instanceof VarInsnNode load && load.var == jacocoSlot && at.getOpcode() == Opcodes.ALOAD) {
                at = past(Opcodes.BASTORE, at);
            } else if (fetchesJacocoProbes(at)) {
                at = past(Opcodes.ASTORE, at);
            } else {
                break;
            }
        }
        return new InstructionEdge(at, calls);
    }

    /** The first real instruction at or after {@code start}, skipping labels, line numbers and frames. */
    public static @Nullable AbstractInsnNode realInstructionFrom(@Nullable AbstractInsnNode start) {
        AbstractInsnNode at = start;
        while (at != null && at.getOpcode() < 0) {
            at = at.getNext();
        }
        return at;
    }

    /** The real instruction before this one in the code. There must be one. */
    public static AbstractInsnNode before(AbstractInsnNode instruction) {
        AbstractInsnNode at = instruction.getPrevious();
        while (at.getOpcode() < 0) {
            at = at.getPrevious();
        }
        return at;
    }

    static boolean isReturn(AbstractInsnNode node) {
        return node.getOpcode() >= Opcodes.IRETURN && node.getOpcode() <= Opcodes.RETURN;
    }

    public static boolean isSwitch(AbstractInsnNode node) {
        return node instanceof TableSwitchInsnNode || node instanceof LookupSwitchInsnNode;
    }

    public static boolean isConditionalJump(AbstractInsnNode node) {
        return node instanceof JumpInsnNode && node.getOpcode() != Opcodes.GOTO && node.getOpcode() != Opcodes.JSR;
    }

    /** The conditional jump that is taken exactly when this one is not. Such pairs have adjacent opcodes. */
    public static int opposite(int opcode) {
        return opcode >= Opcodes.IFNULL ? opcode ^ 1 : ((opcode + 1) ^ 1) - 1;
    }

    /** The local variable in which JaCoCo keeps its probe array, or -1. */
    private static int jacocoSlot(MethodNode method) {
        boolean fetched = false;
        for (AbstractInsnNode each : method.instructions) {
            if (fetched && each.getOpcode() == Opcodes.ASTORE) {
                return ((VarInsnNode) each).var;
            }
            fetched |= fetchesJacocoProbes(each);
        }
        return -1;
    }

    private static boolean fetchesJacocoProbes(AbstractInsnNode instruction) {
        return (instruction instanceof MethodInsnNode call && call.name.equals("$jacocoInit"))
                || (instruction instanceof FieldInsnNode field
                        && field.getOpcode() == Opcodes.PUTSTATIC
                        && field.name.equals("$jacocoData"))
                || (instruction instanceof LdcInsnNode load
                        && load.cst instanceof ConstantDynamic constant
                        && constant.getName().equals("$jacocoData"));
    }

    private static @Nullable AbstractInsnNode past(int opcode, AbstractInsnNode start) {
        AbstractInsnNode at = start;
        while (at != null && at.getOpcode() != opcode) {
            at = at.getNext();
        }
        return at == null ? null : realInstructionFrom(at.getNext());
    }
}
