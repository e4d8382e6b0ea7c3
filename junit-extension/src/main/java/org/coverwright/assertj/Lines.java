package org.coverwright.assertj;

import java.util.List;
import java.util.stream.Collectors;
import org.coverwright.internal.design.DisplayText;

/** Lays a list out for a failure's message. */
final class Lines {

    private static final int LISTED = 20;

    private Lines() {}

    /** @param count how many there are, of which the list may hold only the first */
    static String of(List<?> items, int count) {
        int rest = count - Math.min(LISTED, items.size());
        return items.stream().limit(LISTED).map(item -> "\n  " + item).collect(Collectors.joining())
                + (rest > 0 ? "\n  and " + DisplayText.count(rest) + " more" : "");
    }
}
