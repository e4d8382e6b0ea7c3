package org.coverwright.internal.structure;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.coverwright.internal.util.StableHash;
import org.objectweb.asm.ClassReader;

/** A digest of a class file that ignores the order of its methods, which the JVM gives back differently in each run. */
final class ClassFileDigest {
    private ClassFileDigest() {}

    static String of(byte[] classFile) {
        var reader = new ClassReader(classFile);
        String bytes = new String(classFile, StandardCharsets.ISO_8859_1);
        // The header is followed by the access flags, two classes and the interfaces (JVMS 4.1).
        int fields = reader.header + 8 + 2 * reader.getInterfaces().length;
        int at = fields + 2;
        for (int left = reader.readUnsignedShort(fields); left > 0; left--) {
            at = endOfMember(reader, at);
        }
        var parts = new ArrayList<>(List.of(bytes.substring(0, at)));
        int count = reader.readUnsignedShort(at);
        at += 2;
        for (int i = 0; i < count; i++) {
            int end = endOfMember(reader, at);
            parts.add(bytes.substring(at, end));
            at = end;
        }
        parts.add(bytes.substring(at));
        Collections.sort(parts);
        return StableHash.of(parts);
    }

    private static int endOfMember(ClassReader reader, int start) {
        int at = start + 8;
        for (int attributes = reader.readUnsignedShort(start + 6); attributes > 0; attributes--) {
            at += 6 + reader.readInt(at + 2);
        }
        return at;
    }
}
