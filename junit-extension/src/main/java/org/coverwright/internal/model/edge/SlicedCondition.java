package org.coverwright.internal.model.edge;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.coverwright.internal.model.domain.Interval;
import org.coverwright.internal.model.domain.IntervalSet;
import org.coverwright.internal.model.domain.MemberSet;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.domain.ValueSet;
import org.coverwright.internal.model.expression.ParameterValuation;
import org.coverwright.internal.model.expression.Term;
import org.jspecify.annotations.Nullable;

/**
 * A condition that can be narrowed to some values of a {@linkplain SubjectComparison subject} without reading all of it.
 * A condition made from a table of hundreds of rules has few comparisons left once it is narrowed to a few bands.
 *
 * <p>A large condition is cut at the median of the values that it compares the subject with, and each slice is cut in
 * turn when it is first needed. A small condition is left as it is.
 */
public final class SlicedCondition {

    /** A condition of up to this many comparisons is small. */
    private static final int MOST_IN_SMALL = 48;

    /** The slices of a large condition are cut until they have no more comparisons than this. */
    private static final int MOST_IN_SLICE = 4;

    private static final SlicedCondition ALWAYS = new SlicedCondition(Term.Constant.TRUE);
    private static final SlicedCondition NEVER = new SlicedCondition(Term.Constant.FALSE);

    private final Term term;
    private final Map<Term, Optional<SubjectComparison>> comparisons;
    private @Nullable BitSet variables;

    /** The values that each subject is compared with. Empty if the condition is small. */
    private final Map<Term, Set<@Nullable Object>> namedBySubject = new LinkedHashMap<>();

    private final Map<Term, List<ValueSet>> cuts = new HashMap<>();
    private final IdentityHashMap<ValueSet, SlicedCondition> slicesByCut = new IdentityHashMap<>(2);
    private final Map<Term.In, SlicedCondition> slices = new HashMap<>();

    public SlicedCondition(Term term) {
        this(term, MOST_IN_SMALL, Collections.synchronizedMap(new IdentityHashMap<>()));
    }

    private SlicedCondition(Term term, int mostUncut, Map<Term, Optional<SubjectComparison>> comparisons) {
        this.term = term;
        this.comparisons = comparisons;
        if (allowanceLeft(term, mostUncut) < 0) {
            TermSubstitution.replace(term, test -> {
                comparisonOf(test)
                        .ifPresent(each -> namedBySubject
                                .computeIfAbsent(each.subject(), subject -> new LinkedHashSet<>())
                                .add(each.datum()));
                return test;
            });
        }
    }

    /** A condition that stands beside a large one, and so is cut as finely as that one's slices. */
    static SlicedCondition besideLarge(Term term, Map<Term, Optional<SubjectComparison>> comparisons) {
        return new SlicedCondition(term, MOST_IN_SLICE, comparisons);
    }

    static boolean isSmall(Term condition) {
        return allowanceLeft(condition, MOST_IN_SMALL) >= 0;
    }

    private static int allowanceLeft(Term condition, int allowance) {
        if (!(condition instanceof Term.And || condition instanceof Term.Or || condition instanceof Term.Not)) {
            return allowance - 1;
        }
        int left = allowance;
        List<Term> parts = condition.children();
        for (int i = 0; i < parts.size() && left >= 0; i++) {
            left = allowanceLeft(parts.get(i), left);
        }
        return left;
    }

    private Optional<SubjectComparison> comparisonOf(Term test) {
        return comparisons.computeIfAbsent(test, SubjectComparison::of);
    }

    public Term term() {
        return term;
    }

    synchronized BitSet variables() {
        if (variables == null) {
            variables = term.variables();
        }
        return variables;
    }

    /** Whether the condition is large, and has a subject to be cut along. */
    boolean isSliceable() {
        return !namedBySubject.isEmpty();
    }

    /** The subject that is compared with the most values. */
    Term busiestSubject() {
        return Collections.max(
                        namedBySubject.entrySet(),
                        Comparator.comparingInt(each -> each.getValue().size()))
                .getKey();
    }

    /** Disjoint sets that hold all the subject's values. Within each, at least one comparison is decided. */
    synchronized List<ValueSet> cutsOf(Term subject) {
        return cuts.computeIfAbsent(subject, key -> cut(requireNonNull(namedBySubject.get(key))));
    }

    private static List<ValueSet> cut(Set<@Nullable Object> named) {
        var all = new ArrayList<>(named);
        int middle = all.size() / 2;
        if (all.get(0) instanceof Rational) {
            Rational median =
                    all.stream().map(Rational.class::cast).sorted().toList().get(middle);
            return List.of(
                    IntervalSet.of(Interval.point(median)),
                    IntervalSet.of(new Interval(null, true, median, true)),
                    IntervalSet.of(new Interval(median, true, null, true)),
                    IntervalSet.of(Interval.ALL).complement());
        }
        return Stream.<ValueSet>of(
                        new MemberSet(new LinkedHashSet<>(all.subList(0, middle)), false),
                        new MemberSet(new LinkedHashSet<>(all.subList(middle, all.size())), false),
                        new MemberSet(named, true))
                .filter(set -> !set.isEmpty())
                .toList();
    }

    /** A condition that agrees with this one wherever the subject has one of the values. */
    synchronized SlicedCondition within(Term subject, ValueSet values) {
        if (!namedBySubject.containsKey(subject)) {
            return this;
        }
        List<ValueSet> meeting = cutsOf(subject).stream()
                .filter(cut -> cut.getClass() != values.getClass()
                        || !values.intersect(cut).isEmpty())
                .toList();
        if (meeting.size() != 1) {
            return slice(subject, values);
        }
        SlicedCondition slice = sliceAtCut(subject, meeting.get(0));
        return slice.isSliceable() ? slice.within(subject, values) : slice.slice(subject, values);
    }

    private synchronized SlicedCondition sliceAtCut(Term subject, ValueSet cut) {
        return slicesByCut.computeIfAbsent(cut, key -> narrowed(subject, cut));
    }

    /** As {@link #within}, by reading the whole condition. */
    private synchronized SlicedCondition slice(Term subject, ValueSet values) {
        return term instanceof Term.Constant
                ? this
                : slices.computeIfAbsent(new Term.In(subject, values), key -> narrowed(subject, values));
    }

    private SlicedCondition narrowed(Term subject, ValueSet values) {
        Term rest = TermSubstitution.replace(
                term,
                test -> comparisonOf(test)
                        .filter(each -> each.subject().equals(subject))
                        .map(each -> each.verdictFor(values))
                        .<Term>map(Term.Constant::new)
                        .orElse(test));
        if (rest instanceof Term.Constant) {
            return rest.equals(Term.Constant.TRUE) ? ALWAYS : NEVER;
        }
        return new SlicedCondition(rest, MOST_IN_SLICE, comparisons);
    }

    /** Evaluates the condition in the slice that the values lie in. */
    public boolean holds(ParameterValuation values) {
        SlicedCondition slice = this;
        if (isSliceable()) {
            Term subject = busiestSubject();
            Object datum = subject.evaluate(values);
            while (slice.namedBySubject.containsKey(subject)) {
                ValueSet cut = slice.cutsOf(subject).stream()
                        .filter(each -> each instanceof MemberSet || datum instanceof Rational)
                        .filter(each -> each.contains(datum))
                        .findFirst()
                        .orElse(null);
                if (cut == null) {
                    break;
                }
                slice = slice.sliceAtCut(subject, cut);
            }
        }
        return slice.term.holds(values);
    }
}
