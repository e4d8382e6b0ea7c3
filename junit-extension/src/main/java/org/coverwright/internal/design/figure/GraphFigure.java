package org.coverwright.internal.design.figure;

import java.util.List;

/**
 * A directed graph, which the report lays out in layers.
 *
 * @param sideways whether it runs from left to right, with all ends in one layer, instead of from the top down
 * @param nodes the start nodes first
 */
public record GraphFigure(
        String title, String caption, boolean sideways, List<FigureVertex> nodes, List<FigureEdge> edges)
        implements ModelFigure {
    public static final int MOST_NODES = 80;
    public static final int MOST_EDGES = 200;

    public enum VertexShape {
        BOX,
        ROUND,
        FINAL,
        DOT,
        /** A rule about the nodes that its edges lead to. It stands before all others, and its edges are no arrows. */
        CONSTRAINT
    }

    public record FigureVertex(FigureCell cell, VertexShape shape) {}

    /** An arrow between two nodes, which are given by their indexes. */
    public record FigureEdge(int from, int to, FigureCell cell) {}
}
