package org.coverwright.internal.cache;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.security.CodeSource;
import java.util.ArrayDeque;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.coverwright.internal.design.FaultLog;
import org.coverwright.internal.util.StableHash;

/** A digest of the code that makes some result. It is in the key of the result, so changed code uses no cached one. */
public final class CodeDigest {
    private static final String INTERNAL = "org/coverwright/internal/";
    // A class file holds the name of each class that it uses, as plain text.
    private static final Pattern CLASS_NAME = Pattern.compile(Pattern.quote(INTERNAL) + "[\\w/$]+");
    private static final String JAR = digestOfJar();

    private CodeDigest() {}

    /** The digest of a class and all that it leads to. A released jar stands for all its code, and is quicker to read. */
    public static String of(Class<?> maker) {
        return JAR.isEmpty() ? StableHash.of(classFiles(maker).values()) : JAR;
    }

    /** Empty unless Coverwright runs from its own jar. */
    private static String digestOfJar() {
        CodeSource origin = CodeDigest.class.getProtectionDomain().getCodeSource();
        URL location = origin == null ? null : origin.getLocation();
        if (location == null || !location.toString().matches("file:.*/coverwright-junit-extension[^/]*\\.jar")) {
            return "";
        }
        try (InputStream jar = new FileInputStream(new File(location.toURI()))) {
            return new ContentDigest().add(jar.readAllBytes()).hex();
        } catch (IOException | URISyntaxException | IllegalArgumentException e) {
            FaultLog.debug("read its own jar", e);
            return "";
        }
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
