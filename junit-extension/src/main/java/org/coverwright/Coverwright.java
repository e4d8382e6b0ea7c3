package org.coverwright;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.NamedCases;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.junit.plan.MethodPlan;
import org.coverwright.internal.junit.settings.RunSettings;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.ObjectValues;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.internal.model.domain.ValueTypes;
import org.coverwright.internal.model.expression.ExpressionScope;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.model.expression.ModelCondition;
import org.coverwright.internal.parameter.UserCodeAccess;
import org.coverwright.internal.report.ReportFolder;
import org.coverwright.internal.result.CriterionResult;
import org.coverwright.internal.result.MethodId;
import org.coverwright.internal.result.MethodResult;
import org.coverwright.internal.result.RunResult;
import org.coverwright.internal.technique.combination.CombinationDesigner;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;

/**
 * Designs cases and reads reports without running JUnit. A fault in a model is thrown as a {@link ModelException}
 * that names its place and a remedy.
 *
 * <pre>{@code
 * @Test
 * void checkoutStaysSmall() {
 *     TestDesign design = Coverwright.design(CheckoutTest.class, "checkout");
 *     assertTrue(design.cases().size() <= 12);
 * }
 * }</pre>
 *
 * <p>{@link #inputs} designs from plain values, with no test class and no JUnit on the class path.
 */
public final class Coverwright {

    private Coverwright() {}

    /** The design that a method's annotations give under the default settings. The method is not called. */
    public static TestDesign design(Class<?> testClass, String method) {
        return design(testClass, method, Map.of());
    }

    /**
     * The design that the techniques on a class itself give under the default settings. No test is run.
     *
     * @since 0.2.0
     */
    public static TestDesign design(Class<?> testClass) {
        MethodPlan plan =
                MethodPlan.ofClass(testClass, new RunSettings(key -> Optional.empty()), UserCodeAccess.full(List.of()));
        return new TestDesign(plan.design(), plan.namedCases(), plan.method()::partitionOf, plan.binding());
    }

    /**
     * The design that a method's annotations give under these settings. System properties are not read.
     *
     * @param settings by their full keys, such as {@code coverwright.seed}; a blank value leaves the default
     * @throws IllegalArgumentException if a key plays no part in designing
     */
    public static TestDesign design(Class<?> testClass, String method, Map<String, String> settings) {
        var unread = new TreeSet<>(settings.keySet());
        MethodPlan plan = MethodPlan.named(testClass, method, new RunSettings(key -> {
            unread.remove(key);
            return Optional.ofNullable(settings.get(key));
        }));
        if (!unread.isEmpty()) {
            throw new IllegalArgumentException(DisplayText.quote(unread.first())
                    + " is no setting that shapes a design. Use a full key, such as coverwright.strength.");
        }
        return new TestDesign(plan.design(), plan.namedCases(), plan.method()::partitionOf, plan.binding());
    }

    /** Starts a model in plain Java, to which parameters and constraints are then added. */
    public static Inputs inputs() {
        return new Inputs(List.of(), List.of());
    }

    /**
     * Reads the results that a finished run wrote to a report folder.
     *
     * @throws IOException if the folder holds no report, or a damaged one
     */
    public static Report report(Path folder) throws IOException {
        return new Report(ReportFolder.read(folder));
    }

    /**
     * Parameters with listed values, and constraints between them. It is immutable: each call gives a new one.
     *
     * <pre>{@code
     * @Test
     * void buildMatrix() {
     *     TestDesign matrix = Coverwright.inputs()
     *             .parameter("os", List.of("linux", "mac", "windows"))
     *             .parameter("jdk", List.of(17, 21, 25))
     *             .constraint("os == mac implies jdk >= 21")
     *             .pairwise();
     *     assertEquals(8, matrix.cases().size());
     * }
     * }</pre>
     */
    public static final class Inputs {

        private static final ModelLocation PLACE = new ModelLocation("Coverwright.inputs()");

        private final List<ModelParameter> parameters;
        private final List<String> constraints;

        private Inputs(List<ModelParameter> parameters, List<String> constraints) {
            this.parameters = parameters;
            this.constraints = constraints;
        }

        /**
         * Adds a parameter, whose name must be new.
         *
         * @param values at least one, each with a text of its own; null may be among them. All cases share these
         *     instances.
         */
        public Inputs parameter(String name, List<? extends @Nullable Object> values) {
            ModelLocation place = ModelLocation.ofParameter(name);
            if (parameters.stream().anyMatch(each -> each.name().equals(name))) {
                throw place.error("it is given twice", "Rename one.");
            }
            List<Class<?>> types = values.stream()
                    .filter(Objects::nonNull)
                    .<Class<?>>map(value ->
                            value instanceof Enum<?> constant ? constant.getDeclaringClass() : value.getClass())
                    .distinct()
                    .toList();
            var domain = Domain.Listed.checked(
                    ObjectValues.toldApart(
                            values.stream().map(value -> valueOf(value, place)).toList()),
                    place);
            var parameter =
                    new ModelParameter(name, ValueTypes.of(types.size() == 1 ? types.get(0) : Object.class), domain);
            return new Inputs(
                    Stream.concat(parameters.stream(), Stream.of(parameter)).toList(), constraints);
        }

