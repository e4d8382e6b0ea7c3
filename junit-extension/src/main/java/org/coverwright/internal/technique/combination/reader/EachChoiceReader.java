package org.coverwright.internal.technique.combination.reader;

import org.coverwright.EachChoice;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.parameter.method.TestMethod;
import org.coverwright.internal.technique.combination.CombinationDesigner;

/** Reads {@link EachChoice}. */
public final class EachChoiceReader implements CombiningReader<EachChoice> {
    @Override
    public CombinationInputs inputs(EachChoice annotation, TestMethod method, int strength) {
        return new CombinationInputs(method, annotation.file(), annotation.invalid(), strength);
    }

    /** Each valid value of the method's parameters once, for a method that names no technique for them. */
    public static Design byDefault(TestMethod method, DesignOptions options) {
        var inputs = new CombinationInputs(method, "", false, 1);
        return inputs.finish(CombinationDesigner.design(inputs.request, options));
    }

    @Override
    public Design design(EachChoice annotation, TestMethod method, DesignOptions options) {
        CombinationInputs inputs = inputs(annotation, method, 1);
        return inputs.finish(CombinationDesigner.design(inputs.request, options));
    }
}
