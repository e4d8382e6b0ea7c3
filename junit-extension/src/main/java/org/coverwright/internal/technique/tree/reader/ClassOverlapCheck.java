package org.coverwright.internal.technique.tree.reader;

import java.util.HashMap;
import java.util.List;
import org.coverwright.ModelException;
import org.coverwright.internal.model.domain.ValueSet;
import org.coverwright.internal.technique.tree.format.TreeText;
import org.coverwright.internal.util.DisplayText;

/** Refuses classes of one classification that share a value. It compares halves, so that many classes stay cheap. */
record ClassOverlapCheck(List<TreeText> written, List<ClassMembers> classes) {

    /** @param classes what each of the written classes means; at least one */
    static void refuse(List<TreeText> written, List<ClassMembers> classes) {
        var overlaps = new ClassOverlapCheck(written, classes);
        overlaps.union(0, classes.size());
        // Two sets never share an object that lacks equals, so the classes' own values are compared by key too.
        var byKey = new HashMap<String, Integer>();
        for (int i = 0; i < classes.size(); i++) {
            Integer earlier = byKey.putIfAbsent(classes.get(i).value().key(), i);
            if (earlier != null) {
                throw overlaps.error(earlier, i);
            }
        }
    }

    private ValueSet union(int from, int to) {
        if (to - from == 1) {
            return classes.get(from).values();
        }
        int half = (from + to) / 2;
        ValueSet left = union(from, half);
        ValueSet right = union(half, to);
        if (!left.intersect(right).isEmpty()) {
            int later = firstMeeting(left, half);
            throw error(firstMeeting(classes.get(later).values(), from), later);
        }
        return left.union(right);
    }

    private int firstMeeting(ValueSet values, int from) {
        int index = from;
        while (classes.get(index).values().intersect(values).isEmpty()) {
            index++;
        }
        return index;
    }

    private ModelException error(int earlier, int later) {
        return written.get(later)
                .place()
                .error(
                        "the classes " + DisplayText.quote(written.get(earlier).name()) + " and "
                                + DisplayText.quote(written.get(later).name()) + " overlap",
                        "Let each value belong to one class of a classification.");
    }
}
