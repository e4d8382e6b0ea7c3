package org.coverwright.internal.design.structure;

/** A definition of a local variable that reaches no use. */
public record DataFlowAnomaly(String className, int line, String variable) {}
