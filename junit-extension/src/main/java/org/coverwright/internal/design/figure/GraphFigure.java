package org.coverwright.internal.design.figure;

import java.util.List;

/**
 * A directed graph, which the report lays out in layers.
 *
 * @param sideways from left to right with all ends in one layer, and not from the top down
 * @param nodes with those where it begins first
 */
public record GraphFigure(String title, String caption, boolean sideways, List<Vertex> nodes, List<Edge> edges)
        implements ModelFigure {
    public static final int MOST_NODES = 80;
    public static final int MOST_EDGES = 200;

    public enum Shape {
        BOX,
        ROUND,
        FINAL,
        DOT
    }

    public record Vertex(FigureCell cell, Shape shape) {}

    /** Its ends are indexes of nodes. */
    public record Edge(int from, int to, FigureCell cell) {}
}
