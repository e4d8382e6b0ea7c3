package org.coverwright.internal.technique.state;

import java.util.Collections;
import java.util.stream.IntStream;
import org.coverwright.internal.util.DisplayText;
import org.coverwright.internal.util.IntList;

/** Numbers every sequence of drawn transitions, up to a given length, that the arrows allow if guards are ignored. */
final class SequenceTrie {
    static final int EMPTY = 0;

    static final int MOST_SEQUENCES = 2_000_000;

    private final DrawnModel drawn;
    private final int[] firstOfLength;
    private final IntList parent = new IntList();
    private final IntList last = new IntList();
    private final IntList firstChild = new IntList();
    private final IntList tail = new IntList();

    SequenceTrie(StateModel model, int longest) {
        this.drawn = model.drawn();
        int transitions = model.outline().transitions().size();
        this.firstOfLength = new int[longest + 2];
        add(EMPTY, -1, EMPTY);
        firstChild.add(1);
        firstOfLength[1] = 1;
        IntStream.range(0, transitions).forEach(transition -> add(EMPTY, transition, EMPTY));
        for (int length = 2; length <= longest; length++) {
            firstOfLength[length] = parent.size();
            for (int sequence = firstOfLength[length - 1]; sequence < firstOfLength[length]; sequence++) {
                firstChild.add(parent.size());
                for (int next : drawn.followers(last.get(sequence))) {
                    add(sequence, next, extend(tail.get(sequence), next));
                }
                if (parent.size() > MOST_SEQUENCES) {
                    throw model.place()
                            .error(
                                    "there are more than " + DisplayText.count(MOST_SEQUENCES) + " sequences of up to "
                                            + length + " transitions",
                                    "Use fewer switches, or split the model.");
                }
            }
        }
        firstOfLength[longest + 1] = parent.size();
    }

    private void add(int before, int transition, int withoutFirst) {
        parent.add(before);
        last.add(transition);
        tail.add(withoutFirst);
    }

    /** The first sequence of this length. Sequences of one length are numbered together, and shorter ones first. */
    int firstOfLength(int length) {
        return firstOfLength[length];
    }

    int extend(int sequence, int transition) {
        return firstChild.get(sequence)
                + (sequence == EMPTY
                        ? transition
                        : Collections.binarySearch(drawn.followers(last.get(sequence)), transition));
    }

    int withoutFirst(int sequence) {
        return tail.get(sequence);
    }

    int[] transitions(int sequence, int length) {
        int[] transitions = new int[length];
        for (int i = length - 1, at = sequence; i >= 0; i--, at = parent.get(at)) {
            transitions[i] = last.get(at);
        }
        return transitions;
    }
}
