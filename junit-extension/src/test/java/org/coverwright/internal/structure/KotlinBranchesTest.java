package org.coverwright.internal.structure;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import net.bytebuddy.dynamic.ClassFileLocator;
import org.coverwright.internal.structure.model.StructuralMeasure;
import org.coverwright.internal.structure.plan.BytecodePlanner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** The instructions are those that Kotlin 2.4 gives for the source in each comment. */
class KotlinBranchesTest {
    private static final String STRING = "Ljava/lang/String;";

    private static long branches(Consumer<MethodVisitor> body) {
        var writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        writer.visit(Opcodes.V17, 0, "User", null, "java/lang/Object", null);
        writer.visitMethod(Opcodes.ACC_NATIVE, "getName", "()" + STRING, null, null)
                .visitAnnotation("Lorg/jetbrains/annotations/NotNull;", false);
        writer.visitMethod(Opcodes.ACC_NATIVE, "getNick", "()" + STRING, null, null)
                .visitAnnotation("Lorg/jetbrains/annotations/Nullable;", false);
        MethodVisitor code = writer.visitMethod(Opcodes.ACC_STATIC, "f", "(LUser;)Ljava/lang/Object;", null, null);
        var start = new Label();
        code.visitLabel(start);
        code.visitLineNumber(1, start);
        code.visitVarInsn(Opcodes.ALOAD, 0);
        body.accept(code);
        code.visitInsn(Opcodes.ARETURN);
        code.visitMaxs(0, 0);
        var classes = new TreeMap<>(Map.of("User", writer.toByteArray()));
        return BytecodePlanner.plan(classes, new ClassFileLocator.Simple(classes), "", "", "User.kt")
                .structure()
                .items()
                .stream()
                .filter(item -> item.measure() == StructuralMeasure.BRANCHES)
                .count();
    }

    private static Label test(MethodVisitor code, int opcode) {
        var target = new Label();
        code.visitInsn(Opcodes.DUP);
        code.visitJumpInsn(opcode, target);
        return target;
    }

    // user?.name ?: "x"
    @ParameterizedTest
    @CsvSource({"getName, 2", "getNick, 4"})
    void aChainTestsOnlyWhatMayBeNull(String getter, int expected) {
        assertThat(branches(code -> {
                    Label absent = test(code, Opcodes.IFNULL);
                    code.visitMethodInsn(Opcodes.INVOKEVIRTUAL, "User", getter, "()" + STRING, false);
                    Label present = test(code, Opcodes.IFNONNULL);
                    code.visitLabel(absent);
                    code.visitInsn(Opcodes.POP);
                    code.visitLdcInsn("x");
                    code.visitLabel(present);
                }))
                .isEqualTo(expected);
    }

    // private lateinit var own: String
    @Test
    void aLateinitHasNoBranch() {
        assertThat(branches(code -> {
                    code.visitFieldInsn(Opcodes.GETFIELD, "User", "own", STRING);
                    Label set = test(code, Opcodes.IFNONNULL);
                    code.visitInsn(Opcodes.POP);
                    code.visitLdcInsn("own");
                    code.visitMethodInsn(
                            Opcodes.INVOKESTATIC,
                            "kotlin/jvm/internal/Intrinsics",
                            "throwUninitializedPropertyAccessException",
                            "(" + STRING + ")V",
                            false);
                    code.visitInsn(Opcodes.ACONST_NULL);
                    code.visitLabel(set);
                }))
                .isZero();
    }
}
