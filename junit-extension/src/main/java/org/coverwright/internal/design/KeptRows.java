package org.coverwright.internal.design;

import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Rows that a suite has already. A search may start from them, so that it adds few cases, and none if they cover everything.
 * They never change a design's criteria, and a technique may ignore them.
 *
 * @param rowsOver for the names of a model's parameters, each row's texts by name; a parameter without one is left to the search
 * @param textOf a value as those rows give it
 * @param spare whether the design only supplies spare cases for another one, so that a pinned case need not fit in it
 */
public record KeptRows(
        Function<List<String>, List<Map<String, String>>> rowsOver, Function<Value, String> textOf, boolean spare) {}
