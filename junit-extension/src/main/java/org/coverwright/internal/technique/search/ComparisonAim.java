package org.coverwright.internal.technique.search;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.SizedDomains;
import org.coverwright.internal.structure.model.CodeRelation;
import org.coverwright.internal.technique.random.InputSpace;
import org.jspecify.annotations.Nullable;

/**
 * Tries to give one comparison its other outcome, starting from an input that reaches it. It swaps operands into the
 * input, tries listed values, and then solves for one number, time, size or character at a time by the secant method.
 */
final class ComparisonAim {
    private static final int MOST_SWAPS = 24;
    private static final int MOST_LISTED = 12;
    private static final int MOST_AXES = 10;
    private static final int CHARACTERS_PER_TEXT = 2;
    private static final int MOST_ROUNDS = 40;
    private static final int MOST_SETBACKS = 3;
    private static final BigDecimal TWO = BigDecimal.valueOf(2);

    private final InputSpace space;
    private final List<PartDomain> domains;
    private final SearchTrials trials;
    private final InputMutator mutator;
    private final Random random;

    /**
     * One way to move an input along a line.
     *
     * @param place tells the part and its character from others in inputs of the same shape
     * @param snap gives the nearest position that has a value
     */
    private record InputAxis(
            List<Integer> place,
            InputSpace.InputPart part,
            BigDecimal start,
            BigDecimal unit,
            UnaryOperator<BigDecimal> snap,
            Function<BigDecimal, Optional<Value>> valueAt) {}

    ComparisonAim(
            InputSpace space, List<PartDomain> domains, SearchTrials trials, InputMutator mutator, Random random) {
        this.space = space;
        this.domains = domains;
        this.trials = trials;
        this.mutator = mutator;
        this.random = random;
    }

    void aim(TriedInput from, ComparisonPoint point) {
        BranchDistance seen = requireNonNull(from.visitTo(point)).closest;
        boolean wanted = !seen.holds();
        List<InputSpace.InputPart> parts = space.partsOf(from.row());
        Predicate<List<Value>> turns = row ->
                trials.run(row).filter(tried -> tried.took(point, wanted)).isPresent();
        if (anyTurns(
                        parts,
                        part -> OperandSwaps.of(domainOf(part), part.value(), seen)
                                .all(),
                        MOST_SWAPS,
                        turns)
                || anyTurns(
                        parts,
                        part -> OperandSwaps.blind(domainOf(part), part.value(), seen)
                                .all(),
                        MOST_SWAPS,
                        turns)
                || anyTurns(parts, part -> domainOf(part).named(), MOST_LISTED, turns)) {
            return;
        }
        // The JVM tests a boolean as a number that is 0 or 1, which has no slope to follow.
        boolean mayBeBoolean = seen.relation() == CodeRelation.SAME_POSITION
                && Long.valueOf(0).equals(seen.right())
                && seen.distance() <= 1;
        if (!mayBeBoolean) {
            solve(from, point, wanted, List.of());
        }
    }

    private PartDomain domainOf(InputSpace.InputPart part) {
        return domains.get(part.index());
    }

    private boolean anyTurns(
            List<InputSpace.InputPart> parts,
            Function<InputSpace.InputPart, List<Value>> candidates,
            int most,
            Predicate<List<Value>> turns) {
        var changes = new ArrayList<Map.Entry<InputSpace.InputPart, Value>>();
        for (InputSpace.InputPart part : parts) {
            candidates.apply(part).stream()
                    .filter(value -> !value.key().equals(part.value().key()))
                    .forEach(value -> changes.add(Map.entry(part, value)));
        }
        if (changes.size() > most) {
            Collections.shuffle(changes, random);
        }
        return changes.stream()
                .limit(most)
                .anyMatch(change -> trials.changed(change.getKey(), change.getValue(), true)
                        .filter(turns)
                        .isPresent());
    }

