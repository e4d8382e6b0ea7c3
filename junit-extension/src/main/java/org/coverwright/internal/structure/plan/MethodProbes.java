package org.coverwright.internal.structure.plan;

import java.util.List;
import org.coverwright.internal.structure.model.ProbedMember;

/**
 * The probes of one method.
 *
 * @param id the method's name and descriptor
 * @param flags how many flags the method has
 * @param registers how many int registers its probes need
 */
public record MethodProbes(ProbedMember member, String id, int flags, int registers, List<EdgeProbe> probes) {}
