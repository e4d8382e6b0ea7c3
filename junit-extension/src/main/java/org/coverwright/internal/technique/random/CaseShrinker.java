package org.coverwright.internal.technique.random;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.DisplayText;
import org.coverwright.internal.design.FailureFollowUp;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.GridOrdinals;
import org.coverwright.internal.model.domain.Interval;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.domain.SequenceType;
import org.coverwright.internal.model.domain.ValueGrid;
import org.coverwright.internal.model.domain.ValueType;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.util.ListEdits;
import org.jspecify.annotations.Nullable;

/**
 * Shrinks a failing case greedily, one parameter at a time, until no simpler value of any parameter fails in the same
 * way. The test must run between one attempt and the next, so each search is written as a chain of attempts rather than
 * as a loop.
 */
final class CaseShrinker implements FailureFollowUp {

    private static final int MOST_TRIALS = 1_000;
    private static final int MOST_LISTED = 50;
    private static final int MOST_PLAIN_ELEMENTS = 16;

    /** A simpler value to try, with a function that gives the next attempt once it is known whether this one fails. */
    private record ShrinkAttempt(int parameter, Value value, Function<Boolean, Optional<ShrinkAttempt>> then) {}

    /** The rest of the search, as its first attempt. */
    private interface RemainingSearch extends Supplier<Optional<ShrinkAttempt>> {}

    private final InputModel model;
    private final Failure failure;
    private final Set<String> tried = new HashSet<>();
    private List<Value> best;
    private Optional<ShrinkAttempt> pending;
    private int trials;
    private boolean improved;
    private boolean reported;

    CaseShrinker(InputModel model, Failure failure) {
        this.model = model;
        this.failure = failure;
        this.best = failure.testCase().values();
        tried.add(failure.testCase().id());
        this.pending = shrink(0);
    }

    @Override
    public Optional<Trial> next() {
        while (pending.isPresent() && trials < MOST_TRIALS) {
            ShrinkAttempt attempt = pending.get();
            List<Value> row = rowOf(attempt);
            Case candidate = model.caseOf(row);
            boolean alike = attempt.value().valid()
                    && candidate.valid() == failure.testCase().valid();
            if (alike && model.allows(row) && tried.add(candidate.id())) {
                trials++;
                return Optional.of(new Trial(candidate.titled("shrinking"), ""));
            }
            pending = attempt.then().apply(false);
        }
        if (reported) {
            return Optional.empty();
        }
        reported = true;
        String finding = (pending.isPresent() ? "Shrinking stopped after " : "Shrunk in ")
                + DisplayText.count(trials, "extra run") + ". To keep this case, add to @RandomCases: include = "
                + DisplayText.literal(IncludedCaseText.write(model, best));
        return Optional.of(new Trial(model.caseOf(best).titled("smallest failure"), finding));
    }

    @Override
    public void ended(@Nullable Class<? extends Throwable> thrown) {
        if (!reported) {
            ShrinkAttempt attempt = pending.orElseThrow();
            boolean failed = thrown == failure.thrown();
            if (failed) {
                best = rowOf(attempt);
                improved = true;
            }
            pending = attempt.then().apply(failed);
        }
    }

    private List<Value> rowOf(ShrinkAttempt attempt) {
        return ListEdits.with(best, attempt.parameter(), attempt.value());
    }

    private Optional<ShrinkAttempt> shrink(int index) {
        if (index == best.size()) {
            boolean again = improved;
            improved = false;
            return again ? shrink(0) : Optional.empty();
        }
        RemainingSearch rest = () -> shrink(index + 1);
        Value value = best.get(index);
        Domain domain = model.parameters().get(index).domain();
        if (!value.valid()) {
            return rest.get();
        }
        if (!(domain instanceof RangedDomain declared)) {
            Iterator<Value> earlier = ((Domain.Listed) domain)
                    .values().stream()
                            .takeWhile(each -> !each.key().equals(value.key()))
                            .limit(MOST_LISTED)
                            .iterator();
            return firstThatFails(index, earlier, rest);
        }
        RangedDomain range = declared.stepped();
        SequenceType sequence = range.scale().sequence();
        return shrinkPosition(
                index,
                range,
                range.positionOf(value.sample()),
                range::valueAt,
                sequence == null ? rest : () -> new SequenceShrinker(index, range, sequence, rest).shrink());
    }

    private static Optional<ShrinkAttempt> firstThatFails(int index, Iterator<Value> values, RemainingSearch rest) {
        return values.hasNext()
                ? Optional.of(new ShrinkAttempt(
                        index, values.next(), failed -> failed ? rest.get() : firstThatFails(index, values, rest)))
                : rest.get();
    }

