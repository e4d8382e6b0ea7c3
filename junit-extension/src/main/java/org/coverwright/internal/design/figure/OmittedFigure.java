package org.coverwright.internal.design.figure;

/** Takes the place of a figure that is not drawn. The caption says why. */
public record OmittedFigure(String title, String caption) implements ModelFigure {

    /** @param size such as {@code 900 states} */
    public static ModelFigure tooLarge(String title, String size) {
        return new OmittedFigure(title, "With " + size + ", it is too large to draw.");
    }
}
