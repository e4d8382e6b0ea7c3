package org.coverwright.internal.technique.state;

import java.util.List;

/**
 * A flat model's states and transitions as they are drawn, which is what coverage counts. With concurrent regions or
 * history, one flat state stands for several drawn states, one flat transition for the arrows that an event takes in
 * all regions, and each drawn one occurs in many flat ones.
 */
public interface DrawnModel {

    /**
     * The drawn states and transitions, which the other methods give by their numbers in it. No walk is planned on it,
     * because a transition that ends at a concurrent state, a fork or a history is not followed any further.
     */
    StateModel outline();

    /** The drawn states that are active in a flat state. */
    int[] statesOf(int state);

    /** What the test sees of a flat state: one name, or one for each region. */
    List<String> namesOf(int state);

    /** The drawn transitions that a flat transition takes, in ascending order. */
    int[] transitionsOf(int transition);

    /** The drawn transitions that are taken on the way to a start, such as a choice's branch where a region begins. */
    default int[] transitionsBefore(int start) {
        return new int[0];
    }

    /** False for what is in the outline only as the end of a transition, such as a fork or a concurrent state. */
    default boolean isState(int drawnState) {
        return true;
    }

    /** Whether arrows may lead to the drawn state from a start, whatever their guards say. */
    boolean isLinked(int drawnState);

    /** Whether the flat model has the transitions that leave a flat state. Of many regions it holds only a part. */
    default boolean isExplored(int state) {
        return true;
    }

    /** The drawn transitions that may come in the step after a drawn transition, in ascending order. */
    List<Integer> followers(int drawnTransition);

    /** Each way that a history state might be resumed, as text. */
    default List<String> resumptions() {
        return List.of();
    }

    /** The {@link #resumptions} that a flat transition makes. */
    default int[] resumptionsOf(int transition) {
        return new int[0];
    }

    /** For a model without regions and history, which is its own outline. */
    record AlreadyFlat(StateModel outline) implements DrawnModel {
        @Override
        public int[] statesOf(int state) {
            return new int[] {state};
        }

        @Override
        public List<String> namesOf(int state) {
            return List.of(outline.nameOf(state));
        }

        @Override
        public int[] transitionsOf(int transition) {
            return new int[] {transition};
        }

        @Override
        public boolean isLinked(int drawnState) {
            return outline.isLinked(drawnState);
        }

        @Override
        public List<Integer> followers(int drawnTransition) {
            return outline.leaving(outline.transition(drawnTransition).to());
        }
    }
}
