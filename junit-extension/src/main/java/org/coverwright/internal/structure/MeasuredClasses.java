package org.coverwright.internal.structure;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.net.URL;
import java.security.ProtectionDomain;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.concurrent.ConcurrentHashMap;
import org.coverwright.internal.cache.FileCache;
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
 *     retransform the classes. {@link #measureLibrary} does so too, but leaves the {@link AcceptedNests} until a test loads them. What cannot be measured is reported with its reason, and never thrown.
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
    // The classes that are to get their probes as they are loaded, and have not been yet.
    private static final Set<String> AWAITED = ConcurrentHashMap.newKeySet();
    private static @Nullable Instrumentation attached;
    private static int nextMethodNumber;

    private MeasuredClasses() {}

    /** Starts measuring the classes. Returns, for each of them, the measured top-level class that contains it. */
    public static synchronized Map<Class<?>, MeasuredClass> measure(
            Collection<Class<?>> types, AnalysisSettings settings) {
        var nests = new ArrayList<ClassNest>();
        var byTop = new HashMap<Class<?>, MeasuredClass>();
        var analysed = new ArrayList<Class<?>>();
        for (Class<?> top :
                types.stream().map(MeasuredClasses::topOf).distinct().toList()) {
            settle(top, nests, settings).ifPresentOrElse(measured -> byTop.put(top, measured), () -> analysed.add(top));
        }
        List<ProbePlan> plans = BatchAnalysis.of(nests, settings);
        var probed = new ArrayList<Class<?>>();
        for (int i = 0; i < nests.size(); i++) {
            MeasuredClass measured = register(nests.get(i), plans.get(i), settings);
            byTop.put(analysed.get(i), measured);
            load(nests.get(i), measured, probed);
        }
        retransform(probed);
        var result = new LinkedHashMap<Class<?>, MeasuredClass>();
        types.forEach(type -> result.put(type, byTop.get(topOf(type))));
        return result;
    }

    /**
     * Starts measuring the top-level classes among those with these names, and returns them by name. A name that the
     * loader cannot load is left out.
     *
     * @param files the class file that the loader would take for each name
     */
    public static synchronized Map<String, MeasuredClass> measureLibrary(
            SortedMap<String, URL> files, ClassLoader loader, AnalysisSettings settings) {
        var accepted = new AcceptedNests(loader, files, new FileCache(settings.cache()));
        boolean measurable = !files.isEmpty() && seesRecorder(loader) && attach();
        var result = new HashMap<String, MeasuredClass>();
        var nests = new ArrayList<ClassNest>();
        var inNests = new HashSet<String>();
        for (String name : files.keySet()) {
            MeasuredClass known = BY_TOP.get(name);
            Optional<ClassNest> unloaded = measurable && (known == null || !known.isDefinedBy(loader))
                    ? accepted.unchanged(name)
                    : Optional.empty();
            if (unloaded.isPresent()) {
                nests.add(unloaded.get());
                inNests.addAll(unloaded.get().classes().keySet());
            } else if (!inNests.contains(name)) {
                loadTop(name, loader)
                        .flatMap(top -> settle(top, nests, settings))
                        .ifPresent(measured -> result.put(name, measured));
            }
        }
        List<ProbePlan> plans = BatchAnalysis.of(nests, settings);
        var probed = new ArrayList<Class<?>>();
        var tried = new ArrayList<ClassNest>();
        for (int i = 0; i < nests.size(); i++) {
            ClassNest nest = nests.get(i);
            MeasuredClass measured = register(nest, plans.get(i), settings);
            result.put(nest.name(), measured);
            if (accepted.contains(nest, measured.structure().fingerprint())) {
                for (String name : nest.classes().keySet()) {
                    AWAITED.add(name);
                    BY_CLASS.put(name, measured);
                }
            } else {
                load(nest, measured, probed);
                tried.add(nest);
            }
        }
        probed.addAll(takeLoaded());
        retransform(probed);
        for (ClassNest nest : tried) {
            MeasuredClass measured = requireNonNull(result.get(nest.name()));
            if (measured.failures().isEmpty()
                    && !measured.structure().measures().isEmpty()) {
                accepted.add(nest, measured.structure().fingerprint());
            }
        }
        accepted.save();
        return result;
    }

    /**
     * Reports each class that was to get its probes as it loaded, and was loaded without. The JVM calls no transformer
     * for a class that a transformer loads, nor when the stack is exhausted.
     */
    public static void reportMissed() {
        for (Class<?> type : takeLoaded()) {
            requireNonNull(BY_CLASS.get(type.getName()))
                    .fail(type.getName(), "", "the JVM loaded it without asking for its probes");
        }
    }

    /** Stops waiting for the classes that have been loaded, and returns those of them that need probes. */
    private static List<Class<?>> takeLoaded() {
        var loaded = new ArrayList<Class<?>>();
        if (!AWAITED.isEmpty()) {
            for (Class<?> type :
                    InstrumentationAgent.instrumentation().orElseThrow().getAllLoadedClasses()) {
                MeasuredClass measured = BY_CLASS.get(type.getName());
                if (measured != null
                        && measured.isDefinedBy(type.getClassLoader())
                        && AWAITED.remove(type.getName())
                        && measured.probedClasses().contains(type.getName())) {
                    loaded.add(type);
                }
            }
        }
        return loaded;
    }

    /** Empty if the class is nested, or is the compiler's own, or cannot be loaded. */
    private static Optional<Class<?>> loadTop(String name, ClassLoader loader) {
        try {
            Class<?> type = Class.forName(name, false, loader);
            return type.isSynthetic() || (name.contains("$") && type.getEnclosingClass() != null)
                    ? Optional.empty()
                    : Optional.of(type);
        } catch (ClassNotFoundException | LinkageError e) {
            FaultLog.debug("load " + name, e);
            return Optional.empty();
        }
    }

    /** The class if it is being measured already or cannot be. Otherwise its nest is added to those to analyse. */
    private static Optional<MeasuredClass> settle(Class<?> top, List<ClassNest> nests, AnalysisSettings settings) {
        MeasuredClass known = BY_TOP.get(top.getName());
        return known != null && known.isOf(top, settings)
                ? Optional.of(known)
                : admit(top, nests).map(reason -> MeasuredClass.unmeasured(top, settings, reason));
    }

    private static MeasuredClass register(ClassNest nest, ProbePlan plan, AnalysisSettings settings) {
        var measured = new MeasuredClass(nest.loader(), settings, nest.classes(), plan, nextMethodNumber);
        nextMethodNumber += plan.methods().size();
        BY_TOP.put(nest.name(), measured);
        return measured;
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
    private static void load(ClassNest nest, MeasuredClass measured, List<Class<?>> loaded) {
        for (String name : measured.probedClasses()) {
            try {
                loaded.add(Class.forName(name, false, nest.loader()));
            } catch (ClassNotFoundException | LinkageError e) {
                measured.fail(name, "", "it cannot be loaded: " + e);
            }
            BY_CLASS.put(name, measured);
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
                byte[] probed = measured.probedClasses().contains(name)
                        ? weave(module, loader, name, measured, incoming)
                        : null;
                if (measured.isDefinedBy(loader)) {
                    AWAITED.remove(name);
                }
                return probed;
            } catch (RuntimeException | Error e) {
                // The JVM would swallow this, and the class would look as if it had never run.
                FaultLog.bug("add probes to " + name, e);
                measured.fail(name, "", "adding probes failed: " + e);
                AWAITED.remove(name);
                return null;
            }
        }

        private byte @Nullable [] weave(
                Module module, @Nullable ClassLoader loader, String name, MeasuredClass measured, byte[] incoming) {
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
        }
    }
}
