package org.coverwright.internal.design.figure;

import java.util.List;

/** A tree over a table, which has a column for each leaf and a row for each case. */
public record TreeFigure(String title, String caption, List<TreeBranch> roots, List<CaseLeaves> rows)
        implements ModelFigure {

    public record TreeBranch(FigureCell cell, List<TreeBranch> children) {}

    /** @param leaves the indexes, from the left, of the leaves that the case has */
    public record CaseLeaves(String caseId, List<Integer> leaves) {}
}
