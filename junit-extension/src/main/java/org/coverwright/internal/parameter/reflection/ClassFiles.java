package org.coverwright.internal.parameter.reflection;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Optional;
import net.bytebuddy.dynamic.ClassFileLocator;
import net.bytebuddy.jar.asm.ClassReader;
import net.bytebuddy.jar.asm.Opcodes;

/** Opens a loaded class's file for reading. */
final class ClassFiles {
    private static final int MAJOR_VERSION_OFFSET = 6;

    private ClassFiles() {}

    /** A reader of the class's file. Empty for a class that has no file, such as one compiled in memory. */
    static Optional<ClassReader> read(Class<?> type) {
        try (ClassFileLocator locator = ClassFileLocator.ForClassLoader.of(type.getClassLoader())) {
            ClassFileLocator.Resolution found = locator.locate(type.getName());
            if (!found.isResolved()) {
                return Optional.empty();
            }
            // The user's Byte Buddy may be older than their JDK, and would refuse the file for its version alone.
            byte[] bytes = found.resolve().clone();
            ByteBuffer.wrap(bytes).putShort(MAJOR_VERSION_OFFSET, (short) Opcodes.V17);
            return Optional.of(new ClassReader(bytes));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
