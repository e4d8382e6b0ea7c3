package org.coverwright.assertj;

import java.util.List;
import java.util.stream.Collectors;
import org.coverwright.internal.util.DisplayText;

/** Lists the first few items of a failed assertion, one on each line, and counts the rest. */
final class FailureListing {

    private static final int LISTED = 20;

    private FailureListing() {}

    /** @param count the number of all items, which may be more than the list holds */
    static String of(List<?> items, int count) {
        int rest = count - Math.min(LISTED, items.size());
        return items.stream().limit(LISTED).map(item -> "\n  " + item).collect(Collectors.joining())
                + (rest > 0 ? "\n  and " + DisplayText.count(rest) + " more" : "");
    }
}
