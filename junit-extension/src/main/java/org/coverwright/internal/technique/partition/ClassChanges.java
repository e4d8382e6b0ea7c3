package org.coverwright.internal.technique.partition;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.coverwright.internal.design.ParameterValue;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.GridOrdinals;
import org.coverwright.internal.model.domain.Interval;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.domain.ScaleDimension;
import org.coverwright.internal.model.domain.ValueGrid;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.model.expression.ParameterValuation;
import org.coverwright.internal.model.solver.SolverAnswer;
import org.coverwright.internal.util.ListEdits;
import org.jspecify.annotations.Nullable;

/**
 * Finds neighbouring inputs between which a reference method's result changes class. The search varies one parameter at
 * a time, through every value if there are few enough. Otherwise it takes samples and bisects wherever two differ, so
 * it misses a class that lies wholly between two samples of one other class.
 */
final class ClassChanges {

    static final String KIND = "class-changes";
    private static final int SAMPLES = 256;
    private static final int MOST_SCANNED = 30_000;
    // The lower limit for sweeps that do not start from the nominal case, and for lengths, whose values are costly to
    // build.
    private static final int MOST_SCANNED_AGAIN = 1_500;
    private static final int MOST_CHANGES = 100;
    private static final int MOST_STARTS = 32;

    /** Round numbers: those of up to two significant digits and either sign, from 0.01 to 99 billion. */
    private static final List<Rational> ROUND = IntStream.rangeClosed(-9, 2)
            .boxed()
            .flatMap(scale -> IntStream.rangeClosed(-99, 99).mapToObj(digits -> BigDecimal.valueOf(digits, scale)))
            .map(Rational::of)
            .toList();

    private final Set<String> sampled = new LinkedHashSet<>();
    private final CaseCompletion completion;
    private final InputModel model;
    private final Function<List<Value>, String> classOf;
    private final List<RuleItem> ruleItems = new ArrayList<>();
    private final Set<String> seen = new HashSet<>();

    private ClassChanges(CaseCompletion completion, Function<List<Value>, String> classOf) {
        this.completion = completion;
        this.model = completion.model();
        this.classOf = classOf;
    }

    /** @param classOf names the class of the result for one value of each parameter */
    static ClassChanges search(
            CaseCompletion completion, List<ParameterChoices> parameterChoices, Function<List<Value>, String> classOf) {
        var changes = new ClassChanges(completion, classOf);
        List<ModelParameter> parameters = completion.model().parameters();
        for (int i = 0; i < parameters.size(); i++) {
            if (parameters.get(i).domain() instanceof RangedDomain range) {
                List<List<Value>> starts = changes.starts(i, parameterChoices);
                for (int start = 0; start < starts.size(); start++) {
                    changes.new ParameterSweep(i, range.stepped(), starts.get(start), start == 0)
                            .run(parameterChoices.get(i));
                }
            }
        }
        for (String name : changes.sampled) {
            changes.ruleItems.add(new RuleItem(
                    KIND,
                    "any change between the samples of " + name,
                    new SolverAnswer.Undecided(),
                    values -> false,
                    ""));
        }
        return changes;
    }

    List<RuleItem> ruleItems() {
        return ruleItems;
    }

    /** A sentence for each parameter along which a narrow class may have been missed. */
    List<String> notes() {
        return sampled.stream()
                .map(name -> "'" + name + "' has too many values to try them all on the reference, so a narrow class"
                        + " of its result may have been missed.")
                .toList();
    }

    /**
     * The cases that a sweep starts from: the nominal one, and those that differ from it in one other parameter, listed
     * parameters first.
     */
    private List<List<Value>> starts(int swept, List<ParameterChoices> parameterChoices) {
        Stream<List<Value>> varied = IntStream.range(0, parameterChoices.size())
                .filter(i -> i != swept)
                .boxed()
                .sorted(Comparator.comparing(i -> model.parameters().get(i).domain() instanceof RangedDomain))
                .flatMap(i -> parameterChoices.get(i).choices().stream()
                        .map(ValueChoice::value)
                        .filter(Value::valid)
                        .map(value -> ListEdits.with(completion.base(), i, value)));
        return Stream.concat(Stream.of(completion.base()), varied)
                .limit(MOST_STARTS)
                .toList();
    }

    /** The search along one parameter while the others stay as they are. */
    private final class ParameterSweep {

        /** @param result null where the values break a rule */
        private record SweepSample(
                BigInteger ordinal,
                List<Value> row,
                @Nullable String result) {}

        private final int index;
        private final RangedDomain range;
        private final List<Value> start;
        private final boolean nominal;
        private int changes;

        ParameterSweep(int index, RangedDomain range, List<Value> start, boolean nominal) {
            this.index = index;
            this.range = range;
            this.start = start;
            this.nominal = nominal;
        }

