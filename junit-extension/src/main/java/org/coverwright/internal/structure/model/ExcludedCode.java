package org.coverwright.internal.structure.model;

/**
 * Lines that the source asks to leave out of the figures.
 *
 * @param method the name of the enclosing method as class files have it; empty outside any method
 * @param reason the reason that the source states or, if the request was not followed, why not
 * @param followed false if the code counts all the same
 */
public record ExcludedCode(
        String className, String method, int firstLine, int lastLine, String reason, boolean followed) {

    /** Such as {@code lines 7-9: no caller passes null}. */
    public String description() {
        return (firstLine == lastLine ? "line " + firstLine : "lines " + firstLine + "-" + lastLine) + ": " + reason;
    }
}
