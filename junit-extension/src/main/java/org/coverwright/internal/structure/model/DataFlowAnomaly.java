package org.coverwright.internal.structure.model;

/** A definition of a local variable that reaches no use. */
public record DataFlowAnomaly(String className, int line, String variable) {}
