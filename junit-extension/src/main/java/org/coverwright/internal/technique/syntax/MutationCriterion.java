package org.coverwright.internal.technique.syntax;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntConsumer;
import org.coverwright.Syntax.Mutation;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.ListedCriterion;
import org.coverwright.internal.util.DisplayText;

/** The invalid texts of a design, and the criterion whose items are the mutations that gave them. */
final class MutationCriterion extends ListedCriterion<String> {
    private final Map<String, MutatedText> firstByText = new LinkedHashMap<>();
    private final Map<String, List<Integer>> itemsByText = new HashMap<>();
    private final Map<String, String> nameBySite = new HashMap<>();
    private final List<String> notes = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();

    /** @param room the number of texts up to which a mutation is repeated with different text around it */
    MutationCriterion(TextJudge judge, List<MutantExemption> exemptions, int room) {
        super("mutations");
        List<MutatedText> all = SentenceMutator.mutants(judge);
        var invalid = new ArrayList<MutatedText>();
        var leftOut = new HashSet<String>();
        GrammarCostLimit forFurtherTexts = judge.anotherBudget();
        for (MutatedText each : all) {
            if (!each.essential() && forFurtherTexts.isHalfSpent()) {
                leftOut.add(each.text());
            } else if (each.mutation() == Mutation.BROKEN_LOOKAROUND
                    || !(each.essential() ? judge.allows(each.text()) : judge.allows(each.text(), forFurtherTexts))) {
                invalid.add(each);
            }
        }
        Set<String> exempt = exempt(invalid, exemptions);
        invalid.stream()
                .filter(each -> !exempt.contains(each.text()))
                .sorted(Comparator.comparing((MutatedText each) -> !each.essential())
                        .thenComparing(MutatedText::text, ValidSentences.SHORTEST_FIRST))
                .forEachOrdered(each -> {
                    boolean isFirst = !nameBySite.containsKey(each.site());
                    if (isFirst || firstByText.size() < room || firstByText.containsKey(each.text())) {
                        add(each);
                    } else {
                        leftOut.add(each.text());
                    }
                });
        leftOut.removeAll(firstByText.keySet());
        note(sites(all) - sites(invalid), "Mutations dropped because the text stays in the language");
        note(exempt.size(), "Invalid texts exempted");
        note(leftOut.size(), "Further texts for mutations that have a case, left out for want of room");
    }

    /** A text is exempt if any mutation that gives it is: a parser that accepts it does so however it arose. */
    private Set<String> exempt(List<MutatedText> invalid, List<MutantExemption> exemptions) {
        var texts = new HashSet<String>();
        for (MutantExemption exemption : exemptions) {
            List<String> met = invalid.stream()
                    .filter(exemption::appliesTo)
                    .map(MutatedText::text)
                    .toList();
            if (met.isEmpty()) {
                warnings.add(exemption.place() + " applies to no invalid case.");
            }
            texts.addAll(met);
        }
        return texts;
    }

    private void add(MutatedText mutant) {
        firstByText.putIfAbsent(mutant.text(), mutant);
        nameBySite.putIfAbsent(mutant.site(), mutant.name());
        int item = Objects.requireNonNullElseGet(numberOf(mutant.site()), () -> enter(mutant.site()));
        itemsByText.computeIfAbsent(mutant.text(), text -> new ArrayList<>(1)).add(item);
    }

    private static long sites(List<MutatedText> mutants) {
        return mutants.stream().map(MutatedText::site).distinct().count();
    }

    private void note(long count, String what) {
        if (count > 0) {
            notes.add(what + ": " + DisplayText.count(count) + ".");
        }
    }

    /** The invalid texts that become cases, each once, shortest first. */
    List<MutatedText> chosen() {
        return firstByText.values().stream()
                .sorted(Comparator.comparing(MutatedText::text, ValidSentences.SHORTEST_FIRST))
                .toList();
    }

    List<String> notes() {
        return notes;
    }

    List<String> warnings() {
        return warnings;
    }

    @Override
    protected String words(String site) {
        return Objects.requireNonNull(nameBySite.get(site));
    }

    @Override
    public void planned(Case testCase, IntConsumer items) {
        if (testCase.inputs().get(0).value().sample() instanceof String text) {
            itemsByText.getOrDefault(text, List.of()).forEach(items::accept);
        }
    }
}
