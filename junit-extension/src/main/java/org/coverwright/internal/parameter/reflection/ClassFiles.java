package org.coverwright.internal.parameter.reflection;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Optional;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;

/** Opens a loaded class's file for reading. */
public final class ClassFiles {
    private static final int MAJOR_VERSION_OFFSET = 6;

    private ClassFiles() {}

    /** The bytes of the class's file. Empty for a class that has no file, such as one compiled in memory. */
    public static Optional<byte[]> bytesOf(Class<?> type) throws IOException {
        try (InputStream file = type.getResourceAsStream("/" + type.getName().replace('.', '/') + ".class")) {
            return file == null ? Optional.empty() : Optional.of(file.readAllBytes());
        }
    }

    static Optional<ClassReader> read(Class<?> type) {
        try {
            return bytesOf(type).map(bytes -> {
                // The user's JDK may be newer than our ASM, which would refuse the file for its version alone.
                ByteBuffer.wrap(bytes).putShort(MAJOR_VERSION_OFFSET, (short) Opcodes.V17);
                return new ClassReader(bytes);
            });
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
