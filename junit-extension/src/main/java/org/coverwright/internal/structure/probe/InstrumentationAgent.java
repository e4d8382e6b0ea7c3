package org.coverwright.internal.structure.probe;

import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.lang.module.ModuleFinder;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import net.bytebuddy.agent.ByteBuddyAgent;
import org.coverwright.internal.design.FaultLog;
import org.jspecify.annotations.Nullable;

/**
 * Provides the JVM's Instrumentation: the one passed to premain if our jar is a {@code -javaagent}, or else by
 * attaching. The answer holds for the life of the JVM, so it is kept in static fields.
 */
public final class InstrumentationAgent {
    private static final String ATTACH_MODULE = "jdk.attach";

    private static volatile @Nullable Instrumentation given;
    private static boolean triedToAttach;

    private InstrumentationAgent() {}

    public static void premain(@Nullable String arguments, Instrumentation instrumentation) {
        given = instrumentation;
    }

    /** Empty if this JVM does not let agents attach. Attaching is tried once, because it may start a process. */
    public static synchronized Optional<Instrumentation> instrumentation() {
        if (given == null && !triedToAttach) {
            triedToAttach = true;
            try {
                given = ofSystemLoadersCopy().orElseGet(ByteBuddyAgent::install);
            } catch (RuntimeException | LinkageError e) {
                FaultLog.debug("attach its agent", e);
            }
        }
        return Optional.ofNullable(given);
    }

    /** The JVM calls premain in the system class loader, and a framework may have loaded this class a second time. */
    private static Optional<Instrumentation> ofSystemLoadersCopy() {
        try {
            Class<?> copy =
                    Class.forName(InstrumentationAgent.class.getName(), true, ClassLoader.getSystemClassLoader());
            return copy == InstrumentationAgent.class
                    ? Optional.empty()
                    : ((Optional<?>) copy.getMethod("instrumentation").invoke(null)).map(Instrumentation.class::cast);
        } catch (ReflectiveOperationException e) {
            return Optional.empty(); // A launcher may keep the tests' class path out of the system class loader.
        }
    }

    /** Has the transformers run on the classes again, and passes on each class that the JVM then refuses. */
    public static void retransform(List<Class<?>> classes, BiConsumer<Class<?>, Throwable> refused) {
        if (!classes.isEmpty()
                && tryRetransform(classes.toArray(Class<?>[]::new)).isPresent()) {
            // The JVM refuses the whole batch without naming the class at fault, so each class is tried alone.
            classes.forEach(type -> tryRetransform(type).ifPresent(cause -> refused.accept(type, cause)));
        }
    }

    private static Optional<Throwable> tryRetransform(Class<?>... types) {
        try {
            instrumentation().orElseThrow().retransformClasses(types);
            return Optional.empty();
        } catch (UnmodifiableClassException | RuntimeException | LinkageError | InternalError e) {
            return Optional.of(e);
        }
    }

    /** The reason why there is no instrumentation, with its remedy. */
    public static String howToAttach() {
        // If the main class is in a named module, the JVM resolves only the JDK modules that something requires.
        boolean leftOut = ModuleLayer.boot().findModule(ATTACH_MODULE).isEmpty()
                && ModuleFinder.ofSystem().find(ATTACH_MODULE).isPresent();
        return "this JVM does not let an agent attach; start it with "
                + (leftOut
                        ? "--add-modules " + ATTACH_MODULE
                        : "-javaagent: and the path of coverwright-junit-extension.jar");
    }
}
