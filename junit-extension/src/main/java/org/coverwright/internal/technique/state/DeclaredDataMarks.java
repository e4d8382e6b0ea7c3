package org.coverwright.internal.technique.state;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.function.Consumer;
import org.coverwright.ModelException;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.technique.state.event.DataMenu;
import org.coverwright.internal.technique.state.event.DeclaredData;
import org.coverwright.internal.technique.state.event.EventData;
import org.coverwright.internal.technique.state.event.NearestMarks;
import org.coverwright.internal.technique.state.event.StepMark;
import org.coverwright.internal.technique.state.event.TriedStep;

/**
 * Marks the steps that try what the events' records declare. A valid value is best tried where an arrow accepts it. An
 * invalid one is tried in each drawn state that has an arrow for its event, and best where that arrow's guard would let
 * it pass, since only there does the test show that the data itself was checked.
 */
record DeclaredDataMarks(StateModel model, Map<String, DataMenu> menus) implements StepMark.MarkFinder {
    static final String INVALID_KIND = "invalid-data";

    private record InvalidDataInState(DeclaredData data, String state) implements StepMark.MarkSubject {
        @Override
        public String kind() {
            return INVALID_KIND;
        }

        @Override
        public String describe(int outcome) {
            return data.describe(0) + " in " + state;
        }
    }

    @Override
    public void find(TriedStep step, NearestMarks known, Consumer<StepMark> marks) {
        EventData data = step.data();
        for (DeclaredData declared :
                requireNonNull(menus.get(data.type().name())).declared()) {
            if (declared.example().valid() != data.valid() || !declared.isIn(data)) {
                continue;
            }
            if (!data.valid()) {
                markInvalid(step, declared, marks);
            } else if (step.refused()) {
                marks.accept(new StepMark(declared, Rational.ONE, StepMark.REFUSED));
            } else {
                marks.accept(new StepMark(declared, Rational.ZERO, 0));
            }
        }
    }

    private void markInvalid(TriedStep step, DeclaredData declared, Consumer<StepMark> marks) {
        StateModel outline = model.outline();
        for (int transition : model.leaving(step.state(), step.data().type().name())) {
            Rational distance = wouldPass(model.transition(transition), step) ? Rational.ZERO : Rational.ONE;
            for (int drawn : model.drawn().transitionsOf(transition)) {
                if (!outline.transition(drawn).event().isEmpty()) {
                    String state = outline.nameOf(outline.transition(drawn).from());
                    marks.accept(new StepMark(new InvalidDataInState(declared, state), distance, StepMark.REFUSED));
                }
            }
        }
    }

    private static boolean wouldPass(StateTransition transition, TriedStep step) {
        try {
            return transition.effect().apply(step.variables(), step.data()) != null;
        } catch (ModelException | TransitionEffect.VariableOverflow unfitForInvalidData) {
            return false;
        }
    }
}
