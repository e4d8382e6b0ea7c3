package org.coverwright.internal.parameter.reflection;

import java.math.BigDecimal;
import java.util.List;
import java.util.TreeSet;
import org.coverwright.internal.model.domain.Rational;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** The numbers and the texts that are written in a class's code, its lambdas' included, in ascending order. */
public record CodeLiterals(List<Rational> numbers, List<String> texts) {
    /** Reads the class and its superclasses below the given one. */
    public static CodeLiterals of(Class<?> type, Class<?> base) {
        var numbers = new TreeSet<Rational>();
        var texts = new TreeSet<String>();
        var collector = new MethodVisitor(Opcodes.ASM9) {
            @Override
            public void visitInsn(int opcode) {
                if (opcode >= Opcodes.ICONST_M1 && opcode <= Opcodes.ICONST_5) {
                    numbers.add(Rational.of(opcode - Opcodes.ICONST_0));
                }
            }

            @Override
            public void visitIntInsn(int opcode, int operand) {
                if (opcode != Opcodes.NEWARRAY) {
                    numbers.add(Rational.of(operand));
                }
            }

            @Override
            public void visitLdcInsn(Object value) {
                if (value instanceof String text) {
                    texts.add(text);
                }
                if (value instanceof Integer || value instanceof Long) {
                    numbers.add(Rational.of(((Number) value).longValue()));
                } else if (value instanceof Double number && Double.isFinite(number)) {
                    numbers.add(Rational.of(new BigDecimal(number)));
                } else if (value instanceof String text && text.matches("-?\\d{1,18}(\\.\\d{1,18})?")) {
                    numbers.add(Rational.of(new BigDecimal(text)));
                }
            }
        };
        var visitor = new ClassVisitor(Opcodes.ASM9) {
            @Override
            public MethodVisitor visitMethod(
                    int access,
                    String name,
                    String descriptor,
                    @Nullable String signature,
                    String @Nullable [] exceptions) {
                return collector;
            }
        };
        for (Class<?> each = type; each != null && each != base; each = each.getSuperclass()) {
            ClassFiles.read(each)
                    .ifPresent(reader -> reader.accept(visitor, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES));
        }
        return new CodeLiterals(List.copyOf(numbers), List.copyOf(texts));
    }
}
