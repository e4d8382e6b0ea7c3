package org.coverwright.internal.technique.combination.pict;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.ModelSource;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.technique.combination.ArrayRequest;
import org.coverwright.internal.technique.combination.CombinationDesigner;
import org.coverwright.internal.technique.combination.PinnedCase;

/** Designs from the text of a PICT model. */
final class Picts {
    private Picts() {}

    static Design design(String text) {
        return design(text, "");
    }

    static Design design(String text, String seedRows) {
        var place = new ModelLocation("model.pict");
        var pict = new PictModel(new ModelSource(text, place), 2, (name, at) -> Optional.empty());
        ArrayRequest request = pict.request(new InputModel(place, pict.parameters(), List.of(), List.of()));
        List<PinnedCase> pins = seedRows.isEmpty()
                ? List.of()
                : pict.seedRows(new ModelSource(seedRows, new ModelLocation("seeds.txt")));
        return pict.finish(CombinationDesigner.design(request.with(List.of(), pins), DesignOptions.DEFAULT), request);
    }

    /** Each case's values, with spaces between. */
    static List<String> rows(Design design) {
        return design.cases().stream()
                .map(each -> each.inputs().stream()
                        .map(input -> (input.value().valid() ? "" : "~")
                                + input.value().sample())
                        .collect(Collectors.joining(" ")))
                .toList();
    }
}
