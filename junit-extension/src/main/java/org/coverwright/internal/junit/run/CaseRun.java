package org.coverwright.internal.junit.run;

import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.coverwright.ModelException;
import org.coverwright.internal.design.RejectionRule;
import org.coverwright.internal.design.TrackedArgument;
import org.coverwright.internal.junit.failure.FailureMessages;
import org.coverwright.internal.junit.plan.BodyExecution;
import org.coverwright.internal.junit.plan.PlannedCase;
import org.coverwright.internal.junit.session.ReportingSession;
import org.coverwright.internal.junit.structure.RecordedCaseReruns;
import org.coverwright.internal.junit.structure.SessionMeasurement;
import org.coverwright.internal.parameter.ValueDeclarations;
import org.coverwright.internal.parameter.method.TestMethod;
import org.coverwright.internal.result.FailureSymptom;
import org.coverwright.internal.technique.suite.reader.LastingSuite;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ParameterResolutionException;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;

/** One generated case of a method as it runs. It explains the case's failure, and records its result in the tally. */
class CaseRun extends PlannedCase {

    private static final String NO_RESOLVER = "No ParameterResolver registered for parameter [%s] in method [%s]";

    private final MethodRun method;

    private volatile boolean bodyReached;
    private volatile boolean unseen;
    private volatile @Nullable KnownFailureRun known;
    private volatile @Nullable Throwable thrownFirst;
    private volatile @Nullable Throwable thrownByBody;

    CaseRun(MethodRun method, int index) {
        super(method.plan(), method.tally(), index);
        this.method = method;
    }

    @Override
    public void run(InvocationInterceptor.Invocation<Void> invocation) throws Throwable {
        requireExpectedValues();
        bodyReached = true;
        LastingSuite suite = plan().suite();
        String reason =
                suite == null ? null : suite.known().reasonFor(testCase()).orElse(null);
        if (reason == null) {
            runBody(invocation);
        } else {
            var marked = new KnownFailureRun(reason);
            known = marked;
            marked.run(() -> runBody(invocation));
        }
    }

    private void runBody(InvocationInterceptor.Invocation<Void> invocation) throws Throwable {
        try {
            MethodSearch search = method.search();
            if (search == null) {
                super.run(invocation);
            } else {
                search.runLimited(() -> super.run(invocation));
            }
        } catch (Exception e) {
            thrownByBody = e;
            throw e;
        }
    }

    /** Is told that its invocation of our own test template is starting. */
    void starting(ExtensionContext context) {
        MethodSearch search = method.search();
        if (search != null) {
            search.starting(context);
        }
        SessionMeasurement structure = ReportingSession.of(context).structure();
        if (structure != null) {
            structure.reruns().registerCase(context.getUniqueId(), id(), origin());
        }
    }

    RecordedCaseReruns.TestOrigin origin() {
        return RecordedCaseReruns.TestOrigin.DESIGNED;
    }

    /** Runs the case in our own test template. A subclass can use {@code call} to invoke the method again. */
    void run(InvocationInterceptor.Invocation<Void> invocation, ReflectiveInvocationContext<Method> call)
            throws Throwable {
        run(invocation);
    }

    /**
     * Notes that another extension hid the body from us, so that the case counts as not run.
     *
     * @return the message of its failure
     */
    String markUnseen(String reason) {
        unseen = true;
        return heading() + "\n" + reason + "\n" + rerunLine();
    }

    boolean isUnseen() {
        return unseen;
    }

    /** Rewords a failure so that its message starts with this case and ends with the command that reruns it. */
    Throwable explain(Throwable thrown) {
        if (thrownFirst == null) {
            thrownFirst = thrown;
        }
        return FailureMessages.reword(thrown, heading(), parameterHint(thrown) + rejectionHint(thrown) + rerunLine());
    }

    /** Jupiter knows a parameter only as {@code arg0} unless the tests were compiled with {@code -parameters}. */
    private String parameterHint(Throwable thrown) {
        if (!(thrown instanceof ParameterResolutionException)) {
            return "";
        }
        TestMethod test = plan().method();
        Parameter[] declared = test.method().getParameters();
        return IntStream.range(0, declared.length)
                .filter(i -> String.valueOf(thrown.getMessage())
                        .startsWith(
                                NO_RESOLVER.formatted(declared[i], test.method().toGenericString())))
                .mapToObj(
                        i -> "To have '" + test.signature().parameters().get(i).name() + "' generated, put "
                                + ValueDeclarations.SOURCES + " on it, or name it in the model.\n")
                .findFirst()
                .orElse("");
    }

    /** A hint for an invalid case that threw, since the code may have rejected it rightly with an unexpected type. */
    private String rejectionHint(Throwable thrown) {
        if (!bodyReached
                && expectedRejection()
                        .filter(expected -> expected.isShownBy(thrown))
                        .isPresent()) {
            return "This exception was not seen to come from the test method, so it is no rejection.\n";
        }
        if (isValid()
                || predictedThrow() != null
                || !thrown.equals(thrownByBody)
                || !new RejectionRule(Exception.class).isShownBy(thrown)
                || thrown instanceof ModelException) {
            return "";
        }
        String annotation = "@InvalidThrows(" + thrown.getClass().getSimpleName() + ".class)";
        return plan().rejection()
                .map(expected -> expected.isShownBy(thrown)
                        ? ""
                        : "Expected " + expected.type().getSimpleName() + ". If this exception is the right one, write "
                                + annotation + ".\n")
                .orElse("If this exception is how the code rejects an invalid case, add " + annotation + ".\n");
    }

    String rerunLine() {
        return rerunLine(index);
    }

    String rerunLine(int caseIndex) {
        return "Rerun: " + method.commands().of(plan().namedCases().ids().get(caseIndex));
    }

    /** Records the result. A case that passed without reaching the test method has covered nothing. */
    void ended(boolean passed) {
        if (known != null && passed) {
            aborted(null); // Another extension has swallowed the verdict.
            return;
        }
        if (bodyReached || !passed) {
            record(passed, trackedArguments());
        }
        if (bodyReached && !passed && known == null) {
            requestFollowUp(this);
        }
    }

    /** Records a known failure. Any other case that is aborted has not run. */
    void aborted(@Nullable Throwable cause) {
        KnownFailureRun marked = known;
        Throwable failure = marked == null ? null : marked.failure();
        Throwable stop = thrownFirst == null ? cause : thrownFirst;
        if (marked != null && failure != null) {
            recordKnownFailure(marked.reason());
            recordSymptom(failure);
        } else if (stop != null) {
            skipped(Objects.requireNonNullElse(stop.getMessage(), "An assumption failed."));
        }
    }

    void skipped(String reason) {
        tally.recordSkip(index, reason);
    }

    void recordKnownFailure(String reason) {
        tally.recordKnownFailure(index, reason, trackedArguments());
    }

    /** Records the failure's symptom, from the original throwable and not the reworded one. */
    void failed(Throwable cause) {
        recordSymptom(Objects.requireNonNullElse(thrownFirst, cause));
    }

    void recordSymptom(Throwable thrown) {
        tally.recordSymptom(index, FailureSymptom.of(thrown, trackedArguments()));
    }

    void record(boolean passed, List<TrackedArgument> shown) {
        tally.record(index, passed, shown);
    }

    void requestFollowUp(BodyExecution failed) {
        Throwable thrown = thrownFirst;
        if (thrown != null) {
            method.followUps().add(index, failed, thrown);
        }
    }
}
