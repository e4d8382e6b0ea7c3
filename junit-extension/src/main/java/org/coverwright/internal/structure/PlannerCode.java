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
import org.coverwright.internal.design.DisplayText;

/** The code that makes plans. Its digest is in each fingerprint, so that no plan outlives the code that made it. */
final class PlannerCode {
    private static final String INTERNAL =
            BatchAnalysis.class.getPackageName().replace('.', '/').replaceFirst("\\w+$", "");
    // A class file has the name of each class that it uses, as plain text.
    private static final Pattern CLASS_NAME = Pattern.compile(Pattern.quote(INTERNAL) + "[\\w/$]+");

    static final String DIGEST = DisplayText.digest(classFiles().values());

    private PlannerCode() {}

    /** {@link BatchAnalysis} and all of ours that it uses, by internal name, with a character for each byte. */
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
