package org.coverwright.internal.reading.combination;

import org.coverwright.BaseChoice;
import org.coverwright.internal.combination.BaseVariations;
import org.coverwright.internal.combination.Pin;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.Options;
import org.coverwright.internal.design.Place;
import org.coverwright.internal.logic.Scope;
import org.coverwright.internal.reading.TestMethod;

/** Reads {@link BaseChoice}. */
public final class BaseChoiceReader implements CombiningReader<BaseChoice> {
    @Override
    public Inputs inputs(BaseChoice annotation, TestMethod method, int strength) {
        return new Inputs(method, annotation.file(), annotation.invalid(), strength);
    }

    @Override
    public Design design(BaseChoice annotation, TestMethod method, Options options) {
        Inputs inputs = inputs(annotation, method, 1);
        inputs.refuseSubModels("@BaseChoice");
        Pin base = PinReader.read(
                annotation.base(),
                new Scope(inputs.model().parameters()),
                new Place("@BaseChoice").then("base"),
                annotation.invalid());
        return inputs.finish(BaseVariations.design(inputs.model(), base, options));
    }
}