        private static Value valueOf(@Nullable Object instance, ModelLocation place) {
            return ObjectValues.of(
                    instance,
                    (reason, cause) -> place.error(
                            "it has a value of type " + ValueLabels.typeOf(instance) + " whose " + reason,
                            "Give it a toString that returns the same text in every run.",
                            cause));
        }

        /** Adds a rule as in {@link Constraint}. It may name parameters that are added later. */
        public Inputs constraint(String expression) {
            return new Inputs(
                    parameters,
                    Stream.concat(constraints.stream(), Stream.of(expression)).toList());
        }

        /** Few cases that hold every pair of values that the constraints allow. */
        public TestDesign pairwise() {
            return pairwise(2);
        }

        /**
         * As {@link Pairwise#strength}: 1 for each value, 3 for each triple, and the number of parameters for all
         * combinations.
         */
        public TestDesign pairwise(int strength) {
            if (parameters.isEmpty() || strength < 1) {
                throw PLACE.error(
                        "the strength is " + strength + ", and it has "
                                + DisplayText.count(parameters.size(), "parameter"),
                        "Make both at least 1.");
            }
            var scope = new ExpressionScope(parameters);
            List<ModelCondition> rules = constraints.stream()
                    .map(text -> scope.condition(text, PLACE.then("constraint")))
                    .toList();
            Design design = CombinationDesigner.design(
                    new InputModel(PLACE, parameters, rules, List.of()), strength, DesignOptions.DEFAULT);
            return new TestDesign(
                    design,
                    NamedCases.of(design.cases()),
                    input -> Optional.of(input.value().label()),
                    null);
        }
    }

    /**
     * The results of a run, as they were when its folder was read.
     *
     * <pre>{@code
     * @Test
     * void checkoutPassedEveryPair() throws IOException {
     *     Coverwright.Report report = Coverwright.report(reportFolder);
     *     assertTrue(report.coverage(CheckoutTest.class, "checkout", "pairs").isComplete());
     * }
     * }</pre>
     */
    public static final class Report {

        private final RunResult run;

        private Report(RunResult run) {
            this.run = run;
        }

        /**
         * The coverage of each kind of item that the techniques on a class itself reached in passing cases.
         *
         * @throws IllegalArgumentException unless the report has figures for the class in exactly one place
         * @since 0.2.0
         */
        public List<Coverage> coverage(Class<?> testClass) {
            return coverage(testClass, "");
        }

        /**
         * The coverage of each kind of item that a method reached in passing cases.
         *
         * @param testClass the class that ran it, or the subclass that inherits that {@code @Nested} class
         * @throws IllegalArgumentException unless the report has figures for exactly one method of that name, in one place
         */
        public List<Coverage> coverage(Class<?> testClass, String method) {
            List<MethodResult> own = named(method, MethodId::className, testClass);
            List<MethodResult> found = own.isEmpty() ? named(method, MethodId::outermostClass, testClass) : own;
            String name = testClass.getSimpleName() + (method.isEmpty() ? "" : "." + method);
            if (found.size() != 1) {
                throw new IllegalArgumentException(
                        "The report has " + DisplayText.count(found.size(), "method") + " named " + name + ".");
            } else if (found.get(0).error() != null) {
                throw new IllegalArgumentException(
                        name + " has no figures: " + found.get(0).error());
            }
            return found.get(0).coverage().stream()
                    .map(each -> new Coverage(
                            each.kind(),
                            each.total(),
                            each.passedCount(),
                            each.infeasibleCount(),
                            Stream.concat(each.failedItems().stream(), each.notRunItems().stream())
                                    .limit(CriterionResult.LISTED)
                                    .toList()))
                    .toList();
        }

        private List<MethodResult> named(String method, Function<MethodId, String> classOf, Class<?> testClass) {
            return run.methods().stream()
                    .filter(each -> classOf.apply(each.id()).equals(testClass.getName())
                            && each.id().method().equals(method))
                    .toList();
        }

        /**
         * The coverage of one kind of item, such as {@code pairs}, that a method reached in passing cases.
         *
         * @throws IllegalArgumentException as {@link #coverage(Class, String)} does, or if the method has no such kind
         */
        public Coverage coverage(Class<?> testClass, String method, String kind) {
            return Coverage.ofKind(kind, coverage(testClass, method));
        }
    }
}
