package org.coverwright.internal.technique.partition;

import org.coverwright.Points;

/**
 * Which values boundary value analysis takes.
 *
 * @param invalid whether it takes invalid ones
 * @param innerEdges whether it takes the edges that the type has inside a range
 */
public record BoundaryDepth(Points points, boolean invalid, boolean innerEdges) {}
