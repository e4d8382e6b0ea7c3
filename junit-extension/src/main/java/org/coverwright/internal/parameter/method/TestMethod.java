package org.coverwright.internal.parameter.method;

import java.lang.annotation.Annotation;
import java.lang.annotation.Repeatable;
import java.lang.reflect.AnnotatedElement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.coverwright.InvalidThrows;
import org.coverwright.KnownFailure;
import org.coverwright.LockedCases;
import org.coverwright.Output;
import org.coverwright.internal.design.ParameterValue;
import org.coverwright.internal.design.RejectionRule;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.ValueTypes;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.model.expression.ModelCondition;
import org.coverwright.internal.model.expression.Term;
import org.coverwright.internal.parameter.MethodSignature;
import org.coverwright.internal.parameter.RuleAnnotations;
import org.coverwright.internal.parameter.TestDeclaration;
import org.coverwright.internal.parameter.UserCodeAccess;
import org.coverwright.internal.parameter.ValueDeclarations;
import org.coverwright.internal.parameter.ValueSlot;
import org.coverwright.internal.parameter.reflection.ObjectRecipe;
import org.coverwright.internal.parameter.source.DomainResolver;
import org.coverwright.internal.parameter.source.SampleValues;
import org.coverwright.internal.technique.partition.ParameterPartitioning;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link TechniqueReader} is given: a test's declaration, and the models of inputs that can be read from it.
 *
 * <p>A technique over values asks for the whole {@link #model}. A technique whose own text names the inputs, such as a
 * table, finds each in the {@link #signature}, turns it into a {@link #parameter}, and adds the rules by {@link #modelOver}.
 */
public final class TestMethod extends TestDeclaration {
    private final Map<String, Optional<ParameterPartitioning>> partitionings = new ConcurrentHashMap<>();
    private final Map<String, Optional<Domain>> domains;
    private final List<String> avoided;
    private final Map<List<Object>, Optional<Value>> ordinaryValues = new ConcurrentHashMap<>();
    private @Nullable InputModel model;

    /** @param annotated the method; or else the test class, or the supertype from which it inherits its techniques */
    public TestMethod(Class<?> testClass, AnnotatedElement annotated) {
        this(testClass, annotated, UserCodeAccess.full(List.of()));
    }

    /** @throws UserCodeAccess.Denied if reading the parameters needs code that may not run */
    public TestMethod(Class<?> testClass, AnnotatedElement annotated, UserCodeAccess userCode) {
        super(testClass, annotated, userCode);
        this.domains = new ConcurrentHashMap<>();
        this.avoided = List.of();
    }

    private TestMethod(TestMethod original, List<String> avoided) {
        super(original.testClass(), original.annotated(), original.userCode());
        this.domains = original.domains;
        this.avoided = avoided;
    }

    private TestMethod(
            TestMethod whole,
            MethodSignature signature,
            Predicate<Annotation> seen,
            Map<String, Optional<Domain>> domains,
            List<String> avoided) {
        super(whole, signature, seen);
        this.domains = domains;
        this.avoided = avoided;
    }

    /** The same test, as if it had only some of its annotations. No provider is asked again. */
    public TestMethod seeingOnly(Predicate<Annotation> seen) {
        return new TestMethod(this, signature(), seen, domains, avoided);
    }

    /** The test as if it took only an object of this type, and had no rules of its own. */
    public TestMethod takingOnly(String name, Class<?> type) {
        return new TestMethod(
                this,
                MethodSignature.ofOne(testClass(), name, type),
                annotation -> false,
                new ConcurrentHashMap<>(),
                List.of());
    }

    /** Whether {@link #modelOfWholeTypes} would have a parameter. */
    public boolean hasWholeTypes() {
        return !InputModelReader.read(this, this::domainOf).isEmpty();
    }

    /** The same test, with a further constraint against each of these conditions. No provider is asked again. */
    public TestMethod avoiding(List<String> conditions) {
        return new TestMethod(this, conditions);
    }

    /** Whether the test has a lock, known failures or a costly input. */
    public boolean asksForLastingSuite() {
        return find(LockedCases.class).isPresent()
                || !findAll(KnownFailure.class).isEmpty()
                || !signature().costly().isEmpty();
    }

    public Optional<RejectionRule> rejection() {
        return find(InvalidThrows.class).map(annotation -> new RejectionRule(annotation.value()));
    }

    /**
     * The inputs and their parts that have values to choose from, and the rules between them. There is at least one. A part
     * that declares nothing is left to an ordinary value, unless a rule reads it: then it takes its whole type.
     */
    public InputModel model() {
        if (model == null) {
            model = checked(UndeclaredParts.parameters(this, List.of()));
        }
        return model;
    }

    /** As {@link #model}, but a number, a time, a string or a collection that declares nothing takes its whole type. */
    public InputModel modelOfWholeTypes() {
        return checked(InputModelReader.read(this, this::domainOf));
    }

    /** Every input and part, with its declared values or else all of its type's, even where those cannot be chosen from. */
    public List<ModelParameter> wholeParameters() {
        return InputModelReader.read(
                this, slot -> domainOf(slot).or(() -> Optional.of(Domain.of(ValueTypes.of(slot.type())))));
    }

    /** A slot's declared values, or else all of its type's. Each is read once, so a provider is asked once. */
    Optional<Domain> domainOf(ValueSlot slot) {
        Optional<Domain> known = domains.get(slot.path());
        if (known == null) {
            known = ValueDeclarations.isDeclared(slot.element())
                    ? DomainResolver.inferred(slot, this)
                    : DomainResolver.wholeType(slot, this);
            domains.put(slot.path(), known);
        }
        return known;
    }

    private InputModel checked(List<ModelParameter> parameters) {
        if (parameters.isEmpty()) {
            throw place().error(
                            "no parameter has values to choose from",
                            "Put " + ValueDeclarations.SOURCES + " on a parameter. Enums and booleans need none.");
        }
        return modelOver(parameters);
    }

    @Override
    public @Nullable Object ordinaryFor(ValueSlot part) {
        List<Object> key = List.of(part.path(), part.type());
        Optional<Value> value = ordinaryValues.get(key);
        if (value == null) {
            // Not computeIfAbsent: the rules of one ordinary value may ask for another.
            value = new SampleValues(this, List.of(part.owner())).ordinary(part);
            ordinaryValues.put(key, value);
        }
        return value.isPresent() ? value.get().fresh().create() : ObjectRecipe.zeroOf(part.type());
    }

    /** The results that the test's {@link Output} parameters watch, with their declared values. */
    public List<ModelParameter> outputs() {
        return signature().outputs().stream()
                .map(output -> DomainResolver.ofOutput(output, this))
                .toList();
    }

    /** The name of the class that an input's value is in, whichever technique chose it. */
    public Optional<String> partitionOf(ParameterValue input) {
        return Optional.ofNullable(input.value().partition())
                .or(() -> partitionings
                        .computeIfAbsent(input.parameter(), this::partitioning)
                        .flatMap(classes -> classes.nameOf(input.value())));
    }

    private Optional<ParameterPartitioning> partitioning(String name) {
        return signature().parts().stream()
                .filter(slot -> slot.name().equals(name))
                .findFirst()
                .or(() -> signature().match(name, place()))
                .filter(slot -> slot.components().isEmpty() && (slot.varies() || !slot.isParameter()))
                .flatMap(slot -> domainOf(slot).map(slot::with))
                .map(ParameterPartitioning::new);
    }

    /** The method's rules, read over parameters that a file or a table has named. */
    public InputModel modelOver(List<ModelParameter> parameters) {

        var constraints = new ArrayList<>(RuleAnnotations.constraints(this, parameters));
        for (String text : avoided) {
            ModelCondition condition = RuleAnnotations.condition(this, text, parameters, place());
            constraints.add(new ModelCondition("not (" + text + ")", place(), new Term.Not(condition.term())));
        }
        return new InputModel(place(), parameters, constraints, RuleAnnotations.validWhen(this, parameters));
    }

    /** The slot as a parameter of a model that names it: with its declared values, or else with all of its type's. */
    public ModelParameter parameter(ValueSlot slot) {
        return slot.with(DomainResolver.declared(slot, this).orElseGet(() -> Domain.of(ValueTypes.of(slot.type()))));
    }

    /** For a technique that cannot honour these annotations, which must then not pass in silence. */
    public void refuseBeside(String annotation, List<Class<? extends Annotation>> unsupported) {
        for (Class<? extends Annotation> type : unsupported) {
            boolean present = type.isAnnotationPresent(Repeatable.class)
                    ? !findAll(type).isEmpty()
                    : find(type).isPresent();
            if (present) {
                throw place().error("@" + type.getSimpleName() + " has no meaning beside " + annotation, "Remove it.");
            }
        }
    }
}
