package org.coverwright.internal.structure.model;

import java.util.List;

/** A coverage item in code, such as a statement. It is covered once any of its flags is set. */
public record CodeItem(StructuralMeasure measure, int line, String text, List<Integer> flags) {}
