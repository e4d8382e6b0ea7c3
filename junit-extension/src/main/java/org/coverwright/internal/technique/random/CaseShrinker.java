package org.coverwright.internal.technique.random;

import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.FailureFollowUp;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.DrawableTexts;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.domain.SizedDomains;
import org.coverwright.internal.model.domain.TextAlphabet;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.util.DisplayText;
import org.coverwright.internal.util.ListEdits;
import org.jspecify.annotations.Nullable;

/**
 * Shrinks a failing case greedily, to any depth, until no simpler value fails in the same
 * way. The test must run between one attempt and the next, so each search is written as a chain of attempts rather than
 * as a loop.
 */
final class CaseShrinker implements FailureFollowUp {

    private static final int MOST_TRIALS = 1_000;
    private static final int MOST_LISTED = 50;
    private static final int MOST_PLAIN_ELEMENTS = 16;
    // A pattern may not allow an "a" where it has a capital or a digit.
    private static final String DERIVED_LETTERS = "aA0";

    private final NestedModel nested;
    private final InputModel model;
    private final CaseFailure failure;
    private final JointShrinker joint;
    private final Set<String> tried = new HashSet<>();
    private List<Value> best;
    private Optional<ShrinkAttempt> pending;
    private int trials;
    private boolean improved;
    private boolean reported;

    CaseShrinker(NestedModel nested, CaseFailure failure) {
        this.nested = nested;
        this.model = nested.model();
        this.failure = failure;
        this.best = failure.testCase().values();
        tried.add(failure.testCase().id());
        this.joint = new JointShrinker(nested, () -> best, this::shrink);
        this.pending = round();
    }

    @Override
    public Optional<FollowUpTrial> next() {
        while (pending.isPresent() && trials < MOST_TRIALS) {
            ShrinkAttempt attempt = pending.get();
            Optional<Case> candidate = attempt.row()
                    .filter(model::allows)
                    .map(model::caseOf)
                    .filter(each -> each.valid() == failure.testCase().valid() && tried.add(each.id()));
            if (candidate.isPresent()) {
                trials++;
                return Optional.of(new FollowUpTrial(candidate.get().titled("shrinking"), ""));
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
        return Optional.of(new FollowUpTrial(model.caseOf(best).titled("smallest failure"), finding));
    }

    /** Another line is another bug. A trace may be missing, since the JVM drops those of exceptions that it throws often. */
    @Override
    public void failed(CaseFailure other) {
        boolean elsewhere = !failure.site().isEmpty() && !other.site().isEmpty() && !other.isLike(failure);
        ended(elsewhere ? null : other.thrown());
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

    /** One round: what is alike together, each value alone and, if that gains nothing, the finer joint changes. */
    private Optional<ShrinkAttempt> round() {
        improved = false;
        return joint.coarsely(() -> shrink(0));
    }

    private Optional<ShrinkAttempt> shrink(int index) {
        if (index == best.size()) {
            return improved ? round() : joint.finely(() -> improved ? round() : Optional.empty());
        }
        var target = new ShrinkTarget(
                index, () -> best.get(index), value -> Optional.of(nested.rowWith(best, index, value)));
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
                                ? shrinkWithin(target, range, rest)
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
        Function<String, Optional<Value>> judged =
                text -> listed.others().admits(text).filter(valid -> valid).map(valid -> ValueLabels.constant(text));
        return firstThatFails(
                target,
                earlier,
                rest,
                derived ? () -> TextShrinker.shrink(target, judged, DERIVED_LETTERS, rest) : rest);
    }

    private Optional<ShrinkAttempt> shrinkWithin(ShrinkTarget target, RangedDomain range, RemainingSearch rest) {
        Value value = target.current().get();
        Rational from = range.positionOf(value.sample());
        ContainerBuilder container = nested.containerAt(target.index());
        List<ContainerBuilder.DrawnElement> elements = ContainerBuilder.elementsOf(value);
        if (container != null && !elements.isEmpty()) {
            return PositionShrinker.shrink(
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
                    ? TextShrinker.shrink(
                            target,
                            text -> nested.validValue(target.index(), text),
                            TextAlphabet.of(range)
                                    .map(alphabet -> alphabet.units().substring(0, 1))
                                    .orElse("a"),
                            rest)
                    : rest.get();
        };
        Iterator<Value> plainer = ValueForms.plainer(range, value).iterator();
        RemainingSearch nearer = () -> {
            Value now = target.current().get();
            RangedDomain steps = ValueForms.stepsFor(range, now);
            return PositionShrinker.shrink(
                    target,
                    steps,
                    steps.positionOf(now.sample()),
                    at -> Optional.of(ValueForms.like(now, steps, at)),
                    contents);
        };
        return firstThatFails(target, plainer, nearer, nearer);
    }

    private static Optional<ShrinkAttempt> firstThatFails(
            ShrinkTarget target, Iterator<Value> values, RemainingSearch found, RemainingSearch none) {
        return values.hasNext()
                ? target.attempt(
                        Optional.of(values.next()),
                        failed -> failed ? found.get() : firstThatFails(target, values, found, none))
                : none.get();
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
