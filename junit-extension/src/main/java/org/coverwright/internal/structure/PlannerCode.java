package org.coverwright.internal.structure;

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

/** A digest of the code that makes probe plans. It is in each fingerprint, so changed code uses no cached plan. */
final class PlannerCode {
    private static final String INTERNAL = "org/coverwright/internal/";
    // A class file holds the name of each class that it uses, as plain text.
    private static final Pattern CLASS_NAME = Pattern.compile(Pattern.quote(INTERNAL) + "[\\w/$]+");

    static final String DIGEST = StableHash.of(classFiles().values());

    private PlannerCode() {}

    /** The class files of {@link BatchAnalysis} and each internal class that it leads to, as Latin-1 text, by name. */
    static SortedMap<String, String> classFiles() {
        var files = new TreeMap<String, String>();
        var open = new ArrayDeque<>(List.of(BatchAnalysis.class.getName().replace('.', '/')));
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
        try (InputStream bytes = BatchAnalysis.class.getResourceAsStream("/" + name + ".class")) {
            return bytes == null ? "" : new String(bytes.readAllBytes(), StandardCharsets.ISO_8859_1);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
