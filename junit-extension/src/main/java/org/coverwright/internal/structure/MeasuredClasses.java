package org.coverwright.internal.structure;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.security.ProtectionDomain;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.coverwright.internal.design.FaultLog;
import org.coverwright.internal.structure.plan.ProbePlan;
import org.coverwright.internal.structure.probe.InstrumentationAgent;
import org.coverwright.internal.structure.probe.ProbeRecorder;
import org.jspecify.annotations.Nullable;

/**
 * Gives classes their probes. To measure some classes:
 *
 * <ol>
 * <li>Call {@link #measure}. It reads each {@link ClassNest}, gets its plan from {@link BatchAnalysis}, and has the JVM
 *     retransform the classes. What cannot be measured is reported with its reason, and never thrown.
 * <li>Around each case, call {@link ProbeRecorder#enter} with a new {@code ProbeData} for the probes to write to.
 * <li>Give that data to a {@link ProbeDataReader}, which returns the flags that were set in each measured class.
 * </ol>
 *
 * <p>The state here is static and lives as long as the JVM, because a class keeps its probes that long. So each class
 * is analysed and changed once, however many launcher sessions measure it.
 */
public final class MeasuredClasses {
    private static final String UNREACHABLE = "its class loader cannot see Coverwright, so it cannot call a probe";
    private static final Map<String, MeasuredClass> BY_TOP = new HashMap<>();
    private static final Map<String, MeasuredClass> BY_CLASS = new ConcurrentHashMap<>();
    private static @Nullable Instrumentation attached;
    private static int nextMethodNumber;

    private MeasuredClasses() {}

    /** Starts measuring the classes. Returns, for each of them, the measured top-level class that contains it. */
    public static synchronized Map<Class<?>, MeasuredClass> measure(
            Collection<Class<?>> types, AnalysisSettings settings) {
        var nests = new ArrayList<ClassNest>();
        var measuredClasses = new HashMap<Class<?>, MeasuredClass>();
        for (Class<?> top :
                types.stream().map(MeasuredClasses::topOf).distinct().toList()) {
            MeasuredClass known = BY_TOP.get(top.getName());
            if (known != null && known.isOf(top, settings)) {
                measuredClasses.put(top, known);
            } else {
                admit(top, nests)
                        .ifPresent(reason -> measuredClasses.put(top, MeasuredClass.unmeasured(top, settings, reason)));
            }
        }
        Map<Class<?>, ProbePlan> plans = BatchAnalysis.of(nests, settings);
        var probed = new ArrayList<Class<?>>();
        for (ClassNest nest : nests) {
            ProbePlan plan = requireNonNull(plans.get(nest.top()));
            var measured = new MeasuredClass(nest.top(), settings, nest.classes(), plan, nextMethodNumber);
            nextMethodNumber += plan.methods().size();
            measuredClasses.put(nest.top(), measured);
            BY_TOP.put(nest.top().getName(), measured);
            for (String name : measured.probedClasses()) {
                load(name, nest.top().getClassLoader(), measured).ifPresent(probed::add);
                BY_CLASS.put(name, measured);
            }
        }
        retransform(probed);
        var result = new LinkedHashMap<Class<?>, MeasuredClass>();
        types.forEach(type -> result.put(type, measuredClasses.get(topOf(type))));
        return result;
    }

    private static Class<?> topOf(Class<?> type) {
        Class<?> outer = type.getEnclosingClass();
        return outer == null ? type : topOf(outer);
    }

    /** Adds the class's nest to the list, or returns the reason why the class cannot be measured. */
    private static Optional<String> admit(Class<?> top, List<ClassNest> nests) {
        if (!seesRecorder(top.getClassLoader())) {
            return Optional.of(UNREACHABLE);
        }
        if (top.getPackage().equals(ProbeRecorder.class.getPackage())) {
            return Optional.of("it is part of what does the measuring");
        }
        if (!attach()) {
            return Optional.of(InstrumentationAgent.howToAttach());
        }
        try {
            Optional<ClassNest> nest = ClassNest.of(top);
            nest.ifPresent(nests::add);
            return nest.isPresent() ? Optional.empty() : Optional.of("its class loader has no class file for it");
        } catch (IOException | RuntimeException e) {
            FaultLog.failure("read the class file of " + top.getName(), e);
            return Optional.of("its class file cannot be read: " + e);
        }
    }

    private static boolean seesRecorder(@Nullable ClassLoader loader) {
        return recorderOf(loader).equals(Optional.of(ProbeRecorder.class));
    }

    private static Optional<Class<?>> recorderOf(@Nullable ClassLoader loader) {
        try {
            return Optional.of(Class.forName(ProbeRecorder.class.getName(), false, loader));
        } catch (ClassNotFoundException | LinkageError e) {
            return Optional.empty();
        }
    }

    private static boolean attach() {
        if (attached == null) {
            InstrumentationAgent.instrumentation().ifPresent(instrumentation -> {
                instrumentation.addTransformer(new ProbeTransformer(instrumentation), true);
                attached = instrumentation;
            });
        }
        return attached != null;
    }

    // A class is loaded unchanged and retransformed afterwards, so that it still runs if the JVM refuses its probes.
    private static Optional<Class<?>> load(String name, ClassLoader loader, MeasuredClass measured) {
        try {
            return Optional.of(Class.forName(name, false, loader));
        } catch (ClassNotFoundException | LinkageError e) {
            measured.fail(name, "", "it cannot be loaded: " + e);
            return Optional.empty();
        }
    }

    // Retransforming starts from the JVM's copy of a class. The class file would lack what other agents have added.
    private static void retransform(List<Class<?>> loaded) {
        InstrumentationAgent.retransform(loaded, (type, cause) -> {
            FaultLog.failure("give " + type.getName() + " its probes", cause);
            requireNonNull(BY_CLASS.get(type.getName()))
                    .fail(type.getName(), "", "the JVM refused it with probes: " + cause);
        });
    }

    private static final class ProbeTransformer implements ClassFileTransformer {
        private final Instrumentation instrumentation;

        ProbeTransformer(Instrumentation instrumentation) {
            this.instrumentation = instrumentation;
        }

        @Override
        public byte @Nullable [] transform(
                Module module,
                @Nullable ClassLoader loader,
                @Nullable String internalName,
                @Nullable Class<?> loaded,
                ProtectionDomain domain,
                byte[] incoming) {
            String name = internalName == null ? "" : internalName.replace('/', '.');
            MeasuredClass measured = BY_CLASS.get(name);
            if (measured == null) {
                return null;
            }
            try {
                if (!seesRecorder(loader)) {
                    // A loader with its own copy of Coverwright has its own tests, which that copy measures.
                    if (recorderOf(loader).isEmpty()) {
                        measured.fail(name, "", "a copy of it was loaded in isolation: " + UNREACHABLE);
                    }
                    return null;
                }
                Module ours = ProbeRecorder.class.getModule();
                if (!module.canRead(ours)) {
                    instrumentation.redefineModule(module, Set.of(ours), Map.of(), Map.of(), Set.of(), Map.of());
                }
                return measured.weave(name, incoming);
            } catch (RuntimeException | Error e) {
                // The JVM would swallow this, and the class would look as if it had never run.
                FaultLog.bug("add probes to " + name, e);
                measured.fail(name, "", "adding probes failed: " + e);
                return null;
            }
        }
    }
}