        void run(ParameterChoices ofParameter) {
            boolean cheap = nominal && range.scale().dimension() != ScaleDimension.SIZE;
            var most = BigInteger.valueOf((cheap ? MOST_SCANNED : MOST_SCANNED_AGAIN)
                    / range.stretches().size());
            ValueGrid grid = range.scale().grid();
            for (Interval stretch : range.stretches()) {
                if (stretch.lower() != null && stretch.upper() != null) {
                    BigInteger first = GridOrdinals.of(grid, stretch.lower());
                    BigInteger steps = GridOrdinals.of(grid, stretch.upper()).subtract(first);
                    if (steps.compareTo(most) <= 0) {
                        scan(first, steps.intValue());
                        continue;
                    }
                }
                if (nominal) {
                    sampled.add(model.parameters().get(index).name());
                }
                SweepSample last = null;
                for (BigInteger ordinal : ordinals(stretch, ofParameter)) {
                    SweepSample next = sample(ordinal);
                    if (last != null) {
                        bisect(last, next);
                    }
                    last = next;
                }
            }
        }

        /**
         * Tries every value. Values that break a rule are skipped, so a change lies between the nearest valid values.
         */
        private void scan(BigInteger first, int steps) {
            SweepSample last = null;
            for (int i = 0; i <= steps; i++) {
                SweepSample next = sample(first.add(BigInteger.valueOf(i)));
                if (next.result() != null) {
                    if (last != null && !next.result().equals(last.result())) {
                        found(last, next);
                    }
                    last = next;
                }
            }
        }

        /** Where to sample: at even distances, and at powers of two and round numbers, the usual thresholds. */
        private Set<BigInteger> ordinals(Interval stretch, ParameterChoices ofParameter) {
            var positions = new TreeSet<Rational>();
            ofParameter.choices().stream()
                    .map(choice -> range.positionOf(choice.value().sample()))
                    .filter(at -> at != null && stretch.contains(at))
                    .forEach(positions::add);
            Stream.of(stretch.lower(), stretch.upper(), range.nominalOf(stretch))
                    .filter(Objects::nonNull)
                    .forEach(positions::add);
            Rational least = positions.first();
            Rational step = positions.last().minus(least).dividedBy(Rational.of(SAMPLES));
            IntStream.range(1, SAMPLES).forEach(i -> positions.add(least.plus(step.times(Rational.of(i)))));
            for (int power = 0; power < Long.SIZE - 1; power++) {
                positions.addAll(List.of(Rational.of(1L << power), Rational.of(-(1L << power))));
            }
            if (nominal && range.scale().dimension() == ScaleDimension.NUMBER) {
                positions.addAll(ROUND);
            }
            ValueGrid grid = range.scale().grid();
            return positions.stream()
                    .filter(stretch::contains)
                    .map(at -> GridOrdinals.of(grid, requireNonNull(grid.floor(at, false))))
                    .collect(Collectors.toCollection(TreeSet::new));
        }

        private SweepSample sample(BigInteger ordinal) {
            List<Value> row = ListEdits.with(
                    start,
                    index,
                    range.valueAt(GridOrdinals.position(range.scale().grid(), ordinal)));
            return new SweepSample(
                    ordinal, row, completion.valid().holds(ParameterValuation.of(row)) ? classOf.apply(row) : null);
        }

        private void bisect(SweepSample low, SweepSample high) {
            if (Objects.equals(low.result(), high.result())) {
                return;
            }
            BigInteger middle = low.ordinal().add(high.ordinal()).shiftRight(1);
            if (middle.equals(low.ordinal())) {
                found(low, high);
            } else {
                SweepSample between = sample(middle);
                bisect(low, between);
                bisect(between, high);
            }
        }

        private void found(SweepSample low, SweepSample high) {
            ModelParameter parameter = model.parameters().get(index);
            if (low.result() == null || high.result() == null) {
                return;
            }
            if (++changes > MOST_CHANGES) {
                throw parameter
                        .place()
                        .error(
                                "the reference's result changes more than " + MOST_CHANGES + " times along it",
                                "Say which results are alike, with @Partition on an Output parameter.");
            }
            String change = "from " + low.result() + " to " + high.result();
            // A boundary that depends on two ranges lies elsewhere for every start. So from a start other than the
            // nominal case, only a change between new classes counts.
            boolean known = !seen.add(index + change + listedValues()) && !nominal;
            if (!known) {
                add(low, "before the change " + change);
                add(high, "after the change " + change);
            }
        }

        private List<String> listedValues() {
            return IntStream.range(0, start.size())
                    .filter(i -> !(model.parameters().get(i).domain() instanceof RangedDomain))
                    .mapToObj(i -> start.get(i).key())
                    .toList();
        }

        private void add(SweepSample sample, String side) {
            List<Value> row = sample.row();
            ruleItems.add(new RuleItem(
                    KIND,
                    new ParameterValue(model.parameters().get(index).name(), row.get(index)) + " is just " + side,
                    new SolverAnswer.Found(row),
                    values -> IntStream.range(0, row.size())
                            .allMatch(i -> Objects.deepEquals(row.get(i).sample(), values.get(i))),
                    ""));
        }
    }
}
