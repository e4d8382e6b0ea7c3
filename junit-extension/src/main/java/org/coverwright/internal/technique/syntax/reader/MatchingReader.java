package org.coverwright.internal.technique.syntax.reader;

import java.util.List;
import org.coverwright.Matching;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.DrawableTexts;
import org.coverwright.internal.model.domain.ValidityTest;
import org.coverwright.internal.parameter.DomainReader;
import org.coverwright.internal.parameter.ValueSlot;
import org.coverwright.internal.parameter.source.PatternValues;
import org.coverwright.internal.technique.syntax.Grammar;
import org.coverwright.internal.technique.syntax.SentenceSampler;
import org.coverwright.internal.technique.syntax.SyntaxDomain;
import org.coverwright.internal.technique.syntax.SyntaxModel;

/** Reads {@link Matching}. */
public final class MatchingReader implements DomainReader<Matching> {
    @Override
    public Domain read(Matching annotation, ValueSlot slot, DomainContext context) {
        var place = new ModelLocation("@Matching on " + slot.place());
        PatternValues.requireText("@Matching", slot);
        Grammar grammar = GrammarAttributes.read(
                place.description(),
                annotation.value(),
                annotation.file(),
                annotation.regex(),
                annotation.notation(),
                context.method());
        if (annotation.start().isBlank() && grammar.evidentStart().isEmpty()) {
            throw place.error("no rule leads to all others", "Say which is meant with start = \"...\".");
        }
        String start =
                GrammarAttributes.start(grammar, annotation.start(), place).name();
        Domain.Listed samples = SyntaxDomain.of(SyntaxModel.of(grammar, start), annotation.invalid());
        ValidityTest validity =
                annotation.regex().isEmpty() ? samples.others() : ValidityTest.matching(annotation.regex(), 0);
        return samples.standingFor(new DrawableTexts(validity, () -> List.of(new SentenceSampler(grammar, start))));
    }
}
