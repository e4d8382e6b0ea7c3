package org.coverwright.internal.partition;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.coverwright.ModelException;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.domain.Parameter;
import org.coverwright.internal.domain.Ranged;
import org.coverwright.internal.logic.Answer;
import org.coverwright.internal.logic.Condition;
import org.coverwright.internal.logic.InputModel;
import org.coverwright.internal.logic.Solver;
import org.coverwright.internal.logic.Term;
import org.coverwright.internal.logic.Valuation;

/** Fills in the parameters that a case is not about, so that the model's rules hold. They stay nominal if they can. */
public final class Completion {

    private static final int MOST_PINNINGS = 64;

    private final InputModel model;
    private final List<Parameter> parameters;
    private final Term allowed;
    private final Term valid;
    private final List<Value> base;

    /** @throws ModelException if the rules leave no valid case */
    Completion(InputModel model, List<Value> nominal) {
        this.model = model;
        this.parameters = model.parameters().stream()
                .map(each -> each.domain() instanceof Ranged ranged ? each.with(ranged.stepped()) : each)
                .toList();
        this.allowed = model.allowed();
        this.valid = model.valid();
        Answer answer = complete(nominal, Map.of(), valid);
        if (answer instanceof Answer.Impossible) {
            throw model.place()
                    .error(
                            "no valid values satisfy " + Condition.texts(model.rules()),
                            "Loosen a rule, or widen the values.");
        }
        this.base = answer.solution().orElse(nominal);
    }

    InputModel model() {
        return model;
    }

    /** The condition that no constraint is broken. */
    Term allowed() {
        return allowed;
    }

    /** The condition that no rule of either kind is broken. */
    Term valid() {
        return valid;
    }

    /** The nominal values, moved as far as the rules demand. */
    List<Value> base() {
        return base;
    }

    /** Values that satisfy the condition, with the choices made for the parameters at these indexes. */
    Answer complete(Map<Integer, Choice> chosen, Term condition) {
        return complete(base, chosen, condition);
    }

    /** A solver knows only a range's positions, so its other valid values, such as null, are tried here. */
    private Answer complete(List<Value> start, Map<Integer, Choice> chosen, Term condition) {
        Answer answer = solve(start, chosen, condition);
        if (!(answer instanceof Answer.Impossible)) {
            return answer;
        }
        var pinnings = new ArrayList<>(List.of(chosen));
        for (int index : condition.variables().stream()
                .filter(i -> !chosen.containsKey(i))
                .toArray()) {
            List<Value> extras = parameters.get(index).domain() instanceof Ranged ranged
                    ? ranged.extras().values().stream().filter(Value::valid).toList()
                    : List.of();
            for (Map<Integer, Choice> before :
                    extras.isEmpty() ? List.<Map<Integer, Choice>>of() : List.copyOf(pinnings)) {
                if (pinnings.size() >= MOST_PINNINGS) {
                    return new Answer.Undecided();
                }
                var pinned = new TreeMap<>(before);
                pinned.put(index, Choice.among("", extras, false));
                pinnings.add(pinned);
                answer = solve(start, pinned, condition);
                if (!(answer instanceof Answer.Impossible)) {
                    return answer;
                }
            }
        }
        return answer;
    }

    private Answer solve(List<Value> start, Map<Integer, Choice> chosen, Term condition) {
        var row = new ArrayList<>(start);
        chosen.forEach((index, choice) -> row.set(index, choice.value()));
        if (condition.holds(Valuation.of(row))) {
            return new Answer.Found(row);
        }
        if (condition.variables().stream()
                .allMatch(i -> chosen.containsKey(i) && chosen.get(i).isSingle())) {
            return new Answer.Impossible();
        }
        var narrowed = new ArrayList<>(parameters);
        chosen.forEach(
                (index, choice) -> narrowed.set(index, parameters.get(index).with(choice.members())));
        Answer answer = new Solver(narrowed).solve(condition, preferring(row));
        if (!(answer instanceof Answer.Found found)) {
            return answer;
        }
        var values = new ArrayList<>(found.values());
        chosen.forEach((index, choice) -> values.set(index, marked(values.get(index), choice.value())));
        return new Answer.Found(values);
    }

    private static Value marked(Value member, Value representative) {
        Value value = member.withValidity(representative.valid());
        return representative.partition() == null ? value : value.inPartition(representative.partition());
    }

    /** Values that satisfy the condition with the comparison's sides as near each other as can be. */
    Answer closest(Term condition, Term.Comparison line) {
        return new Solver(parameters).closest(condition, line, preferring(base));
    }

    private static Map<Integer, Value> preferring(List<Value> row) {
        var preferred = new TreeMap<Integer, Value>();
        row.forEach(value -> preferred.put(preferred.size(), value.withValidity(true)));
        return preferred;
    }
}
