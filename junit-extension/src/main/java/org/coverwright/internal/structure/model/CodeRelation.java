package org.coverwright.internal.structure.model;

/** What a comparison in the code asks of its left and its right operand. A negated test has the same relation. */
public enum CodeRelation {
    /** Neither comes before the other, as {@code 1.0} and {@code 1.00}. */
    SAME_POSITION,
    LESS,
    LESS_OR_EQUAL,
    EQUALS,
    EQUALS_IGNORING_CASE,
    STARTS_WITH,
    ENDS_WITH,
    /** The left is a text, a collection or a map that has the right as a part, an element or a key. */
    CONTAINS,
    /** The left is a text, and the right a regular expression, or an enum among whose names it is sought. */
    MATCHES
}
