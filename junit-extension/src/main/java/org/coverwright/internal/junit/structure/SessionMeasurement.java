package org.coverwright.internal.junit.structure;

import java.lang.reflect.AnnotatedElement;
import java.net.URL;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.coverwright.ModelException;
import org.coverwright.internal.cache.FileCache;
import org.coverwright.internal.junit.discovery.SelectionListener;
import org.coverwright.internal.junit.platform.TestNodes;
import org.coverwright.internal.junit.settings.RunSettings;
import org.coverwright.internal.junit.settings.StructureSettings;
import org.coverwright.internal.result.MethodId;
import org.coverwright.internal.structure.AnalysisSettings;
import org.coverwright.internal.structure.MeasuredClass;
import org.coverwright.internal.structure.MeasuredClasses;
import org.coverwright.internal.structure.NamedMethods;
import org.coverwright.internal.structure.model.ClassStructure;
import org.coverwright.internal.structure.model.MethodSelection;
import org.coverwright.internal.structure.probe.ProbeRecorder;
import org.coverwright.internal.structure.result.ClassCoverage;
import org.coverwright.internal.structure.result.ClassResult;
import org.coverwright.internal.structure.result.StructureMinimums;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;

/**
 * The structural coverage of one session. Every test records into probe data of its own, so that an unmeasured test
 * adds nothing to a measured test that runs beside it.
 */
public final class SessionMeasurement {

    private final StructureSettings settings;
    private final RecordedCaseReruns reruns;
    private final Queue<ClassResult> results = new ConcurrentLinkedQueue<>();
    private final Set<String> notes = Collections.synchronizedSet(new LinkedHashSet<>());
    private final Map<String, Runnable> cleanupsByTestId = new ConcurrentHashMap<>();
    private final Map<Thread, RecordedCase> unclaimed = new ConcurrentHashMap<>();
    private final Map<Thread, InstanceConstruction> constructions = new ConcurrentHashMap<>();
    private final Set<String> owners = ConcurrentHashMap.newKeySet();
    private final Set<String> abortedIds = ConcurrentHashMap.newKeySet();
    private volatile @Nullable MeasurementScope wholeRun;
    private volatile @Nullable RunSelection selection;
    private volatile @Nullable FileCache cache;
    private boolean packagesRead;

    private record InstanceConstruction(Class<?> testClass, ProbeRecorder.UnattributedRecording watch) {}

    public SessionMeasurement(RunSettings settings) {
        this.settings = new StructureSettings(settings);
        reruns = new RecordedCaseReruns(settings);
    }

    public RecordedCaseReruns reruns() {
        return reruns;
    }

    RunSettings settings() {
        return settings.run();
    }

    /**
     * Instruments the classes that these test classes and methods name, before any test can initialise one. Analysing
     * them together is also quicker than one at a time.
     */
    public void prepare(List<AnnotatedElement> annotated) {
        prepare(annotated, type -> true);
    }

    /**
     * Instruments the wanted classes that any test in this class's folder names, whether or not that test is selected.
     */
    public void prepareForNeighbours(Class<?> testClass, Predicate<Class<?>> wanted) {
        prepare(AnnotatedNeighbours.of(testClass), wanted);
    }

    private void prepare(List<AnnotatedElement> annotated, Predicate<Class<?>> wanted) {
        try {
            measure(annotated.stream()
                    .flatMap(CoverageRequest::classesNamedBy)
                    .filter(wanted)
                    .toList());
        } catch (ModelException e) {
            note(String.valueOf(e.getMessage()).replace('\n', ' '));
        }
    }

    /** Whether the running plan is known to leave out some test of the class or method with this unique id. */
    boolean isPartial(String uniqueId) {
        RunSelection known = selection;
        return known != null && known.isPartial(UniqueId.parse(uniqueId));
    }

    /** Notes what the plan selects, and starts measuring the packages that the settings name. */
    public synchronized void begin(TestPlan plan) {
        selection = new RunSelection(plan, SelectionListener.picksOf(plan).selectors());
        if (packagesRead || settings.packages().isEmpty() || !plan.containsTests()) {
            return;
        }
        packagesRead = true;
        Set<String> testClasses = TestNodes.classSources(TestNodes.all(plan))
                .map(ClassSource::getClassName)
                .collect(Collectors.toSet());
        var files = new TreeMap<String, URL>();
        settings.packages().forEach(name -> files.putAll(PackageClasses.in(name, testClasses)));
        try {
            Map<String, MeasuredClass> measured =
                    MeasuredClasses.measureLibrary(files, PackageClasses.loader(), analysisSettings());
            wholeRun = new MeasurementScope(measured, Map.of(), ProbeRecorder.UnattributedRecording.start(), false);
            for (String name : settings.packages()) {
                if (measured.keySet().stream().noneMatch(each -> PackageClasses.isIn(name, each))) {
                    addUnmeasuredPackage(
                            name,
                            StructureSettings.PACKAGES
                                    + " names it, but the class path has no class to measure in such a package");
                }
            }
        } catch (ModelException e) {
            // A listener cannot fail a test, so the report carries the error.
            settings.packages()
                    .forEach(name -> addUnmeasuredPackage(
                            name, String.valueOf(e.getMessage()).replace('\n', ' ')));
        }
    }

