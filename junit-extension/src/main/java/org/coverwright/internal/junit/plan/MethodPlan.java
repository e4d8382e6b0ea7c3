package org.coverwright.internal.junit.plan;

import java.lang.annotation.Annotation;
import java.lang.reflect.InaccessibleObjectException;
import java.lang.reflect.Method;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.coverwright.MeasuredAgainst;
import org.coverwright.ModelException;
import org.coverwright.TestCase;
import org.coverwright.internal.analysis.diagnosis.CaseVariations;
import org.coverwright.internal.analysis.side.DesignedMethod;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.design.DesignUnion;
import org.coverwright.internal.design.FailureFollowUp;
import org.coverwright.internal.design.MappedCriterion;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.NamedCases;
import org.coverwright.internal.design.ParameterValue;
import org.coverwright.internal.design.RejectionRule;
import org.coverwright.internal.design.SideCriterion;
import org.coverwright.internal.junit.build.PitDetection;
import org.coverwright.internal.junit.settings.RunSettings;
import org.coverwright.internal.model.solver.SearchAllowance;
import org.coverwright.internal.parameter.ModelFiles;
import org.coverwright.internal.parameter.UserCodeAccess;
import org.coverwright.internal.parameter.ValueSlot;
import org.coverwright.internal.parameter.method.ArgumentBinding;
import org.coverwright.internal.parameter.method.DeclarationWarnings;
import org.coverwright.internal.parameter.method.TechniqueAnnotations;
import org.coverwright.internal.parameter.method.TestMethod;
import org.coverwright.internal.parameter.method.UnsuppliedParts;
import org.coverwright.internal.result.CoverageTally;
import org.coverwright.internal.result.MethodId;
import org.coverwright.internal.technique.partition.OutputCriteria;
import org.coverwright.internal.technique.suite.reader.LastingSuite;
import org.coverwright.internal.technique.suite.reader.SuiteReader;
import org.coverwright.internal.util.DisplayText;
import org.coverwright.internal.util.HeldMoment;
import org.coverwright.internal.util.ListEdits;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.converter.ConvertWith;
import org.junit.platform.commons.support.AnnotationSupport;

/**
 * The design of one test method or class, with all that is needed to run it. A plan is used in these steps:
 *
 * <ol>
 *   <li>{@link MethodPlanCache} calls {@link #of} or {@link #ofClass}, at discovery or when the test starts. Each
 *       technique's reader gives a design, and the designs are united.
 *   <li>{@link #selected} picks the cases that the shard or {@code coverwright.case} asks for. The engine lists them.
 *   <li>{@link #newTally} makes the tally that the report is built from.
 *   <li>Each case runs as a {@link PlannedCase}, which gets its arguments from {@link #binding} and its result into the
 *       tally.
 * </ol>
 *
 * @param observers the values that each execution gets for the method's {@code Output} parameters
 * @param measuredAgainst the criteria of the methods that {@code @MeasuredAgainst} names
 * @param variations the values that extra runs choose from, if the causes of failures are to be confirmed
 * @param suite null unless the test has a lock, known failures or a costly input
 */
