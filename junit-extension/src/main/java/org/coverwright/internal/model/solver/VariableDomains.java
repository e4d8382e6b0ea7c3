package org.coverwright.internal.model.solver;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.Interval;
import org.coverwright.internal.model.domain.IntervalSet;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.domain.ScaleDimension;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.internal.model.expression.ParameterValuation;
import org.coverwright.internal.model.expression.Term;
import org.jspecify.annotations.Nullable;

/** Each parameter's {@link CandidateValues} at one point of a search. */
final class VariableDomains {
    private static final int MOST_LISTED_LENGTHS = 2_000;

    private final CandidateValues[] candidates;
    /** The candidates that the search began with. Most are never narrowed, so all copies share their best values. */
    private final StartingCandidates[] initial;

    private boolean exhaustive = true;

    /** The candidates with which a search begins for one parameter, and the best of them once that is known. */
    static final class StartingCandidates {
        private final Domain domain;
        private final @Nullable Value preferred;
        private final CandidateValues candidates;
        private volatile @Nullable Value best;

        private StartingCandidates(Domain domain, @Nullable Value preferred, CandidateValues candidates) {
            this.domain = domain;
            this.preferred = preferred;
            this.candidates = candidates;
        }

        @SuppressWarnings("ReferenceEquality") // Comparing the contents would cost as much as starting afresh.
        private boolean isFor(Domain other, @Nullable Value wanted) {
            return domain == other && preferred == wanted;
        }

        private Value best() {
            Value known = best;
            if (known == null) {
                known = candidates.best();
                best = known;
            }
            return known;
        }
    }

    /**
     * @param latest how each range began in an earlier search, which this one updates. A question about a few parameters
     *     of a wide model would otherwise spend most of its time on all the others.
     */
    VariableDomains(
            List<ModelParameter> parameters,
            Term condition,
            Map<Integer, Value> preferred,
            @Nullable StartingCandidates[] latest) {
        var mentions = new ParameterMentions(condition);
        candidates = new CandidateValues[parameters.size()];
        initial = new StartingCandidates[candidates.length];
        for (int i = 0; i < candidates.length; i++) {
            ModelParameter parameter = parameters.get(i);
            Optional<Value> wanted = Optional.ofNullable(preferred.get(i));
            if (parameter.domain() instanceof RangedDomain ranged
                    && (ranged.scale().dimension() != ScaleDimension.SIZE || !mentions.readsItself(i))) {
                StartingCandidates start = latest[i];
                if (start == null || !start.isFor(ranged, wanted.orElse(null))) {
                    Rational position = wanted.map(value -> positionOf(value, parameter, ranged))
                            .filter(ranged.scale()::holds)
                            .orElseGet(ranged::nominal);
                    start = new StartingCandidates(
                            ranged,
                            wanted.orElse(null),
                            new CandidateValues.RangeCandidates(ranged, ranged.stretches(), position));
                    latest[i] = start;
                }
                initial[i] = start;
            } else {
                var values = new ArrayList<>(listed(parameter, i, mentions, wanted));
                wanted.ifPresent(favourite ->
                        values.sort(Comparator.comparing(value -> !value.key().equals(favourite.key()))));
                initial[i] = new StartingCandidates(
                        parameter.domain(), null, new CandidateValues.ListedCandidates(parameter.type(), values));
            }
            candidates[i] = initial[i].candidates;
        }
    }

    private VariableDomains(VariableDomains other) {
        candidates = other.candidates.clone();
        initial = other.initial;
        exhaustive = other.exhaustive;
    }

    private static @Nullable Rational positionOf(Value value, ModelParameter parameter, RangedDomain ranged) {
        Object sample = value.sample();
        if (sample != null && ranged.scale().dimension() == ScaleDimension.SIZE) {
            return ranged.scale().position().apply(sample);
        }
        return parameter.type().datum(sample) instanceof Rational position ? position : null;
    }

