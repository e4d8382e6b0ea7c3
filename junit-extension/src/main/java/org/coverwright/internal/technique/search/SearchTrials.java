package org.coverwright.internal.technique.search;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.SearchSubject;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.SizedDomains;
import org.coverwright.internal.structure.model.CodeTarget;
import org.coverwright.internal.technique.random.InputSpace;
import org.coverwright.internal.util.SplitMix64;
import org.jspecify.annotations.Nullable;

/** Runs inputs within the search's budget, and remembers those that are worth going on from or keeping. */
final class SearchTrials {
    private static final int RECENT_INPUTS = 256;
    private static final int MOST_FAILURES = 5;
    private static final int STEP_LIMITS_IN_ALL = 50;
    private static final long FEWEST_STEPS = 20_000;
    private static final int MOST_REPAIRS = 500;

    private final SearchSubject subject;
    private final InputSpace space;
    private final long stepLimit;
    private final ComparisonLog log;
    private final ConstantPool constants;
    private final Set<Long> seen = new HashSet<>();
    private final Map<Long, TriedInput> recent = new LinkedHashMap<>();
    private final List<TriedInput> novel = new ArrayList<>();
    private final List<ComparisonPoint> open = new ArrayList<>();
    private final Set<ComparisonPoint> known = new HashSet<>();
    private final List<TriedInput> failures = new ArrayList<>();
    private final BitSet reached = new BitSet();
    private final BitSet covered;
    private final List<CodeTarget> missing;
    private @Nullable TriedInput[] smallestByFlag = new TriedInput[0];
    private int mostRuns;
    private int runs;
    private int repairs;
    private long steps;
    private long longestRun;

    SearchTrials(SearchSubject subject, InputSpace space, ConstantPool constants, long stepLimit) {
        this.subject = subject;
        this.space = space;
        this.constants = constants;
        this.stepLimit = stepLimit;
        this.log = new ComparisonLog(subject);
        this.covered = (BitSet) subject.flagsSet().clone();
        this.missing = new ArrayList<>(subject.targets());
    }

    /** Lets the search go on until it has made this many runs in all. */
    void allow(int total) {
        mostRuns = total;
    }

    int runs() {
        return runs;
    }

    boolean isOutOfSteps() {
        return steps / STEP_LIMITS_IN_ALL > stepLimit;
    }

    boolean isSpent() {
        return runs >= mostRuns || isOutOfSteps();
    }

    /** Runs a case that the method has anyway, outside the budget, and returns its flags. */
    BitSet replay(Case given) {
        Optional<TriedInput> tried = execute(given, currentLimit());
        boolean isOurs = given.valid()
                && given.inputs().size() == space.model().parameters().size()
                && space.model().allows(given.values());
        if (isOurs) {
            seen.add(digest(given.values()));
            tried.ifPresent(this::learn);
            tried.ifPresent(this::noteFailure);
        }
        BitSet flags = tried.map(input -> input.outcome().flags()).orElseGet(BitSet::new);
        cover(flags);
        return flags;
    }

    /** The input with another value in one place, and with the others moved if a rule needs that and {@code repairing}. */
    Optional<List<Value>> changed(InputSpace.InputPart part, Value value, boolean repairing) {
        Optional<List<Value>> row = value.valid() ? part.rowWith().apply(value) : Optional.empty();
        if (row.isEmpty() || space.model().allows(row.get())) {
            return row;
        }
        return repairing && repairs++ < MOST_REPAIRS
                ? space.repaired(row.get(), part.index()).filter(space.model()::allows)
                : Optional.empty();
    }

    /** Runs an allowed input, unless it has run before. */
    void runIfNew(List<Value> row) {
        long digest = digest(space.model().nesting().masked(row));
        if (!seen.contains(digest)) {
            run(space.model().caseOf(row), digest);
        }
    }

    /** What an allowed input does. Empty if the budget is spent, or the test does not take the input. */
    Optional<TriedInput> run(List<Value> row) {
        Case input = space.model().caseOf(row);
        return run(input, digest(input.values()));
    }

    private Optional<TriedInput> run(Case input, long digest) {
        TriedInput earlier = recent.get(digest);
        if (earlier != null || isSpent() || !input.valid()) {
            return Optional.ofNullable(earlier);
        }
        seen.add(digest);
        runs++;
        Optional<TriedInput> tried = attempt(input);
        tried.ifPresent(made -> {
            learn(made);
            recent.put(digest, made);
            if (recent.size() > RECENT_INPUTS) {
                recent.remove(recent.keySet().iterator().next());
            }
        });
        return tried;
    }

