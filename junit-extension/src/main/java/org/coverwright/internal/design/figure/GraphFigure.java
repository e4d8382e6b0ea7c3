package org.coverwright.internal.design.figure;

import java.util.List;

/**
 * A directed graph, which the report lays out in layers.
 *
 * @param sideways whether it runs from left to right, with all ends in one layer, instead of from the top down
 * @param nodes the start nodes first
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

    /** An arrow between two nodes, which are given by their indexes. */
    public record Edge(int from, int to, FigureCell cell) {}
}
