package org.coverwright.internal.parameter;

/** The two places in a collection at which an element's values are tried. */
public enum CollectionEnd {
    FIRST,
    LAST
}
