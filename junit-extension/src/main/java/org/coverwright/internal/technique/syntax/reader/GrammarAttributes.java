package org.coverwright.internal.technique.syntax.reader;

import java.util.Locale;
import java.util.stream.Stream;
import org.coverwright.Syntax;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.ModelSource;
import org.coverwright.internal.parameter.TestDeclaration;
import org.coverwright.internal.technique.syntax.Grammar;
import org.coverwright.internal.technique.syntax.GrammarRule;
import org.coverwright.internal.technique.syntax.format.AbnfParser;
import org.coverwright.internal.technique.syntax.format.EbnfParser;
import org.coverwright.internal.technique.syntax.format.GrammarNotations;
import org.coverwright.internal.technique.syntax.format.RegexParser;
import org.coverwright.internal.util.DisplayText;

/** Reads the attributes by which an annotation gives a grammar. */
final class GrammarAttributes {
    private GrammarAttributes() {}

    /** @param annotation its name, with the {@code @} */
    static Grammar read(
            String annotation,
            String value,
            String file,
            String regex,
            Syntax.Notation notation,
            TestDeclaration method) {
        var place = new ModelLocation(annotation);
        long given = Stream.of(value.strip(), file.strip(), regex)
                .filter(each -> !each.isEmpty())
                .count();
        if (given != 1) {
            throw place.error(
                    given == 0 ? "there is no grammar" : "there is more than one grammar",
                    "Give one of the grammar's text, file = \"...\" and regex = \"...\".");
        }
        if (!regex.isEmpty()) {
            if (notation != Syntax.Notation.DETECTED) {
                throw place.error("a notation has no meaning beside a regex", "Remove it.");
            }
            return RegexParser.grammar(regex, 0, place.then("regex"));
        }
        ModelSource source = method.source(annotation, value, file);
        if (!value.isBlank() && !value.contains("=")) {
            throw place.error(
                    DisplayText.quote(DisplayText.cap(value.strip(), 40)) + " defines no rule",
                    "Write name = elements or <name> ::= elements. Give a file as file = \"...\", and a regular"
                            + " expression as regex = \"...\".");
        }

        return isAbnf(notation, file.toLowerCase(Locale.ROOT), source)
                ? AbnfParser.read(source)
                : EbnfParser.read(source);
    }

    private static boolean isAbnf(Syntax.Notation notation, String file, ModelSource source) {
        if (notation != Syntax.Notation.DETECTED) {
            return notation == Syntax.Notation.ABNF;
        }
        // ABNF is often saved as .bnf, so that extension decides nothing.
        return file.endsWith(".abnf") || (!file.endsWith(".ebnf") && GrammarNotations.isAbnf(source.text()));
    }

    static GrammarRule start(Grammar grammar, String name, ModelLocation annotation) {
        return name.isBlank()
                ? grammar.evidentStart().orElseGet(grammar::first)
                : grammar.require(name, annotation.then("start"));
    }
}
