package org.coverwright.internal.structure.plan;

import java.util.List;
import org.coverwright.internal.structure.model.ProbedMember;

/**
 * The probes of one method.
 *
 * @param id its name and descriptor
 * @param flags how many it has
 * @param registers how many it needs
 */
public record MethodProbes(ProbedMember member, String id, int flags, int registers, List<EdgeProbe> probes) {}
