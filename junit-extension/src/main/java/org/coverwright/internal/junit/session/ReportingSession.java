package org.coverwright.internal.junit.session;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.stream.Collectors;
import org.coverwright.ModelException;
import org.coverwright.internal.design.FaultLog;
import org.coverwright.internal.junit.build.BuildTool;
import org.coverwright.internal.junit.build.PitDetection;
import org.coverwright.internal.junit.classes.ClassFailure;
import org.coverwright.internal.junit.classes.ClassRuns;
import org.coverwright.internal.junit.classes.TestPlaces;
import org.coverwright.internal.junit.discovery.InvocationPicks;
import org.coverwright.internal.junit.failure.RerunCommand;
import org.coverwright.internal.junit.plan.InsightCalculator;
import org.coverwright.internal.junit.plan.MethodPlan;
import org.coverwright.internal.junit.plan.MethodPlanCache;
import org.coverwright.internal.junit.platform.JupiterIds;
import org.coverwright.internal.junit.platform.StoreResource;
import org.coverwright.internal.junit.settings.RunSettings;
import org.coverwright.internal.junit.structure.SessionMeasurement;
import org.coverwright.internal.result.CoverageTally;
import org.coverwright.internal.result.MethodId;
import org.coverwright.internal.result.MethodInsight;
import org.coverwright.internal.result.MethodResult;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * Owns all state that outlasts a test method, for one launcher session, and writes the reports at its end.
 *
 * <ol>
 *   <li>The launcher's session listener calls {@link #open}. Listeners then find the session with {@link #current}, and
 *       extensions with {@link #of}.
 *   <li>Discovery and execution share the method plans in {@link #plans}.
 *   <li>{@link #beforeTests} marks the report as unfinished, in case the JVM is killed.
 *   <li>Each method that starts calls {@code add}, and records its cases in the tally that it gets. {@link #unstarted}
 *       adds the methods that never start.
 *   <li>{@link #close} turns the tallies into results, writes each report folder, and prints the summary.
 * </ol>
 */
public final class ReportingSession {
    // Set from open until close, and inherited by the threads of Jupiter's pool. A test that starts a launcher of its
    // own gets a nested session.
    private static final InheritableThreadLocal<@Nullable ReportingSession> CURRENT = new InheritableThreadLocal<>();
    private static final ExtensionContext.Namespace NAMESPACE =
            ExtensionContext.Namespace.create(ReportingSession.class);

    private final @Nullable ReportingSession outer;
    private final boolean partOfBuild;
    private final Map<String, SessionReport> reports = new ConcurrentHashMap<>();
    private final Set<MethodId> entered = ConcurrentHashMap.newKeySet();
    private final Map<CoverageTally, MethodInsight> earlyInsights = new ConcurrentHashMap<>();
    private final CaseIdCheck caseIds = new CaseIdCheck();
    private final MethodPlanCache plans = MethodPlanCache.forNewSession();
    private final UnstartedTests unstarted = new UnstartedTests(this);
    private final ClassRuns classRuns = new ClassRuns();
    private final Set<ClassFailure> classFailures = new CopyOnWriteArraySet<>();
    private volatile @Nullable SessionMeasurement structure;
    private volatile @Nullable RunSettings lastPlanSettings;
    private @Nullable String runId;
    private volatile boolean nested;
    private volatile InvocationPicks picks = InvocationPicks.NONE;
    private volatile boolean closed;

    private ReportingSession(@Nullable ReportingSession outer) {
        this.outer = outer;
        nested = outer != null;
        partOfBuild = outer == null && BuildTool.spansSessions();
    }

    public static ReportingSession open() {
        var session = new ReportingSession(current().orElse(null));
        CURRENT.set(session);
        return session;
    }

    /** Opens a session that shares its run with the launcher's copy of Coverwright, in another class loader. */
    public static ReportingSession join(String runId, boolean nested) {
        ReportingSession session = open();
        session.runId = runId;
        session.nested = nested;
        return session;
    }

    public static Optional<ReportingSession> current() {
        return Optional.ofNullable(CURRENT.get()).filter(session -> !session.closed);
    }

    /** The current session or, if the launcher opened none, a session that ends with Jupiter's run. */
    public static ReportingSession of(ExtensionContext context) {
        return current().orElseGet(() -> {
            ExtensionContext.Store store = context.getRoot().getStore(NAMESPACE);
            return store.getOrComputeIfAbsent(
                    ReportingSession.class,
                    key -> {
                        var session = new ReportingSession(null);
                        store.put(session, (StoreResource) session::close);
                        return session;
                    },
                    ReportingSession.class);
        });
    }

    /** The plan cache of this thread's session or, outside any session, an empty one. */
    public static MethodPlanCache currentPlans() {
        return current().map(ReportingSession::plans).orElseGet(MethodPlanCache::forNewSession);
    }

    /** The settings that apply to a context. They differ from the run's inside a class with a technique. */
    public static RunSettings settingsOf(ExtensionContext context) {
        var settings = new RunSettings(context::getConfigurationParameter);
        return context.getUniqueId().contains(JupiterIds.CLASS_INVOCATION)
                ? of(context).classRuns.settingsAt(context.getUniqueId(), settings)
                : settings;
    }

    /** The id under which the context's method or, if it has none, its class is reported. */
    public static MethodId placeOf(ExtensionContext context) {
        return TestPlaces.idOf(context, of(context).classRuns);
    }

    /** The session's structural coverage, which starts with the first call. */
    public static SessionMeasurement structureOf(ExtensionContext context) {
        return of(context).startStructure(settingsOf(context));
    }

    public SessionMeasurement startStructure(RunSettings settings) {
        SessionMeasurement measurement = reportFor(settings).structure();
        structure = measurement;
        return measurement;
    }

    /** Null unless something has asked for structural coverage. */
    public @Nullable SessionMeasurement structure() {
        return structure;
    }

    /**
     * Marks the report as unfinished before a plan's tests run, so that a killed JVM cannot leave one that looks
     * complete.
     */
    public void beforeTests(RunSettings settings, List<String> reportedMethods) {
        if (!reportedMethods.isEmpty()) {
            reports.compute(settings.reportDir(), (folder, report) -> {
                if (report == null) {
                    return new SessionReport(settings, runId(), reportedMethods);
                }
                report.expect(reportedMethods);
                return report;
            });
        } else if (!nested && lastPlanSettings == null && reports.isEmpty()) {
            SessionReport.clearEarlierRuns(settings, runId());
        }
        lastPlanSettings = settings;
    }

    public void classFailed(ClassFailure failure) {
        classFailures.add(failure);
    }

    public boolean isNested() {
        return nested;
    }

    public CaseIdCheck caseIds() {
        return caseIds;
    }

    public MethodPlanCache plans() {
        return plans;
    }

    public void setPicks(InvocationPicks ofRunningPlan) {
        picks = ofRunningPlan;
    }

    public InvocationPicks picks() {
        return picks;
    }

    /** Whether the running plan's request names single invocations of a test, as an IDE's or a retry's does. */
    public boolean picksInvocations() {
        return !picks.isEmpty();
    }

    boolean hasEntryFor(MethodId method) {
        return entered.contains(method);
    }

    public UnstartedTests unstarted() {
        return unstarted;
    }

    public ClassRuns classRuns() {
        return classRuns;
    }

    /** Adds a method to the report, and returns the tally in which to record its cases at this place. */
    public CoverageTally add(MethodPlan plan, MethodId place, RunSettings settings) {
        CoverageTally tally = plan.newTally(place);
        caseIds.designed(plan, settings);
        entered.add(place);
        String rerun = RerunCommand.of(place, "", settings);
        reportFor(settings).add(() -> {
            MethodResult result = tally.result().withDetail(tally.detail(rerun));
            MethodInsight early = earlyInsights.remove(tally);
            return result.withInsight(early == null ? InsightCalculator.of(plan, tally, settings, plans) : early);
        });
        return tally;
    }

    /**
     * Calculates the insights of a method that has just ended, while the state that its providers and rules need still
     * exists.
     */
    public void calculateInsightsNow(MethodPlan plan, CoverageTally tally, RunSettings settings) {
        if (!PitDetection.isRunning()) {
            earlyInsights.put(tally, InsightCalculator.of(plan, tally, settings, plans));
        }
    }

    /** Adds a method that never started, and that cannot be designed without starting. */
    void addUndesigned(MethodResult result, RunSettings settings) {
        entered.add(result.id());
        reportFor(settings).add(() -> result);
    }

    /** Adds a hand-written test whose rows have all ended. */
    public void add(MethodResult result, CoverageTally tally, RunSettings settings) {
        entered.add(result.id());
        reportFor(settings).add(() -> result.withDetail(tally.detail(RerunCommand.of(result.id(), "", settings))));
    }

    public void addError(MethodId method, Throwable error, RunSettings settings) {
        caseIds.designFailed();
        if (!(error instanceof ModelException)) {
            FaultLog.failure("design " + method.shortName(), error);
        }
        String message = error instanceof ModelException ? String.valueOf(error.getMessage()) : error.toString();
        String visible = message.lines().map(DisplayText::visible).collect(Collectors.joining("\n"));
        entered.add(method);
        reportFor(settings).add(() -> MethodResult.ofError(method, visible));
    }

    public void close() {
        closed = true;
        if (this.equals(CURRENT.get())) {
            CURRENT.set(outer);
        }
        if (PitDetection.isRunning()) {
            return;
        }
        RunSettings settings = lastPlanSettings;
        if (!nested && settings != null && reports.isEmpty()) {
            SessionReport.clearEarlierRuns(settings, runId());
        }
        // System.out, because Surefire takes the native stream for its own channel.
        for (SessionReport report : reports.values()) {
            System.out.println(DisplayText.inert(String.join(System.lineSeparator(), report.finish(classFailures))));
        }
        reports.clear();
    }

    private SessionReport reportFor(RunSettings settings) {
        return reports.computeIfAbsent(settings.reportDir(), folder -> new SessionReport(settings, runId(), List.of()));
    }

    public synchronized String runId() {
        if (runId == null) {
            runId = partOfBuild ? BuildTool.runId() : BuildTool.uniqueId();
        }
        return runId;
    }
}
