package org.coverwright.internal.junit.structure;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.AnnotatedElement;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.coverwright.internal.design.FaultLog;
import org.coverwright.internal.junit.build.RunExtent;

/** Finds every {@code @StructuralCoverage} and {@code @StructuralCases} in a test class's folder of class files, selected or not. */
final class AnnotatedNeighbours {
    private static final String DESCRIPTORS_START = "Lorg/coverwright/StructuralC";
    // The search results last as long as the test classes' loader, since recompiled classes come with a new loader.
    private static final Map<ClassLoader, Map<Path, List<String>>> NAMES_BY_LOADER =
            Collections.synchronizedMap(new WeakHashMap<>());

    private AnnotatedNeighbours() {}

    /** The classes and methods that may have the annotation. No class is initialised. */
    static List<AnnotatedElement> of(Class<?> testClass) {
        var elements = new ArrayList<AnnotatedElement>();
        Map<Path, List<String>> namesByRoot =
                NAMES_BY_LOADER.computeIfAbsent(testClass.getClassLoader(), loader -> new ConcurrentHashMap<>());
        for (String name : RunExtent.classFolderOf(testClass)
                .map(root -> namesByRoot.computeIfAbsent(root, AnnotatedNeighbours::search))
                .orElse(List.of())) {
            try {
                Class<?> type = Class.forName(name, false, testClass.getClassLoader());
                elements.add(type);
                elements.addAll(List.of(type.getDeclaredMethods()));
            } catch (ClassNotFoundException | LinkageError e) {
                // The class fails by itself if it is ever selected.
                FaultLog.debug("load " + name, e);
            }
        }
        return elements;
    }

    private static List<String> search(Path root) {
        var names = new ArrayList<String>();
        try (Stream<Path> files = Files.walk(root)) {
            for (Path file : files.filter(each -> each.toString().endsWith(".class"))
                    .sorted()
                    .toList()) {
                if (Files.readString(file, StandardCharsets.ISO_8859_1).contains(DESCRIPTORS_START)) {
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
