package org.coverwright.internal.technique.state.symbolic;

import java.util.List;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.domain.SizedDomains;
import org.coverwright.internal.model.domain.ValueType;
import org.coverwright.internal.model.expression.ComparisonOperator;
import org.coverwright.internal.model.expression.Term;
import org.coverwright.internal.technique.state.event.DeclaredData;
import org.coverwright.internal.technique.state.event.EventType;
import org.jspecify.annotations.Nullable;

/**
 * Something for a walk to do: take some transitions in a row, and then perhaps send an event under a condition.
 *
 * @param state the one that the transitions end in, and that the last event is sent in
 * @param fromStart whether the transitions must be the walk's first
 * @param last null if the transitions are all
 * @param condition over the variables in that state and the components of the last event
 * @param line if not null, its sides are to be as near each other as the condition allows
 */
public record SearchGoal(
        List<Integer> transitions,
        boolean fromStart,
        int state,
        @Nullable EventType last,
        Term condition,
        Term.@Nullable Comparison line) {

    public static SearchGoal toTake(SymbolicModel model, List<Integer> transitions, boolean fromStart) {
        int end = model.steps().get(transitions.get(transitions.size() - 1)).to();
        return new SearchGoal(List.copyOf(transitions), fromStart, end, null, Term.Constant.TRUE, null);
    }

    /** The goal that the transition leaves the variables with other values than any of these. */
    public static SearchGoal toLeadElsewhere(SymbolicModel model, int transition, List<List<?>> known) {
        SymbolicStep step = model.steps().get(transition);
        List<Term> elsewhere = known.stream()
                .map(values -> TermRewriter.not(TermRewriter.all(step.assigned().keySet().stream()
                        .map(variable -> model.hasValue(variable, values.get(variable)))
                        .toList())))
                .toList();
        return new SearchGoal(List.of(transition), false, step.to(), null, TermRewriter.all(elsewhere), null);
    }

    public static SearchGoal toBeRefused(SymbolicModel model, int state, EventType event) {
        return toSend(state, event, model.refused(state, event, true));
    }

    /** The goal that the state accepts the event with this declared value. */
    public static SearchGoal toAccept(SymbolicModel model, int state, DeclaredData declared) {
        EventType event = declared.example().type();
        ValueType type = event.components().get(declared.component()).type();
        var component = new Term.Variable(declared.component(), type);
        Object sample = declared.value().sample();
        Term has = declared.isSize()
                ? new Term.Comparison(
                        ComparisonOperator.EQUAL,
                        new Term.LengthOf(component),
                        new Term.Constant(Rational.of(SizedDomains.sizeOf(sample))))
                : new Term.In(component, type.only(type.datum(sample)));
        Term present = event.model().nesting().withPresent(List.of(declared.component()), has);
        return toSend(
                state,
                event,
                Term.and(
                        TermRewriter.move(present, 0, model.variables().size(), variable -> variable),
                        model.accepted(state, event)));
    }

    static SearchGoal toSend(int state, EventType event, Term condition) {
        return new SearchGoal(List.of(), false, state, event, condition, null);
    }

    SearchGoal nearTo(Term.Comparison newLine) {
        return new SearchGoal(transitions, fromStart, state, last, condition, newLine);
    }
}