    /** The values to try. An infinite domain is cut down to those that the condition names, and enough others. */
    private List<Value> listed(
            ModelParameter parameter, int index, ParameterMentions mentions, Optional<Value> wanted) {
        Domain domain = parameter.domain();
        if (!(domain instanceof Domain.Unrestricted || domain instanceof RangedDomain)) {
            return ((Domain.Listed) domain)
                    .values().stream().filter(Value::valid).toList();
        }
        Class<?> type = parameter.type().javaType();
        var values = new LinkedHashMap<String, Value>();
        Consumer<Value> add = value -> values.putIfAbsent(value.key(), value);
        wanted.filter(Value::valid).ifPresent(add);
        if (type.isAssignableFrom(String.class)) {
            unnamedTexts(domain, index, mentions).forEach(text -> add.accept(ValueLabels.constant(text)));
        } else {
            domain.representatives().stream().filter(Value::valid).forEach(add);
            exhaustive &= !mentions.reads(index);
        }
        exhaustive &= !mentions.isOpaque(index);
        for (Object named : mentions.constants()) {
            boolean fits = domain instanceof RangedDomain ranged
                    ? type.isInstance(named)
                            && ranged.valid().contains(ranged.scale().position().apply(named))
                    : type.isInstance(named);
            if (fits) {
                add.accept(
                        ValueLabels.isPlain(named)
                                ? ValueLabels.constant(named)
                                : Value.constant(named.toString(), named.toString(), named));
            }
        }
        if (domain instanceof Domain.Unrestricted && mentions.comparesToNull(index)) {
            add.accept(ValueLabels.constant(null));
        }
        if (values.isEmpty()) {
            throw parameter
                    .place()
                    .error("nothing says which values it takes", "List them with @Values or @ValuesFrom.");
        }
        return List.copyOf(values.values());
    }

    private List<String> unnamedTexts(Domain domain, int index, ParameterMentions mentions) {
        var lengths = new LinkedHashSet<Integer>();
        lengths.add(
                domain instanceof RangedDomain ranged ? (int) ranged.nominal().toLong() : "other".length());
        if (mentions.measuresLengths() && mentions.reads(index)) {
            IntStream.rangeClosed(0, MOST_LISTED_LENGTHS)
                    .filter(length -> !(domain instanceof RangedDomain ranged) || holdsLength(ranged, length))
                    .forEach(lengths::add);
            exhaustive &= domain instanceof RangedDomain ranged
                    ? ranged.stretchesWithin(
                                    IntervalSet.of(new Interval(Rational.of(MOST_LISTED_LENGTHS), true, null, true)))
                            .isEmpty()
                    : mentions.largestNumber().compareTo(Rational.of(MOST_LISTED_LENGTHS / 2)) < 0;
        }
        var texts = new ArrayList<String>();
        for (int length : lengths) {
            // One text of this length for each parameter that the condition may need to tell apart.
            IntStream.range(0, length == 0 ? 1 : Character.MAX_VALUE - 'o')
                    .mapToObj(variant -> ((char) ('o' + variant) + "ther".repeat(length / 4 + 1)).substring(0, length))
                    .filter(text -> !mentions.constants().contains(text))
                    .limit(Math.max(1, mentions.comparedPairs() + 1))
                    .forEach(texts::add);
        }
        return texts;
    }

    private static boolean holdsLength(RangedDomain domain, int length) {
        return domain.valid().contains(Rational.of(length)) && domain.scale().holds(Rational.of(length));
    }

    VariableDomains copy() {
        return new VariableDomains(this);
    }

    /** Whether the candidates stand for all of the domains, so that finding no solution proves that there is none. */
    boolean isExhaustive() {
        return exhaustive;
    }

    /** Whether some parameter has no candidate. */
    boolean hasEmpty() {
        return Arrays.stream(candidates).anyMatch(CandidateValues::isEmpty);
    }

    CandidateValues get(int index) {
        return candidates[index];
    }

    void set(int index, CandidateValues narrowed) {
        candidates[index] = narrowed;
    }

    /** The parameters that the term reads and that still have a choice. */
    int[] unfixedIn(Term term) {
        // The search asks this of every term at every step, and most terms are a parameter or a number.
        if (term instanceof Term.Variable variable) {
            return candidates[variable.index()].isFixed() ? new int[0] : new int[] {variable.index()};
        } else if (term instanceof Term.Constant) {
            return new int[0];
        }
        BitSet read = term.variables();
        int[] open = new int[read.cardinality()];
        int count = 0;
        for (int index = read.nextSetBit(0); index >= 0; index = read.nextSetBit(index + 1)) {
            if (!candidates[index].isFixed()) {
                open[count++] = index;
            }
        }
        return Arrays.copyOf(open, count);
    }

    /** Each parameter's best candidate, in the form that the term can read. */
    ParameterValuation best(Term term) {
        return term instanceof Term.Opaque
                ? index -> candidates[index].best().sample()
                : index -> candidates[index].bestDatum();
    }

    List<Value> bestValues() {
        var values = new ArrayList<Value>(candidates.length);
        for (int i = 0; i < candidates.length; i++) {
            values.add(candidates[i] == initial[i].candidates ? initial[i].best() : candidates[i].best());
        }
        return Collections.unmodifiableList(values);
    }
}
