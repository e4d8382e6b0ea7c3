package org.coverwright.internal.structure;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.coverwright.internal.cache.ContentDigest;
import org.coverwright.internal.structure.model.ClassStructure;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/**
 * The class files of a top-level class and of all classes within it, as its class loader finds them.
 *
 * @param name the binary name of the top-level class
 * @param origin the folder or jar that the class comes from
 * @param sourceFile the source's path below a source root
 * @param version the class file version, with the minor version in the upper 16 bits
 */
record ClassNest(
        String name,
        ClassLoader loader,
        Optional<Path> origin,
        SortedMap<String, byte[]> classes,
        String sourceFile,
        int version) {
    private static final int FIRST_MAJOR_VERSION = 44;

    /** Empty if the class loader has no class file for the class. */
    static Optional<ClassNest> of(Class<?> top) throws IOException {
        var classes = new TreeMap<String, byte[]>();
        var open = new ArrayDeque<>(List.of(top.getName()));
        while (!open.isEmpty()) {
            String name = open.pop();
            if (!classes.containsKey(name) && ClassStructure.isWithin(name, top.getName())) {
                classFile(top.getClassLoader(), name).ifPresent(bytes -> {
                    classes.put(name, bytes);
                    header(bytes).innerClasses.forEach(inner -> open.add(inner.name.replace('/', '.')));
                });
            }
        }
        return Optional.ofNullable(classes.get(top.getName()))
                .map(ClassNest::header)
                .map(type -> {
                    String folder = type.name.substring(0, type.name.lastIndexOf('/') + 1);
                    String file = Objects.requireNonNullElse(type.sourceFile, top.getSimpleName() + ".java");
                    return new ClassNest(
                            top.getName(), top.getClassLoader(), originOf(top), classes, folder + file, type.version);
                });
    }

    static Optional<byte[]> classFile(ClassLoader loader, String className) throws IOException {
        try (InputStream file = loader.getResourceAsStream(className.replace('.', '/') + ".class")) {
            return file == null ? Optional.empty() : Optional.of(file.readAllBytes());
        }
    }

    /** A digest of the class files. */
    String digest() {
        var digest = new ContentDigest();
        classes.values().forEach(digest::add);
        return digest.hex();
    }

    private static ClassNode header(byte[] classFile) {
        var type = new ClassNode();
        new ClassReader(classFile).accept(type, ClassReader.SKIP_CODE);
        return type;
    }

    /** The Java release to compile the source for. It is at least 8, the oldest that every supported javac accepts. */
    int release() {
        return Math.max(8, (version & 0xFFFF) - FIRST_MAJOR_VERSION);
    }

    boolean usesPreview() {
        return (version & Opcodes.V_PREVIEW) == Opcodes.V_PREVIEW;
    }

    static Optional<Path> originOf(Class<?> type) {
        return Optional.ofNullable(type.getProtectionDomain().getCodeSource())
                .map(CodeSource::getLocation)
                .flatMap(url -> file(url).findFirst());
    }

    /** The class path for compiling the source: everything that the class's loader can see. */
    List<Path> classPath() {
        return Stream.concat(origin.stream(), classPathOf(loader)).distinct().toList();
    }

    static Stream<Path> classPathOf(ClassLoader innermost) {
        var urls = new ArrayList<URL>();
        for (ClassLoader loader = innermost; loader != null; loader = loader.getParent()) {
            if (loader instanceof URLClassLoader listing) {
                urls.addAll(List.of(listing.getURLs()));
            }
        }
        Stream<Path> launched = Stream.of("java.class.path", "jdk.module.path", "surefire.test.class.path")
                .flatMap(key -> Stream.of(System.getProperty(key, "").split(File.pathSeparator, -1)))
                .filter(entry -> !entry.isEmpty())
                .map(Path::of);
        return Stream.concat(urls.stream().flatMap(ClassNest::file), launched);
    }

    private static Stream<Path> file(URL url) {
        try {
            return url.getProtocol().equals("file") ? Stream.of(Path.of(url.toURI())) : Stream.empty();
        } catch (URISyntaxException e) {
            return Stream.of(new File(url.getPath()).toPath()); // A URL that was made without escaping.
        }
    }
}
