package org.coverwright.internal.reading.combination;

import org.coverwright.EachChoice;
import org.coverwright.internal.combination.CombinationDesigner;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.reading.TestMethod;

/** Reads {@link EachChoice}. */
public final class EachChoiceReader implements CombiningReader<EachChoice> {
    @Override
    public CombinationInputs inputs(EachChoice annotation, TestMethod method, int strength) {
        return new CombinationInputs(method, annotation.file(), annotation.invalid(), strength);
    }

    @Override
    public Design design(EachChoice annotation, TestMethod method, DesignOptions options) {
        CombinationInputs inputs = inputs(annotation, method, 1);
        return inputs.finish(CombinationDesigner.design(inputs.request, options));
    }
}
