package org.coverwright;

import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.NameMatcher;
import org.coverwright.internal.design.NamedCases;
import org.coverwright.internal.design.ParameterValue;
import org.coverwright.internal.parameter.method.ArgumentBinding;
import org.coverwright.internal.parameter.method.ViolationFinder;
import org.coverwright.internal.result.CriterionResult;
import org.coverwright.internal.result.ReachableItems;
import org.coverwright.internal.util.DisplayText;
import org.coverwright.internal.util.HeldMoment;
import org.jspecify.annotations.Nullable;

/**
 * The cases that a model gives, and what they would cover. {@link Coverwright} makes one.
 *
 * <pre>{@code
 * @Test
 * void safariRunsOnlyOnApple() {
 *     for (TestCase each : Coverwright.design(CheckoutTest.class, "checkout").cases()) {
 *         assertFalse(each.values().get("browser") == SAFARI && each.values().get("os") == LINUX);
 *     }
 * }
 * }</pre>
 *
 * <p>Its lists are unmodifiable, and empty where there is nothing to list.
 */
public final class TestDesign {

    private final Design design;
    private final NamedCases named;
    private final Function<ParameterValue, Optional<String>> partitionOf;
    private final @Nullable ArgumentBinding binding;

    TestDesign(
            Design design,
            NamedCases named,
            Function<ParameterValue, Optional<String>> partitionOf,
            @Nullable ArgumentBinding binding) {
        this.binding = binding;
        this.design = design;
        this.named = named;
        this.partitionOf = partitionOf;
    }

    /** The cases, in the order in which they would run. Each one's {@code toString} is its name. */
    public List<TestCase> cases() {
        return IntStream.range(0, named.size())
                .<TestCase>mapToObj(DesignedCase::new)
                .toList();
    }

    /** Cases that can all be removed together without lowering the coverage. */
    public List<TestCase> redundantCases() {
        return ReachableItems.redundant(design).stream()
                .<TestCase>map(DesignedCase::new)
                .toList();
    }

    /** Whether it is proved that no fewer cases would do. */
    public boolean isMinimal() {
        return design.minimal();
    }

    /** The likely mistakes in the model, one sentence each. */
    public List<String> warnings() {
        return design.warnings();
    }

    /** What the cases cover of each kind of item, if they all run. */
    public List<Coverage> coverage() {
        return design.criteria().stream().map(this::coverageOf).toList();
    }

    /**
     * What the cases cover of one kind of item, such as {@code pairs}.
     *
     * @throws IllegalArgumentException if the design has no such kind
     */
    public Coverage coverage(String kind) {
        return Coverage.ofKind(kind, coverage());
    }

    private Coverage coverageOf(Criterion criterion) {
        var covered = new BitSet();
        design.cases().forEach(each -> criterion.planned(each, covered::set));
        List<String> missing = IntStream.range(0, criterion.size())
                .filter(item -> !covered.get(item))
                .limit(CriterionResult.LISTED)
                .mapToObj(criterion::describe)
                .toList();
        return new Coverage(
                criterion.kind(),
                criterion.size(),
                covered.cardinality(),
                criterion.infeasible().size(),
                missing);
    }

    @Override
    public String toString() {
        return "a design of " + DisplayText.count(named.size(), "case");
    }

    private final class DesignedCase implements TestCase {

        private final int index;
        private final HeldMoment moment = new HeldMoment();
        private @Nullable Map<String, @Nullable Object> instances;
        private @Nullable Map<String, @Nullable Object> values;

        DesignedCase(int index) {
            this.index = index;
        }

        @Override
        public String id() {
            return named.ids().get(index);
        }

        @Override
        public boolean isValid() {
            return named.cases().get(index).valid();
        }

        @Override
        public Optional<Violation> violation() {
            Case own = named.cases().get(index);
            return moment.during(
                    () -> binding == null ? ViolationFinder.ofInputs(own) : binding.violation(own, this::instances));
        }

        @Override
        public synchronized Map<String, @Nullable Object> values() {
            if (values == null) {
                values = moment.during(() -> binding == null
                        ? Collections.unmodifiableMap(instances())
                        : binding.values(named.cases().get(index), instances()));
            }
            return values;
        }

        private synchronized Map<String, @Nullable Object> instances() {
            if (instances == null) {
                var made = new LinkedHashMap<String, @Nullable Object>();
                named.cases()
                        .get(index)
                        .inputs()
                        .forEach(input -> made.put(
                                input.parameter(), input.value().fresh().create()));
                instances = made;
            }
            return instances;
        }

        @Override
        public Optional<String> partition(String parameter) {
            return partitionOf.apply(
                    new NameMatcher<ParameterValue>(named.cases().get(index).inputs(), ParameterValue::parameter)
                            .require(parameter, "parameter", new ModelLocation("TestCase.partition")));
        }

        @Override
        public String toString() {
            return named.names().get(index);
        }
    }
}