    /**
     * An input that takes the wanted outcome, if moving along one axis gives one.
     *
     * @param held the place of the axis that an outer solution is moving, which is tried last; empty if there is none
     */
    private Optional<TriedInput> solve(TriedInput from, ComparisonPoint point, boolean wanted, List<Integer> held) {
        var axes = new ArrayList<>(axesOf(from));
        axes.sort(Comparator.comparing(axis -> axis.place.equals(held)));
        for (InputAxis axis : axes) {
            Optional<TriedInput> found = new SecantSearch(from, axis, point, wanted, held.isEmpty()).run();
            if (found.isPresent()) {
                return found;
            }
        }
        return Optional.empty();
    }

    private List<InputAxis> axesOf(TriedInput input) {
        var axes = new ArrayList<InputAxis>();
        var characters = new ArrayList<InputAxis>();
        List<InputSpace.InputPart> parts = space.partsOf(input.row());
        for (int i = 0; i < parts.size(); i++) {
            InputSpace.InputPart part = parts.get(i);
            PartDomain domain = domainOf(part);
            Object sample = part.value().sample();
            BigDecimal position = domain.isOrdered() ? domain.positionOf(part.value()) : null;
            if (position != null) {
                axes.add(new InputAxis(
                        List.of(i), part, position, domain.unit(), domain::nearest, at -> Optional.of(domain.at(at))));
            } else if (sample != null && (domain.isSized() || domain.hasFreeText())) {
                axes.add(new InputAxis(
                        List.of(i),
                        part,
                        BigDecimal.valueOf(SizedDomains.sizeOf(sample)),
                        BigDecimal.ONE,
                        at -> BigDecimal.valueOf(domain.nearestSize(at)),
                        at -> mutator.resized(part, at)));
            }
            if (sample instanceof String text && !text.isEmpty() && domain.hasFreeText()) {
                for (int n = 0; n < Math.min(text.length(), CHARACTERS_PER_TEXT); n++) {
                    characters.add(characterAxis(i, part, text, random.nextInt(text.length())));
                }
            }
        }
        Collections.shuffle(axes, random);
        axes.addAll(characters);
        return axes.subList(0, Math.min(axes.size(), MOST_AXES));
    }

    private InputAxis characterAxis(int place, InputSpace.InputPart part, String text, int index) {
        return new InputAxis(
                List.of(place, index),
                part,
                BigDecimal.valueOf(text.charAt(index)),
                BigDecimal.ONE,
                at -> BigDecimal.valueOf(Math.round(Math.max(0, Math.min(Character.MAX_VALUE, at.doubleValue())))),
                at -> domainOf(part)
                        .ofText(text.substring(0, index) + (char) at.intValue() + text.substring(index + 1)));
    }

    /** A position on an axis, and how far the comparison's left operand was from where it should be. */
    private record AxisSample(BigDecimal at, BigDecimal residual) {}

    /** Finds where along one axis the residual is zero. That takes three runs if it is linear. */
    private final class SecantSearch {
        private final TriedInput from;
        private final InputAxis axis;
        private final ComparisonPoint point;
        private final boolean wanted;
        private final boolean restoresPath;
        private @Nullable TriedInput found;

        SecantSearch(TriedInput from, InputAxis axis, ComparisonPoint point, boolean wanted, boolean restoresPath) {
            this.from = from;
            this.axis = axis;
            this.point = point;
            this.wanted = wanted;
            this.restoresPath = restoresPath;
        }

        Optional<TriedInput> run() {
            AxisSample start = sampleOf(axis.start, from);
            if (start == null) {
                return Optional.empty();
            }
            // A remainder or a mask moves one for one with its input, though not at every step.
            if (domainOf(axis.part).isOrdered()) {
                sample(start.at.subtract(start.residual), start);
            }
            AxisSample second = firstSlope(start);
            if (second != null) {
                iterate(start, second);
            }
            return Optional.ofNullable(found);
        }

        /** A nearby sample with another residual. A long stride gets off the plateau that a division makes. */
        private @Nullable AxisSample firstSlope(AxisSample start) {
            for (BigDecimal stride : domainOf(axis.part).strides()) {
                AxisSample next = sample(start.at.add(stride), start);
                if (next == null) {
                    next = sample(start.at.subtract(stride), start);
                }
                if (next != null && next.residual.compareTo(start.residual) != 0) {
                    return next;
                }
            }
            return null;
        }

