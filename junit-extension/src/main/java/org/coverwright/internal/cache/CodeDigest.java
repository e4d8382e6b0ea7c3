package org.coverwright.internal.cache;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.coverwright.internal.util.StableHash;

/** A digest of the code that makes some result. It is in the key of the result, so changed code uses no cached one. */
public final class CodeDigest {
    private static final String INTERNAL = "org/coverwright/internal/";
    // A class file holds the name of each class that it uses, as plain text.
    private static final Pattern CLASS_NAME = Pattern.compile(Pattern.quote(INTERNAL) + "[\\w/$]+");

    private CodeDigest() {}

    public static String of(Class<?> maker) {
        return StableHash.of(classFiles(maker).values());
    }

    /** The class files of a class and each internal class that it leads to, as Latin-1 text, by name. */
    public static SortedMap<String, String> classFiles(Class<?> maker) {
        var files = new TreeMap<String, String>();
        var open = new ArrayDeque<>(List.of(maker.getName().replace('.', '/')));
        while (!open.isEmpty()) {
            String name = open.pop();
            if (!files.containsKey(name)) {
                String file = read(name);
                files.put(name, file);
                CLASS_NAME.matcher(file).results().forEach(used -> open.add(used.group()));
            }
        }
        return files;
    }

    private static String read(String name) {
        try (InputStream bytes = CodeDigest.class.getResourceAsStream("/" + name + ".class")) {
            return bytes == null ? "" : new String(bytes.readAllBytes(), StandardCharsets.ISO_8859_1);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
