package org.coverwright.internal.junit.run;

import java.util.Optional;
import org.coverwright.internal.junit.body.BodyInterceptor;
import org.coverwright.internal.junit.failure.CaseNote;
import org.coverwright.internal.junit.failure.RunnerFrames;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.ExtensionConfigurationException;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.TestWatcher;

/** Rewords a case's failures and records its result. Subclasses say which case a context belongs to. */
abstract class CaseExtension extends BodyInterceptor implements EachFailureHandler, TestWatcher {

    abstract Optional<CaseRun> caseOf(ExtensionContext context);

    @Override
    protected void bodyNotSeen(ExtensionContext context, String reason) {
        throw new ExtensionConfigurationException(
                caseOf(context).map(run -> run.markUnseen(reason)).orElse(reason));
    }

    @Override
    public void handleTestExecutionException(ExtensionContext context, Throwable thrown) throws Throwable {
        Optional<CaseRun> run = caseOf(context);
        if (run.isEmpty()) {
            throw thrown;
        }
        RunnerFrames.cutFrom(thrown, context);
        throw run.get().explain(thrown);
    }

    @Override
    public void testSuccessful(ExtensionContext context) {
        caseOf(context).ifPresent(run -> run.ended(true));
    }

    @Override
    public void testAborted(ExtensionContext context, @Nullable Throwable cause) {
        caseOf(context).ifPresent(run -> run.aborted(cause));
    }

    @Override
    public void testDisabled(ExtensionContext context, Optional<String> reason) {
        reason.ifPresent(text -> caseOf(context).ifPresent(run -> run.skipped(text)));
    }

    @Override
    public void testFailed(ExtensionContext context, @Nullable Throwable cause) {
        caseOf(context).filter(run -> !run.isUnseen()).ifPresent(run -> {
            run.ended(false);
            if (cause != null) {
                run.failed(cause);
                CaseNote.attach(cause, context.getUniqueId(), run.heading(), run.rerunLine());
            }
        });
    }
}
