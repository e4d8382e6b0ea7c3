package org.coverwright.internal.technique.search;

import java.util.BitSet;
import org.coverwright.internal.design.Case;
import org.jspecify.annotations.Nullable;

/**
 * An input that the search keeps.
 *
 * @param flags those that it set during the search
 * @param failure how it failed there; null if it passed
 * @param finding for a failure, how it was shrunk
 */
public record FoundCase(Case testCase, BitSet flags, SearchSubject.@Nullable TestFailure failure, String finding) {}
