package org.coverwright.internal.technique.syntax;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.coverwright.Syntax.Mutation;
import org.coverwright.internal.util.ListEdits;

/** Makes one mutation at a time of each node, in the shortest sentence that has the node. */
final class SentenceMutator {
    // Characters to insert. None is white space, which many parsers trim on purpose.
    private static final String FOREIGN_CHARACTERS = "?#~@!\u00A7\u20AC\u0001";

    private final RuleLanguage language;
    private final TextJudge judge;
    private final List<String> foreignCharacters;
    private final Map<Integer, List<String>> variants = new HashMap<>();
    private final List<MutatedText> mutants = new ArrayList<>();

    private SentenceMutator(TextJudge judge) {
        this.language = judge.language();
        this.judge = judge;
        this.foreignCharacters = FOREIGN_CHARACTERS
                .chars()
                .boxed()
                .sorted(Comparator.comparing(this::isInAlphabet))
                .map(Character::toString)
                .toList();
    }

    /** All mutants of the language's sentences. Some may still be in the language. */
    static List<MutatedText> mutants(TextJudge judge) {
        RuleLanguage language = judge.language();
        var mutator = new SentenceMutator(judge);
        String start = language.start().rule().name();
        mutator.mutants.add(new MutatedText("", Mutation.EMPTY, "", "empty input for " + start, List.of(start), true));
        for (GrammarNode node : language.nodes()) {
            switch (node.kind()) {
                case RULE -> mutator.rule(node);
                case SEQUENCE -> {
                    mutator.sequence(node);
                    mutator.excepted(node);
                }
                case CHOICE -> mutator.choice(node);
                case REPETITION -> mutator.repetition(node);
                case CHARACTERS -> mutator.neighbours(node, node.set());
                case LITERAL -> mutator.literal(node);
            }
        }
        judge.lookarounds().ifPresent(search -> mutator.mutants.addAll(search.brokenLookarounds()));
        return mutator.mutants;
    }

    private boolean isInAlphabet(int point) {
        return language.nodes().stream()
                .anyMatch(node -> IntStream.range(0, node.width()).anyMatch(index -> node.takes(index, point)));
    }

    private void rule(GrammarNode node) {
        for (String miss : node.rule().nearMisses()) {
            new MutationSite(node, Mutation.OUT_OF_RANGE, 0, miss + " outside the range").add(miss);
        }
        String text = visible(node);
        if (node.id() == 0) {
            foreign(node, "before", "", text);
            new MutationSite(node, Mutation.REPEATED, 0, "whole text repeated").add(times(node, text, 2));
        }
        int length = text.codePointCount(0, text.length());
        if (length > 1) {
            int middle = text.offsetByCodePoints(0, length / 2);
            foreign(node, "inside", text.substring(0, middle), text.substring(middle));
        }
        foreign(node, "at the end", text, "");
    }

    private void foreign(GrammarNode node, String where, String before, String after) {
        String inserted = foreignCharacters.stream()
                .filter(each -> !judge.allows(sentence(node, before + each + after)))
                .findFirst()
                .orElse(foreignCharacters.get(0));
        String what = "foreign " + CharacterSet.name(inserted.codePointAt(0)) + " " + where;
        new MutationSite(node, Mutation.FOREIGN_CHARACTER, 0, what).add(before + inserted + after);
    }

    private void sequence(GrammarNode node) {
        List<String> plain = node.children().stream()
                .map(child -> language.text(language.shortest(child), child))
                .toList();
        int last = plain.size() - 1;
        for (int i = 0; i <= last; i++) {
            GrammarNode child = node.child(i);
            if (!plain.get(i).isEmpty()) {
                missing(node, i, plain);
            }
            // A repetition is not doubled here, since its own mutations vary the count.
            if (child.kind() != GrammarNode.GrammarNodeKind.REPETITION) {
                new MutationSite(node, Mutation.REPEATED, i, child.label() + " repeated", child)
                        .add(joined(node, plain, i, visible(child), i, times(node, visible(child), 2)));
            }
            if (i < last) {
                GrammarNode next = node.child(i + 1);
                new MutationSite(
                                node,
                                Mutation.SWAPPED,
                                i,
                                child.label() + " and " + next.label() + " swapped",
                                child,
                                next)
                        .add(joined(node, plain, i, visible(next), i + 1, visible(child)));
            }
        }
        GrammarNode first = node.child(0);
        new MutationSite(node, Mutation.EXTRA, 0, "extra " + first.label() + " at the end", first)
                .add(language.joined(node, ListEdits.joined(plain, List.of(visible(first)))));
    }

    /** For {@code A - B}, puts in the texts of B. */
    private void excepted(GrammarNode node) {
        EarleyRecogniser excluded = node.excluded();
        if (excluded != null) {
            RuleLanguage texts = excluded.language();
            for (String text : DerivationVariants.of(texts.start(), texts)) {
                new MutationSite(node, Mutation.OUT_OF_RANGE, 0, "excepted text for " + node.label()).add(text);
            }
        }
    }

    /** Leaves an element out, beside each variant of its neighbours: a suffix without its number, for example. */
    private void missing(GrammarNode node, int index, List<String> plain) {
        GrammarNode child = node.child(index);
        var site = new MutationSite(node, Mutation.MISSING, index, child.label() + " missing", child);
        site.add(joined(node, plain, index, "", index, ""));
        for (int other : nearestKept(plain, index)) {
            GrammarNode sibling = node.child(other);
            for (String variant :
                    variants.computeIfAbsent(sibling.id(), id -> DerivationVariants.of(sibling, language))) {
                site.add(joined(node, plain, index, "", other, variant), false);
            }
        }
    }

