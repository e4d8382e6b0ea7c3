package org.coverwright.internal.parameter;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.coverwright.Constraint;
import org.coverwright.ModelException;
import org.coverwright.ValidWhen;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.expression.ExpressionScope;
import org.coverwright.internal.model.expression.ModelCondition;
import org.coverwright.internal.model.expression.PartNesting;
import org.coverwright.internal.parameter.reflection.RecordTypes;
import org.junit.jupiter.api.TestTemplate;
import org.junit.platform.commons.support.AnnotationSupport;

/** Reads the {@code @Constraint} and {@code @ValidWhen} rules of a method and of the records that it takes. */
public final class RuleAnnotations {
    private RuleAnnotations() {}

    public static List<ModelCondition> constraints(TestDeclaration method, List<ModelParameter> parameters) {
        refuseStrayRules(method);
        List<ValueSlot> records = records(method, parameters);
        var conditions = new ArrayList<ModelCondition>();
        var place = new ModelLocation("@Constraint");
        for (Constraint annotation : method.findAll(Constraint.class)) {
            method.signature().requireNames(place);
            var scope = new ExpressionScope(parameters);
            conditions.add(
                    isExpression(annotation, place)
                            ? expression(annotation.value(), scope, method, place)
                            : JavaRule.of(
                                    StaticMethods.find(annotation.method(), method.declaringClass(), method, place),
                                    scope,
                                    records,
                                    parameters,
                                    method));
        }
        return withRulesOfRecords(conditions, records, parameters, record -> constraintsOf(record, method, parameters));
    }

    /** An expression that stands on a test and is no rule. It reads a missing part as the test's rules do. */
    public static ModelCondition condition(
            TestDeclaration method, String text, List<ModelParameter> parameters, ModelLocation place) {
        method.signature().requireNames(place);
        return new PresenceGuards(parameters)
                .guarded(new ExpressionScope(parameters).condition(text, place), PartNesting.NONE);
    }

    private static ModelCondition expression(
            String text, ExpressionScope scope, TestDeclaration method, ModelLocation place) {
        try {
            return scope.condition(text, place);
        } catch (ModelException e) {
            throw Stream.of(method.declaringClass().getDeclaredMethods())
                    .map(Method::getName)
                    .filter(name -> text.equals(name) || text.startsWith(name + "("))
                    .findFirst()
                    .map(name -> e.withRemedy("To use the Java method, write @Constraint(method = \"" + name + "\")."))
                    .orElse(e);
        }
    }

    private static List<ModelCondition> constraintsOf(
            ValueSlot record, TestDeclaration method, List<ModelParameter> parameters) {
        var conditions = new ArrayList<ModelCondition>();
        var place = new ModelLocation("@Constraint on " + record.type().getSimpleName());
        ExpressionScope scope = within(record, parameters);
        List<ValueSlot> inside =
                record.tree().filter(slot -> !slot.components().isEmpty()).toList();
        for (Constraint annotation : AnnotationSupport.findRepeatableAnnotations(record.type(), Constraint.class)) {
            conditions.add(
                    isExpression(annotation, place)
                            ? scope.condition(annotation.value(), place)
                            : JavaRule.of(
                                    StaticMethods.find(annotation.method(), record.type(), method, place),
                                    scope,
                                    inside,
                                    parameters,
                                    method));
        }
        for (Method rule : marked(record.type())) {
            if (!annotationsOn(rule).allMatch(RuleAnnotations::isBare)) {
                throw place.error(
                        "the method " + rule.getName() + " is a rule itself, and its @Constraint names another",
                        "Move that one to the record, and leave a bare @Constraint on the method.");
            }
            conditions.add(
                    Modifier.isStatic(rule.getModifiers())
                            ? JavaRule.of(rule, scope, inside, parameters, method)
                            : JavaRule.of(rule, record, parameters, method));
        }
        return conditions;
    }

    /**
     * The type's methods that have a {@code @Constraint}, in an order that is the same on every JVM. An interface's
     * methods count even where they are abstract or overridden, which JUnit's search would pass over.
     */
    private static List<Method> marked(Class<?> type) {
        return withInterfaces(type)
                .distinct()
                .flatMap(each -> Stream.of(each.getDeclaredMethods()))
                .filter(each ->
                        !each.isBridge() && annotationsOn(each).findAny().isPresent())
                .sorted(Comparator.comparing(Method::getName).thenComparing(Method::toString))
                .toList();
    }

