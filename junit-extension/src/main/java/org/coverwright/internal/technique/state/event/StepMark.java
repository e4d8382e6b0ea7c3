package org.coverwright.internal.technique.state.event;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.coverwright.internal.model.domain.Rational;
import org.jspecify.annotations.Nullable;

/**
 * Says that a step comes near to something worth trying, such as one side of a guard's edge. The coverage items of a
 * subject are its marks at the least distance that any walk can reach: one for each outcome.
 *
 * @param outcome tells apart what the model does there; {@link #REFUSED} for an invalid event
 */
public record StepMark(MarkSubject subject, Rational distance, int outcome) {
    public static final int REFUSED = -1;

    // Every step that planning tries looks its marks up, and a record's own methods are slow until fully compiled.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof StepMark mark
                && outcome == mark.outcome
                && distance.equals(mark.distance)
                && subject.equals(mark.subject);
    }

    @Override
    public int hashCode() {
        return (subject.hashCode() * 31 + distance.hashCode()) * 31 + outcome;
    }

    /** What a mark is about. Equal subjects are one. */
    public interface MarkSubject {
        /** The name in reports of the criterion that has its items. */
        String kind();

        String describe(int outcome);
    }

    /** Reads the marks off steps. Once planning is over, it is safe to call from several threads. */
    public interface MarkFinder {
        /** @param known lets the finder pass over marks that are too far to matter */
        void find(TriedStep step, NearestMarks known, Consumer<StepMark> marks);

        /** Of the nearest marks, those that are to be items. */
        default List<StepMark> worthTrying(List<StepMark> marks) {
            return marks;
        }

        /** Gives, by component, the positions near which the data may leave a mark if the rest is like the base. */
        default void hint(int state, Object variables, EventData base, BiConsumer<Integer, Rational> positions) {}

        /** Lets the finder learn from a situation that is new in kind. It is called only while planning. */
        default void survey(int state, Object variables) {}

        /** Data like the base that may make a difference, and that no position describes. */
        default List<EventData> guesses(int state, Object variables, EventData base) {
            return List.of();
        }
    }
}
