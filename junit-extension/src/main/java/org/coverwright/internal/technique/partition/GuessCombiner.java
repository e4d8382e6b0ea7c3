package org.coverwright.internal.technique.partition;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import org.coverwright.Combine;
import org.coverwright.ModelException;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.technique.combination.ParameterGroup;
import org.coverwright.internal.util.ListEdits;

/**
 * Puts guesses together with each other, and with the valid values that stand for the other parameters. A guess that brings
 * its own contents is left to be tried alone.
 *
 * @param guesses for each parameter
 * @param invalid whether invalid cases are wanted
 */
record GuessCombiner(InputModel model, List<ParameterChoices> guesses, boolean invalid, DesignOptions options) {

    private static final String PAIRS = "guess-pairs";
    private static final String TEXT_PAIRS = "text-guess-pairs";
    private static final int FEW_GUESSES = 12;

    Design combined(Combine combine) {
        if (combine == Combine.ONE_AT_A_TIME) {
            return Design.of(List.of(), List.of());
        }
        ChoiceCombiner combiner = combiner(combine, (index, value) -> true, List.of());
        return combine == Combine.ALL
                ? combiner.all(invalid, "guess-combinations")
                : combiner.tuples(combine == Combine.PAIRWISE ? 2 : 1, PAIRS);
    }

    /**
     * The pairs for a method whose other technique combines in pairs. Two texts would need over 2,000 cases. So where there
     * are several, a few of their guesses meet all other guesses, and the rest meet the ends and listed values of what is no
     * text. A model that has too many pairs even so gets none, since it did not ask for them.
     *
     * @param crossed says which of a text's guesses, by their keys, meet all other guesses
     */
    Design besidePairs(Set<String> crossed) {
        List<Integer> texts = IntStream.range(0, guesses.size())
                .filter(i -> model.parameters().get(i).type().javaType().isAssignableFrom(String.class)
                        && guesses.get(i).validValues().size() > FEW_GUESSES)
                .boxed()
                .toList();
        try {
            if (texts.size() < 2) {
                return combined(guesses.size() < 2 ? Combine.ONE_AT_A_TIME : Combine.PAIRWISE);
            }
            Design ofFew = combiner(
                            Combine.PAIRWISE,
                            (index, value) -> !texts.contains(index) || crossed.contains(value.key()),
                            texts)
                    .tuples(2, PAIRS);
            if (texts.size() == guesses.size()) {
                return ofFew;
            }
            Design ofAll = combiner(Combine.PAIRWISE, (index, value) -> texts.contains(index), texts)
                    .tuples(
                            List.of(ParameterGroup.ofAll(guesses.size(), 2)),
                            List.of(new ParameterGroup(texts, 1)),
                            TEXT_PAIRS);
            return Design.of(
                    ListEdits.joined(ofFew.cases(), ofAll.cases()),
                    ListEdits.joined(ofFew.criteria(), ofAll.criteria()));
        } catch (ModelException tooMany) {
            return combined(Combine.ONE_AT_A_TIME)
                    .withNotes(List.of("The guesses are tried one at a time, and not in pairs: "
                            + String.valueOf(tooMany.getMessage())
                                    .lines()
                                    .findFirst()
                                    .orElse("")));
        }
    }

    /** @param withoutEnds the parameters of which only the guesses and the nominal value take part */
    private ChoiceCombiner combiner(Combine combine, BiPredicate<Integer, Value> takesPart, List<Integer> withoutEnds) {
        var choices = new ArrayList<ParameterChoices>();
        for (ParameterChoices ofParameter : guesses) {
            int index = choices.size();
            ModelParameter parameter = model.parameters().get(index);
            var contents = new GuessedContents(model, index);
            List<ValueChoice> combinable = ofParameter.choices().stream()
                    .filter(each -> !contents.hasOwnContents(each.value()) && takesPart.test(index, each.value()))
                    .toList();
            List<Value> others = !withoutEnds.contains(index)
                    ? parameter.domain().representatives().stream()
                            .filter(Value::valid)
                            .toList()
                    : List.of();
            choices.add(ParameterChoices.ofValues(ofParameter.kind(), combinable, ofParameter.nominal())
                    .with(parameter.name(), List.of(ofParameter.nominal()))
                    .with(parameter.name(), others));
        }
        List<ParameterChoices> needed = ChoiceCombiner.withNeededValues(model, choices, combine);
        return new ChoiceCombiner(needed, new ChoiceCovering(model, needed, invalid).completion(), options);
    }
}
