package org.coverwright.internal.technique.syntax;

/**
 * A regular expression that a grammar cannot fully express, so that {@code java.util.regex} must check each text.
 *
 * @param atomic whether it has an atomic group or a possessive quantifier, which its elements show as plain ones
 */
public record JavaPattern(String regex, int flags, boolean atomic) {}