        private void iterate(AxisSample first, AxisSample second) {
            boolean secondIsBetter = second.residual.abs().compareTo(first.residual.abs()) < 0;
            AxisSample best = secondIsBetter ? second : first;
            AxisSample other = secondIsBetter ? first : second;
            for (int round = 0, setbacks = 0;
                    round < MOST_ROUNDS && setbacks < MOST_SETBACKS && found == null;
                    round++) {
                BigDecimal rise = best.residual.subtract(other.residual, BranchDistance.PRECISION);
                if (rise.signum() == 0) {
                    break;
                }
                BigDecimal move =
                        best.residual.multiply(other.at.subtract(best.at)).divide(rise, BranchDistance.PRECISION);
                AxisSample next = sample(best.at.add(move, BranchDistance.PRECISION), best);
                if (next == null) {
                    next = sample(best.at.add(move.divide(TWO, BranchDistance.PRECISION)), best);
                }
                if (next == null) {
                    break;
                } else if (next.residual.abs().compareTo(best.residual.abs()) < 0) {
                    other = best;
                    best = next;
                } else {
                    other = next;
                    setbacks++;
                }
            }
            tryNeighbours(best);
        }

        /** The solution may lie between two values, or be the last value that gives the old outcome. */
        private void tryNeighbours(AxisSample best) {
            PartDomain domain = domainOf(axis.part);
            BigDecimal grain = domain.isOrdered() ? domain.grain() : BigDecimal.ONE;
            BigDecimal least = grain.signum() > 0
                    ? grain
                    : best.at
                            .abs()
                            .round(new MathContext(1))
                            .max(BigDecimal.ONE)
                            .movePointLeft(6);
            for (BigDecimal stride : List.of(least, axis.unit)) {
                sample(best.at.add(stride), best);
                sample(best.at.subtract(stride), best);
            }
        }

        /** Null if the search is over, the position is that of {@code last}, or the comparison is not reached. */
        private @Nullable AxisSample sample(BigDecimal position, AxisSample last) {
            BigDecimal at = axis.snap.apply(position);
            if (found != null || at.compareTo(last.at) == 0) {
                return null;
            }
            Optional<TriedInput> tried = axis.valueAt
                    .apply(at)
                    .flatMap(value -> trials.changed(axis.part, value, true))
                    .flatMap(trials::run)
                    .flatMap(this::backOnPath);
            found = tried.filter(input -> input.took(point, wanted)).orElse(null);
            return tried.isEmpty() || found != null ? null : sampleOf(at, tried.get());
        }

        /** If the move has turned an earlier equality, as in {@code a + b == 10 && a - b == 4}, turns that back. */
        private Optional<TriedInput> backOnPath(TriedInput moved) {
            if (moved.visitTo(point) != null
                    || !restoresPath
                    || !domainOf(axis.part).isOrdered()) {
                return Optional.of(moved);
            }
            return moved.visits().stream()
                    .filter(now -> !now.took(true) && from.took(now.point, true))
                    .filter(now -> now.closest.relation() == CodeRelation.SAME_POSITION
                            || now.closest.relation() == CodeRelation.EQUALS)
                    .findFirst()
                    .flatMap(lost -> solve(moved, lost.point, true, axis.place));
        }

        private @Nullable AxisSample sampleOf(BigDecimal at, TriedInput input) {
            ComparisonPoint.PointVisit visit = input.visitTo(point);
            BigDecimal gap = visit == null ? null : visit.closest.gap();
            if (visit == null || gap == null) {
                return null;
            }
            // Between whole numbers the goal is the next one. Between others it is the line itself, and then a
            // neighbour.
            int side = visit.closest.left() instanceof Long ? visit.closest.sideOfOtherOutcome() : 0;
            return new AxisSample(at, gap.subtract(BigDecimal.valueOf(side), BranchDistance.PRECISION));
        }
    }
}
