package org.coverwright.internal.technique.partition.reader;

import java.util.Optional;
import org.coverwright.Partitions;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.parameter.method.TechniqueReader;
import org.coverwright.internal.parameter.method.TestMethod;
import org.coverwright.internal.technique.partition.EquivalencePartitioning;

/** Reads {@link Partitions}. */
public final class PartitionsReader implements TechniqueReader<Partitions> {

    @Override
    public Design design(Partitions annotation, TestMethod method, DesignOptions options) {
        return EquivalencePartitioning.design(method.model(), annotation.invalid(), annotation.combine(), options);
    }

    @Override
    public Optional<InputModel> modelOfRows(Partitions annotation, TestMethod method) {
        return Optional.of(method.model());
    }
}
