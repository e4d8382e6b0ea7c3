package org.coverwright.internal.structure.model;

import java.util.List;

/**
 * A method, constructor, lambda or static initialiser that has probes.
 *
 * @param signature such as {@code price(int, java.lang.String)}
 * @param firstFlag the flag that is set on entry; the member owns all flags from here to the next member's first
 */
public record ProbedMember(String className, String signature, int firstFlag) {
    public static final String STATIC_INITIALISER = "<clinit>()";

    public static String signatureOf(String name, List<String> parameterTypes) {
        return name + "(" + String.join(", ", parameterTypes) + ")";
    }
}
