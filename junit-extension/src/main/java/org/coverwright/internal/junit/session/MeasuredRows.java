package org.coverwright.internal.junit.session;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.coverwright.InputCoverage;
import org.coverwright.ModelException;
import org.coverwright.internal.analysis.gap.ClosingRows;
import org.coverwright.internal.analysis.gap.HandWrittenTest;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.NamedCases;
import org.coverwright.internal.junit.platform.StoreResource;
import org.coverwright.internal.junit.settings.RunSettings;
import org.coverwright.internal.parameter.method.TestMethod;
import org.coverwright.internal.result.CoverageMinimum;
import org.coverwright.internal.result.CoverageTally;
import org.coverwright.internal.result.FailureSymptom;
import org.coverwright.internal.result.MethodId;
import org.coverwright.internal.result.MethodInsight;
import org.coverwright.internal.result.MethodResult;
import org.coverwright.internal.result.ReachableItems;
import org.coverwright.internal.util.StableHash;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Collects the rows of one hand-written test as they run, and adds the method to the report when all have ended. */
public final class MeasuredRows implements StoreResource {

    private final MethodId id;
    private final HandWrittenTest test;
    private final ReportingSession session;
    private final RunSettings settings;
    private final CoverageMinimum minimum;
    private final SortedMap<Integer, Case> rows = new TreeMap<>();
    private final Map<Integer, Boolean> passed = new HashMap<>();
    private final Map<Integer, Throwable> thrown = new HashMap<>();
    private boolean aborted;

    MeasuredRows(MethodId id, TestMethod method, ReportingSession session, RunSettings settings) {
        this.id = id;
        this.session = session;
        this.settings = settings;
        this.minimum = settings.minimum();
        this.test = new HandWrittenTest(
                method, method.find(InputCoverage.class).orElseThrow(), settings.options(line -> {}));
    }

    public static MeasuredRows start(ExtensionContext template) {
        MethodId id = ReportingSession.placeOf(template);
        ReportingSession session = ReportingSession.of(template);
        RunSettings settings = ReportingSession.settingsOf(template);
        try {
            return new MeasuredRows(
                    id,
                    new TestMethod(template.getRequiredTestClass(), template.getRequiredTestMethod()),
                    session,
                    settings);
        } catch (ModelException e) {
            session.addError(id, e, settings);
            throw e;
        }
    }

    public synchronized void begin(int number, List<Object> arguments) {
        rows.put(number, test.caseOf(arguments).titled("row " + number));
    }

    public synchronized void ended(int number, boolean hasPassed, @Nullable Throwable cause) {
        passed.put(number, hasPassed);
        if (cause != null) {
            thrown.put(number, cause);
        }
    }

    /** Notes that an assumption stopped a row, perhaps before its arguments could be seen. */
    public synchronized void aborted() {
        aborted = true;
    }

    @Override
    public synchronized void close() {
        if (!rows.isEmpty() || aborted) {
            report().ifPresent(Assertions::fail);
        }
    }

    /** Adds the method to the report. Returns the failure message if the minimum coverage is missed. */
    public synchronized Optional<String> report() {
        List<Case> cases = List.copyOf(rows.values());
        Design design = test.measuring(cases);
        // Rows may repeat or hide a value, so an id is made from the name, which has the number and no secret.
        List<String> ids = cases.stream()
                .map(row -> StableHash.of(List.of(row.describe())))
                .toList();
        var namedCases =
                new NamedCases(cases, ids, cases.stream().map(Case::describe).toList());
        var tally = new CoverageTally(id, List.of("@InputCoverage"), design, namedCases);
        var ran = new ArrayList<Case>();
        int index = 0;
        for (int number : rows.keySet()) {
            tally.select(index);
            if (passed.containsKey(number)) {
                tally.record(index, passed.get(number), List.of());
                ran.add(cases.get(index));
            }
            if (thrown.containsKey(number)) {
                tally.recordSymptom(index, FailureSymptom.of(thrown.get(number)));
            }
            index++;
        }
        ClosingRows closing = test.closing(ran);
        MethodResult result = tally.result()
                .withInsight(new MethodInsight(
                        tally.evidence(),
                        ReachableItems.redundant(design),
                        List.of(),
                        List.of(),
                        test.written(closing.rows()),
                        closing.fewest()));
        session.add(minimum.judged(result), tally, settings);
        return minimum.shortfall(result);
    }
}