    /**
     * Shrinks a position in a range. It tries the range's simplest position, and then bisects the position's own
     * stretch from the simplest end.
     */
    private Optional<ShrinkAttempt> shrinkPosition(
            int index,
            RangedDomain range,
            @Nullable Rational from,
            Function<Rational, Value> valueAt,
            RemainingSearch rest) {
        ValueGrid grid = range.scale().grid();
        Interval own = from == null || !grid.contains(from)
                ? null
                : range.stretches().stream()
                        .filter(each -> each.contains(from))
                        .findFirst()
                        .orElse(null);
        if (from == null || own == null) {
            return rest.get();
        }
        Rational nearest = RangeSampler.simplest(range, own);
        BigInteger origin = GridOrdinals.of(grid, nearest);
        BigInteger offset = GridOrdinals.of(grid, from).subtract(origin);
        Function<BigInteger, Value> atDistance = distance -> valueAt.apply(
                GridOrdinals.position(grid, origin.add(offset.signum() < 0 ? distance.negate() : distance)));
        RemainingSearch within = () -> new DistanceBisection(index, atDistance, rest)
                .between(BigInteger.ONE.negate(), offset.abs(), grid instanceof ValueGrid.Steps);
        Rational simplest = range.stretches().stream()
                .map(each -> RangeSampler.simplest(range, each))
                .min(Comparator.comparing(Rational::abs))
                .orElseThrow();
        return simplest.equals(nearest)
                ? within.get()
                : Optional.of(new ShrinkAttempt(
                        index, valueAt.apply(simplest), failed -> failed ? rest.get() : within.get()));
    }

    private record DistanceBisection(int index, Function<BigInteger, Value> atDistance, RemainingSearch rest) {

        /**
         * Bisects the distances between one that passes and one that fails.
         *
         * @param doubling whether to try 0, 1, 2, 4 and so on first, which finds a small failure among scattered ones
         */
        Optional<ShrinkAttempt> between(BigInteger passing, BigInteger failing, boolean doubling) {
            if (failing.subtract(passing).compareTo(BigInteger.ONE) <= 0) {
                return rest.get();
            }
            BigInteger middle = passing.add(failing).shiftRight(1);
            BigInteger next = passing.signum() <= 0 && (doubling || passing.signum() < 0)
                    ? passing.add(BigInteger.ONE)
                    : doubling ? middle.min(passing.shiftLeft(1)) : middle;
            return Optional.of(new ShrinkAttempt(
                    index,
                    atDistance.apply(next),
                    failed -> failed ? between(passing, next, false) : between(next, failing, doubling)));
        }
    }

    /** Takes ever shorter runs of elements out of a string or a collection, and then simplifies those that are left. */
    private final class SequenceShrinker {

        private final int index;
        private final RangedDomain range;
        private final SequenceType sequence;
        private final RemainingSearch rest;

        SequenceShrinker(int index, RangedDomain range, SequenceType sequence, RemainingSearch rest) {
            this.index = index;
            this.range = range;
            this.sequence = sequence;
            this.rest = rest;
        }

        Optional<ShrinkAttempt> shrink() {
            if (best.get(index).sample() == null) {
                return rest.get();
            }
            int size = elements().size();
            // If a long run of the plainest elements fails, the size is the cause and the contents need no shrinking.
            boolean plain = size > MOST_PLAIN_ELEMENTS
                    && range.scale().holds(Rational.of(size))
                    && range.valueAt(Rational.of(size))
                            .key()
                            .equals(best.get(index).key());
            return plain ? rest.get() : remove(Math.max(1, size / 2), 0);
        }

        private List<Object> elements() {
            return new ArrayList<>(
                    sequence.elements().apply(requireNonNull(best.get(index).sample())));
        }

        private Value valueOf(List<Object> elements) {
            return range.valueOf(sequence.build().apply(elements));
        }

        private Optional<ShrinkAttempt> remove(int length, int at) {
            List<Object> elements = elements();
            if (at + length > elements.size()) {
                return length > 1 ? remove(length / 2, 0) : simplify(0);
            }
            elements.subList(at, at + length).clear();
            return Optional.of(
                    new ShrinkAttempt(index, valueOf(elements), failed -> remove(length, failed ? at : at + length)));
        }

        private Optional<ShrinkAttempt> simplify(int at) {
            List<Object> elements = elements();
            if (at >= elements.size()) {
                return rest.get();
            }
            Function<Object, Value> replaced = element -> valueOf(ListEdits.with(elements, at, element));
            ValueType type = sequence.element();
            RemainingSearch onward = () -> simplify(at + 1);
            Object first = type.constants().isEmpty() ? "" : type.constants().get(0);
            if (!(Domain.of(type) instanceof RangedDomain whole)) {
                return Optional.of(new ShrinkAttempt(index, replaced.apply(first), failed -> onward.get()));
            }
            Function<Rational, Value> valueAt = whole.scale().instance().andThen(replaced);
            Rational from = whole.positionOf(elements.get(at));
            Rational simplest = RangeSampler.simplest(whole.stepped(), Interval.ALL);
            // A character becomes an 'a' or stays as it is, so that none appears that was never drawn.
            return Optional.of(new ShrinkAttempt(
                    index,
                    valueAt.apply(simplest),
                    failed -> failed || type.javaType() == Character.class
                            ? onward.get()
                            : shrinkPosition(index, whole.stepped(), from, valueAt, onward)));
        }
    }
}
