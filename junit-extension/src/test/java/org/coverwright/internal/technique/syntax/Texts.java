package org.coverwright.internal.technique.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.ModelSource;
import org.coverwright.internal.technique.syntax.format.AbnfParser;
import org.coverwright.internal.technique.syntax.format.EbnfParser;
import org.coverwright.internal.technique.syntax.format.GrammarNotations;
import org.coverwright.internal.technique.syntax.format.RegexParser;

/** Designs a grammar, and takes a design apart. */
public final class Texts {
    public static final ModelLocation PLACE = new ModelLocation("grammar");

    private Texts() {}

    public static Grammar grammar(String text) {
        var source = new ModelSource(text, PLACE);
        return GrammarNotations.isAbnf(text) ? AbnfParser.read(source) : EbnfParser.read(source);
    }

    public static Grammar regex(String pattern) {
        return new Grammar(Map.of("regex", RegexParser.read("regex", pattern, PLACE)), PLACE);
    }

    public static Design design(String text) {
        return design(grammar(text));
    }

    public static Design design(Grammar grammar) {
        return design(grammar, grammar.evidentStart().orElse(grammar.first()).name());
    }

    public static Design design(Grammar grammar, String start) {
        return SyntaxDesigner.design(SyntaxModel.of(grammar, start), "text", DesignOptions.DEFAULT);
    }

    /** Without combinations. */
    public static Design plain(Grammar grammar) {
        var model = new SyntaxModel(grammar, grammar.first().name(), List.of(), List.of(), true, 1, 300);
        return SyntaxDesigner.design(model, "text", DesignOptions.DEFAULT);
    }

    public static Predicate<String> recogniser(Grammar grammar) {
        return recogniser(grammar, grammar.first().name());
    }

    public static Predicate<String> recogniser(Grammar grammar, String start) {
        var recogniser = new EarleyRecogniser(new RuleLanguage(grammar, start, new GrammarCostLimit(PLACE)));
        return text -> recogniser.accepts(text, new GrammarCostLimit(PLACE));
    }

    public static String of(Case testCase) {
        return (String) testCase.inputs().get(0).value().sample();
    }

    public static List<String> valid(Design design) {
        return design.cases().stream().filter(Case::valid).map(Texts::of).toList();
    }

    public static List<String> invalid(Design design) {
        return design.cases().stream()
                .filter(each -> !each.valid())
                .map(Texts::of)
                .toList();
    }

    /** The items of a criterion that these cases exercise. */
    public static Set<String> earned(Criterion criterion, List<Case> cases) {
        var items = new TreeSet<String>();
        cases.forEach(each -> criterion.planned(each, item -> items.add(criterion.describe(item))));
        return items;
    }

    public static void assertFullCoverage(Design design) {
        for (Criterion criterion : design.criteria()) {
            var items = new BitSet();
            design.cases().forEach(each -> criterion.planned(each, items::set));
            assertThat(items.cardinality()).as(criterion.kind()).isEqualTo(criterion.size());
        }
    }

    /** Every text over the alphabet up to a length. */
    public static List<String> upTo(int length, String alphabet) {
        var all = new ArrayList<>(List.of(""));
        for (int i = 0; all.get(i).length() < length; i++) {
            for (char next : alphabet.toCharArray()) {
                all.add(all.get(i) + next);
            }
        }
        return all;
    }
}
