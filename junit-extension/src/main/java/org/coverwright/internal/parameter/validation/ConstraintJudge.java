package org.coverwright.internal.parameter.validation;

import java.lang.reflect.Method;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.coverwright.internal.parameter.reflection.AnnotationAttributes;
import org.coverwright.internal.parameter.reflection.TypeArguments;
import org.jspecify.annotations.Nullable;

/** Judges values of one type by some constraints: itself where it knows their meaning, and otherwise through the validator. */
public final class ConstraintJudge {
    private final List<ValueConstraint> constraints;
    private final Type generic;
    private final List<ValueConstraint> known;
    private final List<ValueConstraint> coded;
    private final Map<Integer, ClassPathValidator> validators = new ConcurrentHashMap<>();
    private volatile @Nullable Throwable failure;

    /** @param permit is shown a method that stands for each constraint whose code will be run, and may refuse it by throwing */
    public ConstraintJudge(List<ValueConstraint> constraints, Type generic, Consumer<Method> permit) {
        Class<?> type = TypeArguments.raw(generic);
        this.constraints = constraints;
        this.generic = generic;
        this.known =
                constraints.stream().filter(each -> each.kind().isKnownOn(type)).toList();
        this.coded = constraints.stream()
                .filter(each -> !each.kind().isKnownOn(type))
                .toList();
        coded.forEach(
                each -> permit.accept(AnnotationAttributes.method(each.written().annotationType(), "groups")));
    }

    public List<ValueConstraint> constraints() {
        return constraints;
    }

    /** The constraints from which values can be derived. */
    public List<ValueConstraint> known() {
        return known;
    }

    /** The constraints that only the validator can decide. */
    public List<ValueConstraint> coded() {
        return coded;
    }

    /** What the validator last threw in place of an answer. */
    public Optional<Throwable> failure() {
        return Optional.ofNullable(failure);
    }

    /** False if the value breaks a constraint; otherwise empty if one of them cannot be decided for it. */
    public Optional<Boolean> admits(@Nullable Object value) {
        Judgement judgement = judge(value, "");
        return judgement.breaches().isEmpty() && !judgement.undecided().isEmpty()
                ? Optional.empty()
                : Optional.of(judgement.breaches().isEmpty());
    }

    /** What a value breaks, and the constraints of which that cannot be told. */
    public record Judgement(List<ConstraintBreach> breaches, List<ValueConstraint> undecided) {}

    /** @param path that of the value */
    public Judgement judge(@Nullable Object value, String path) {
        var breaches = new ArrayList<ConstraintBreach>();
        var undecided = new ArrayList<ValueConstraint>();
        for (ValueConstraint constraint : known()) {
            Optional<Boolean> holds = KnownChecks.holds(constraint, value);
            if (holds.isEmpty()) {
                undecided.add(constraint);
            } else if (!holds.get()) {
                breaches.add(new ConstraintBreach(path, constraint));
            }
        }
        for (int index = 0; index < coded.size(); index++) {
            ValueConstraint constraint = coded.get(index);
            // The validator is asked about the annotation as a whole, which fails anyway if one of its parts has.
            if (breaches.stream().anyMatch(each -> each.constraint().written().equals(constraint.written()))) {
                continue;
            }
            try {
                validatorOf(index)
                        .violations(value)
                        .forEach(below ->
                                breaches.add(new ConstraintBreach(PropertyPath.joined(path, below), constraint)));
            } catch (ReflectiveOperationException | LinkageError e) {
                failure = Objects.requireNonNullElse(e.getCause(), e);
                undecided.add(constraint);
            }
        }
        return new Judgement(breaches, undecided);
    }

    private ClassPathValidator validatorOf(int index) throws ReflectiveOperationException {
        ClassPathValidator validator = validators.get(index);
        if (validator == null) {
            validator = new ClassPathValidator(coded.get(index), generic);
            validators.put(index, validator);
        }
        return validator;
    }
}
