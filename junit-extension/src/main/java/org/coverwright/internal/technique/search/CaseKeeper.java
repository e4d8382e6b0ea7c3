package org.coverwright.internal.technique.search;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.coverwright.internal.design.FailureFollowUp;
import org.coverwright.internal.design.FoundCase;
import org.coverwright.internal.design.SearchSubject;
import org.coverwright.internal.structure.model.CodeTarget;
import org.coverwright.internal.technique.random.InputSpace;
import org.coverwright.internal.util.DisplayText;

/** Chooses what a search keeps: each kind of failure at its simplest, and few simple inputs that cover all that was reached. */
final class CaseKeeper {
    private static final int MOST_TRIALS_PER_CASE = 100;

    private final InputSpace space;
    private final SearchTrials trials;
    private final List<CodeTarget> targets;
    private final long stepLimit;
    private int shrinkingRuns;

    CaseKeeper(InputSpace space, SearchTrials trials, List<CodeTarget> targets, long stepLimit) {
        this.space = space;
        this.trials = trials;
        this.targets = targets;
        this.stepLimit = stepLimit;
    }

    /**
     * @param given the flags that the method's other cases set
     * @param spareRuns how many runs may go into making passing inputs simpler
     */
    List<FoundCase> keep(BitSet given, int spareRuns) {
        List<BitSet> needed = neededHalves(given);
        List<TriedInput> kept = fewestThatHit(needed);
        for (int i = 0; i < kept.size(); i++) {
            List<BitSet> own = hitOnlyBy(i, kept, needed);
            int share = Math.min(MOST_TRIALS_PER_CASE, (spareRuns - shrinkingRuns) / (kept.size() - i));
            Predicate<TriedInput> serves = input -> input.outcome().failure() == null
                    && own.stream().allMatch(input.outcome().flags()::intersects);
            kept.set(i, shrink(kept.get(i), AssertionError.class, serves, share));
        }
        dropUnneeded(kept, needed);
        var found = new ArrayList<FoundCase>();
        // Shrinking one failure may meet another, so the list can grow.
        for (int i = 0; i < trials.failures().size(); i++) {
            found.add(smallestFailure(trials.failures().get(i)));
        }
        kept.forEach(input -> found.add(foundCase(input, "")));
        return found;
    }

    /** The runs that went into shrinking. */
    int runs() {
        return shrinkingRuns;
    }

    private static FoundCase foundCase(TriedInput input, String finding) {
        SearchSubject.TestOutcome outcome = input.outcome();
        return new FoundCase(
                outcome.testCase().titled(outcome.failure() == null ? "found" : "smallest failure"),
                outcome.failure(),
                finding);
    }

    /** For each target that was reached, those halves of its cheapest way that the other cases lack. */
    private List<BitSet> neededHalves(BitSet given) {
        var reached = (BitSet) given.clone();
        reached.or(trials.setByPassing());
        return targets.stream()
                .flatMap(target -> target.ways().stream()
                        .filter(way -> way.isTakenBy(reached))
                        .map(way -> way.halves().stream()
                                .filter(half -> !half.intersects(given))
                                .toList())
                        .min(Comparator.comparingInt(List::size))
                        .stream()
                        .flatMap(List::stream))
                .distinct()
                .toList();
    }

    /** A greedy set cover, which prefers the smaller of two inputs that do as much. */
    private List<TriedInput> fewestThatHit(List<BitSet> needed) {
        Set<TriedInput> distinct = Collections.newSetFromMap(new IdentityHashMap<>());
        List<TriedInput> candidates = Stream.concat(
                        trials.smallestWith(trials.setByPassing()).stream(), trials.novel().stream())
                .filter(input -> input.outcome().failure() == null && distinct.add(input))
                .sorted(Comparator.comparingInt(TriedInput::size))
                .toList();
        var kept = new ArrayList<TriedInput>();
        var left = new ArrayList<>(needed);
        while (!left.isEmpty()) {
            TriedInput best = candidates.get(0);
            long most = 0;
            for (TriedInput candidate : candidates) {
                long hits = left.stream()
                        .filter(candidate.outcome().flags()::intersects)
                        .count();
                if (hits > most) {
                    most = hits;
                    best = candidate;
                }
            }
            kept.add(best);
            left.removeIf(best.outcome().flags()::intersects);
        }
        dropUnneeded(kept, needed);
        return kept;
    }

    private static void dropUnneeded(List<TriedInput> kept, List<BitSet> needed) {
        for (int i = kept.size() - 1; i >= 0; i--) {
            if (hitOnlyBy(i, kept, needed).isEmpty()) {
                kept.remove(i);
            }
        }
    }

    private static List<BitSet> hitOnlyBy(int index, List<TriedInput> kept, List<BitSet> needed) {
        var others = new BitSet();
        IntStream.range(0, kept.size())
                .filter(i -> i != index)
                .forEach(i -> others.or(kept.get(i).outcome().flags()));
        return needed.stream().filter(half -> !half.intersects(others)).toList();
    }

    private FoundCase smallestFailure(TriedInput failed) {
        SearchSubject.TestFailure failure = requireNonNull(failed.outcome().failure());
        Predicate<TriedInput> failsAlike =
                input -> Optional.ofNullable(input.outcome().failure())
                        .filter(failure::isLike)
                        .isPresent();
        int before = shrinkingRuns;
        TriedInput shrunk = shrink(failed, failure.thrown().getClass(), failsAlike, Integer.MAX_VALUE);
        String finding = "The search met this failure, and shrank it in "
                + DisplayText.count(shrinkingRuns - before, "run") + ".";
        if (!failure.isEndless()) {
            return foundCase(shrunk, finding);
        }
        // Shrinking stops a loop early, so it may have ended at an input that is only slow.
        return trials.execute(shrunk.outcome().testCase(), stepLimit)
                .filter(failsAlike)
                .map(confirmed -> foundCase(confirmed, finding))
                .orElseGet(() -> foundCase(failed, ""));
    }

    /** The simplest input found that still serves. The shrinker is told of each such input that it threw {@code mark}. */
    private TriedInput shrink(
            TriedInput start, Class<? extends Throwable> mark, Predicate<TriedInput> serves, int mostTrials) {
        TriedInput best = start;
        FailureFollowUp shrinker =
                space.shrinker(new FailureFollowUp.CaseFailure(space.model().caseOf(start.row()), mark, ""));
        for (int count = 0; count < mostTrials; count++) {
            FailureFollowUp.FollowUpTrial trial = shrinker.next().orElse(null);
            if (trial == null || !trial.finding().isEmpty()) {
                break;
            }
            shrinkingRuns++;
            Optional<TriedInput> simpler =
                    trials.attempt(trial.testCase().titled("")).filter(serves);
            if (simpler.isPresent()) {
                best = simpler.get();
                shrinker.failed(new FailureFollowUp.CaseFailure(trial.testCase(), mark, ""));
            } else {
                shrinker.ended(null);
            }
        }
        return best;
    }
}
