package org.coverwright.internal.technique.partition;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.coverwright.Output;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.ListedCriterion;
import org.coverwright.internal.design.ParameterValue;
import org.coverwright.internal.design.TrackedArgument;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.EquivalenceClass;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;

/** The declared classes and range ends of a result, as criteria that count the results which the tests observe. */
public final class OutputCriteria {

    private final ModelParameter result;
    private final ParameterPartitioning partitioning;
    private final List<ValueChoice> classes;
    private final List<Rational> ends;

    public OutputCriteria(ModelParameter result) {
        this.result = result;
        this.partitioning = new ParameterPartitioning(result);
        this.classes = partitioning.toChoices(false).choices();
        this.ends = result.domain() instanceof RangedDomain range ? ends(range) : List.of();
    }

    private static List<Rational> ends(RangedDomain range) {
        var ends = new TreeSet<Rational>();
        Stream<RangedDomain> parts =
                range.partitions().stream().filter(EquivalenceClass::valid).map(each -> range.over(each.members()));
        Stream.concat(Stream.of(range), parts)
                .forEach(part -> part.stretches().forEach(stretch -> {
                    if (!part.isUnbounded(stretch, false) && !stretch.lowerOpen()) {
                        ends.add(stretch.lower());
                    }
                    if (!part.isUnbounded(stretch, true) && !stretch.upperOpen()) {
                        ends.add(stretch.upper());
                    }
                }));
        return List.copyOf(ends);
    }

    /** The name of the class that holds a result. */
    public String classOf(@Nullable Object instance) {
        return valid(instance).flatMap(partitioning::nameOf).orElse("no declared class");
    }

    private Optional<Value> valid(@Nullable Object instance) {
        Optional<Value> value = result.domain() instanceof RangedDomain range
                ? Optional.of(range.valueOf(instance))
                : ((Domain.Listed) result.domain()).find(instance, result.type());
        return value.filter(Value::valid);
    }

    /** The argument that gives each case an {@link Output} of its own. */
    public ParameterValue observer() {
        return new ParameterValue(result.name(), Value.made(result.name(), result.name(), null, ObservedResults::new));
    }

    /** The design with the criteria of these results appended. */
    public static Design measuring(Design design, List<OutputCriteria> results) {
        var criteria = new ArrayList<>(design.criteria());
        var warnings = new ArrayList<String>();
        for (OutputCriteria each : results) {
            criteria.addAll(each.criteria(each.equals(results.get(0)) ? "" : " of " + each.result.name()));
            warnings.addAll(each.partitioning.warnings());
        }
        return design.withCriteria(criteria).withWarnings(warnings);
    }

    /** @param suffix is appended to each kind, to tell it from that of another result */
    private List<Criterion> criteria(String suffix) {
        var criteria = new ArrayList<Criterion>();
        criteria.add(new ObservedResultCriterion(
                "output-partitions" + suffix,
                classes.stream().map(ValueChoice::description).toList(),
                0));
        if (result.domain() instanceof RangedDomain range && !ends.isEmpty()) {
            criteria.add(new ObservedResultCriterion(
                    "output-boundaries" + suffix,
                    ends.stream()
                            .map(end -> new ParameterValue(result.name(), range.valueAt(end)).toString())
                            .toList(),
                    classes.size()));
        }
        return criteria;
    }

    /** The results that one case observed: a bit for each class, and after those a bit for each range end. */
    private final class ObservedResults implements Output<@Nullable Object>, TrackedArgument {

        private final BitSet seen = new BitSet();

        @Override
        @SuppressWarnings("NullAway") // It does not follow the nullness of type arguments.
        public synchronized @Nullable Object observe(@Nullable Object instance) {
            Value value = valid(instance)
                    .orElseThrow(() -> new AssertionError("The result "
                            + DisplayText.quote(ValueLabels.of(instance).orElseGet(() -> String.valueOf(instance)))
                            + " is not among the valid values declared for '" + result.name() + "'."));
            int index = partitioning.indexOf(value);
            if (index >= 0) {
                seen.set(classes.indexOf(partitioning.choices().get(index)));
            }
            Rational position = result.domain() instanceof RangedDomain range ? range.positionOf(instance) : null;
            if (position != null && ends.contains(position)) {
                seen.set(classes.size() + ends.indexOf(position));
            }
            return instance;
        }

        synchronized BitSet seen(OutputCriteria of, int from, int count) {
            return of.equals(OutputCriteria.this) ? seen.get(from, from + count) : new BitSet();
        }
    }

    /** Whether the criterion counts observed results, which cannot be told from a case's inputs. */
    public static boolean countsResults(Criterion criterion) {
        return criterion instanceof ObservedResultCriterion;
    }

    private final class ObservedResultCriterion extends ListedCriterion<String> {
        private final int firstBit;

        ObservedResultCriterion(String kind, List<String> descriptions, int firstBit) {
            super(kind);
            this.firstBit = firstBit;
            descriptions.forEach(this::enter);
        }

        @Override
        public void planned(Case testCase, IntConsumer items) {
            // A result is known only once the test has run.
        }

        @Override
        public void exercised(Case testCase, List<TrackedArgument> probes, IntConsumer items) {
            for (TrackedArgument probe : probes) {
                if (probe instanceof ObservedResults observations) {
                    observations.seen(OutputCriteria.this, firstBit, size()).stream()
                            .forEach(items);
                }
            }
        }
    }
}
