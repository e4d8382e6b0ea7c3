package org.coverwright.internal.design;

import java.util.List;

/**
 * What extra runs showed about a failing case.
 *
 * @param cause the values that make it fail, in the order of the parameters; none if it fails whatever they are
 * @param doubt why no cause was confirmed, or empty if one was
 */
public record FollowUpFinding(Case failing, List<ParameterValue> cause, int extraRuns, String doubt) {}
