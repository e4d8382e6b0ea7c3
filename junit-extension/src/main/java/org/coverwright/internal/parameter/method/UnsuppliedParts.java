package org.coverwright.internal.parameter.method;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.UndecidedItems;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.parameter.ValueSlot;

/** Counts as undecided each part of an input that declares values and that no case supplies, so that none is passed over. */
public final class UnsuppliedParts {
    public static final String KIND = "nested values";

    private UnsuppliedParts() {}

    public static Design addedTo(Design design, TestMethod method) {
        if (method.signature().parts().size() == method.signature().leaves().size()) {
            return design;
        }
        Set<String> supplied =
                design.inputNames().stream().flatMap(List::stream).collect(Collectors.toSet());
        Set<String> leaves =
                method.signature().leaves().stream().map(ValueSlot::path).collect(Collectors.toSet());
        List<String> missing = InputModelReader.read(method, undeclared -> Optional.empty()).stream()
                .filter(part -> !leaves.contains(part.path()))
                .map(ModelParameter::name)
                .filter(name -> !supplied.contains(name))
                .map(name -> "the values of " + name)
                .toList();
        return new UndecidedItems(KIND, missing).addedTo(design);
    }
}
