package org.coverwright.internal.technique.random;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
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
import org.coverwright.internal.model.domain.DrawableTexts;
import org.coverwright.internal.model.domain.GridOrdinals;
import org.coverwright.internal.model.domain.Interval;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.domain.SizedDomains;
import org.coverwright.internal.model.domain.ValueGrid;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.util.ListEdits;
import org.jspecify.annotations.Nullable;

/**
 * Shrinks a failing case greedily, one value at a time and to any depth, until no simpler value fails in the same
 * way. The test must run between one attempt and the next, so each search is written as a chain of attempts rather than
 * as a loop.
 */
final class CaseShrinker implements FailureFollowUp {

    private static final int MOST_TRIALS = 1_000;
    private static final int MOST_LISTED = 50;
    private static final int MOST_PLAIN_ELEMENTS = 16;
    // A pattern may not allow an "a" where it has a capital or a digit.
    private static final String DERIVED_LETTERS = "aA0";

    /**
     * A simpler case to try, with a function that gives the next attempt once it is known whether this one fails.
     *
     * @param row empty where there turned out to be no such case
     */
    private record ShrinkAttempt(Optional<List<Value>> row, Function<Boolean, Optional<ShrinkAttempt>> then) {}

    /**
     * A place in the smallest case so far: a parameter, or a part of any element of a container.
     *
     * @param index that of the parameter whose domain the value has
     * @param rowWith gives the case with another value in this place
     */
    private record ShrinkTarget(int index, Supplier<Value> current, Function<Value, Optional<List<Value>>> rowWith) {
        Optional<ShrinkAttempt> attempt(Optional<Value> value, Function<Boolean, Optional<ShrinkAttempt>> then) {
            return Optional.of(new ShrinkAttempt(value.filter(Value::valid).flatMap(rowWith), then));
        }
    }

    /** The rest of the search, as its first attempt. */
    private interface RemainingSearch extends Supplier<Optional<ShrinkAttempt>> {}

    private final NestedModel nested;
    private final InputModel model;
    private final Failure failure;
    private final Set<String> tried = new HashSet<>();
    private List<Value> best;
    private Optional<ShrinkAttempt> pending;
    private int trials;
    private boolean improved;
    private boolean reported;

    CaseShrinker(NestedModel nested, Failure failure) {
        this.nested = nested;
        this.model = nested.model();
        this.failure = failure;
        this.best = failure.testCase().values();
        tried.add(failure.testCase().id());
        this.pending = shrink(0);
    }

    @Override
    public Optional<Trial> next() {
        while (pending.isPresent() && trials < MOST_TRIALS) {
            ShrinkAttempt attempt = pending.get();
            Optional<Case> candidate = attempt.row()
                    .filter(model::allows)
                    .map(model::caseOf)
                    .filter(each -> each.valid() == failure.testCase().valid() && tried.add(each.id()));
            if (candidate.isPresent()) {
                trials++;
                return Optional.of(new Trial(candidate.get().titled("shrinking"), ""));
            }
            pending = attempt.then().apply(false);
        }
        if (reported) {
            return Optional.empty();
        }
        reported = true;
        String finding = (pending.isPresent() ? "Shrinking stopped after " : "Shrunk in ")
                + DisplayText.count(trials, "extra run") + ". To keep this case, add to @RandomCases: include = "
                + DisplayText.literal(IncludedCaseText.write(nested, best));
        return Optional.of(new Trial(model.caseOf(best).titled("smallest failure"), finding));
    }

    @Override
    public void ended(@Nullable Class<? extends Throwable> thrown) {
        if (!reported) {
            ShrinkAttempt attempt = pending.orElseThrow();
            boolean failed = thrown == failure.thrown();
            if (failed) {
                best = model.nesting().masked(attempt.row().orElseThrow());
                improved = true;
            }
            pending = attempt.then().apply(failed);
        }
    }

    /** The smallest case with another value. The parts that this has, and the old one had not, are nominal. */
    private List<Value> rowWith(int index, Value value) {
        var row = new ArrayList<>(best);
        for (int part = index + 1; part < model.nesting().endOfParts(index); part++) {
            if (row.get(part).isAbsent() || row.get(part).isRestated()) {
                row.set(part, nested.nominal(part));
            }
        }
        nested.put(index, value, row::set);
        return row;
    }

    private Optional<ShrinkAttempt> shrink(int index) {
        if (index == best.size()) {
            boolean again = improved;
            improved = false;
            return again ? shrink(0) : Optional.empty();
        }
        var target = new ShrinkTarget(index, () -> best.get(index), value -> Optional.of(rowWith(index, value)));
        return shrink(target, () -> shrink(index + 1));
    }

