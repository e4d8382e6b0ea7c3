package org.coverwright.internal.junit.structure;

import java.lang.reflect.AnnotatedElement;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.coverwright.internal.result.MethodId;
import org.coverwright.internal.structure.result.ClassCoverage;
import org.coverwright.internal.structure.result.ClassResult;
import org.coverwright.internal.structure.result.StructureMinimums;
import org.opentest4j.AssertionFailedError;

/** The measurement that one {@link StructuralCoverage} annotation asks for, from its first test to its verdict. */
public final class AnnotationScope {
    private final SessionMeasurement measurement;
    private final MeasurementScope scope;
    private final String owner;
    private final String uniqueId;
    private final StructureMinimums minimums;
    private volatile boolean tested;

    /** Starts measuring for the annotation on the class or method that runs at {@code place}. */
    public AnnotationScope(
            CoverageRequest request,
            SessionMeasurement measurement,
            Class<?> testClass,
            MethodId place,
            String uniqueId) {
        this.measurement = measurement;
        this.uniqueId = uniqueId;
        owner = place.fullName();
        minimums = request.minimums();
        measurement.addOwner(owner);
        scope = measurement.open(request, testClass);
    }

    /** Reports an annotation whose tests an assumption stopped before any callback, and returns the missed minimums. */
    public static Optional<String> closeUnopened(
            SessionMeasurement measurement,
            AnnotatedElement element,
            Class<?> testClass,
            MethodId place,
            String uniqueId) {
        return CoverageRequest.on(element)
                .filter(request -> measurement.addOwner(place.fullName()))
                .flatMap(request -> {
                    var opened = new AnnotationScope(request, measurement, testClass, place, uniqueId);
                    opened.markTested();
                    return opened.closeForShortfalls();
                });
    }

    /** Starts tracing the measured code for a search. */
    public SearchedCode traced(CoverageRequest request) {
        return new SearchedCode(request.classes(), scope, measurement.reruns());
    }

    public void add(RecordedCase test) {
        scope.add(test);
    }

    /** Notes that a test under the annotation has run, or that an assumption has stopped them all. */
    public void markTested() {
        tested = true;
    }

    /** Stops measuring, and fails if a minimum is missed. */
    public void close() {
        Optional<String> shortfalls = closeForShortfalls();
        if (shortfalls.isPresent()) {
            throw new AssertionFailedError(shortfalls.get());
        }
    }

    private Optional<String> closeForShortfalls() {
        if (minimums.percentages().isEmpty()) {
            measurement.close(scope);
            return Optional.empty();
        }
        Optional<String> reason = whyMinimumsDoNotApply();
        if (reason.isPresent()) {
            // The stored part gets no minimums either, so a merge does not apply them.
            measurement.close(scope);
            measurement.note("The minimums of @StructuralCoverage were not checked" + reason.get() + ".");
            return Optional.empty();
        }
        List<ClassResult> results = measurement.closeWithMinimums(scope, owner, minimums);
        if (measurement.settings().hasShard()) {
            measurement.note("The minimums of @StructuralCoverage are checked when the shards are merged.");
            return Optional.empty();
        }
        String shortfalls = ClassCoverage.of(results).stream()
                .flatMap(coverage -> minimums.shortfalls(coverage).stream())
                .collect(Collectors.joining("\n"));
        return Optional.of(shortfalls).filter(text -> !text.isEmpty());
    }

    /** The end of a sentence that gives the reason, or empty if the minimums do apply. */
    private Optional<String> whyMinimumsDoNotApply() {
        if (measurement.settings().hasCaseIds()) {
            return Optional.of(", since coverwright.case runs only some of the cases");
        } else if (!tested && !measurement.hasAbortedUnder(uniqueId)) {
            return Optional.of(" where none of its tests ran");
        } else if (measurement.isPartial(uniqueId)) {
            return Optional.of(", since this is a partial run of " + owner);
        }
        return Optional.empty();
    }
}
