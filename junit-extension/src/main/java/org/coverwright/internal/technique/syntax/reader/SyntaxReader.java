package org.coverwright.internal.technique.syntax.reader;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.coverwright.Constraint;
import org.coverwright.LockedCases;
import org.coverwright.Syntax;
import org.coverwright.TestCase;
import org.coverwright.ValidWhen;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.design.ModelLimits;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.ModelSource;
import org.coverwright.internal.parameter.ValueDeclarations;
import org.coverwright.internal.parameter.ValueSlot;
import org.coverwright.internal.parameter.method.TechniqueReader;
import org.coverwright.internal.parameter.method.TestMethod;
import org.coverwright.internal.parameter.source.DomainResolver;
import org.coverwright.internal.technique.syntax.Grammar;
import org.coverwright.internal.technique.syntax.GrammarRule;
import org.coverwright.internal.technique.syntax.MutantExemption;
import org.coverwright.internal.technique.syntax.RuleNarrowing;
import org.coverwright.internal.technique.syntax.SyntaxDesigner;
import org.coverwright.internal.technique.syntax.SyntaxModel;
import org.coverwright.internal.technique.syntax.format.AbnfParser;
import org.coverwright.internal.technique.syntax.format.RegexParser;
import org.coverwright.internal.util.DisplayText;
import org.junit.jupiter.api.TestTemplate;
import org.junit.platform.commons.support.AnnotationSupport;

/** Reads {@link Syntax}. */
public final class SyntaxReader implements TechniqueReader<Syntax> {
    private static final String NAME = "@Syntax";
    private static final ModelLocation PLACE = new ModelLocation(NAME);
    private static final String COMBINING =
            "put @Matching on the text and combine it with the rest by @Pairwise, @EachChoice or @AllCombinations.";

    @Override
    public Design design(Syntax syntax, TestMethod method, DesignOptions options) {
        method.refuseBeside(NAME, List.of(Constraint.class, ValidWhen.class));
        if (syntax.strength() != Syntax.AS_BUDGET_ALLOWS
                && (syntax.strength() < 1 || syntax.strength() > ModelLimits.STRENGTH)) {
            throw PLACE.error(
                    "the strength is " + syntax.strength(), "Give one from 1 to " + ModelLimits.STRENGTH + ".");
        }
        if (syntax.budget() < 0) {
            throw PLACE.error("the budget is " + syntax.budget(), "Give a number of cases.");
        }
        if (!syntax.invalid() && syntax.exempt().length > 0) {
            throw PLACE.error("exempt has no meaning beside invalid = false", "Remove one of them.");
        }
        Grammar grammar =
                GrammarAttributes.read(NAME, syntax.value(), syntax.file(), syntax.regex(), syntax.notation(), method);
        String start = GrammarAttributes.start(grammar, syntax.start(), PLACE).name();
        var model = new SyntaxModel(
                grammar,
                start,
                narrowings(syntax, grammar),
                IntStream.range(0, syntax.exempt().length)
                        .mapToObj(i ->
                                exemption(syntax.exempt()[i], grammar, new ModelLocation("@Exempt number " + (i + 1))))
                        .toList(),
                syntax.invalid(),
                syntax.strength(),
                syntax.budget());
        // Only a derived text counts for combinations of choices, so another seed would leave a lock stale.
        DesignOptions steady = options.kept() == null
                ? options
                : new DesignOptions(0, options.strength(), false, options.maxCases(), options.progress());
        Design design = SyntaxDesigner.design(model, parameter(method), steady);
        return syntax.start().isBlank() && grammar.evidentStart().isEmpty()
                ? design.withWarnings(List.of("No single rule leads to all others, so the first, " + start
                        + ", is the start. Say which is meant with start = \"...\"."))
                : design;
    }

    private static String parameter(TestMethod method) {
        List<ValueSlot> texts = method.signature().inputs().stream()
                .filter(slot -> slot.type() == String.class || slot.type() == CharSequence.class)
                .toList();
        for (ValueSlot other : method.signature().leaves()) {
            if (!texts.contains(other)
                    && (other.isExpected()
                            ? method.find(LockedCases.class).isEmpty()
                            : DomainResolver.declared(other, method).isPresent())) {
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
        ValueSlot text = texts.get(0);
        long techniques = Arrays.stream(method.annotated().getAnnotations())
                .filter(each -> AnnotationSupport.isAnnotated(each.annotationType(), TestTemplate.class))
                .filter(each -> !each.annotationType().getName().startsWith("org.junit."))
                .count();
        if (ValueDeclarations.isDeclared(text.element()) && techniques == 1 && isDirect(method)) {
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

    private static List<RuleNarrowing> narrowings(Syntax syntax, Grammar grammar) {
        var byRule = new LinkedHashMap<String, RuleNarrowing>();
        for (Syntax.Narrow narrow : syntax.narrow()) {
            var place = new ModelLocation("@Narrow of " + DisplayText.quote(narrow.rule()));
            String name = grammar.require(narrow.rule(), place).name();
            var narrowing = new RuleNarrowing(definition(narrow, name, grammar, place), narrow.invalidOutside());
            if (byRule.put(name, narrowing) != null) {
                throw place.error("the rule is narrowed twice", "Keep one.");
            }
        }
        return List.copyOf(byRule.values());
    }

    private static GrammarRule definition(Syntax.Narrow narrow, String name, Grammar grammar, ModelLocation place) {
        if (Stream.of(narrow.range().strip(), narrow.regex(), narrow.to().strip())
                        .filter(each -> !each.isEmpty())
                        .count()
                != 1) {
            throw place.error("it needs exactly one definition", "Give one of range, regex and to.");
        }
        if (!narrow.range().isBlank()) {
            return RuleNarrowing.numerals(name, narrow.range(), place);
        }
        if (narrow.regex().isEmpty()) {
            return new GrammarRule(name, AbnfParser.readElements(new ModelSource(narrow.to(), place), grammar), place);
        }
        GrammarRule rule = RegexParser.read(name, narrow.regex(), place);
        if (rule.javaPattern() != null) {
            throw place.error(
                    "a rule within a grammar can have no lookaround, atomic group or possessive quantifier",
                    "Write the pattern without it.");
        }
        return rule;
    }

    private static MutantExemption exemption(Syntax.Exempt exempt, Grammar grammar, ModelLocation place) {
        if (exempt.value().length == 0
                && exempt.rule().isBlank()
                && exempt.regex().isEmpty()) {
            throw place.error("it has no condition", "Give mutations, a rule or a pattern, or set invalid = false.");
        }
        try {
            return new MutantExemption(
                    List.of(exempt.value()),
                    exempt.rule().isBlank()
                            ? null
                            : grammar.require(exempt.rule(), place).name(),
                    exempt.regex().isEmpty() ? null : matcher(Pattern.compile(exempt.regex(), Pattern.DOTALL), place),
                    place);
        } catch (PatternSyntaxException e) {
            throw place.error(
                    DisplayText.quote(exempt.regex()) + " is no pattern (" + e.getDescription() + ")", "Mend it.", e);
        }
    }

    /** Java's matcher recurses for each round of a repeated group. */
    private static Predicate<String> matcher(Pattern pattern, ModelLocation place) {
        return text -> {
            try {
                return pattern.matcher(text).matches();
            } catch (StackOverflowError e) {
                throw place.error(
                        "its pattern overflows the stack on a text of " + DisplayText.count(text.length(), "character"),
                        "Repeat a character class in place of a group: [ab]* for (a|b)*.",
                        e);
            }
        };
    }
}
