package org.coverwright.internal.syntax;

import java.util.List;
import org.coverwright.internal.design.Place;
import org.jspecify.annotations.Nullable;

/**
 * A named definition.
 *
 * @param nearMisses texts just outside it that mutation might not find, such as 13 for a month
 * @param javaPattern present for a regular expression that has lookarounds or atomic groups
 */
public record Rule(
        String name,
        Element body,
        Place place,
        List<String> nearMisses,
        @Nullable JavaPattern javaPattern) {
    public Rule(String name, Element body, Place place) {
        this(name, body, place, List.of(), null);
    }

    List<Element.Reference> references() {
        return body.tree().stream()
                .filter(Element.Reference.class::isInstance)
                .map(Element.Reference.class::cast)
                .toList();
    }

    boolean hasProse() {
        return body.tree().stream().anyMatch(Element.Prose.class::isInstance);
    }
}