    /** Runs an input outside the budget, unless another model of the method rules it out. It remembers only a failure. */
    Optional<TriedInput> attempt(Case input) {
        Optional<TriedInput> tried = subject.completed(input).flatMap(testCase -> execute(testCase, currentLimit()));
        tried.ifPresent(this::noteFailure);
        return tried;
    }

    /** Runs a case outside the budget, and learns nothing from it. */
    Optional<TriedInput> execute(Case input, long limit) {
        Optional<SearchSubject.TestOutcome> outcome = subject.run(input, limit, log);
        List<ComparisonPoint.PointVisit> visits = log.takeVisits();
        List<Value> row = input.values();
        return outcome.map(ended -> {
            steps += ended.steps();
            longestRun = Math.max(longestRun, ended.failure() == null ? ended.steps() : 0);
            return new TriedInput(row, sizeOf(row), ended, visits);
        });
    }

    /** Once one endless loop is known, others are stopped sooner: at ten times the longest run that ended. */
    private long currentLimit() {
        for (TriedInput failed : failures) {
            if (requireNonNull(failed.outcome().failure()).isEndless()) {
                return Math.min(stepLimit, Math.max(FEWEST_STEPS, 10 * longestRun));
            }
        }
        return stepLimit;
    }

    private static long digest(List<Value> row) {
        long digest = 0;
        for (Value value : row) {
            String key = value.key();
            for (int i = 0; i < key.length(); i++) {
                digest = (digest ^ key.charAt(i)) * 0x100000001B3L;
            }
            digest = SplitMix64.scramble(digest + 1);
        }
        return digest;
    }

    private static int sizeOf(List<Value> row) {
        int size = 0;
        for (Value value : row) {
            size += Math.max(value.label().length(), SizedDomains.sizeOf(value.sample()));
        }
        return size;
    }

    private void learn(TriedInput input) {
        BitSet flags = input.outcome().flags();
        int before = reached.cardinality();
        reached.or(flags);
        boolean isNovel = reached.cardinality() > before;
        for (ComparisonPoint.PointVisit visit : input.visits()) {
            if (visit.point.note(input, visit)) {
                isNovel = true;
                constants.add(visit.closest.right());
                if (known.add(visit.point) && visit.point.isOpen()) {
                    open.add(visit.point);
                } else {
                    open.remove(visit.point);
                }
            }
        }
        if (isNovel) {
            novel.add(input);
        }
        if (input.outcome().failure() == null) {
            noteIfSmallest(input, flags);
            cover(flags);
        }
    }

    private void noteIfSmallest(TriedInput input, BitSet flags) {
        if (flags.length() > smallestByFlag.length) {
            smallestByFlag = Arrays.copyOf(smallestByFlag, flags.length());
        }
        for (int flag = flags.nextSetBit(0); flag >= 0; flag = flags.nextSetBit(flag + 1)) {
            TriedInput holder = smallestByFlag[flag];
            if (holder == null || input.size() < holder.size()) {
                smallestByFlag[flag] = input;
            }
        }
    }

    private void noteFailure(TriedInput input) {
        SearchSubject.TestFailure failure = input.outcome().failure();
        if (failure != null
                && failures.size() < MOST_FAILURES
                && failures.stream()
                        .noneMatch(each ->
                                failure.isLike(requireNonNull(each.outcome().failure())))) {
            failures.add(input);
        }
    }

    private void cover(BitSet flags) {
        int before = covered.cardinality();
        covered.or(flags);
        if (covered.cardinality() > before) {
            missing.removeIf(target -> target.isCoveredBy(covered));
        }
    }

    /** The inputs that were the first to set a flag or to take an outcome, oldest first. */
    List<TriedInput> novel() {
        return novel;
    }

    /** The points that have had one outcome only, oldest first. */
    List<ComparisonPoint> open() {
        return open;
    }

    List<CodeTarget> missing() {
        return missing;
    }

    /** For each of these flags that a passing input has set, the smallest such input. */
    List<TriedInput> smallestWith(BitSet flags) {
        var inputs = new ArrayList<TriedInput>();
        for (int flag = flags.nextSetBit(0);
                flag >= 0 && flag < smallestByFlag.length;
                flag = flags.nextSetBit(flag + 1)) {
            TriedInput smallest = smallestByFlag[flag];
            if (smallest != null) {
                inputs.add(smallest);
            }
        }
        return inputs;
    }

    /** The flags that passing inputs have set. */
    BitSet setByPassing() {
        var flags = new BitSet();
        for (int flag = 0; flag < smallestByFlag.length; flag++) {
            flags.set(flag, smallestByFlag[flag] != null);
        }
        return flags;
    }

    /** The first input that failed in each way. */
    List<TriedInput> failures() {
        return failures;
    }
}
