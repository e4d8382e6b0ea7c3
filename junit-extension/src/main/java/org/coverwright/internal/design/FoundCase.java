package org.coverwright.internal.design;

import org.jspecify.annotations.Nullable;

/**
 * An input that the search keeps.
 *
 * @param failure how it failed in the search; null if it passed
 * @param finding for a failure, how it was shrunk
 */
public record FoundCase(Case testCase, SearchSubject.@Nullable TestFailure failure, String finding) {}
