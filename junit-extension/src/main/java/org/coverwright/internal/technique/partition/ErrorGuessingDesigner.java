package org.coverwright.internal.technique.partition;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.coverwright.Combine;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.domain.ValueGrid;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.internal.model.domain.ValueType;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.model.solver.SolverAnswer;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;

/** Error guessing: each guess is tried in one parameter at a time, and the parameter's domain says if it is valid. */
public final class ErrorGuessingDesigner {

    private static final String KIND = "guesses";

    private ErrorGuessingDesigner() {}

    /**
     * Designs a case for each guess.
     *
     * @param own the user's own guesses, each of which is tried on every parameter of its type
     * @param nullable says whether a parameter can hold null
     * @param besidePairs whether another technique on the method combines in pairs
     */
    public static Design design(
            InputModel model,
            List<Value> own,
            Predicate<ModelParameter> nullable,
            boolean invalid,
            Combine combine,
            boolean besidePairs,
            DesignOptions options) {
        var notes = new ArrayList<String>();
        var parameterChoices = new ArrayList<ParameterChoices>();
        var undecided = new ArrayList<RuleItem>();
        var crossed = new HashSet<String>();
        for (ModelParameter parameter : model.parameters()) {
            var contents = new GuessedContents(model, parameterChoices.size());
            var untried = new ArrayList<String>();
            var choices = new LinkedHashMap<String, ValueChoice>();
            BiConsumer<String, Value> add = (name, value) -> {
                if (value.valid() || invalid) {
                    choices.putIfAbsent(
                            value.key(), ValueChoice.of(GuessSketch.describe(parameter, name), value, true));
                }
            };
            for (Value guess : own) {
                if (!takes(parameter, guess)) {
                    continue;
                }
                if (isUndecided(guess.sample(), parameter) && guess.valid()) {
                    undecided.add(new RuleItem(
                            KIND,
                            GuessSketch.describe(parameter, guess.label()),
                            new SolverAnswer.Undecided(),
                            values -> false,
                            ""));
                    untried.add(guess.label());
                } else {
                    Value value = ownGuess(guess, parameter);
                    boolean valid = value.valid() && guess.valid();
                    crossed.add(value.key());
                    contents.judged(value.withValidity(valid))
                            .ifPresentOrElse(
                                    judged -> add.accept(guess.label(), judged), () -> untried.add(guess.label()));
                }
            }
            for (GuessedValue guess : GuessCatalogue.of(parameter, nullable.test(parameter))) {
                if (isUndecided(guess.instance(), parameter)) {
                    untried.add(guess.name());
                } else {
                    catalogueGuess(guess.instance(), parameter)
                            .flatMap(contents::judged)
                            .ifPresent(value -> {
                                add.accept(guess.name(), value);
                                if (TextGuesses.isCrossed(guess)) {
                                    crossed.add(value.key());
                                }
                            });
                }
            }
            if (!untried.isEmpty()) {
                notes.add("These guesses are not tried on '" + parameter.name()
                        + "', because it cannot be told whether they are valid: " + DisplayText.list(untried) + ".");
            }
            parameterChoices.add(ParameterChoices.ofValues(
                    KIND, List.copyOf(choices.values()), parameter.domain().nominalValue()));
        }
        return cover(model, parameterChoices, undecided, invalid, options, () -> {
                    var combiner = new GuessCombiner(model, parameterChoices, invalid, options);
                    return besidePairs && combine == Combine.ONE_AT_A_TIME
                            ? combiner.besidePairs(crossed)
                            : combiner.combined(combine);
                })
                .withNotes(notes);
    }