    /** The siblings that can come to stand next to the gap. */
    private static List<Integer> nearestKept(List<String> plain, int index) {
        var found = new ArrayList<Integer>();
        for (int step : new int[] {-1, 1}) {
            for (int i = index + step; i >= 0 && i < plain.size(); i += step) {
                found.add(i);
                if (!plain.get(i).isEmpty()) {
                    break;
                }
            }
        }
        return found;
    }

    private String times(GrammarNode node, String text, int count) {
        return language.joined(node, Collections.nCopies(count, text));
    }

    private String joined(
            GrammarNode node, List<String> parts, int index, String text, int otherIndex, String otherText) {
        var changed = new ArrayList<>(parts);
        changed.set(index, text);
        changed.set(otherIndex, otherText);
        return language.joined(node, changed);
    }

    private void choice(GrammarNode node) {
        for (int i = 1; i < node.children().size(); i++) {
            GrammarNode taken = node.child(i - 1);
            GrammarNode extra = node.child(i);
            new MutationSite(node, Mutation.EXTRA, i, "extra " + extra.label() + " after " + taken.label(), extra)
                    .add(language.joined(node, List.of(visible(taken), visible(extra))));
        }
    }

    private void repetition(GrammarNode node) {
        GrammarNode body = node.child(0);
        if (node.least() > 0) {
            count(node, Mutation.TOO_FEW, node.least() - 1, "one " + body.label() + " too few");
        }
        if (node.isOption()) {
            count(node, Mutation.REPEATED, 2, body.label() + " repeated");
        } else if (node.most() != GrammarElement.Repetition.UNBOUNDED) {
            count(node, Mutation.TOO_MANY, node.most() + 1, "one " + body.label() + " too many");
        }
    }

    private void count(GrammarNode node, Mutation mutation, int count, String what) {
        new MutationSite(node, mutation, 0, what, node.child(0)).add(times(node, visible(node.child(0)), count));
    }

    private void neighbours(GrammarNode node, CharacterSet set) {
        for (int point : set.neighbours()) {
            new MutationSite(node, Mutation.OUT_OF_RANGE, 0, CharacterSet.name(point) + " for " + node.label())
                    .add(Character.toString(point));
        }
    }

    private void literal(GrammarNode node) {
        String text = node.spellings().get(0);
        if (node.width() == 1) {
            neighbours(node, CharacterSet.of(text.codePointAt(0), text.codePointAt(0)));
        } else if (node.width() > 1) {
            int second = text.offsetByCodePoints(0, 1);
            int third = text.offsetByCodePoints(0, 2);
            int last = text.offsetByCodePoints(text.length(), -1);
            new MutationSite(node, Mutation.MISSING, 0, "start of " + node.label() + " missing")
                    .add(text.substring(second));
            new MutationSite(node, Mutation.MISSING, 0, "end of " + node.label() + " missing")
                    .add(text.substring(0, last));
            new MutationSite(node, Mutation.REPEATED, 0, "end of " + node.label() + " repeated")
                    .add(text + text.substring(last));
            new MutationSite(node, Mutation.SWAPPED, 0, "characters of " + node.label() + " swapped")
                    .add(text.substring(second, third) + text.substring(0, second) + text.substring(third));
        }
        String upper = GrammarNode.inCase(text, true);
        String other = upper.equals(text) ? GrammarNode.inCase(text, false) : upper;
        if (!node.spellings().contains(other)) {
            new MutationSite(node, Mutation.WRONG_CASE, 0, node.label() + " in the wrong case").add(other);
        }
    }

    private String visible(GrammarNode node) {
        return language.text(language.visible(node), node);
    }

    private String sentence(GrammarNode node, String replacement) {
        return language.uncheckedText(language.sentence(node, Derivation.foreign(node, replacement)));
    }

    /** The sentence with the mutation, changed where it can be so that no lookaround fails as well. */
    private String unmasked(GrammarNode node, String replacement) {
        String plain = sentence(node, replacement);
        return judge.lookarounds()
                .filter(search -> !judge.allows(plain))
                .flatMap(search -> search.embedding(node, replacement, text -> !judge.allows(text)))
                .orElse(plain);
    }

    /** One mutation of one node. */
    private final class MutationSite {
        private final GrammarNode node;
        private final Mutation mutation;
        private final String key;
        private final String name;
        private final List<String> rules = new ArrayList<>();

        MutationSite(GrammarNode node, Mutation mutation, int index, String what, GrammarNode... subjects) {
            this.node = node;
            this.mutation = mutation;
            this.key = node.id() + " " + index + " " + what;
            this.name = what + " in " + node.rule().name();
            rules.add(node.rule().name());
            for (GrammarNode subject : subjects) {
                rules.add((subject.kind() == GrammarNode.GrammarNodeKind.REPETITION ? subject.child(0) : subject)
                        .rule()
                        .name());
            }
        }

        void add(String replacement) {
            add(replacement, true);
        }

        void add(String replacement, boolean essential) {
            mutants.add(new MutatedText(unmasked(node, replacement), mutation, key, name, rules, essential));
        }
    }
}
