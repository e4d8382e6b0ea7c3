package org.coverwright.internal.structure.model;

import java.util.List;

/** Something to cover. It is covered once any of its flags is set. */
public record CodeItem(StructuralMeasure measure, int line, String text, List<Integer> flags) {}
