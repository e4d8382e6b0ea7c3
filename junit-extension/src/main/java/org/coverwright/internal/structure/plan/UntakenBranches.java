package org.coverwright.internal.structure.plan;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import net.bytebuddy.dynamic.ClassFileLocator;
import org.coverwright.internal.design.FaultLog;
import org.coverwright.internal.structure.flow.InstructionGraph;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Finds the branches that a compiler added for states that the language rules out, so that no test can take them. */
final class UntakenBranches {
    private static final Set<String> NO_MATCH = Set.of(
            "kotlin/NoWhenBranchMatchedException",
            "java/lang/MatchException",
            "java/lang/IncompatibleClassChangeError");

    private final InstructionGraph flow;
    private final ClassFileLocator classes;
    private final Set<AbstractInsnNode> needlessTests = new HashSet<>();

    UntakenBranches(InstructionGraph flow, boolean kotlin, ClassFileLocator classes) {
        this.flow = flow;
        this.classes = classes;
        var nullTargets = new HashSet<@Nullable AbstractInsnNode>();
        for (AbstractInsnNode node : flow.nodes()) {
            if (node.getOpcode() == Opcodes.IFNULL || node.getOpcode() == Opcodes.IFNONNULL) {
                // In `user?.name ?: ""`, Kotlin tests the name too, with the same way out, though it cannot be null.
                boolean chained =
                        !nullTargets.add(flow.exits(node).get(nullBranch(node)).target());
                if (GeneratedBytecode.startsNullCheck(node)
                        || (kotlin
                                && chained
                                && producerOf(node)
                                        .filter(each -> !mayGiveNull(each))
                                        .isPresent())) {
                    needlessTests.add(node);
                }
            }
        }
    }

    boolean contains(AbstractInsnNode node, int branch) {
        return needlessTests.contains(node)
                ? branch == nullBranch(node)
                : flow.exits(node).size() > 1
                        && isCompilersThrow(flow.exits(node).get(branch).target());
    }

    private static int nullBranch(AbstractInsnNode test) {
        return test.getOpcode() == Opcodes.IFNULL ? 1 : 0;
    }

    /** Whether the code throws for a {@code lateinit} that is not set, or for a value beyond an exhaustive switch. */
    private static boolean isCompilersThrow(@Nullable AbstractInsnNode start) {
        AbstractInsnNode at = start;
        while (at != null && (at.getOpcode() == Opcodes.POP || at.getOpcode() == Opcodes.LDC)) {
            at = InstructionGraph.realInstructionFrom(at.getNext());
        }
        return (at instanceof MethodInsnNode call && call.name.equals("throwUninitializedPropertyAccessException"))
                || (at instanceof TypeInsnNode creation
                        && at.getOpcode() == Opcodes.NEW
                        && NO_MATCH.contains(creation.desc));
    }

    /** The instruction that made the tested value, if that is a step of a chain and not a variable of the source. */
    private Optional<AbstractInsnNode> producerOf(AbstractInsnNode test) {
        AbstractInsnNode at = InstructionGraph.before(test);
        if (at instanceof VarInsnNode load
                && InstructionGraph.before(at) instanceof VarInsnNode store
                && store.getOpcode() == Opcodes.ASTORE
                && store.var == load.var
                && !isNamed(load)) {
            at = store;
        } else if (at.getOpcode() != Opcodes.DUP) {
            return Optional.empty();
        }
        do {
            at = InstructionGraph.before(at);
        } while (at.getOpcode() == Opcodes.CHECKCAST || at.getOpcode() == Opcodes.NOP);
        return Optional.of(at);
    }

    private boolean isNamed(VarInsnNode load) {
        return Stream.ofNullable(flow.method().localVariables)
                .flatMap(List::stream)
                .anyMatch(variable -> variable.index == load.var
                        && flow.indexOf(variable.start) < flow.indexOf(load)
                        && flow.indexOf(load) < flow.indexOf(variable.end));
    }

    private boolean mayGiveNull(AbstractInsnNode producer) {
        if (producer instanceof MethodInsnNode call) {
            return (call.name.equals("get") && call.owner.endsWith("Map"))
                    || call.name.endsWith("OrNull")
                    || header(call.owner).methods.stream()
                            .anyMatch(each -> each.name.equals(call.name)
                                    && each.desc.equals(call.desc)
                                    && isNullable(each.invisibleAnnotations, each.visibleAnnotations));
        } else if (producer instanceof FieldInsnNode field) {
            return header(field.owner).fields.stream()
                    .anyMatch(each -> each.name.equals(field.name)
                            && isNullable(each.invisibleAnnotations, each.visibleAnnotations));
        }
        return producer.getOpcode() == Opcodes.ACONST_NULL;
    }

    private static boolean isNullable(
            @Nullable List<AnnotationNode> invisible, @Nullable List<AnnotationNode> visible) {
        return Stream.concat(Stream.ofNullable(invisible), Stream.ofNullable(visible))
                .flatMap(List::stream)
                .anyMatch(each -> each.desc.endsWith("/Nullable;"));
    }

    private ClassNode header(String internalName) {
        var type = new ClassNode();
        try {
            ClassFileLocator.Resolution found = classes.locate(internalName.replace('/', '.'));
            if (found.isResolved()) {
                new ClassReader(found.resolve()).accept(type, ClassReader.SKIP_CODE);
            }
        } catch (IOException | IllegalArgumentException e) {
            FaultLog.debug("read the annotations of " + internalName, e);
        }
        return type;
    }
}