    private void addUnmeasuredPackage(String name, String reason) {
        String shown = DisplayText.visible(name);
        results.add(new ClassResult(
                shown,
                ClassStructure.unmeasured(shown, reason),
                MethodSelection.WHOLE_CLASS,
                List.of(),
                List.of(),
                List.of(),
                List.of()));
    }

    /** Starts recording a test. It must be called on the thread that will run the test. */
    public void started(TestIdentifier test, List<MethodId.EnclosingClass> classes) {
        MethodId method = test.getSource().orElse(null) instanceof MethodSource source
                ? new MethodId(
                        source.getClassName(),
                        source.getMethodName(),
                        Objects.toString(source.getMethodParameterTypes(), ""),
                        classes)
                : null;
        RecordedCase each = newCase(test.getUniqueId(), method, test.getDisplayName());
        Thread thread = Thread.currentThread();
        unclaimed.put(thread, each);
        Runnable leave = ProbeRecorder.enter(each.probeData());
        cleanupsByTestId.put(test.getUniqueId(), () -> {
            unclaimed.remove(thread, each);
            leave.run();
        });
    }

    public void finished(TestIdentifier test) {
        Optional.ofNullable(cleanupsByTestId.remove(test.getUniqueId())).ifPresent(Runnable::run);
    }

    /** Notes that an assumption stopped a test or a container. */
    public void aborted(String uniqueId) {
        abortedIds.add(uniqueId);
    }

    boolean hasAbortedUnder(String uniqueId) {
        return abortedIds.stream().anyMatch(id -> id.startsWith(uniqueId));
    }

    /** Notes that a scope is opened for an annotation in one place, and tells whether it is the first. */
    boolean addOwner(String owner) {
        return owners.add(owner);
    }

    private RecordedCase newCase(String uniqueId, @Nullable MethodId method, String displayName) {
        RecordedCase each = RecordedCase.of(uniqueId, method, displayName);
        MeasurementScope scope = wholeRun;
        if (scope != null) {
            scope.add(each);
        }
        return each;
    }

    /**
     * The recording that {@link #started} began on this thread, which includes other extensions' work, or else a new
     * one.
     */
    public RecordedCase claim(String uniqueId, @Nullable MethodId method, String displayName) {
        RecordedCase begun = unclaimed.remove(Thread.currentThread());
        return begun != null ? begun : newCase(uniqueId, method, displayName);
    }

    public Map<Class<?>, MeasuredClass> measure(List<Class<?>> classes) {
        return MeasuredClasses.measure(classes, analysisSettings());
    }

    private AnalysisSettings analysisSettings() {
        AnalysisSettings analysis = settings.analysisSettings();
        cache = new FileCache(analysis.cache());
        return analysis;
    }

    /** The cache of the analyses. Null until something has been measured. */
    public @Nullable FileCache cache() {
        return cache;
    }

    /** Starts recording while a test instance is constructed, when Jupiter does not yet say which method it is for. */
    public void beginConstruction(Class<?> testClass) {
        Optional.ofNullable(constructions.put(
                        Thread.currentThread(),
                        new InstanceConstruction(testClass, ProbeRecorder.UnattributedRecording.start())))
                .ifPresent(earlier -> earlier.watch().stop());
    }

    public MeasurementScope open(CoverageRequest request, Class<?> testClass) {
        Map<Class<?>, MeasuredClass> measured = measure(request.classes());
        Map<Class<?>, MethodSelection> selections = NamedMethods.select(measured, request.methods(), request.place());
        var byName = new HashMap<String, MeasuredClass>();
        measured.forEach((type, each) -> byName.put(type.getName(), each));
        InstanceConstruction construction = constructions.get(Thread.currentThread());
        if (construction != null && construction.testClass().equals(testClass)) {
            constructions.remove(Thread.currentThread());
            return new MeasurementScope(byName, selections, construction.watch(), true);
        }
        return new MeasurementScope(byName, selections, ProbeRecorder.UnattributedRecording.start(), true);
    }

    public List<ClassResult> close(MeasurementScope scope) {
        List<ClassResult> closed = scope.close(reruns);
        results.addAll(closed);
        return closed;
    }

    /** Closes a scope, and keeps its minimums with its results, so that a merge applies them too. */
    List<ClassResult> closeWithMinimums(MeasurementScope scope, String owner, StructureMinimums minimums) {
        List<ClassResult> closed = scope.close(reruns);
        closed.forEach(result -> results.add(result.deferring(owner, minimums)));
        return closed;
    }

    void note(String note) {
        notes.add(note);
    }

    /** The notes to print below the console's figures. */
    public List<String> notes() {
        return List.copyOf(notes);
    }

    /** Ends the session's measuring, and gives a result for each class. */
    public List<ClassCoverage> finish() {
        constructions.values().forEach(construction -> construction.watch().stop());
        Optional.ofNullable(wholeRun).ifPresent(this::close);
        wholeRun = null;
        return ClassCoverage.of(results);
    }
}
