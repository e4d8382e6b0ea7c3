package org.coverwright.internal.reading.syntax;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.coverwright.Constraint;
import org.coverwright.Syntax;
import org.coverwright.TestCase;
import org.coverwright.ValidWhen;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.Limits;
import org.coverwright.internal.design.Options;
import org.coverwright.internal.design.Place;
import org.coverwright.internal.design.Source;
import org.coverwright.internal.design.Text;
import org.coverwright.internal.format.grammar.AbnfReader;
import org.coverwright.internal.format.grammar.RegexReader;
import org.coverwright.internal.reading.Domains;
import org.coverwright.internal.reading.Slot;
import org.coverwright.internal.reading.TechniqueReader;
import org.coverwright.internal.reading.TestMethod;
import org.coverwright.internal.syntax.Exemption;
import org.coverwright.internal.syntax.Grammar;
import org.coverwright.internal.syntax.Narrowing;
import org.coverwright.internal.syntax.Rule;
import org.coverwright.internal.syntax.SyntaxDesign;
import org.coverwright.internal.syntax.SyntaxModel;
import org.junit.jupiter.api.TestTemplate;
import org.junit.platform.commons.support.AnnotationSupport;

/** Reads {@link Syntax}. */
public final class SyntaxReader implements TechniqueReader<Syntax> {
    private static final String NAME = "@Syntax";
    private static final Place PLACE = new Place(NAME);
    private static final String COMBINING =
            "put @Matching on the text and combine it with the rest by @Pairwise or its kin.";

    @Override
    public Design design(Syntax syntax, TestMethod method, Options options) {
        method.refuseBeside(NAME, List.of(Constraint.class, ValidWhen.class));
        if (syntax.strength() != Syntax.AS_BUDGET_ALLOWS
                && (syntax.strength() < 1 || syntax.strength() > Limits.STRENGTH)) {
            throw PLACE.error("the strength is " + syntax.strength(), "Give one from 1 to " + Limits.STRENGTH + ".");
        }
        if (syntax.budget() < 0) {
            throw PLACE.error("the budget is " + syntax.budget(), "Give a number of cases.");
        }
        if (!syntax.invalid() && syntax.exempt().length > 0) {
            throw PLACE.error("exempt has no meaning beside invalid = false", "Remove one of them.");
        }
        Grammar grammar = Grammars.read(NAME, syntax.value(), syntax.file(), syntax.regex(), syntax.notation(), method);
        String start = Grammars.start(grammar, syntax.start(), PLACE).name();
        var model = new SyntaxModel(
                grammar,
                start,
                narrowings(syntax, grammar),
                IntStream.range(0, syntax.exempt().length)
                        .mapToObj(i -> exemption(syntax.exempt()[i], grammar, new Place("@Exempt number " + (i + 1))))
                        .toList(),
                syntax.invalid(),
                syntax.strength(),
                syntax.budget());
        Design design = SyntaxDesign.design(model, parameter(method), options);
        return syntax.start().isBlank() && grammar.evidentStart().isEmpty()
                ? design.withWarnings(List.of("No single rule leads to all others, so the first, " + start
                        + ", is the start. Say which is meant with start = \"...\"."))
                : design;
    }

