package org.coverwright.internal.design;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.coverwright.internal.structure.model.CodeTarget;
import org.coverwright.internal.structure.model.ComparisonSite;
import org.coverwright.internal.structure.model.EndlessLoopError;
import org.coverwright.internal.structure.model.ProbedMember;
import org.jspecify.annotations.Nullable;

/** The code that a search is to cover, and the test that drives and judges it. */
public interface SearchSubject {

    List<CodeTarget> targets();

    /** The flags that are set before the search starts, as by {@code @BeforeEach}. */
    BitSet flagsSet();

    /** The texts and numbers that stand in the code. */
    List<Object> constants();

    /** Whether the member is one of those to cover, and not just one that they call. */
    boolean isTarget(ProbedMember member);

    /** The input with what the method's other models predict for it. Empty if it is ruled out, or known to fail. */
    Optional<Case> completed(Case input);

    /** Runs the test once, and stops the code after so many steps. Empty if an assumption rules the case out. */
    Optional<TestOutcome> run(Case testCase, long steps, ComparisonSite.ComparisonListener listener);

    /**
     * How one run ended.
     *
     * @param failure null if the test passed
     */
    record TestOutcome(
            Case testCase,
            BitSet flags,
            long steps,
            @Nullable TestFailure failure) {}

    /** @param site the line that threw */
    record TestFailure(Throwable thrown, String site) {
        public boolean isEndless() {
            return thrown instanceof EndlessLoopError;
        }

        public boolean isLike(TestFailure other) {
            return isLike(other.thrown.getClass(), other.site);
        }

        /** An endless loop is stopped at any of its lines, so those do not tell failures apart. */
        public boolean isLike(Class<? extends Throwable> otherType, String otherSite) {
            return thrown.getClass().equals(otherType)
                    && (isEndless() || thrown instanceof StackOverflowError || site.equals(otherSite));
        }
    }
}
