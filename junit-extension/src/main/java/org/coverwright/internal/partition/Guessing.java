package org.coverwright.internal.partition;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.Options;
import org.coverwright.internal.design.Text;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.domain.Domain;
import org.coverwright.internal.domain.Grid;
import org.coverwright.internal.domain.Labels;
import org.coverwright.internal.domain.Parameter;
import org.coverwright.internal.domain.Ranged;
import org.coverwright.internal.domain.Rational;
import org.coverwright.internal.domain.ValueType;
import org.coverwright.internal.logic.Answer;
import org.coverwright.internal.logic.InputModel;
import org.jspecify.annotations.Nullable;

/** Error guessing: each guess is tried in one parameter at a time, and the parameter's domain says if it is valid. */
public final class Guessing {

    private static final String KIND = "guesses";

    private Guessing() {}

    /**
     * @param own a team's guesses as values, each tried on every parameter of its type
     * @param nullable whether the parameter can hold null
     */
    public static Design design(
            InputModel model, List<Value> own, Predicate<Parameter> nullable, boolean invalid, Options options) {
        var notes = new ArrayList<String>();
        var factors = new ArrayList<Factor>();
        var undecided = new ArrayList<Goal>();
        for (Parameter parameter : model.parameters()) {
            var untried = new ArrayList<String>();
            var choices = new LinkedHashMap<String, Choice>();
            BiConsumer<String, Value> add = (name, value) -> {
                if (value.valid() || invalid) {
                    choices.putIfAbsent(value.key(), Choice.of(GuessSketch.describe(parameter, name), value, true));
                }
            };
            for (Value guess : own) {
                if (!parameter.type().javaType().isInstance(guess.sample())) {
                    continue;
                }
                if (isUndecided(guess.sample(), parameter) && guess.valid()) {
                    undecided.add(new Goal(
                            KIND,
                            GuessSketch.describe(parameter, guess.label()),
                            new Answer.Undecided(),
                            values -> false,
                            ""));
                    untried.add(guess.label());
                } else {
                    Value value = judged(guess, parameter);
                    add.accept(guess.label(), value.withValidity(value.valid() && guess.valid()));
                }
            }
            for (Guess guess : Catalogue.of(parameter, nullable.test(parameter))) {
                if (isUndecided(guess.instance(), parameter)) {
                    untried.add(guess.name());
                } else {
                    known(guess.instance(), parameter).ifPresent(value -> add.accept(guess.name(), value));
                }
            }
            if (!untried.isEmpty()) {
                notes.add("These guesses are not tried on '" + parameter.name()
                        + "', because it cannot be told whether they are valid: " + Text.list(untried) + ".");
            }
            factors.add(Factor.ofValues(
                    KIND, List.copyOf(choices.values()), parameter.domain().nominalValue()));
        }
        if (factors.stream().allMatch(factor -> factor.choices().isEmpty())) {
            throw model.place()
                    .error(
                            "there is no guess for any of its parameters",
                            "Add guesses of their types with @ErrorGuessing(with = ...), or use @Partitions.");
        }
        var covering = new Covering(model, factors, invalid);
        Items items = covering.items(undecided).get(0);
        options.requireCasesWithinLimit(
                BigInteger.valueOf(items.size() - factors.size() + 1L),
                model.place(),
                "each guess is a case",
                "Give fewer guesses");
        var cases = new ArrayList<Case>();
        covering.coverRest(items, cases, item -> true);
        return Design.of(cases, List.of(items))
                .withNotes(notes)
                .withSketch(new GuessSketch(model.parameters(), factors, items));
    }

    private static boolean isUndecided(@Nullable Object instance, Parameter parameter) {
        if (instance == null) {
            return false;
        }
        if (parameter.domain() instanceof Ranged range) {
            return range.extras().others().admits(instance).isEmpty();
        }
        var listed = (Domain.Listed) parameter.domain();
        return listed.find(instance, parameter.type()).isEmpty()
                && listed.others().admits(instance).isEmpty();
    }

    private static Value judged(Value guess, Parameter parameter) {
        Object instance = guess.sample();
        if (!(parameter.domain() instanceof Ranged range)) {
            return listed(Labels.isPlain(instance) ? Labels.constant(instance) : guess, parameter);
        }
        Value member = range.valueOf(instance);
        boolean valid = member.valid() && !isBetweenSteps(instance, range);
        return (Labels.isPlain(instance) ? member : guess).withValidity(valid);
    }

    /** Whether a value between two steps is valid is not the catalogue's to say, so it tries none. */
    private static Optional<Value> known(@Nullable Object instance, Parameter parameter) {
        if (!(parameter.domain() instanceof Ranged range)) {
            return Optional.of(listed(Labels.constant(instance), parameter));
        }
        if (isBetweenSteps(instance, range)) {
            return Optional.empty();
        }
        boolean hasScale = instance instanceof BigDecimal && range.scale().grid() instanceof Grid.Steps;
        return Optional.of(
                hasScale ? range.valueAt(requireNonNull(range.positionOf(instance))) : range.valueOf(instance));
    }

    private static boolean isBetweenSteps(@Nullable Object instance, Ranged range) {
        Rational position = range.positionOf(instance);
        return position != null && !range.scale().grid().contains(position);
    }

    /** The listed value that equals the guess; or else the guess, which is valid if the list stands for it too. */
    private static Value listed(Value guess, Parameter parameter) {
        ValueType type = parameter.type();
        var listed = (Domain.Listed) parameter.domain();
        Object instance = guess.sample();
        Optional<Value> found = listed.find(instance, type);
        boolean valid = found.map(Value::valid)
                .orElseGet(() ->
                        instance != null && listed.others().admits(instance).orElse(false));
        return found.filter(value -> Objects.deepEquals(type.datum(value.sample()), type.datum(guess.sample())))
                .orElseGet(() -> guess.withValidity(valid));
    }
}
