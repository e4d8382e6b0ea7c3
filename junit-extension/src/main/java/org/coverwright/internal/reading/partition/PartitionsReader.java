package org.coverwright.internal.reading.partition;

import java.util.Optional;
import org.coverwright.Partitions;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.logic.InputModel;
import org.coverwright.internal.partition.EquivalencePartitioning;
import org.coverwright.internal.reading.TechniqueReader;
import org.coverwright.internal.reading.TestMethod;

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
