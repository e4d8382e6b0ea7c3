package org.coverwright.internal.structure.model;

/**
 * A method, constructor, lambda or static initialiser that has probes.
 *
 * @param signature such as {@code price(int, java.lang.String)}
 * @param firstFlag set when it is entered; the flags up to the next member's first are its own
 */
public record ProbedMember(String className, String signature, int firstFlag) {
    public static final String STATIC_INITIALISER = "<clinit>()";
}
