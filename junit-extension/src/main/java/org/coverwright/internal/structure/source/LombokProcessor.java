package org.coverwright.internal.structure.source;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import javax.annotation.processing.Processor;

/** Loads the user's Lombok, so that the marked source is completed as the real one was. No other processor is run. */
final class LombokProcessor {
    private static final String NAME = "lombok.launch.AnnotationProcessorHider$AnnotationProcessor";

    // Lombok gives its own loader access to the compiler's internals, which the tests' loader must not gain.
    private static final Map<Path, ClassLoader> LOADERS = new HashMap<>();

    private LombokProcessor() {}

    /** A new processor, since each serves one compilation. */
    static synchronized Processor from(Path jar) throws IOException {
        ClassLoader loader = LOADERS.get(jar);
        if (loader == null) {
            loader = new URLClassLoader(new URL[] {jar.toUri().toURL()}, ClassLoader.getPlatformClassLoader());
            LOADERS.put(jar, loader);
        }
        try {
            return loader.loadClass(NAME)
                    .asSubclass(Processor.class)
                    .getConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException | LinkageError e) {
            throw new IOException("Lombok cannot be started from " + jar + ": " + e, e);
        }
    }
}
