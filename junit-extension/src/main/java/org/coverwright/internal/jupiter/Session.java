package org.coverwright.internal.jupiter;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.stream.Collectors;
import org.coverwright.ModelException;
import org.coverwright.internal.coverage.Insight;
import org.coverwright.internal.coverage.MethodId;
import org.coverwright.internal.coverage.MethodResult;
import org.coverwright.internal.coverage.Tally;
import org.coverwright.internal.design.FaultLog;
import org.coverwright.internal.design.Text;
import org.coverwright.internal.jupiter.structure.Measurement;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Gathers the results of one launcher session, and reports them when it closes. */
public final class Session {
    // Inherited by the threads of Jupiter's pool. A test that starts a launcher of its own gets a session within ours.
    private static final InheritableThreadLocal<@Nullable Session> CURRENT = new InheritableThreadLocal<>();
    private static final ExtensionContext.Namespace NAMESPACE = ExtensionContext.Namespace.create(Session.class);

    private final @Nullable Session outer;
    private final boolean partOfBuild;
    private final Map<String, SessionReport> reports = new ConcurrentHashMap<>();
    private final Set<MethodId> entered = ConcurrentHashMap.newKeySet();
    private final Map<Tally, Insight> earlyInsights = new ConcurrentHashMap<>();
    private final CaseIdCheck caseIds = new CaseIdCheck();
    private final MethodPlanCache plans = MethodPlanCache.forNewSession();
    private final UnstartedTests unstarted = new UnstartedTests(this);
    private final ClassRuns classRuns = new ClassRuns();
    private final Set<ClassFailure> classFailures = new CopyOnWriteArraySet<>();
    private volatile @Nullable Measurement structure;
    private volatile @Nullable Settings ranWith;
    private @Nullable String run;
    private volatile boolean nested;
    private volatile InvocationPicks picks = InvocationPicks.NONE;
    private volatile boolean closed;

    private Session(@Nullable Session outer) {
        this.outer = outer;
        nested = outer != null;
        partOfBuild = outer == null && Build.spansSessions();
    }

    static Session open() {
        var session = new Session(current().orElse(null));
        CURRENT.set(session);
        return session;
    }

    /** Opens a session beside that of the launcher's copy of Coverwright, in its run. See {@link LibraryCopy}. */
    static Session join(String run, boolean nested) {
        Session session = open();
        session.run = run;
        session.nested = nested;
        return session;
    }

    static Optional<Session> current() {
        return Optional.ofNullable(CURRENT.get()).filter(session -> !session.closed);
    }

    /** The launcher's session or, where no launcher told us of one, one that ends with Jupiter's run. */
    static Session of(ExtensionContext context) {
        return current().orElseGet(() -> {
            ExtensionContext.Store store = context.getRoot().getStore(NAMESPACE);
            return store.getOrComputeIfAbsent(
                    Session.class,
                    key -> {
                        var session = new Session(null);
                        store.put(session, (Closing) session::close);
                        return session;
                    },
                    Session.class);
        });
    }

    /** The session's structural coverage, which starts with the first call. */
    public static Measurement structureOf(ExtensionContext context) {
        return of(context).startStructure(Settings.of(context));
    }

    Measurement startStructure(Settings settings) {
        Measurement measurement = reportFor(settings).structure();
        structure = measurement;
        return measurement;
    }

    /** Null unless something has asked for structural coverage. */
    @Nullable
    Measurement structure() {
        return structure;
    }

    /** To be called before any test of a plan runs: from here on, a JVM that is killed leaves no report that hides it. */
    void startsTests(Settings settings, List<String> reportedMethods) {
        if (!reportedMethods.isEmpty()) {
            reports.compute(settings.reportDir(), (folder, report) -> {
                if (report == null) {
                    return new SessionReport(settings, run(), reportedMethods);
                }
                report.expect(reportedMethods);
                return report;
            });
        } else if (!nested && ranWith == null && reports.isEmpty()) {
            SessionReport.clearEarlierRuns(settings, run());
        }
        ranWith = settings;
    }

    void classFailed(ClassFailure failure) {
        classFailures.add(failure);
    }

    boolean isNested() {
        return nested;
    }

    CaseIdCheck caseIds() {
        return caseIds;
    }

    MethodPlanCache plans() {
        return plans;
    }

    void setPicks(InvocationPicks ofRunningPlan) {
        picks = ofRunningPlan;
    }

    InvocationPicks picks() {
        return picks;
    }

    /** Whether the running plan's request names single invocations of a test, as an IDE's or a retry's does. */
    boolean picksInvocations() {
        return !picks.isEmpty();
    }

    boolean has(MethodId method) {
        return entered.contains(method);
    }

    UnstartedTests unstarted() {
        return unstarted;
    }

    ClassRuns classRuns() {
        return classRuns;
    }

    /** Enters a plan's cases, as they run in one place. */
    Tally add(MethodPlan plan, MethodId place, Settings settings) {
        Tally tally = plan.newTally(place);
        caseIds.designed(plan, settings);
        entered.add(place);
        String rerun = RerunCommand.of(place, "", settings);
        reportFor(settings).add(() -> {
            MethodResult result = tally.result().withDetail(tally.detail(rerun));
            Insight early = earlyInsights.remove(tally);
            return result.withInsight(early == null ? Insights.of(plan, tally, settings, plans) : early);
        });
        return tally;
    }

    /** Measures a method that has just ended, while the state that its providers and rules rely on is still there. */
    void measureNow(MethodPlan plan, Tally tally, Settings settings) {
        if (!Pit.isRunning()) {
            earlyInsights.put(tally, Insights.of(plan, tally, settings, plans));
        }
    }

    /** Enters a method that never started, and that cannot be designed without starting. */
    void addUndesigned(MethodResult result, Settings settings) {
        entered.add(result.id());
        reportFor(settings).add(() -> result);
    }

    /** Enters a method that has ended, and whose cases were not ours. */
    void add(MethodResult result, Tally tally, Settings settings) {
        entered.add(result.id());
        reportFor(settings).add(() -> result.withDetail(tally.detail(RerunCommand.of(result.id(), "", settings))));
    }

    void addError(MethodId method, Throwable error, Settings settings) {
        caseIds.designFailed();
        if (!(error instanceof ModelException)) {
            FaultLog.failure("design " + method.shortName(), error);
        }
        String message = error instanceof ModelException ? String.valueOf(error.getMessage()) : error.toString();
        String visible = message.lines().map(Text::visible).collect(Collectors.joining("\n"));
        entered.add(method);
        reportFor(settings).add(() -> MethodResult.ofError(method, visible));
    }

    void close() {
        closed = true;
        if (this.equals(CURRENT.get())) {
            CURRENT.set(outer);
        }
        if (Pit.isRunning()) {
            return;
        }
        Settings settings = ranWith;
        if (!nested && settings != null && reports.isEmpty()) {
            SessionReport.clearEarlierRuns(settings, run());
        }
        // System.out, because Surefire takes the native stream for its own channel.
        reports.values()
                .forEach(report ->
                        System.out.println(String.join(System.lineSeparator(), report.finish(classFailures))));
        reports.clear();
    }

    private SessionReport reportFor(Settings settings) {
        return reports.computeIfAbsent(settings.reportDir(), folder -> new SessionReport(settings, run(), List.of()));
    }

    synchronized String run() {
        if (run == null) {
            run = partOfBuild ? Build.run() : Build.uniqueId();
        }
        return run;
    }
}
