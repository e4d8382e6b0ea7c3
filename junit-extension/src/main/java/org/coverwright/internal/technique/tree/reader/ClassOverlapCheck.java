package org.coverwright.internal.technique.tree.reader;

import java.util.HashMap;
import java.util.List;
import org.coverwright.ModelException;
import org.coverwright.internal.model.domain.ValueSetLists;
import org.coverwright.internal.technique.tree.format.TreeText;
import org.coverwright.internal.util.DisplayText;

/** Refuses classes of one classification that share a value. */
record ClassOverlapCheck(List<TreeText> written, List<ClassMembers> classes) {

    /** @param classes what each of the written classes means; at least one */
    static void refuse(List<TreeText> written, List<ClassMembers> classes) {
        var overlaps = new ClassOverlapCheck(written, classes);
        ValueSetLists.refuseOverlap(
                classes.stream().map(ClassMembers::values).toList(), common -> !common.isEmpty(), overlaps::error);
        // Two sets never share an object that lacks equals, so the classes' own values are compared by key too.
        var byKey = new HashMap<String, Integer>();
        for (int i = 0; i < classes.size(); i++) {
            Integer earlier = byKey.putIfAbsent(classes.get(i).value().key(), i);
            if (earlier != null) {
                throw overlaps.error(earlier, i);
            }
        }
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
