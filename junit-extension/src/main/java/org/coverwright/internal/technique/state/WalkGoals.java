package org.coverwright.internal.technique.state;

import java.util.List;

/**
 * What the walks must cover.
 *
 * @param longestSequence 0 for no transitions, 1 for each, 2 for each pair, and so on; shorter ones are covered too
 * @param values whether every transition is wanted under every reachable value of the variables
 * @param routesUpTo the length of the longest routes from the start, or 0 for none
 * @param tour whether the walks are as few as can be, rather than short
 */
public record WalkGoals(
        boolean states,
        int longestSequence,
        boolean values,
        int routesUpTo,
        List<String> waysOutOf,
        List<String> namedRoutes,
        boolean invalidEvents,
        boolean tour) {}
