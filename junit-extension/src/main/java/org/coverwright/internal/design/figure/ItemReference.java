package org.coverwright.internal.design.figure;

/** A coverage item: its criterion's kind as the report names it, and its number there. */
public record ItemReference(String kind, int number) {}
