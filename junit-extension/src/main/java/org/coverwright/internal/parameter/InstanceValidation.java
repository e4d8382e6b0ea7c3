package org.coverwright.internal.parameter;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.coverwright.internal.model.domain.SizedDomains;
import org.coverwright.internal.parameter.reflection.ObjectRecipe;
import org.coverwright.internal.parameter.reflection.RecordTypes;
import org.coverwright.internal.parameter.validation.BeanProperties;
import org.coverwright.internal.parameter.validation.ConstraintBreach;
import org.coverwright.internal.parameter.validation.ConstraintJudge;
import org.coverwright.internal.parameter.validation.ConstraintKind;
import org.coverwright.internal.parameter.validation.PropertyPath;
import org.coverwright.internal.parameter.validation.ValueConstraint;
import org.jspecify.annotations.Nullable;

/** One validation of an instance that stands in a slot, which collects what it breaks as a validator would. */
public final class InstanceValidation {
    private final UserCodeAccess userCode;
    private final List<ConstraintBreach> breaches = new ArrayList<>();
    private final List<ConstraintBreach> undecided = new ArrayList<>();
    private final Set<Object> around = Collections.newSetFromMap(new IdentityHashMap<>());
    private final BiFunction<List<ValueConstraint>, Type, ConstraintJudge> judges;
    private @Nullable Throwable failure;

    /**
     * A constraint that speaks of several parts at once, and so is no matter of any one part's values.
     *
     * @param getter the method that the constraint is on, if it is on one
     * @param ofClass whether it is on the object's class or a getter, and not on the slot that holds the object
     */
    record WholeConstraint(
            ValueConstraint constraint, @Nullable Method getter, boolean ofClass) {
        /** As a rule is named in reports. */
        String text() {
            return "@" + constraint.name() + (getter == null ? "" : " " + getter.getName() + "()");
        }
    }

    public InstanceValidation(UserCodeAccess userCode) {
        this(userCode, (constraints, type) -> new ConstraintJudge(constraints, type, userCode::requireCall));
    }

    /** @param judges gives the judge of some constraints on a type, so that many validations can share one */
    InstanceValidation(UserCodeAccess userCode, BiFunction<List<ValueConstraint>, Type, ConstraintJudge> judges) {
        this.userCode = userCode;
        this.judges = judges;
    }

    /** The constraints of an opened slot that the values of its parts do not settle. */
    static List<WholeConstraint> wholeConstraintsOf(ValueSlot slot) {
        boolean object = !slot.components().isEmpty();
        var whole = new ArrayList<WholeConstraint>();
        if (slot.validated() && (object || !slot.contents().isEmpty())) {
            BeanValidation.on(slot.element()).stream()
                    .filter(each -> object
                            ? each.kind() != ConstraintKind.NOT_NULL
                            : !each.kind().isKnownOn(slot.type()))
                    .forEach(each -> whole.add(new WholeConstraint(each, null, false)));
        }
        if (object && slot.components().get(0).validated()) {
            whole.addAll(ofClass(slot));
        }
        return whole;
    }

    /** The constraints on a class, and those on getters that are not the getters of its components. */
    private static List<WholeConstraint> ofClass(ValueSlot object) {
        Class<?> type = object.type();
        if (!BeanValidation.validates(type)) {
            return List.of();
        }
        PartScope scope = PartScope.of(object.element());
        var whole = new ArrayList<WholeConstraint>();
        BeanValidation.on(scope.ofClassMember(type, type))
                .forEach(each -> whole.add(new WholeConstraint(each, null, true)));
        for (Method getter : BeanProperties.gettersOf(type)) {
            String property = BeanProperties.propertyOf(getter).orElseThrow();
            List<ValueConstraint> ofComponent = propertiesOf(type).stream()
                    .filter(component -> component.name().equals(property))
                    .flatMap(component -> BeanValidation.on(scope.ofClassMember(type, component.element())).stream())
                    .toList();
            BeanValidation.on(scope.ofClassMember(type, getter)).stream()
                    .filter(each -> ofComponent.stream()
                            .noneMatch(other -> other.written().equals(each.written())))
                    .forEach(each -> whole.add(new WholeConstraint(each, getter, true)));
        }
        return whole;
    }

    private static List<RecordTypes.Component> propertiesOf(Class<?> type) {
        return ObjectRecipe.of(type).map(ObjectRecipe::properties).orElse(List.of());
    }

    /** Checks the slot's own constraints, and those of all that {@code @Valid} and the type's arguments reach inside it. */
    public InstanceValidation checkAll(ValueSlot slot, @Nullable Object instance, PropertyPath path) {
        if (slot.validated()) {
            checkAll(slot, instance, path, slot.cascades());
        }
        return this;
    }

