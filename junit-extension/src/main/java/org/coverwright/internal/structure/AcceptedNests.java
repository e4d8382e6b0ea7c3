package org.coverwright.internal.structure;

import java.io.IOException;
import java.io.InputStream;
import java.lang.management.ManagementFactory;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.coverwright.internal.cache.ContentDigest;
import org.coverwright.internal.cache.FileCache;
import org.coverwright.internal.design.FaultLog;

/**
 * The nests that this JVM, with this class path and these agents, has accepted with their probes in an earlier run.
 *
 * <p>A class that the JVM refuses as it is loaded fails the tests that use it, whereas one that is refused in
 * retransforming runs on without probes. So a class is loaded and retransformed the first time. While it and its plan stay
 * the same, it can safely wait for its probes until a test loads it, and most classes of a library are never loaded.
 */
final class AcceptedNests {
    private static final String NAME = "accepted nests";
    private static final String SEPARATOR = "\0";
    private static final int FIELDS = 5;

    private final ClassLoader loader;
    private final Map<String, URL> files;
    private final FileCache cache;
    private final String key;
    private final Map<String, AcceptedNest> byName = new TreeMap<>();
    private boolean changed;

    /** @param classNames the top-level class, and then the classes within it */
    private record AcceptedNest(
            String fingerprint,
            String digest,
            String origin,
            String sourceFile,
            int version,
            List<String> classNames) {}

    AcceptedNests(ClassLoader loader, Map<String, URL> files, FileCache cache) {
        this.files = files;
        this.loader = loader;
        this.cache = cache;
        Optional<List<String>> agents = agents();
        key = agents.isEmpty() ? "" : keyOf(loader, agents.get());
        for (byte[] piece : cache.read(NAME, key).orElse(List.of())) {
            List<String> fields = List.of(new String(piece, StandardCharsets.UTF_8).split(SEPARATOR, -1));
            byName.put(
                    fields.get(FIELDS),
                    new AcceptedNest(
                            fields.get(0),
                            fields.get(1),
                            fields.get(2),
                            fields.get(3),
                            Integer.parseInt(fields.get(4)),
                            fields.subList(FIELDS, fields.size())));
        }
    }

    /** The options that start agents. Empty if this runtime cannot tell. */
    private static Optional<List<String>> agents() {
        if (ModuleLayer.boot().findModule("java.management").isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                .filter(option -> option.startsWith("-javaagent") || option.startsWith("-agent"))
                .toList());
    }

    private static String keyOf(ClassLoader loader, List<String> agents) {
        return new ContentDigest()
                .add(MeasuredClass.WEAVER)
                .add(System.getProperty("java.vm.name") + System.getProperty("java.vm.version"))
                .add(loader.getClass().getName())
                .add(ClassNest.classPathOf(loader).toList().toString())
                .add(agents.toString())
                .hex();
    }

    /** The nest of this top-level class, read without loading it, if it has been accepted and is unchanged. */
    Optional<ClassNest> unchanged(String name) {
        AcceptedNest known = byName.get(name);
        if (known == null) {
            return Optional.empty();
        }
        try {
            var classes = new TreeMap<String, byte[]>();
            for (String each : known.classNames) {
                classFile(each).ifPresent(bytes -> classes.put(each, bytes));
            }
            var nest = new ClassNest(
                    name, loader, Optional.of(Path.of(known.origin)), classes, known.sourceFile, known.version);
            return nest.digest().equals(known.digest) ? Optional.of(nest) : Optional.empty();
        } catch (IOException e) {
            FaultLog.debug("read the class file of " + name, e);
            return Optional.empty();
        }
    }

    private Optional<byte[]> classFile(String className) throws IOException {
        URL file = files.get(className);
        if (file == null) {
            return ClassNest.classFile(loader, className);
        }
        try (InputStream bytes = file.openStream()) {
            return Optional.of(bytes.readAllBytes());
        }
    }

    /** Whether the nest has been accepted with the probes of the plan that has this fingerprint. */
    boolean contains(ClassNest nest, String fingerprint) {
        AcceptedNest known = byName.get(nest.name());
        return known != null && known.fingerprint.equals(fingerprint) && loader.equals(nest.loader());
    }

    /** Notes that the JVM has retransformed the nest's classes with all their probes. */
    void add(ClassNest nest, String fingerprint) {
        // Adding probes to a class of Coverwright's as it loads could need that very class.
        if (loader.equals(nest.loader())
                && nest.origin().isPresent()
                && !nest.origin().equals(ClassNest.originOf(AcceptedNests.class))) {
            var accepted = new AcceptedNest(
                    fingerprint,
                    nest.digest(),
                    nest.origin().get().toString(),
                    nest.sourceFile(),
                    nest.version(),
                    List.copyOf(nest.classes().keySet()));
            byName.put(nest.name(), accepted);
            changed = true;
        }
    }

    void save() {
        if (!changed || key.isEmpty()) {
            return;
        }
        var pieces = new ArrayList<byte[]>();
        for (AcceptedNest each : byName.values()) {
            var fields = new ArrayList<>(
                    List.of(each.fingerprint, each.digest, each.origin, each.sourceFile, String.valueOf(each.version)));
            fields.addAll(each.classNames);
            pieces.add(String.join(SEPARATOR, fields).getBytes(StandardCharsets.UTF_8));
        }
        cache.write(NAME, key, pieces);
    }
}
