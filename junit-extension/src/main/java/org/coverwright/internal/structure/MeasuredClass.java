package org.coverwright.internal.structure;

import static java.util.Objects.requireNonNull;

import java.lang.ref.WeakReference;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.coverwright.internal.cache.CodeDigest;
import org.coverwright.internal.cache.FileCache;
import org.coverwright.internal.structure.model.ClassStructure;
import org.coverwright.internal.structure.model.ProbedMember;
import org.coverwright.internal.structure.model.StructuralMeasure;
import org.coverwright.internal.structure.model.UnmeasuredCode;
import org.coverwright.internal.structure.plan.MethodProbes;
import org.coverwright.internal.structure.plan.ProbePlan;
import org.coverwright.internal.structure.probe.ClassWeaver;
import org.coverwright.internal.util.StableHash;
import org.jspecify.annotations.Nullable;

/** A top-level class that is being measured, with the classes within it. */
public final class MeasuredClass {

    static final String WEAVER = CodeDigest.of(ClassWeaver.class);

    private final FileCache cache;
    private final WeakReference<@Nullable ClassLoader> loader;
    private final List<Object> sourceSettings;
    private final Map<String, byte[]> classFiles;
    private final ProbePlan plan;
    private final int firstMethod;
    private final Set<UnmeasuredCode> failures = new LinkedHashSet<>();
    private volatile @Nullable Set<String> probedClasses;
    private volatile boolean woven;

    MeasuredClass(
            @Nullable ClassLoader loader,
            AnalysisSettings settings,
            Map<String, byte[]> classFiles,
            ProbePlan plan,
            int firstMethod) {
        this.loader = new WeakReference<>(loader);
        sourceSettings = sourceSettings(settings);
        cache = new FileCache(settings.cache());
        this.classFiles = classFiles;
        this.plan = plan;
        this.firstMethod = firstMethod;
    }

    static MeasuredClass unmeasured(Class<?> top, AnalysisSettings settings, String reason) {
        var plan = new ProbePlan(ClassStructure.unmeasured(top.getName(), reason), List.of());
        return new MeasuredClass(top.getClassLoader(), settings, Map.of(), plan, 0);
    }

    private static List<Object> sourceSettings(AnalysisSettings settings) {
        return List.of(settings.sourceRoots(), settings.compileClassPath(), settings.encoding());
    }

    /** Whether this measures the class, which has the name of one in this nest, with the same sources. */
    boolean isOf(Class<?> type, AnalysisSettings settings) {
        return isDefinedBy(type.getClassLoader()) && sourceSettings.equals(sourceSettings(settings));
    }

    boolean isDefinedBy(@Nullable ClassLoader other) {
        return other != null && other.equals(loader.get());
    }

    /** The names of the classes in this nest that get probes. */
    Set<String> probedClasses() {
        Set<String> known = probedClasses;
        if (known == null) {
            known = plan.structure().members().stream()
                    .map(ProbedMember::className)
                    .collect(Collectors.toSet());
            probedClasses = known;
        }
        return known;
    }

    /** The class files of the nest, by binary name. Empty if they could not be read. */
    Map<String, byte[]> classFiles() {
        return classFiles;
    }

    public ClassStructure structure() {
        return plan.structure();
    }

    /** How many flags its methods have together. */
    public int flagCount() {
        return plan.methods().stream()
                .mapToInt(method -> method.member().firstFlag() + method.flags())
                .max()
                .orElse(0);
    }

    /** The code that could not be given its probes. */
    public synchronized List<UnmeasuredCode> failures() {
        return List.copyOf(failures);
    }

    synchronized void fail(String className, String part, String reason) {
        failures.add(new UnmeasuredCode(className, part, reason, StructuralMeasure.all()));
    }

    /** The class with its probes. It is cached only if no code was refused, since a refusal must be reported each time. */
    byte[] weave(String className, byte[] incoming) {
        woven = true;
        var returned = new ReturnedClassFile(incoming);
        String name = "probed " + className;

        String key = StableHash.of(
                List.of(WEAVER, structure().fingerprint(), String.valueOf(firstMethod), returned.digest()));
        return cache.read(name, key).map(pieces -> pieces.get(0)).orElseGet(() -> {
            byte[] probed = weaveAnew(className, returned.repaired());
            if (failures().isEmpty()) {
                cache.write(name, key, List.of(probed));
            }
            return probed;
        });
    }

    private byte[] weaveAnew(String className, byte[] incoming) {
        var methods = new HashMap<Integer, MethodProbes>();
        for (int i = 0; i < plan.methods().size(); i++) {
            if (plan.methods().get(i).member().className().equals(className)) {
                methods.put(firstMethod + i, plan.methods().get(i));
            }
        }
        return ClassWeaver.weave(
                requireNonNull(classFiles.get(className)),
                incoming,
                methods,
                (member, reason) -> fail(className, member.signature(), reason));
    }

    /**
     * What the static initialisers of these classes covered, even if they ran before measuring began.
     *
     * @param recorded all flags that have been seen set
     */
    public StaticInitialisation initialisation(BitSet recorded) {
        return woven
                ? StaticInitialisation.of(this, plan, classFiles, recorded)
                : new StaticInitialisation(List.of(), new BitSet(), List.of());
    }

    /** The number by which {@code ProbeData} knows the first method. The other members' numbers follow in order. */
    int firstMethod() {
        return firstMethod;
    }
}
