package org.coverwright.internal.technique.combination.reader;

import org.coverwright.AllCombinations;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.parameter.method.TestMethod;
import org.coverwright.internal.technique.combination.AllCombinationsDesigner;

/** Reads {@link AllCombinations}. */
public final class AllCombinationsReader implements CombiningReader<AllCombinations> {
    @Override
    public CombinationInputs inputs(AllCombinations annotation, TestMethod method, int strength) {
        return new CombinationInputs(method, annotation.file(), annotation.invalid(), strength);
    }

    @Override
    public Design design(AllCombinations annotation, TestMethod method, DesignOptions options) {
        CombinationInputs inputs = inputs(annotation, method, 1);
        inputs.refuseSubModels("@AllCombinations");
        return inputs.finish(AllCombinationsDesigner.design(inputs.model(), options));
    }
}
