package org.coverwright.internal.structure.plan;

import java.util.List;
import org.coverwright.internal.structure.model.ClassStructure;

/**
 * The analysis of a top-level class and the classes within it.
 *
 * @param methods one for each of the structure's members, in the same order
 */
public record ProbePlan(ClassStructure structure, List<MethodProbes> methods) {}
