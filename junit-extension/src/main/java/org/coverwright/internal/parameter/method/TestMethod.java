package org.coverwright.internal.parameter.method;

import java.lang.annotation.Annotation;
import java.lang.annotation.Repeatable;
import java.lang.reflect.AnnotatedElement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.coverwright.InvalidThrows;
import org.coverwright.Output;
import org.coverwright.internal.design.ParameterValue;
import org.coverwright.internal.design.RejectionRule;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.ValueTypes;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.parameter.BeanValidation;
import org.coverwright.internal.parameter.RuleAnnotations;
import org.coverwright.internal.parameter.TestDeclaration;
import org.coverwright.internal.parameter.UserCodeAccess;
import org.coverwright.internal.parameter.ValueDeclarations;
import org.coverwright.internal.parameter.ValueSlot;
import org.coverwright.internal.parameter.source.DomainResolver;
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
    private @Nullable InputModel model;

    /** @param annotated the method; or else the test class, or the supertype from which it inherits its techniques */
    public TestMethod(Class<?> testClass, AnnotatedElement annotated) {
        this(testClass, annotated, UserCodeAccess.full(List.of()));
    }

    /** @throws UserCodeAccess.Denied if reading the parameters needs code that may not run */
    public TestMethod(Class<?> testClass, AnnotatedElement annotated, UserCodeAccess userCode) {
        super(testClass, annotated, userCode);
    }

    public Optional<RejectionRule> rejection() {
        return find(InvalidThrows.class).map(annotation -> new RejectionRule(annotation.value()));
    }

    /** The inputs that declare their values or whose type has few, and the rules between them. There is at least one. */
    public InputModel model() {
        if (model == null) {
            model = modelOf(slot -> DomainResolver.inferred(slot, this));
        }
        return model;
    }

    /** As {@link #model}, but a number, a time, a string or a collection that declares nothing takes its whole type. */
    public InputModel modelOfWholeTypes() {
        return modelOf(slot -> DomainResolver.inferred(slot, this).or(() -> DomainResolver.wholeType(slot, this)));
    }

    private InputModel modelOf(Function<ValueSlot, Optional<Domain>> domainOf) {
        var parameters = new ArrayList<ModelParameter>();
        for (ValueSlot slot : signature().inputs()) {
            DomainResolver.unconstrained(slot, this)
                    .or(() -> domainOf.apply(slot))
                    .ifPresent(domain -> parameters.add(slot.with(domain)));
        }

        if (parameters.isEmpty()) {
            throw place().error(
                            "no parameter has values to choose from",
                            "Put " + ValueDeclarations.SOURCES + " on a parameter. Enums and booleans need none.");
        }
        return modelOver(parameters);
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
        return signature()
                .match(name, place())
                .flatMap(slot -> DomainResolver.unconstrained(slot, this)
                        .or(() -> DomainResolver.inferred(slot, this))
                        .map(slot::with))
                .map(ParameterPartitioning::new);
    }

    /** What the user should know about the parameters' declarations, one sentence each. */
    public List<String> notes() {
        return signature().parameters().stream()
                .flatMap(ValueSlot::tree)
                .flatMap(BeanValidation::notes)
                .toList();
    }

    /** The method's rules, read over parameters that a file or a table has named. */
    public InputModel modelOver(List<ModelParameter> parameters) {
        signature().parameters().stream()
                .flatMap(ValueSlot::tree)
                .filter(slot -> !slot.components().isEmpty())
                .forEach(whole -> {
                    whole.constructor();
                    BeanValidation.requireHonoured(whole);
                });
        return new InputModel(
                place(),
                parameters,
                RuleAnnotations.constraints(this, parameters),
                RuleAnnotations.validWhen(this, parameters));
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
