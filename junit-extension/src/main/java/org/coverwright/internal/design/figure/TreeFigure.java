package org.coverwright.internal.design.figure;

import java.util.List;

/** A tree over a table, which has a column for each leaf and a row for each case. */
public record TreeFigure(String title, String caption, List<Branch> roots, List<Row> rows) implements ModelFigure {

    public record Branch(FigureCell cell, List<Branch> children) {}

    /** @param leaves the indexes, from the left, of the leaves that the case has */
    public record Row(String caseId, List<Integer> leaves) {}
}
