package org.coverwright;

/**
 * How many values {@link Boundaries} takes at each edge.
 *
 * <pre>{@code
 * @Boundaries(points = Points.TWO_VALUE)
 * void eligible(@Range("18..65") int age) {
 *     assertTrue(Set.of(17, 18, 41, 65, 66).contains(age)); // 41 is the nominal value
 * }
 * }</pre>
 */
public enum Points {
    /** The last value inside and the first outside: 18 and 17 for a range that starts at 18. */
    TWO_VALUE,
    /** The last value inside and both of its neighbours: 17, 18 and 19. */
    THREE_VALUE
}
