package org.coverwright.internal.technique.state.event;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.coverwright.internal.model.domain.Rational;

/** For each subject, the marks at the least distance that has been seen. */
public final class NearestMarks {
    private final Map<StepMark.MarkSubject, List<StepMark>> nearest = new LinkedHashMap<>();

    /** What a mark adds to those seen before it. */
    public enum MarkNovelty {
        NOTHING,
        NEARER,
        FIRST
    }

    public MarkNovelty add(StepMark mark) {
        List<StepMark> known = nearest.computeIfAbsent(mark.subject(), subject -> new ArrayList<>());
        int order = known.isEmpty() ? 0 : mark.distance().compareTo(known.get(0).distance());
        if (order > 0 || (order == 0 && hasOutcome(known, mark.outcome()))) {
            return MarkNovelty.NOTHING;
        }
        boolean first = known.isEmpty();
        if (order < 0) {
            known.clear();
        }
        known.add(mark);
        return first ? MarkNovelty.FIRST : MarkNovelty.NEARER;
    }

    /** The subject's nearest marks, which differ only in their outcomes. */
    public List<StepMark> of(StepMark.MarkSubject subject) {
        return nearest.getOrDefault(subject, List.of());
    }

    public boolean contains(StepMark mark) {
        List<StepMark> known = of(mark.subject());
        return hasOutcome(known, mark.outcome()) && known.get(0).distance().equals(mark.distance());
    }

    private static boolean hasOutcome(List<StepMark> marks, int outcome) {
        for (int i = 0; i < marks.size(); i++) {
            if (marks.get(i).outcome() == outcome) {
                return true;
            }
        }
        return false;
    }

    public boolean isTooFar(StepMark.MarkSubject subject, Rational distance) {
        List<StepMark> known = of(subject);
        return !known.isEmpty() && distance.compareTo(known.get(0).distance()) > 0;
    }

    public List<StepMark> all() {
        return nearest.values().stream().flatMap(List::stream).toList();
    }
}