    /** The combined cases, and a case for each guess that none of those has. */
    private static Design cover(
            InputModel model,
            List<ParameterChoices> parameterChoices,
            List<RuleItem> undecided,
            boolean invalid,
            DesignOptions options,
            Supplier<Design> combining) {
        if (parameterChoices.stream()
                .allMatch(ofParameter -> ofParameter.choices().isEmpty())) {
            throw model.place()
                    .error(
                            "there is no guess for any of its parameters",
                            "Add guesses of their types with @ErrorGuessing(with = ...), or use @Partitions.");
        }
        var covering = new ChoiceCovering(model, parameterChoices, invalid);
        ChoiceCriterion items = covering.criteria(undecided).get(0);
        options.requireCasesWithinLimit(
                BigInteger.valueOf(items.size() - parameterChoices.size() + 1L),
                model.place(),
                "each guess is a case",
                "Give fewer guesses");
        Design combined = combining.get();
        var cases = new ArrayList<>(combined.cases());
        covering.coverRemaining(items, cases, item -> true);
        if (!model.nesting().isFlat()) {
            cases.replaceAll(each -> GuessedContents.keptWhole(model, each));
            // A guess at a part may have been counted in a case that no longer has the part.
            covering.coverRemaining(items, cases, item -> true);
        }
        var distinct = new LinkedHashMap<String, Case>();
        cases.forEach(each -> distinct.putIfAbsent(each.id(), each));
        return Design.of(
                        List.copyOf(distinct.values()),
                        Stream.concat(Stream.of(items), combined.criteria().stream())
                                .toList())
                .withNotes(combined.notes())
                .withSketch(new GuessSketch(model.parameters(), parameterChoices, items));
    }

    /** Whether a user's own guess is tried on the parameter. One that only says if an object is there takes none. */
    public static boolean takes(ModelParameter parameter, Value guess) {
        Class<?> type = parameter.type().javaType();
        return type.isInstance(guess.sample())
                && (!(parameter.domain() instanceof Domain.Listed listed)
                        || listed.values().stream()
                                .allMatch(value -> value.sample() == null || type.isInstance(value.sample())));
    }

    /** Whether an instance is valid for the parameter. Empty if the domain cannot tell. */
    static Optional<Boolean> validityOf(@Nullable Object instance, ModelParameter parameter) {
        return isUndecided(instance, parameter)
                ? Optional.empty()
                : Optional.of(
                        ownGuess(Value.constant("", "", instance), parameter).valid());
    }

    /** Whether the domain cannot tell if the instance is valid. */
    private static boolean isUndecided(@Nullable Object instance, ModelParameter parameter) {
        if (instance == null) {
            return parameter.domain() instanceof Domain.Listed listed
                    && listed.isUntried()
                    && listed.values().stream().allMatch(value -> value.sample() != null);
        }
        if (parameter.domain() instanceof RangedDomain range) {
            return range.extras().others().admits(instance).isEmpty();
        }
        var listed = (Domain.Listed) parameter.domain();
        return listed.find(instance, parameter.type()).isEmpty()
                && listed.others().admits(instance).isEmpty();
    }

    /** A user's own guess as a value, valid or not as the parameter's domain says. */
    private static Value ownGuess(Value guess, ModelParameter parameter) {
        Object instance = guess.sample();
        if (!(parameter.domain() instanceof RangedDomain range)) {
            return listed(ValueLabels.isPlain(instance) ? ValueLabels.constant(instance) : guess, parameter);
        }
        Value member = range.valueOf(instance);
        boolean valid = member.valid() && !isBetweenSteps(instance, range);
        return (ValueLabels.isPlain(instance) ? member : guess).withValidity(valid);
    }

    /** A catalogue guess as a value. Empty if it lies between two steps of the range, where its validity is unknown. */
    private static Optional<Value> catalogueGuess(@Nullable Object instance, ModelParameter parameter) {
        if (!(parameter.domain() instanceof RangedDomain range)) {
            return Optional.of(listed(ValueLabels.constant(instance), parameter));
        }
        if (isBetweenSteps(instance, range)) {
            return Optional.empty();
        }
        boolean hasScale = instance instanceof BigDecimal && range.scale().grid() instanceof ValueGrid.Steps;
        return Optional.of(
                hasScale ? range.valueAt(requireNonNull(range.positionOf(instance))) : range.valueOf(instance));
    }

    private static boolean isBetweenSteps(@Nullable Object instance, RangedDomain range) {
        Rational position = range.positionOf(instance);
        return position != null && !range.scale().grid().contains(position);
    }

    /**
     * The listed value that equals the guess. Failing that, the guess itself, which is valid if the domain admits it.
     */
    private static Value listed(Value guess, ModelParameter parameter) {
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
