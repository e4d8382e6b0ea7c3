package org.coverwright.internal.junit.run;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Method;
import java.util.Optional;
import org.coverwright.internal.junit.failure.FailureMessages;
import org.coverwright.internal.junit.failure.RerunCommand;
import org.coverwright.internal.junit.structure.RecordedCaseReruns;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;

/**
 * The invocation within which a search runs. It is no case of the report, and borrows the first case's arguments.
 *
 * <p>An IDE or a retry may select only the invocation of a found case. That one then has to search first, and goes on to
 * run its case.
 */
final class SearchRun extends CaseRun {
    private final MethodRun method;
    private final MethodSearch search;
    private final int position;
    private volatile boolean selected;
    private volatile @Nullable ExtensionContext context;
    private volatile @Nullable CaseRun standsFor;

    /** @param position that of the found case that it is to run, or -1 for none */
    SearchRun(MethodRun method, MethodSearch search, int position) {
        super(method, 0);
        this.method = method;
        this.search = search;
        this.position = position;
    }

    @Override
    public void select() {
        selected = true;
    }

    @Override
    void starting(ExtensionContext invocation) {
        context = invocation;
        super.starting(invocation);
    }

    boolean isSelected() {
        return selected;
    }

    @Override
    RecordedCaseReruns.TestOrigin origin() {
        return RecordedCaseReruns.TestOrigin.SEARCH;
    }

    @Override
    public String toString() {
        if (plan().keepsLockUnder(method.settings())) {
            return "replay of all shards' cases";
        }
        return position < 0 ? "search for cases" : "search for found case " + (position + 1);
    }

    @Override
    void run(InvocationInterceptor.Invocation<Void> invocation, ReflectiveInvocationContext<Method> call)
            throws Throwable {
        invocation.skip();
        var again = new RepeatedCall(plan(), call, "search");
        search.run(method, again);
        if (position >= 0) {
            CaseRun found = search.requireFound(position);
            standsFor = found;
            found.select();
            found.starting(requireNonNull(context)); // From here on, the invocation records as that case.
            AutoCloseable values = found::closeValues;
            try (values) {
                found.run(again.with(found));
            }
        }
    }

    @Override
    Throwable explain(Throwable thrown) {
        CaseRun found = standsFor;
        return found == null ? FailureMessages.reword(thrown, toString(), rerunLine()) : found.explain(thrown);
    }

    @Override
    public String heading() {
        CaseRun found = standsFor;
        return found == null ? toString() : found.heading();
    }

    @Override
    String rerunLine() {
        CaseRun found = standsFor;
        return found == null ? "Rerun: " + RerunCommand.ofMethod(method.place(), method.settings()) : found.rerunLine();
    }

    @Override
    void ended(boolean passed) {
        Optional.ofNullable(standsFor).ifPresent(found -> found.ended(passed));
    }

    @Override
    void aborted(@Nullable Throwable cause) {
        Optional.ofNullable(standsFor).ifPresent(found -> found.aborted(cause));
    }

    @Override
    void failed(Throwable cause) {
        Optional.ofNullable(standsFor).ifPresent(found -> found.failed(cause));
    }
}