public record MethodPlan(
        TestMethod method,
        List<String> techniques,
        Design design,
        NamedCases namedCases,
        ArgumentBinding binding,
        Optional<RejectionRule> rejection,
        List<ParameterValue> observers,
        List<SideCriterion.ComputedCriterion> measuredAgainst,
        Optional<CaseVariations> variations,
        @Nullable LastingSuite suite) {

    /**
     * Designs the method anew. A run asks its {@link MethodPlanCache} instead.
     *
     * @throws ModelException if the model or a setting is at fault
     * @throws UserCodeAccess.Denied if the design needs code that it may not run
     */
    public static MethodPlan of(Class<?> testClass, Method method, RunSettings settings, UserCodeAccess userCode) {
        EarlyProbes.beforeDesign(testClass, method, settings);
        return make(new TestMethod(testClass, method, userCode), settings).withComparisonsAndVariations(settings);
    }

    /** Designs a class that has a technique, or inherits one. It throws as {@link #of} does. */
    public static MethodPlan ofClass(Class<?> testClass, RunSettings settings, UserCodeAccess userCode) {
        Class<?> annotated = ClassTechniques.annotatedType(testClass)
                .orElseThrow(() -> new ModelLocation(testClass.getSimpleName())
                        .error("the class has no technique annotation", "Add one, such as @Pairwise."));
        MethodPlan plan = make(new TestMethod(testClass, annotated, userCode), settings);
        ClassTechniques.requireRunnable(plan);
        return plan;
    }

    /** Designs the method of this name, for use outside a test run. */
    public static MethodPlan named(Class<?> testClass, String method, RunSettings settings) {
        return make(new TestMethod(testClass, TechniqueAnnotations.named(testClass, method)), settings);
    }

    static MethodPlan make(TestMethod method, RunSettings settings) {
        try {
            return new HeldMoment().during(() -> design(method, settings));
        } catch (InaccessibleObjectException e) {
            Matcher closed = Pattern.compile("\"opens ([^\"]+)\"").matcher(String.valueOf(e.getMessage()));
            throw method.place()
                    .error(
                            "a module does not let Coverwright call its code",
                            ModelFiles.howToOpen(
                                    closed.find()
                                            ? closed.group(1)
                                            : method.testClass().getPackageName()),
                            e);
        }
    }

    private static MethodPlan design(TestMethod method, RunSettings settings) {
        if (method.isClass()) {
            ClassTechniques.requireSuitable(method);
        } else {
            TechniqueAnnotations.requireNoRival(method.method());
        }
        DesignOptions options = settings.options(
                line -> System.out.println(DisplayText.inert("Coverwright: " + method.place() + ": " + line)));
        LastingSuite suite =
                method.asksForLastingSuite() ? new SuiteReader(method, options, MethodPlan::united).read() : null;
        Design united = suite == null ? united(method, options) : suite.design();
        List<String> techniques = techniqueNames(method);
        List<OutputCriteria> outputs =
                method.outputs().stream().map(OutputCriteria::new).toList();
        Design design = OutputCriteria.measuring(UnsuppliedParts.addedTo(united, method), outputs);
        if (!design.extraRuns().soaks().isEmpty()
                && !method.isClass()
                && TechniqueAnnotations.feedsParameterizedTest(method.method())) {
            throw method.place().error("a soak cannot run under @ParameterizedTest", "Remove one of them.");
        }
        design = design.withWarnings(DeclarationWarnings.about(method, design));
        options.requireCasesWithinLimit(
                BigInteger.valueOf(design.cases().size()),
                method.place(),
                "that is what " + String.join(" and ", techniques) + " derived",
                "Split the model");
        return new MethodPlan(
                method,
                techniques,
                design,
                NamedCases.of(design.cases()),
                new ArgumentBinding(method, design),
                method.rejection(),
                outputs.stream().map(OutputCriteria::observer).toList(),
                List.of(),
                Optional.empty(),
                suite);
    }

    private static Design united(TestMethod method, DesignOptions options) {
        var designs = new LinkedHashMap<String, Design>();
        List<String> names = techniqueNames(method);
        TechniqueAnnotations.readers(method.annotated()).forEach((annotation, reader) -> {
            String technique = names.get(designs.size());
            Design design = SearchAllowance.sharedWithin(() -> reader.design(annotation, method, options));
            if (design.cases().isEmpty()) {
                throw method.place().error(technique + " derives no case from the model", "Loosen the model's rules.");
            }
            designs.put(technique, design);
        });
        return DesignUnion.union(designs, method.place());
    }

    /** The techniques in order. One that is there twice gets its number. */
    private static List<String> techniqueNames(TestMethod method) {
        var names = new ArrayList<String>();
        for (Annotation annotation : TechniqueAnnotations.on(method.annotated())) {
            String name = TechniqueAnnotations.nameOf(annotation);
            names.add(names.contains(name) ? name + " " + (names.size() + 1) : name);
        }
        return List.copyOf(names);
    }

    private MethodPlan withComparisonsAndVariations(RunSettings settings) {
        DesignedMethod designed = designed();
        var others = new ArrayList<SideCriterion.ComputedCriterion>();
        for (String name : namesMeasuredAgainst(method)) {
            var other = new TestMethod(
                    method.testClass(), TechniqueAnnotations.named(method.testClass(), name), method.userCode());
            others.addAll(designed.criteriaOf(other, make(other, settings).design()));
        }
        return new MethodPlan(
                method,
                techniques,
                design,
                namedCases,
                binding,
                rejection,
                observers,
                others,
                settings.confirmsCauses() && !TechniqueAnnotations.feedsParameterizedTest(method.method())
                        ? designed.variations()
                        : Optional.empty(),
                suite);
    }

    /** The plan with the cases that its search has found, after its own. */
    public MethodPlan withFoundCases(List<Case> found, String note) {
        Design longer =
                design.withCases(ListEdits.joined(design.cases(), found)).withNotes(List.of(note));
        return new MethodPlan(
                method,
                techniques,
                longer,
                NamedCases.of(longer.cases()),
                binding,
                rejection,
                observers,
                measuredAgainst,
                variations,
                suite);
    }

    /**
     * Whether a run with these settings searches for further cases. The shard with the last case does, and a run that asks
     * for an id which only a found case can have. Under PIT nothing is measured, so nothing can guide a search.
     * Where the lock stays as it is, only a shard has such an invocation, to learn what the other shards' cases cover.
     */
    public boolean searchesUnder(RunSettings settings) {
        if (design.extraRuns().search() == null || PitDetection.isRunning()) {
            return false;
        } else if (keepsLockUnder(settings) && (settings.hasCaseIds() || !settings.hasShard())) {
            return false;
        }
        return settings.hasCaseIds()
                ? !namedCases.ids().containsAll(settings.caseIds())
                : inShard(settings).test(namedCases.size() - 1);
    }

    /** Whether the method has a lock, which this run is not to update. */
    public boolean keepsLockUnder(RunSettings settings) {
        return suite != null && suite.lock() != null && !settings.updatesLocks();
    }

    static List<String> namesMeasuredAgainst(TestMethod method) {
        return method.find(MeasuredAgainst.class)
                .map(annotation -> List.of(annotation.value()))
                .orElse(List.of());
    }

    DesignedMethod designed() {
        return new DesignedMethod(method, TechniqueAnnotations.readers(method.annotated()), design);
    }

    /** Whether designing called a provider, a rule or a reference method. If so, the plan is good for one run only. */
    public boolean callsUserMethods() {
        return method.userCode().hasCalled();
    }

    /**
     * The extra runs after failures. None on a class or a {@code @ParameterizedTest}, where we cannot add invocations.
     */
    public List<FailureFollowUp.FollowUpStarter> followUps() {
        return method.isClass() || TechniqueAnnotations.feedsParameterizedTest(method.method())
                ? List.of()
                : design.extraRuns().followUps();
    }

    /** The indexes of the cases that the settings select, in order. Cases named by id run whatever the shard. */
    public List<Integer> selected(RunSettings settings) {
        Set<String> ids = settings.caseIds();
        return IntStream.range(0, namedCases.size())
                .filter(
                        ids.isEmpty()
                                ? inShard(settings)
                                : index -> ids.contains(namedCases.ids().get(index)))
                .boxed()
                .toList();
    }

    private IntPredicate inShard(RunSettings settings) {
        return suite == null || suite.costlyRuns().isEmpty()
                ? settings.shard().casesOf(id())
                : settings.shard().casesOf(id(), suite.costlyRuns());
    }

    MethodId id() {
        return method.isClass()
                ? MethodId.ofClass(method.testClass())
                : MethodId.of(method.testClass(), method.method());
    }

    public CoverageTally newTally(MethodId place) {
        List<Criterion> criteria = design.criteria().stream()
                .map(MappedCriterion::heedingSubstitutes)
                .toList();
        return new CoverageTally(
                place,
                techniques,
                design.extraRuns().soaks().isEmpty() ? design : design.withCriteria(criteria),
                namedCases);
    }

    /**
     * How many parameters a {@code @ParameterizedTest} or {@code @ParameterizedClass} gets from the cases.
     *
     * @throws ModelException unless those parameters come first, and JUnit passes their values on unconverted
     */
    public int leadingParameters() {
        List<ValueSlot> parameters = method.signature().parameters();
        int count = 0;
        for (int i = 0; i < parameters.size(); i++) {
            ValueSlot parameter = parameters.get(i);
            if (!binding.supplies(i) && parameter.type() != TestCase.class) {
                continue;
            }
            // A case is recognised by the instances that were fed, so a converted one would run unchecked and
            // uncounted.
            if (AnnotationSupport.isAnnotated(parameter.element(), ConvertWith.class)) {
                throw parameter
                        .place()
                        .error(
                                "a generated value cannot go through @ConvertWith",
                                "Remove the converter, and give the values in their final form with @ValuesFrom.");
            }
            if (i != count) {
                throw parameter
                        .place()
                        .error(
                                "it comes after '" + parameters.get(count).name()
                                        + "', which the model does not supply",
                                (method.isClass() ? "In a @ParameterizedClass" : "Under @ParameterizedTest")
                                        + ", put the generated parameters and TestCase first.");
            }
            count++;
        }
        return count;
    }
}
