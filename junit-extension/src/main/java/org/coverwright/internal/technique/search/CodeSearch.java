package org.coverwright.internal.technique.search;

import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.CaseSearch;
import org.coverwright.internal.design.FoundCase;
import org.coverwright.internal.design.SearchSubject;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.structure.model.CodeTarget;
import org.coverwright.internal.technique.random.InputSpace;
import org.coverwright.internal.util.SplitMix64;

/**
 * Searches a model's valid inputs for few that cover some code. All its choices come from one seeded generator, and its
 * budget is counted in runs and steps, so deterministic code gets the same cases everywhere.
 *
 * <ol>
 *   <li>It replays the method's other cases, to learn what they cover, and draws some inputs at random.
 *   <li>Each comparison that has had one outcome only is a {@link ComparisonPoint}, at which {@link ComparisonAim} aims
 *       whenever an input has come nearer to the other.
 *   <li>In between, {@link InputMutator} changes the nearest inputs, the inputs beside a missing half of an MC/DC pair, and
 *       all that were the first to do something.
 *   <li>{@link CaseKeeper} shrinks the failures, and keeps as few other inputs as it can.
 * </ol>
 */
final class CodeSearch {
    private static final int FIRST_DRAWS = 16;
    private static final int MOST_IDLE_ROUNDS = 1_000;
    private static final int ROUNDS_PER_RUN = 10;
    private static final int LEAST_SHARE = 10;
    private static final int SPARE_SHARE = 20;

    private final InputSpace space;
    private final SearchSubject subject;
    private final int mostRuns;
    private final long stepLimit;
    private final Random random;
    private final List<PartDomain> domains;
    private final SearchTrials trials;
    private final InputMutator mutator;
    private final ComparisonAim aim;
    private int aimedRuns;

    CodeSearch(InputSpace space, SearchSubject subject, int mostRuns, long stepLimit, long seed) {
        this.space = space;
        this.subject = subject;
        this.mostRuns = mostRuns;
        this.stepLimit = stepLimit;
        this.random = new Random(SplitMix64.scramble(seed + 1));
        this.domains = space.model().parameters().stream().map(PartDomain::new).toList();
        var constants = new ConstantPool(subject.constants());
        this.trials = new SearchTrials(subject, space, constants, stepLimit);
        this.mutator = new InputMutator(space, domains, constants, random);
        this.aim = new ComparisonAim(space, domains, trials, mutator, random);
    }

    /** The flags that are set once these cases have run. */
    BitSet replay(List<Case> cases) {
        var given = (BitSet) subject.flagsSet().clone();
        cases.forEach(each -> given.or(trials.replay(each)));
        return given;
    }

    /** @param cases those that the method has without the search */
    CaseSearch.SearchFindings run(List<Case> cases) {
        BitSet given = replay(cases);
        trials.allow(mostRuns - mostRuns / SPARE_SHARE);
        int idle = 0;
        for (long round = 0;
                round < (long) ROUNDS_PER_RUN * mostRuns && idle < MOST_IDLE_ROUNDS && !isOver();
                round++) {
            int before = trials.runs();
            if (round < FIRST_DRAWS || trials.novel().isEmpty()) {
                trials.runIfNew(space.draw());
            } else if (aimedRuns > trials.runs() * 2L / 3 || !aimAtNext()) {
                explore();
            }
            idle = trials.runs() == before ? idle + 1 : 0;
        }
        boolean outOfSteps = trials.isOutOfSteps();
        var keeper = new CaseKeeper(space, trials, subject.targets(), stepLimit);
        Set<String> ids = cases.stream().map(Case::id).collect(Collectors.toCollection(HashSet::new));
        List<FoundCase> kept = keeper.keep(given, outOfSteps ? 0 : mostRuns - trials.runs()).stream()
                .filter(each -> ids.add(each.testCase().id()))
                .toList();
        return new CaseSearch.SearchFindings(kept, given, trials.runs() + keeper.runs(), outOfSteps);
    }

    /** With everything covered, the search still looks for failures until a tenth of its runs are made. */
    private boolean isOver() {
        return trials.isSpent() || (trials.missing().isEmpty() && trials.runs() >= mostRuns / LEAST_SHARE);
    }

    private boolean aimAtNext() {
        ComparisonPoint next = null;
        for (ComparisonPoint point : trials.open()) {
            if (point.awaitsAim() && (next == null || point.aimsSpent() < next.aimsSpent())) {
                next = point;
            }
        }
        if (next != null) {
            next.aimed();
            aimFrom(next.nearest(), next);
        }
        return next != null;
    }

    private void aimFrom(TriedInput input, ComparisonPoint point) {
        int before = trials.runs();
        aim.aim(input, point);
        aimedRuns += trials.runs() - before;
    }

    private void explore() {
        int kind = random.nextInt(20);
        if (kind == 0) {
            trials.runIfNew(space.draw());
        } else if (kind < 8 && !trials.open().isEmpty()) {
            ComparisonPoint one = ConstantPool.pick(trials.open(), random);
            ComparisonPoint other = ConstantPool.pick(trials.open(), random);
            ComparisonPoint point = one.triesSpent() <= other.triesSpent() ? one : other;
            point.tried();
            mutate(point.nearest());
        } else if (kind < 13 && !trials.missing().isEmpty()) {
            approach(ConstantPool.pick(trials.missing(), random));
        } else {
            List<TriedInput> novel = trials.novel();
            mutate(novel.get(Math.max(random.nextInt(novel.size()), random.nextInt(novel.size()))));
        }
    }

    /**
     * Starts from an input that evaluates the target's decision in another way. The missing evaluation may depend on a
     * comparison outside the decision that has had both outcomes already, so now and then it aims at any that the input made.
     */
    private void approach(CodeTarget target) {
        List<TriedInput> near = trials.smallestWith(target.near());
        TriedInput from = ConstantPool.pick(near.isEmpty() ? trials.novel() : near, random);
        if (!near.isEmpty() && !from.visits().isEmpty() && random.nextInt(8) == 0 && aimedRuns < trials.runs() / 2) {
            aimFrom(from, ConstantPool.pick(from.visits(), random).point);
        } else {
            mutate(from);
        }
    }

    private void mutate(TriedInput from) {
        List<Value> row = from.row();
        int changes = 1 + Integer.numberOfTrailingZeros(random.nextInt() | 8);
        for (int i = 0; i < changes; i++) {
            List<InputSpace.InputPart> parts = space.partsOf(row);
            InputSpace.InputPart part = ConstantPool.pick(parts, random);
            List<InputSpace.InputPart> related = random.nextInt(3) == 0 || parts.size() == 1
                    ? space.partsOf(ConstantPool.pick(trials.novel(), random).row())
                    : parts;
            row = swapped(from, part)
                    .or(() -> mutator.mutate(part, related))
                    .flatMap(value -> trials.changed(part, value, random.nextInt(8) == 0))
                    .map(space.model().nesting()::masked)
                    .orElse(row);
        }
        trials.runIfNew(row);
    }

    /** Now and then, a value that may turn one of the comparisons that the input made. */
    private Optional<Value> swapped(TriedInput from, InputSpace.InputPart part) {
        if (from.visits().isEmpty() || random.nextInt(5) > 0) {
            return Optional.empty();
        }
        BranchDistance seen = ConstantPool.pick(from.visits(), random).closest;
        return OperandSwaps.of(domains.get(part.index()), part.value(), seen).any(random);
    }
}
