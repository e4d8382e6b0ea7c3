package org.coverwright.internal.design.figure;

/** Stands where a figure would, and says why there is none. */
public record OmittedFigure(String title, String caption) implements ModelFigure {

    /** @param size such as {@code 900 states} */
    public static ModelFigure tooLarge(String title, String size) {
        return new OmittedFigure(title, "With " + size + ", it is too large to draw.");
    }
}
