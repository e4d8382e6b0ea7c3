package org.coverwright.internal.junit.structure;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.AnnotatedElement;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.coverwright.internal.design.FaultLog;

/** Finds every {@code @StructuralCoverage} in a test class's folder of class files, selected or not. */
public final class AnnotatedNeighbours {
    private static final String DESCRIPTOR = "Lorg/coverwright/StructuralCoverage;";
    private static final Map<Path, List<String>> BY_ROOT = new ConcurrentHashMap<>();

    private AnnotatedNeighbours() {}

    /** The classes and methods that may have it. None is initialised. */
    static List<AnnotatedElement> of(Class<?> testClass) {
        var elements = new ArrayList<AnnotatedElement>();
        for (String name : rootOf(testClass)
                .map(root -> BY_ROOT.computeIfAbsent(root, AnnotatedNeighbours::search))
                .orElse(List.of())) {
            try {
                Class<?> type = Class.forName(name, false, testClass.getClassLoader());
                elements.add(type);
                elements.addAll(List.of(type.getDeclaredMethods()));
            } catch (ClassNotFoundException | LinkageError e) {
                // It fails by itself if it is ever selected.
                FaultLog.debug("load " + name, e);
            }
        }
        return elements;
    }

    /** The folder of class files that the class came from. Empty for one from a jar. */
    public static Optional<Path> rootOf(Class<?> type) {
        CodeSource source = type.getProtectionDomain().getCodeSource();
        try {
            return source == null
                            || source.getLocation() == null
                            || !source.getLocation().getProtocol().equals("file")
                    ? Optional.empty()
                    : Optional.of(Path.of(source.getLocation().toURI())).filter(Files::isDirectory);
        } catch (URISyntaxException | IllegalArgumentException e) {
            FaultLog.debug("find the folder of " + type.getName(), e);
            return Optional.empty();
        }
    }

    private static List<String> search(Path root) {
        var names = new ArrayList<String>();
        try (Stream<Path> files = Files.walk(root)) {
            for (Path file : files.filter(each -> each.toString().endsWith(".class"))
                    .sorted()
                    .toList()) {
                if (Files.readString(file, StandardCharsets.ISO_8859_1).contains(DESCRIPTOR)) {
                    String name = root.relativize(file).toString();
                    names.add(name.substring(0, name.lastIndexOf('.'))
                            .replace(root.getFileSystem().getSeparator(), "."));
                }
            }
        } catch (IOException | UncheckedIOException e) {
            // The report names each initialiser that runs without probes.
            FaultLog.debug("search " + root + " for @StructuralCoverage", e);
        }
        return names;
    }
}
