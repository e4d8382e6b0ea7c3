package org.coverwright.internal.technique.partition;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.ParameterValue;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.SizedDomains;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.internal.model.expression.InputModel;

/**
 * Deals with a guess that brings its own contents, such as a list in descending order. The test must get it as it is, so its
 * case has none of the parts that would otherwise be put into it.
 *
 * @param holder the index of the parameter that is guessed at
 */
record GuessedContents(InputModel model, int holder) {

    /** The guess, invalid if one of its plain elements is. Empty if that cannot be told. */
    Optional<Value> judged(Value guess) {
        Object sample = guess.sample();
        if (!guess.valid() || sample == null || !hasOwnContents(guess)) {
            return Optional.of(guess);
        }
        String path = model.parameters().get(holder).path();
        for (ModelParameter part :
                model.parameters().subList(holder + 1, model.nesting().endOfParts(holder))) {
            for (Object element : elementsAt(part.path().substring(path.length()), sample)) {
                Optional<Boolean> valid = ValueLabels.isPlain(element)
                        ? ErrorGuessingDesigner.validityOf(element, part)
                        : Optional.of(true);
                if (!valid.orElse(false)) {
                    return valid.map(guess::withValidity);
                }
            }
        }
        return Optional.of(guess);
    }

    /** The elements, keys or values of a guess whose domain is that of the part with this suffix. */
    private static Collection<?> elementsAt(String suffix, Object guess) {
        if (guess instanceof Optional<?> optional) {
            return suffix.equals(".value") ? optional.stream().toList() : List.of();
        } else if (!suffix.matches("\\[(first|last|any)( key| value)?]")) {
            return List.of();
        }
        return guess instanceof Map<?, ?> map
                ? suffix.endsWith("key]") ? map.keySet() : map.values()
                : SizedDomains.elementsOf(guess);
    }

    boolean hasOwnContents(Value value) {
        if (model.nesting().endOfParts(holder) == holder + 1 || value.sample() == null) {
            return false;
        }
        return model.parameters().get(holder).domain() instanceof Domain.Listed listed
                ? listed.values().stream().noneMatch(each -> each.key().equals(value.key()))
                : !value.key().startsWith("size:");
    }

    /** The case without the parts of a guess that has its own contents. */
    static Case keptWhole(InputModel model, Case testCase) {
        var inputs = new ArrayList<>(testCase.inputs());
        boolean changed = false;
        for (int i = 0; i < inputs.size(); i++) {
            if (new GuessedContents(model, i).hasOwnContents(inputs.get(i).value())) {
                changed = true;
                inputs.subList(i + 1, model.nesting().endOfParts(i))
                        .replaceAll(part -> new ParameterValue(part.parameter(), Value.ABSENT));
            }
        }
        return changed
                ? new Case(inputs, testCase.valid(), testCase.expected(), testCase.thrown(), testCase.title())
                : testCase;
    }
}