    /** Tries null or an empty {@code Optional}, where that is valid, and then the simpler values of the target's domain. */
    private Optional<ShrinkAttempt> shrink(ShrinkTarget target, RemainingSearch rest) {
        Value value = target.current().get();
        if (!value.valid() || value.isRestated() || isNothing(value)) {
            // An attempt at nothing keeps the stack from growing with the number of values that are passed over.
            return target.attempt(Optional.empty(), failed -> rest.get());
        }
        Domain domain = nested.parameter(target.index()).domain();
        List<Value> named =
                domain instanceof RangedDomain range ? range.extras().values() : ((Domain.Listed) domain).values();
        return target.attempt(
                named.stream().filter(each -> each.valid() && isNothing(each)).findFirst(),
                failed -> failed
                        ? rest.get()
                        : domain instanceof RangedDomain range
                                ? shrinkWithin(target, range.stepped(), rest)
                                : shrinkWithin(target, (Domain.Listed) domain, rest));
    }

    private static boolean isNothing(Value value) {
        return value.sample() == null || (value.sample() instanceof Optional<?> held && held.isEmpty());
    }

    private Optional<ShrinkAttempt> shrinkWithin(ShrinkTarget target, Domain.Listed listed, RemainingSearch rest) {
        Value value = target.current().get();
        boolean derived = listed.others() instanceof DrawableTexts
                && listed.values().stream().noneMatch(each -> each.key().equals(value.key()));
        Iterator<Value> earlier = listed.values().stream()
                .takeWhile(each -> !each.key().equals(value.key()))
                .filter(each -> !derived || SizedDomains.sizeOf(each.sample()) <= SizedDomains.sizeOf(value.sample()))
                .limit(MOST_LISTED)
                .iterator();
        Function<String, Value> judged = text -> ValueLabels.constant(text)
                .withValidity(listed.others().admits(text).orElse(false));
        return firstThatFails(
                target, earlier, rest, derived ? () -> shrinkText(target, judged, DERIVED_LETTERS, rest) : rest);
    }

    private Optional<ShrinkAttempt> shrinkWithin(ShrinkTarget target, RangedDomain range, RemainingSearch rest) {
        Value value = target.current().get();
        Rational from = range.positionOf(value.sample());
        ContainerBuilder container = nested.containerAt(target.index());
        List<ContainerBuilder.DrawnElement> elements = ContainerBuilder.elementsOf(value);
        if (container != null && !elements.isEmpty()) {
            return shrinkPosition(
                    target,
                    range,
                    from,
                    size -> container.valueOf(elements.subList(0, (int) size.toLong())),
                    () -> new ElementShrinker(target, container, rest).shrink());
        }
        RemainingSearch contents = () -> {
            // If a long run of the plainest letters fails, the length is the cause and the letters need no shrinking.
            Value now = target.current().get();
            boolean plain = SizedDomains.sizeOf(now.sample()) > MOST_PLAIN_ELEMENTS
                    && now.key().startsWith("length:");
            return now.sample() instanceof String && !plain
                    ? shrinkText(target, range::valueOf, "a", rest)
                    : rest.get();
        };
        return shrinkPosition(target, range, from, at -> Optional.of(range.valueAt(at)), contents);
    }

    private static Optional<ShrinkAttempt> firstThatFails(
            ShrinkTarget target, Iterator<Value> values, RemainingSearch found, RemainingSearch none) {
        return values.hasNext()
                ? target.attempt(
                        Optional.of(values.next()),
                        failed -> failed ? found.get() : firstThatFails(target, values, found, none))
                : none.get();
    }

    /**
     * Shrinks a position in a range. It tries the range's simplest position, and then bisects the position's own
     * stretch from the simplest end.
     */
    private Optional<ShrinkAttempt> shrinkPosition(
            ShrinkTarget target,
            RangedDomain range,
            @Nullable Rational from,
            Function<Rational, Optional<Value>> valueAt,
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
        Function<BigInteger, Optional<Value>> atDistance = distance -> valueAt.apply(
                GridOrdinals.position(grid, origin.add(offset.signum() < 0 ? distance.negate() : distance)));
        RemainingSearch within = () -> new DistanceBisection(target, atDistance, rest)
                .between(BigInteger.ONE.negate(), offset.abs(), grid instanceof ValueGrid.Steps);
        Rational simplest = range.stretches().stream()
                .map(each -> RangeSampler.simplest(range, each))
                .min(Comparator.comparing(Rational::abs))
                .orElseThrow();
        return simplest.equals(nearest)
                ? within.get()
                : target.attempt(valueAt.apply(simplest), failed -> failed ? rest.get() : within.get());
    }

