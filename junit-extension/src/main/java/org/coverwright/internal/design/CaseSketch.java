package org.coverwright.internal.design;

import java.util.List;
import org.coverwright.internal.design.figure.FigureSketch;

/** A sketch whose figure has a row for each case. */
public interface CaseSketch extends FigureSketch {

    /** This sketch, for a design whose cases are replaced by these, such as those of a lock. */
    FigureSketch showing(List<Case> cases);
}