    private static String parameter(TestMethod method) {
        List<Slot> texts = method.signature().inputs().stream()
                .filter(slot -> slot.type() == String.class || slot.type() == CharSequence.class)
                .toList();
        for (Slot other : method.signature().leaves()) {
            if (!texts.contains(other)
                    && (other.isExpected() || Domains.declared(other, method).isPresent())) {
                throw other.place()
                        .error(
                                NAME + " supplies one String and nothing else",
                                "Remove this parameter, or " + COMBINING);
            }
        }
        if (texts.isEmpty()
                && method.signature().parameters().stream().anyMatch(slot -> slot.type() == TestCase.class)) {
            return "text";
        }
        if (texts.size() != 1) {
            throw method.place()
                    .error(
                            NAME + " supplies one String, and the method takes "
                                    + (texts.isEmpty() ? "none" : texts.size()),
                            "Declare one, or " + COMBINING);
        }
        Slot text = texts.get(0);
        long techniques = Arrays.stream(method.annotated().getAnnotations())
                .filter(each -> AnnotationSupport.isAnnotated(each.annotationType(), TestTemplate.class))
                .filter(each -> !each.annotationType().getName().startsWith("org.junit."))
                .count();
        if (Domains.isDeclared(text.element()) && techniques == 1 && isDirect(method)) {
            throw text.place()
                    .error(
                            "it declares values, and " + NAME + " takes its texts from the grammar alone",
                            "Remove the declaration, or add @EachChoice to run those values as well.");
        }
        return text.name();
    }

    /** A composed annotation may bring further techniques with it. */
    private static boolean isDirect(TestMethod method) {
        return method.annotated().isAnnotationPresent(Syntax.class);
    }

    private static List<Narrowing> narrowings(Syntax syntax, Grammar grammar) {
        var byRule = new LinkedHashMap<String, Narrowing>();
        for (Syntax.Narrow narrow : syntax.narrow()) {
            var place = new Place("@Narrow of " + Text.quote(narrow.rule()));
            String name = grammar.require(narrow.rule(), place).name();
            var narrowing = new Narrowing(definition(narrow, name, grammar, place), narrow.invalidOutside());
            if (byRule.put(name, narrowing) != null) {
                throw place.error("the rule is narrowed twice", "Keep one.");
            }
        }
        return List.copyOf(byRule.values());
    }

    private static Rule definition(Syntax.Narrow narrow, String name, Grammar grammar, Place place) {
        if (Stream.of(narrow.range().strip(), narrow.regex(), narrow.to().strip())
                        .filter(each -> !each.isEmpty())
                        .count()
                != 1) {
            throw place.error("it needs exactly one definition", "Give one of range, regex and to.");
        }
        if (!narrow.range().isBlank()) {
            return Narrowing.numerals(name, narrow.range(), place);
        }
        if (narrow.regex().isEmpty()) {
            return new Rule(name, AbnfReader.readElements(new Source(narrow.to(), place), grammar), place);
        }
        Rule rule = RegexReader.read(name, narrow.regex(), place);
        if (rule.javaPattern() != null) {
            throw place.error(
                    "a rule within a grammar can have no lookaround, atomic group or possessive quantifier",
                    "Write the pattern without it.");
        }
        return rule;
    }

    private static Exemption exemption(Syntax.Exempt exempt, Grammar grammar, Place place) {
        if (exempt.value().length == 0
                && exempt.rule().isBlank()
                && exempt.regex().isEmpty()) {
            throw place.error("it has no condition", "Give mutations, a rule or a pattern, or set invalid = false.");
        }
        try {
            return new Exemption(
                    List.of(exempt.value()),
                    exempt.rule().isBlank()
                            ? null
                            : grammar.require(exempt.rule(), place).name(),
                    exempt.regex().isEmpty() ? null : matcher(Pattern.compile(exempt.regex(), Pattern.DOTALL), place),
                    place);
        } catch (PatternSyntaxException e) {
            throw place.error(
                    Text.quote(exempt.regex()) + " is no pattern (" + e.getDescription() + ")", "Mend it.", e);
        }
    }

    /** Java's matcher recurses for each round of a repeated group. */
    private static Predicate<String> matcher(Pattern pattern, Place place) {
        return text -> {
            try {
                return pattern.matcher(text).matches();
            } catch (StackOverflowError e) {
                throw place.error(
                        "its pattern overflows the stack on a text of " + Text.count(text.length(), "character"),
                        "Repeat a character class in place of a group: [ab]* for (a|b)*.",
                        e);
            }
        };
    }
}
