package org.coverwright.internal.model.domain;

/** What a position on the number line measures. It decides which values can be compared or calculated with. */
public enum ScaleDimension {
    NUMBER("a number"),
    /** The length of a string or the size of a collection, where the value itself is not ordered. */
    SIZE("a size"),
    CHARACTER("a character"),
    /** In days. */
    DATE("a date"),
    /** In months. */
    MONTH("a month"),
    /** In days of a leap year. */
    DAY_OF_YEAR("a day of the year"),
    /** In seconds, as are those below. */
    TIME("a time of day"),
    OFFSET_TIME("a time with an offset"),
    DATE_TIME("a date and time"),
    INSTANT("an instant"),
    DURATION("a duration");

    private final String noun;

    ScaleDimension(String noun) {
        this.noun = noun;
    }

    public String noun() {
        return noun;
    }

    /** What the distance between two positions measures. */
    public ScaleDimension difference() {
        return switch (this) {
            case NUMBER, SIZE, CHARACTER, DATE, MONTH, DAY_OF_YEAR -> NUMBER;
            case TIME, OFFSET_TIME, DATE_TIME, INSTANT, DURATION -> DURATION;
        };
    }
}
