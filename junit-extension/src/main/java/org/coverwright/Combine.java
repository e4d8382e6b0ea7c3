package org.coverwright;

/**
 * How the values that a technique picks for each parameter are put together into cases.
 *
 * <pre>{@code
 * @Boundaries(combine = Combine.PAIRWISE)
 * void resizes(@Range("1..800") int width, @Range("1..600") int height, @Range("1..4") int zoom) { }
 * }</pre>
 */
public enum Combine {
    /** One parameter varies while each of the others keeps an ordinary valid value, such as the middle of its range. */
    ONE_AT_A_TIME,
    /** Every valid value appears, packed into as few cases as possible. Each invalid value has a case of its own. */
    EACH_CHOICE,
    /** Every pair of valid values appears. Each invalid value has a case of its own. */
    PAIRWISE,
    /** Every combination appears, also those with several invalid values. */
    ALL
}
