package org.coverwright.internal.parameter.method;

import java.lang.annotation.Annotation;
import java.lang.annotation.Repeatable;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.coverwright.InvalidThrows;
import org.coverwright.internal.design.DisplayText;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.ModelSource;
import org.coverwright.internal.design.ParameterValue;
import org.coverwright.internal.design.RejectionRule;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.ValueTypes;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.parameter.BeanValidation;
import org.coverwright.internal.parameter.MethodSignature;
import org.coverwright.internal.parameter.ModelFiles;
import org.coverwright.internal.parameter.RuleAnnotations;
import org.coverwright.internal.parameter.StaticMethods;
import org.coverwright.internal.parameter.UserCodeAccess;
import org.coverwright.internal.parameter.ValueSlot;
import org.coverwright.internal.parameter.source.DomainResolver;
import org.coverwright.internal.technique.partition.ParameterPartitioning;
import org.jspecify.annotations.Nullable;
import org.junit.platform.commons.support.AnnotationSupport;

/**
 * A method with a technique annotation, as seen from the class that runs it. A {@code @ParameterizedClass} with a
 * technique is read as one too: its parameters are its constructor's or its fields.
 */
public final class TestMethod {
    private static final Pattern FILE_NAME = Pattern.compile("[\\w./\\\\-]{1,255}\\.[a-z]{2,8}");

    private final Class<?> testClass;
    private final AnnotatedElement annotated;
    private final MethodSignature signature;
    private final UserCodeAccess userCode;
    private final Map<String, Optional<ParameterPartitioning>> partitionings = new ConcurrentHashMap<>();
    private @Nullable InputModel model;

    /** @param annotated the method; or else the test class, or the supertype from which it inherits its techniques */
    public TestMethod(Class<?> testClass, AnnotatedElement annotated) {
        this(testClass, annotated, UserCodeAccess.full(List.of()));
    }

    /** @throws UserCodeAccess.Denied if reading the parameters needs code that may not run */
    public TestMethod(Class<?> testClass, AnnotatedElement annotated, UserCodeAccess userCode) {
        userCode.requireTypesOf(testClass, annotated);
        this.userCode = userCode;
        this.testClass = testClass;
        this.annotated = annotated;
        this.signature =
                annotated instanceof Method method ? MethodSignature.of(testClass, method) : MethodSignature.ofClass(testClass);
    }

    /** The class that runs the method, which may have inherited it. */
    public Class<?> testClass() {
        return testClass;
    }

    /** The method or the class that the technique is written on. */
    public AnnotatedElement annotated() {
        return annotated;
    }

    /** Whether the technique is on a class, so that there is no {@link #method}. */
    public boolean isClass() {
        return annotated instanceof Class;
    }

    /** Only for code that a class's technique never reaches. All else uses {@link #annotated} or {@link #findAll}. */
    public Method method() {
        return (Method) annotated;
    }

    /** The class in whose source the technique is written. */
    public Class<?> declaringClass() {
        return annotated instanceof Class<?> type ? type : method().getDeclaringClass();
    }

    /** A reader asks this before it calls a method of the user's. {@link StaticMethods} does so for those it finds. */
    public UserCodeAccess userCode() {
        return userCode;
    }

    public MethodSignature signature() {
        return signature;
    }

    public ModelLocation place() {
        return new ModelLocation(testClass.getSimpleName() + (isClass() ? "" : "." + method().getName()));
    }

    /** The annotation on the method itself or on a composed annotation. */
    public <A extends Annotation> Optional<A> find(Class<A> type) {
        return AnnotationSupport.findAnnotation(annotated, type);
    }

    /** Each use of a repeatable annotation. A class has those of its supertypes too. */
    public <A extends Annotation> List<A> findAll(Class<A> type) {
        Stream<? extends AnnotatedElement> elements = isClass()
                ? Stream.<Class<?>>iterate(testClass, Objects::nonNull, Class::getSuperclass)
                : Stream.of(annotated);
        return elements.flatMap(element -> AnnotationSupport.findRepeatableAnnotations(element, type).stream())
                .distinct()
                .toList();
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
        for (ValueSlot slot : signature.inputs()) {
            DomainResolver.unconstrained(slot, this)
                    .or(() -> domainOf.apply(slot))
                    .ifPresent(domain -> parameters.add(slot.with(domain)));
        }

        if (parameters.isEmpty()) {
            throw place().error(
                            "no parameter has values to choose from",
                            "Put @Values, @ValuesFrom, @Range or @Length on a parameter. Enums and booleans need none.");
        }
        return modelOver(parameters);
    }

    /** The results that the test's {@link Output} parameters watch, with their declared values. */
    public List<ModelParameter> outputs() {
        return signature.outputs().stream()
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
        return signature
                .match(name, place())
                .flatMap(slot -> DomainResolver.unconstrained(slot, this)
                        .or(() -> DomainResolver.inferred(slot, this))
                        .map(slot::with))
                .map(ParameterPartitioning::new);
    }

    /** What the user should know about the parameters' declarations, one sentence each. */
    public List<String> notes() {
        return signature.parameters().stream()
                .flatMap(ValueSlot::tree)
                .flatMap(BeanValidation::notes)
                .toList();
    }

    /** The method's rules, read over parameters that a file or a table has named. */
    public InputModel modelOver(List<ModelParameter> parameters) {
        signature.parameters().stream()
                .flatMap(ValueSlot::tree)
                .filter(slot -> !slot.components().isEmpty())
                .forEach(whole -> {
                    whole.constructor();
                    BeanValidation.requireHonoured(whole);
                });
        return new InputModel(
                place(), parameters, RuleAnnotations.constraints(this, parameters), RuleAnnotations.validWhen(this, parameters));
    }

    /** The slot as a parameter of a model that names it: with its declared values, or else with all of its type's. */
    public ModelParameter parameter(ValueSlot slot) {
        return slot.with(DomainResolver.declared(slot, this).orElseGet(() -> Domain.of(ValueTypes.of(slot.type()))));
    }

    /**
     * The model's text, from exactly one of an annotation's {@code value} and {@code file}.
     *
     * @param annotation its name, with the {@code @}
     */
    public ModelSource source(String annotation, String value, String file) {
        if (value.isBlank() == file.isBlank()) {
            throw new ModelLocation(annotation)
                    .error(
                            value.isBlank() ? "there is no model" : "there is both a text and a file",
                            "Give either the model's text or file = \"...\".");
        }
        if (FILE_NAME.matcher(value).matches()) {
            throw new ModelLocation(annotation)
                    .error(
                            DisplayText.quote(value) + " is given as the model's text, and looks like a file's name",
                            "Write file = " + DisplayText.literal(value) + ".");
        }
        return file.isBlank()
                ? new ModelSource(value, new ModelLocation(annotation))
                : ModelFiles.find(file, this).text();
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
