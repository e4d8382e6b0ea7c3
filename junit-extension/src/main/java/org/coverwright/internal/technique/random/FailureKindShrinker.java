package org.coverwright.internal.technique.random;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.coverwright.internal.design.FailureFollowUp;
import org.jspecify.annotations.Nullable;

/** Shrinks the first failure of each kind in turn, so that like failures are reported once and no kind hides another. */
final class FailureKindShrinker implements FailureFollowUp {

    private static final int MOST_KINDS = 5;

    private final NestedModel nested;
    private final List<CaseFailure> kinds = new ArrayList<>();
    private CaseShrinker current;
    private int kind;

    FailureKindShrinker(NestedModel nested, List<CaseFailure> failures) {
        this.nested = nested;
        for (CaseFailure failure : failures) {
            if (kinds.size() < MOST_KINDS && kinds.stream().noneMatch(failure::isLike)) {
                kinds.add(failure);
            }
        }
        this.current = new CaseShrinker(nested, kinds.get(0));
    }

    @Override
    public Optional<FollowUpTrial> next() {
        Optional<FollowUpTrial> trial = current.next();
        while (trial.isEmpty() && kind + 1 < kinds.size()) {
            current = new CaseShrinker(nested, kinds.get(++kind));
            trial = current.next();
        }
        return trial;
    }

    @Override
    public void ended(@Nullable Class<? extends Throwable> thrown) {
        current.ended(thrown);
    }

    @Override
    public void failed(CaseFailure failure) {
        current.failed(failure);
    }
}