    private record DistanceBisection(
            ShrinkTarget target, Function<BigInteger, Optional<Value>> atDistance, RemainingSearch rest) {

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
            return target.attempt(
                    atDistance.apply(next),
                    failed -> failed ? between(passing, next, false) : between(next, failing, doubling));
        }
    }

    /** Takes ever shorter runs of items out of a text or a container. */
    private record RunRemoval<T>(
            ShrinkTarget target,
            Supplier<List<T>> current,
            Function<List<T>, Optional<Value>> valueOf,
            RemainingSearch rest) {

        Optional<ShrinkAttempt> start() {
            return remove(Math.max(1, current.get().size() / 2), 0);
        }

        private Optional<ShrinkAttempt> remove(int length, int at) {
            var items = new ArrayList<>(current.get());
            if (at + length > items.size()) {
                return length > 1 ? remove(length / 2, 0) : rest.get();
            }
            items.subList(at, at + length).clear();
            return target.attempt(valueOf.apply(items), failed -> remove(length, failed ? at : at + length));
        }
    }

    /** A character is dropped, becomes one of the letters or stays as it is, so that no other appears that was never drawn. */
    private static Optional<ShrinkAttempt> shrinkText(
            ShrinkTarget target, Function<String, Value> valueOf, String letters, RemainingSearch rest) {
        return new RunRemoval<String>(
                        target,
                        () -> charactersOf(target),
                        characters -> Optional.of(valueOf.apply(String.join("", characters))),
                        () -> simplifyCharacter(target, valueOf, letters, 0, rest))
                .start();
    }

    private static List<String> charactersOf(ShrinkTarget target) {
        return String.valueOf(target.current().get().sample())
                .codePoints()
                .mapToObj(Character::toString)
                .toList();
    }

    private static Optional<ShrinkAttempt> simplifyCharacter(
            ShrinkTarget target, Function<String, Value> valueOf, String letters, int at, RemainingSearch rest) {
        List<String> characters = charactersOf(target);
        if (at >= characters.size()) {
            return rest.get();
        }
        Optional<Value> simpler = letters.chars()
                .mapToObj(letter ->
                        valueOf.apply(String.join("", ListEdits.with(characters, at, Character.toString(letter)))))
                .filter(Value::valid)
                .findFirst();
        return target.attempt(simpler, failed -> simplifyCharacter(target, valueOf, letters, at + 1, rest));
    }

    /** Drops elements of a container, and then shrinks each part of those that are left. */
    private final class ElementShrinker {

        private final ShrinkTarget target;
        private final ContainerBuilder container;
        private final RemainingSearch rest;

        ElementShrinker(ShrinkTarget target, ContainerBuilder container, RemainingSearch rest) {
            this.target = target;
            this.container = container;
            this.rest = rest;
        }

        private List<ContainerBuilder.DrawnElement> elements() {
            return ContainerBuilder.elementsOf(target.current().get());
        }

        /** If many copies of one element fail, the size is the cause, and the copies shrink as one. */
        Optional<ShrinkAttempt> shrink() {
            RemainingSearch oneByOne =
                    new RunRemoval<>(target, this::elements, container::valueOf, () -> simplify(0, 0))::start;
            List<ContainerBuilder.DrawnElement> elements = elements();
            if (elements.size() <= MOST_PLAIN_ELEMENTS) {
                return oneByOne.get();
            }
            if (elements.stream()
                    .allMatch(each -> each.key().equals(elements.get(0).key()))) {
                return simplifyCopies(0);
            }
            return target.attempt(
                    container.valueOf(Collections.nCopies(elements.size(), elements.get(0))),
                    failed -> failed ? simplifyCopies(0) : oneByOne.get());
        }

        private Optional<ShrinkAttempt> simplifyCopies(int part) {
            return part == container.parts().size()
                    ? rest.get()
                    : CaseShrinker.this.shrink(
                            partOf(
                                    0,
                                    part,
                                    element -> Collections.nCopies(elements().size(), element)),
                            () -> simplifyCopies(part + 1));
        }

        private Optional<ShrinkAttempt> simplify(int at, int part) {
            if (at >= elements().size()) {
                return rest.get();
            }
            return CaseShrinker.this.shrink(
                    partOf(at, part, element -> ListEdits.with(elements(), at, element)),
                    () -> part + 1 < container.parts().size() ? simplify(at, part + 1) : simplify(at + 1, 0));
        }

        private ShrinkTarget partOf(
                int at,
                int part,
                Function<ContainerBuilder.DrawnElement, List<ContainerBuilder.DrawnElement>> elementsWith) {
            return new ShrinkTarget(
                    container.parts().get(part),
                    () -> elements().get(at).values().get(part),
                    value -> container
                            .element(ListEdits.with(elements().get(at).values(), part, value))
                            .map(elementsWith)
                            .flatMap(container::valueOf)
                            .filter(Value::valid)
                            .flatMap(target.rowWith()));
        }
    }
}
