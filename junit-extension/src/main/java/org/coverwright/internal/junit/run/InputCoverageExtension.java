package org.coverwright.internal.junit.run;

import java.lang.reflect.Method;
import java.util.Optional;
import org.coverwright.internal.junit.body.BodyInterceptor;
import org.coverwright.internal.junit.platform.JupiterIds;
import org.coverwright.internal.junit.session.MeasuredRows;
import org.coverwright.internal.junit.session.ReportingSession;
import org.coverwright.internal.parameter.method.TechniqueAnnotations;
import org.coverwright.internal.parameter.method.TechniqueReader;
import org.coverwright.internal.parameter.method.TestMethod;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionConfigurationException;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;
import org.junit.jupiter.api.extension.TestWatcher;

/** Watches the rows of a {@code @ParameterizedTest} that has {@link InputCoverage}. */
public final class InputCoverageExtension extends BodyInterceptor implements BeforeEachCallback, TestWatcher {

    private static final ExtensionContext.Namespace NAMESPACE =
            ExtensionContext.Namespace.create(InputCoverageExtension.class);

    @Override
    public void beforeEach(ExtensionContext context) {
        Method method = context.getRequiredTestMethod();
        if (!TechniqueAnnotations.feedsParameterizedTest(method)
                || !TechniqueAnnotations.measuringReaders(method).values().stream()
                        .allMatch(TechniqueReader::statesRules)) {
            throw new TestMethod(context.getRequiredTestClass(), method)
                    .place()
                    .error(
                            "@InputCoverage measures a @ParameterizedTest whose rows are all written by hand",
                            "Remove it, or put it on such a test. Only @DecisionTable or @CauseEffect may stand beside it.");
        }
    }

    @Override
    protected boolean watches(ExtensionContext context) {
        return true;
    }

    @Override
    protected void bodyNotSeen(ExtensionContext context, String reason) {
        throw new ExtensionConfigurationException(reason);
    }

    @Override
    protected void aroundBody(
            Invocation<Void> invocation, ReflectiveInvocationContext<Method> call, ExtensionContext context)
            throws Throwable {
        // A few rows that an IDE or a retry has picked say nothing of the whole.
        if (!ReportingSession.of(context).picksInvocations()) {
            MeasuredRows rows = rowsAround(context);
            int number = JupiterIds.invocationNumber(context.getUniqueId());
            rows.begin(number, call.getArguments());
            context.getStore(NAMESPACE).put(RunningRow.class, new RunningRow(rows, number));
        }
        invocation.proceed();
    }

    private static MeasuredRows rowsAround(ExtensionContext invocation) {
        ExtensionContext template = invocation.getParent().orElseThrow();
        return template.getStore(NAMESPACE)
                .getOrComputeIfAbsent(MeasuredRows.class, key -> MeasuredRows.start(template), MeasuredRows.class);
    }

    private record RunningRow(MeasuredRows rows, int number) {}

    private static Optional<RunningRow> rowOf(ExtensionContext context) {
        return Optional.ofNullable(context.getStore(NAMESPACE).get(RunningRow.class, RunningRow.class));
    }

    @Override
    public void testSuccessful(ExtensionContext context) {
        rowOf(context).ifPresent(row -> row.rows().ended(row.number(), true, null));
    }

    @Override
    public void testAborted(ExtensionContext context, @Nullable Throwable cause) {
        if (TechniqueAnnotations.feedsParameterizedTest(context.getRequiredTestMethod())
                && !ReportingSession.of(context).picksInvocations()) {
            rowsAround(context).aborted();
        }
    }

    @Override
    public void testFailed(ExtensionContext context, @Nullable Throwable cause) {
        rowOf(context).ifPresent(row -> row.rows().ended(row.number(), false, cause));
    }
}
