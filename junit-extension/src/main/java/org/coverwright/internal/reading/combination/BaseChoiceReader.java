package org.coverwright.internal.reading.combination;

import org.coverwright.BaseChoice;
import org.coverwright.internal.combination.BaseChoiceDesigner;
import org.coverwright.internal.combination.PinnedCase;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.logic.ExpressionScope;
import org.coverwright.internal.reading.TestMethod;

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