    private static Stream<Class<?>> withInterfaces(Class<?> type) {
        return Stream.concat(Stream.of(type), Stream.of(type.getInterfaces()).flatMap(RuleAnnotations::withInterfaces));
    }

    private static Stream<Constraint> annotationsOn(Method method) {
        return Stream.of(method.getAnnotationsByType(Constraint.class));
    }

    private static boolean isBare(Constraint annotation) {
        return annotation.value().isBlank() && annotation.method().isBlank();
    }

    private static boolean isExpression(Constraint annotation, ModelLocation place) {
        if (annotation.value().isBlank() == annotation.method().isBlank()) {
            throw place.error(
                    isBare(annotation) ? "there is no rule" : "there is both an expression and a method",
                    "Give either an expression or method = \"...\".");
        }
        return annotation.method().isBlank();
    }

    /**
     * Refuses a rule on a test class and a bare {@code @Constraint} on one of its methods, since nothing says which
     * tests they are meant for.
     */
    private static void refuseStrayRules(TestDeclaration method) {
        for (Class<?> type = method.testClass(); type != null; type = type.getEnclosingClass()) {
            List<Class<?>> lineage = Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getSuperclass)
                    .toList();
            // A class with a technique is a test template, and its rules belong to that technique.
            if (lineage.stream().anyMatch(each -> AnnotationSupport.isAnnotated(each, TestTemplate.class))) {
                continue;
            }
            Optional<String> rule = lineage.stream()
                    .filter(each -> !RecordTypes.isRecord(each))
                    .flatMap(RuleAnnotations::rulesOn)
                    .findFirst();
            if (rule.isPresent()) {
                throw method.place()
                        .error(
                                "the " + rule.get() + " on the class " + type.getSimpleName() + " applies to no test",
                                "Put it on each test, or on an annotation of your own that they share.");
            }
        }
        for (Method stray : method.declaringClass().getDeclaredMethods()) {
            if (stray.getReturnType() == boolean.class && annotationsOn(stray).anyMatch(RuleAnnotations::isBare)) {
                throw method.place()
                        .error(
                                "the @Constraint on " + stray.getName()
                                        + " applies to no test, because it is not in a record that a test takes",
                                "Take it off, and put @Constraint(method = \"" + stray.getName() + "\") on the tests.");
            }
        }
    }

    public static List<ModelCondition> validWhen(TestDeclaration method, List<ModelParameter> parameters) {
        var conditions = new ArrayList<ModelCondition>();
        var place = new ModelLocation("@ValidWhen");
        for (ValidWhen annotation : method.findAll(ValidWhen.class)) {
            method.signature().requireNames(place);
            conditions.add(new ExpressionScope(parameters).condition(annotation.value(), place));
        }
        List<ModelCondition> rules = withRulesOfRecords(
                conditions, records(method, parameters), parameters, record -> validWhenOf(record, parameters));
        var guards = new PresenceGuards(parameters);
        method.signature().fillable().stream().flatMap(ValueSlot::deepTree).forEach(slot -> {
            for (ModelCondition rule : ValidatorRules.of(slot, parameters, method)) {
                rules.add(guards.guarded(rule, rule.term().variables().nextSetBit(0)));
            }
        });
        return rules;
    }

    /** Where the {@code @ValidWhen} rules of an object's class say that they stand. */
    public static ModelLocation placeOfValidWhen(ValueSlot record) {
        return new ModelLocation("@ValidWhen on " + record.type().getSimpleName());
    }

    private static List<ModelCondition> withRulesOfRecords(
            List<ModelCondition> ofTest,
            List<ValueSlot> records,
            List<ModelParameter> parameters,
            Function<ValueSlot, List<ModelCondition>> rulesOf) {
        var guards = new PresenceGuards(parameters);
        var rules = new ArrayList<ModelCondition>();
        ofTest.forEach(rule -> rules.add(guards.guarded(rule, PartNesting.NONE)));
        for (ValueSlot record : records) {
            for (ModelCondition rule : hasRules(record.type()) ? rulesOf.apply(record) : List.<ModelCondition>of()) {
                int first = IntStream.range(0, parameters.size())
                        .filter(i -> isInside(record, parameters.get(i)))
                        .findFirst()
                        .orElseThrow();
                rules.add(guards.guarded(rule, first));
            }
        }
        return rules;
    }

    private static List<ModelCondition> validWhenOf(ValueSlot record, List<ModelParameter> parameters) {
        ModelLocation place = placeOfValidWhen(record);
        for (Method stray : record.type().getDeclaredMethods()) {
            if (!AnnotationSupport.findRepeatableAnnotations(stray, ValidWhen.class)
                    .isEmpty()) {
                throw place.error("it stands on the method " + stray.getName(), "Move it to the record itself.");
            }
        }
        return AnnotationSupport.findRepeatableAnnotations(record.type(), ValidWhen.class).stream()
                .map(annotation -> within(record, parameters).condition(annotation.value(), place))
                .toList();
    }

    /** Whether an opened slot has rules between its parts: our own, or constraints that judge it as a whole. */
    public static boolean hasRules(ValueSlot slot) {
        return (!slot.components().isEmpty() && hasRules(slot.type())) || ValidatorRules.applyTo(slot);
    }

    /** Whether a record or a bean has a {@code @Constraint} or a {@code @ValidWhen}. */
    private static boolean hasRules(Class<?> type) {
        return rulesOn(type).findAny().isPresent()
                || !marked(type).isEmpty()
                || Stream.of(type.getDeclaredMethods())
                        .anyMatch(method -> method.getAnnotationsByType(ValidWhen.class).length > 0);
    }

    private static Stream<String> rulesOn(Class<?> type) {
        return Stream.of(Constraint.class, ValidWhen.class)
                .filter(rule ->
                        !AnnotationSupport.findRepeatableAnnotations(type, rule).isEmpty())
                .map(rule -> "@" + rule.getSimpleName());
    }

    /** The {@code @Constraint} rules of a record and of those inside it, over its leaves. */
    public static List<ModelCondition> constraintsWithin(
            ValueSlot whole, TestDeclaration method, List<ModelParameter> leaves) {
        return whole.tree()
                .filter(slot -> !slot.components().isEmpty())
                .flatMap(record -> constraintsOf(record, method, leaves).stream())
                .toList();
    }

    /** The rules of validity of a record and of those inside it, over its leaves. */
    public static List<ModelCondition> validWhenWithin(
            ValueSlot whole, TestDeclaration method, List<ModelParameter> leaves) {
        return whole.tree()
                .filter(slot -> !slot.components().isEmpty())
                .flatMap(record -> Stream.concat(
                        validWhenOf(record, leaves).stream(), ValidatorRules.of(record, leaves, method).stream()))
                .toList();
    }

    /** The records, at any depth, that are put together from the model's parameters. */
    private static List<ValueSlot> records(TestDeclaration method, List<ModelParameter> parameters) {
        Set<String> paths = parameters.stream().map(ModelParameter::path).collect(Collectors.toSet());
        return method.signature().parameters().stream()
                .flatMap(ValueSlot::deepTree)
                .filter(slot -> slot.components().stream()
                        .flatMap(ValueSlot::parts)
                        .anyMatch(part -> paths.contains(part.path())))
                .toList();
    }

    private static boolean isInside(ValueSlot record, ModelParameter parameter) {
        return parameter.path().startsWith(record.path() + ".");
    }

    /**
     * A scope in which the model's parameters are named as the record names them, so that two records of one type each
     * get their own rule.
     */
    private static ExpressionScope within(ValueSlot record, List<ModelParameter> parameters) {
        var renamed = new ArrayList<ModelParameter>();
        for (ModelParameter parameter : parameters) {
            String name = isInside(record, parameter)
                    ? parameter.path().substring(record.path().length() + 1)
                    : "(" + parameter.path() + ", outside the record)";
            renamed.add(new ModelParameter(name, parameter.type(), parameter.domain()));
        }
        return new ExpressionScope(renamed);
    }
}
