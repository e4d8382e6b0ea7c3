package org.coverwright.internal.technique.combination.reader;

import org.coverwright.BaseChoice;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.model.expression.ExpressionScope;
import org.coverwright.internal.parameter.method.TestMethod;
import org.coverwright.internal.technique.combination.BaseChoiceDesigner;
import org.coverwright.internal.technique.combination.PinnedCase;

/** Reads {@link BaseChoice}. */
public final class BaseChoiceReader implements CombiningReader<BaseChoice> {
    @Override
    public CombinationInputs inputs(BaseChoice annotation, TestMethod method, int strength) {
        return new CombinationInputs(method, annotation.file(), annotation.invalid(), strength);
    }

    @Override
    public Design design(BaseChoice annotation, TestMethod method, DesignOptions options) {
        CombinationInputs inputs = inputs(annotation, method, 1);
        inputs.refuseSubModels("@BaseChoice");
        PinnedCase base = PinReader.read(
                annotation.base(),
                new ExpressionScope(inputs.model().parameters()),
                new ModelLocation("@BaseChoice").then("base"),
                annotation.invalid());
        return inputs.finish(BaseChoiceDesigner.design(inputs.model(), base, options));
    }
}
