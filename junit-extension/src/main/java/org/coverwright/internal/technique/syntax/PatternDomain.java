package org.coverwright.internal.technique.syntax;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.util.ListEdits;

/** Picks a few valid and invalid texts for a parameter that must match regular expressions and have a certain length. */
public final class PatternDomain {
    private static final int LONGEST_SOUGHT = 10_000;

    private final List<SyntaxDomain> patterns;
    private final GrammarCostLimit budget;
    private final List<LanguageAutomaton> automata;
    private final LanguageIntersection intersection;
    private final int shortest;
    private final int longest;

    private PatternDomain(List<Grammar> regexes, int shortest, int longest) {
        this.patterns = regexes.stream()
                .map(regex ->
                        new SyntaxDomain(SyntaxModel.of(regex, regex.first().name())))
                .toList();
        this.budget = new GrammarCostLimit(regexes.get(0).place());
        this.automata = patterns.stream()
                .map(pattern -> new LanguageAutomaton(pattern.language(), budget))
                .toList();
        this.intersection = new LanguageIntersection(automata, budget);
        this.shortest = shortest;
        this.longest = longest;
    }

    /**
     * The valid values are the shortest text, one at the greatest length, and each pattern's own samples. Each
     * invalid value breaks just one pattern or one end of the length. Only the empty text may break several.
     *
     * @param regexes grammars of one rule each, without references
     * @param shortest the least {@link String#length} of a valid value
     * @param longest the greatest, or {@link Integer#MAX_VALUE}
     */
    public static Domain.Listed of(List<Grammar> regexes, int shortest, int longest) {
        var domain = new PatternDomain(regexes, shortest, longest);
        List<String> valid = shortest > GrammarCostLimit.SENTENCE_LENGTH ? List.of() : domain.validTexts();
        if (valid.isEmpty()) {
            throw regexes.get(0)
                    .place()
                    .error(
                            "no text was found that matches " + (regexes.size() == 1 ? "the" : "every")
                                    + " pattern and has an allowed length",
                            "Make the constraints agree, or list the values with @Values.");
        }
        return SyntaxDomain.listed(valid, domain.invalidTexts());
    }

    private List<String> validTexts() {
        var texts = new LinkedHashSet<String>();
        findMatch(shortest, longest).ifPresent(texts::add);
        findMatchOfLength(longest).ifPresent(texts::add);
        patterns.forEach(
                pattern -> texts.addAll(pattern.validTexts(text -> meetsAllBut(LanguageIntersection.NONE, text))));
        return List.copyOf(texts);
    }

    private Set<String> invalidTexts() {
        var texts = new LinkedHashSet<String>();
        if (!meetsAllBut(LanguageIntersection.NONE, "")) {
            texts.add("");
        }
        for (int i = 0; i < patterns.size(); i++) {
            int broken = i;
            Set<String> mutants = patterns.get(i).invalidTexts(text -> !text.isEmpty() && meetsAllBut(broken, text));
            texts.addAll(mutants);
            // Mutants are made from the shortest sentences, which the other constraints may rule out.
            if (mutants.isEmpty()) {
                intersection
                        .find(Math.max(1, shortest), longest, broken)
                        .filter(text -> breaksOnly(broken, text))
                        .ifPresent(texts::add);
            }
            for (LanguageAutomaton breaking : patterns.get(i).breakingEachLookaround()) {
                if (mutants.stream().noneMatch(breaking::accepts)) {
                    new LanguageIntersection(ListEdits.with(automata, i, breaking), budget)
                            .find(shortest, longest, LanguageIntersection.NONE)
                            .filter(text -> breaksOnly(broken, text))
                            .ifPresent(texts::add);
                }
            }
        }
        findMatchOfLength(shortest - 1L).ifPresent(texts::add);
        findMatchOfLength(longest + 1L).ifPresent(texts::add);
        return texts;
    }

    private boolean breaksOnly(int broken, String text) {
        return meetsAllBut(broken, text) && !patterns.get(broken).allows(text);
    }

    /** A text of such a length that matches all patterns. It is checked again, as automata treat atomic groups as plain. */
    private Optional<String> findMatch(int least, int most) {
        return intersection
                .find(least, most, LanguageIntersection.NONE)
                .filter(text -> patterns.stream().allMatch(pattern -> pattern.allows(text)));
    }

    /** Whether the text has an allowed length and matches every pattern, not counting the one at index {@code broken}. */
    private boolean meetsAllBut(int broken, String text) {
        return text.length() >= shortest
                && text.length() <= longest
                && IntStream.range(0, patterns.size())
                        .allMatch(i -> i == broken || patterns.get(i).allows(text));
    }

    private Optional<String> findMatchOfLength(long length) {
        return length < 0 || (length >= longest && longest > LONGEST_SOUGHT)
                ? Optional.empty()
                : findMatch((int) length, (int) length);
    }
}