    private void checkAll(ValueSlot slot, @Nullable Object instance, PropertyPath path, boolean cascaded) {
        check(BeanValidation.on(slot.element()), slot.genericType(), instance, path.ofValue());
        if (instance instanceof Optional<?> optional) {
            checkContent(SlotParts.elements(slot).get(0), optional.orElse(null), path.present(), cascaded);
        } else if (instance != null && SizedDomains.isContainer(slot.type())) {
            if (cascaded || BeanValidation.reachesElements(slot.element())) {
                checkElements(slot, instance, path, cascaded);
            }
        } else if (instance != null
                && cascaded
                && BeanValidation.validates(instance.getClass())
                && around.add(instance)) {
            Class<?> type = instance.getClass();
            checkObject(slot.inner("", type == slot.type() ? slot.genericType() : type, Object.class), instance, path);
            around.remove(instance);
        }
    }

    private void checkElements(ValueSlot slot, Object container, PropertyPath path, boolean cascaded) {
        List<ValueSlot> elements = SlotParts.elements(slot);
        if (container instanceof Map<?, ?> map) {
            map.forEach((key, value) -> {
                checkContent(elements.get(0), key, path.entry(key, true), false);
                checkContent(elements.get(1), value, path.entry(key, false), cascaded);
            });
            return;
        }
        List<Object> items = SizedDomains.elementsOf(container);
        for (int i = 0; i < items.size(); i++) {
            checkContent(elements.get(0), items.get(i), path.element(slot.type(), container, i), cascaded);
        }
    }

    private void checkContent(ValueSlot content, @Nullable Object instance, PropertyPath path, boolean cascaded) {
        checkAll(content, instance, path, cascaded || BeanValidation.cascades(content.element()));
    }

    private void checkObject(ValueSlot object, Object instance, PropertyPath path) {
        List<RecordTypes.Component> properties = propertiesOf(object.type());
        List<ValueSlot> components = SlotParts.components(object);
        for (int i = 0; i < components.size(); i++) {
            RecordTypes.Component property = properties.get(i);
            // The field of a Kotlin value class holds another type than the one that its constraints are read for.
            if (components.get(i).type().isAssignableFrom(property.type())
                    || property.type().isAssignableFrom(components.get(i).type())) {
                checkContent(components.get(i), property.valueIn(instance), path.property(property.name()), false);
            }
        }
        ofClass(object).forEach(whole -> checkWhole(object, whole, instance, path));
    }

    /** Checks those constraints of an opened slot that the values of its parts do not settle. */
    public InstanceValidation checkWhole(ValueSlot slot, @Nullable Object instance, PropertyPath path) {
        wholeConstraintsOf(slot).forEach(whole -> checkWhole(slot, whole, instance, path));
        return this;
    }

    InstanceValidation checkWhole(ValueSlot slot, WholeConstraint whole, @Nullable Object instance, PropertyPath path) {
        List<ValueConstraint> constraint = List.of(whole.constraint());
        Method getter = whole.getter();
        if (!whole.ofClass()) {
            check(constraint, slot.genericType(), instance, path.ofValue());
        } else if (instance != null && getter == null) {
            check(constraint, slot.genericType(), instance, path.ofObject());
        } else if (instance != null && getter != null) {
            String at = path.property(BeanProperties.propertyOf(getter).orElseThrow())
                    .ofValue();
            userCode.requireCall(getter);
            try {
                getter.setAccessible(true);
                check(constraint, getter.getGenericReturnType(), getter.invoke(instance), at);
            } catch (InvocationTargetException | IllegalAccessException e) {
                failure = Objects.requireNonNullElse(e.getCause(), e);
                undecided.add(new ConstraintBreach(at, whole.constraint()));
            }
        }
        return this;
    }

    private void check(List<ValueConstraint> constraints, Type type, @Nullable Object value, String path) {
        ConstraintJudge judge = judges.apply(constraints, type);
        ConstraintJudge.Judgement judgement = judge.judge(value, path);
        breaches.addAll(judgement.breaches());
        judgement.undecided().forEach(constraint -> undecided.add(new ConstraintBreach(path, constraint)));
        judge.failure().filter(thrown -> !judgement.undecided().isEmpty()).ifPresent(thrown -> failure = thrown);
    }

    public List<ConstraintBreach> breaches() {
        return breaches;
    }

    /** The breaches, and then the constraints of which it could not be told. */
    public Stream<ConstraintBreach> suspects() {
        return Stream.concat(breaches.stream(), undecided.stream());
    }

    /** What a validator or a getter last threw in place of an answer. */
    Optional<Throwable> failure() {
        return Optional.ofNullable(failure);
    }
}
