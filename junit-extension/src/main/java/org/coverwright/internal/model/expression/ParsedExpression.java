package org.coverwright.internal.model.expression;

import org.coverwright.internal.design.ModelLocation;

/** An expression that is not yet bound to parameters, with the text that the user wrote and where it stands. */
public record ParsedExpression(String text, ModelLocation place, ExpressionNode node) {

    /** Another node that stands for the same text, such as a part of this one. */
    public ParsedExpression with(ExpressionNode other) {
        return new ParsedExpression(text, place, other);
    }
}
