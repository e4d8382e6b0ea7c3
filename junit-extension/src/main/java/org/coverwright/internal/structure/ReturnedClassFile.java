package org.coverwright.internal.structure;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.coverwright.internal.util.StableHash;
import org.objectweb.asm.ClassReader;

/** A class file as the JVM rebuilds it from a loaded class, for retransforming. The offsets are those of JVMS 4.1. */
final class ReturnedClassFile {
    private static final Set<String> COMPONENT_ATTRIBUTES = Set.of(
            "Signature",
            "RuntimeVisibleAnnotations",
            "RuntimeVisibleTypeAnnotations",
            "RuntimeInvisibleAnnotations",
            "RuntimeInvisibleTypeAnnotations");

    private final byte[] bytes;
    private final ClassReader reader;
    // Where each method starts, and then where the class's attributes do.
    private final List<Integer> methods = new ArrayList<>();

    ReturnedClassFile(byte[] bytes) {
        this.bytes = bytes;
        reader = new ClassReader(bytes);
        int fields = reader.header + 8 + 2 * reader.getInterfaces().length;
        int at = fields + 2;
        for (int left = reader.readUnsignedShort(fields); left > 0; left--) {
            at = endOfMember(at);
        }
        methods.add(at + 2);
        for (int i = 0; i < reader.readUnsignedShort(at); i++) {
            methods.add(endOfMember(methods.get(i)));
        }
    }

    /** A digest that ignores the order of the methods, which differs from run to run. */
    String digest() {
        String text = new String(bytes, StandardCharsets.ISO_8859_1);
        var parts = new ArrayList<>(List.of(text.substring(0, methods.get(0))));
        for (int i = 0; i < methods.size(); i++) {
            parts.add(text.substring(methods.get(i), i + 1 < methods.size() ? methods.get(i + 1) : text.length()));
        }
        Collections.sort(parts);
        return StableHash.of(parts);
    }

    /**
     * The file with the true count of each record component's attributes. Java 17 drops a component's annotations that
     * are not kept for run time, such as Lombok's {@code @NonNull}, but still counts them, and then refuses its own file.
     */
    byte[] repaired() {
        byte[] repaired = bytes.clone();
        for (int at = methods.get(methods.size() - 1) + 2; at < bytes.length; at = endOfAttribute(at)) {
            int component = at + 8;
            while (nameAt(at).equals("Record") && component < endOfAttribute(at)) {
                int next = component + 6;
                int count = 0;
                for (;
                        count < reader.readUnsignedShort(component + 4)
                                && next < endOfAttribute(at)
                                && COMPONENT_ATTRIBUTES.contains(nameAt(next));
                        count++) {
                    next = endOfAttribute(next);
                }
                repaired[component + 5] = (byte) count;
                component = next;
            }
        }
        return repaired;
    }

    private String nameAt(int offset) {
        return reader.readUTF8(offset, new char[reader.getMaxStringLength()]);
    }

    private int endOfMember(int start) {
        int at = start + 8;
        for (int attributes = reader.readUnsignedShort(start + 6); attributes > 0; attributes--) {
            at = endOfAttribute(at);
        }
        return at;
    }

    private int endOfAttribute(int start) {
        return start + 6 + reader.readInt(start + 2);
    }
}
