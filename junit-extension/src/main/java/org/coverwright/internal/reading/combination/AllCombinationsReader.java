package org.coverwright.internal.reading.combination;

import org.coverwright.AllCombinations;
import org.coverwright.internal.combination.AllCombinationsDesigner;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.reading.TestMethod;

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
