package org.coverwright;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each leaf, size, presence and subtype is tried at any depth. What is expected is worked out from the arguments. */
class NestedPartsTest {
    enum Tier {
        BASIC,
        GOLD
    }

    sealed interface Payment {}

    record Card(@Range("1..12") int month, boolean stored) implements Payment {}

    record Invoice(@Values({"14", "30"}) int days) implements Payment {}

    record Cash() implements Payment {}

    record Checkout(Tier tier, Payment payment, Optional<@Values({"A", "B"}) String> coupon) {}

    record Tree(@Range("1..9") int weight, @Length("0..2") List<Tree> children) {}

    record Box<T>(T content) {}

    record Item(@Range("1..9") int count) {}

    static class Fixture {
        static final List<Object> SEEN = new ArrayList<>();

        @Boundaries
        void list(@Length("1..5") List<@Range("1..99") Integer> counts, TestCase testCase) {
            assertThat(testCase.values()).containsEntry("counts", counts);
            judge(counts, testCase);
        }

        @Boundaries
        void set(@Length("1..5") Set<@Range("1..99") Integer> counts, TestCase testCase) {
            judge(new ArrayList<>(counts), testCase);
        }

        @Pairwise
        void pairedSet(@Length("1..5") Set<@Range("1..99") Integer> counts, TestCase testCase) {
            judge(new ArrayList<>(counts), testCase);
        }

        @Boundaries
        void keys(@Length("1..5") Map<@Range("1..99") Integer, String> counts, TestCase testCase) {
            judge(new ArrayList<>(counts.keySet()), testCase);
        }

        @Boundaries
        void mapped(@Length("1..5") Map<String, @Range("1..99") Integer> counts, TestCase testCase) {
            judge(new ArrayList<>(counts.values()), testCase);
        }

        @EachChoice
        void boxed(@Length("2..5") List<Box<@Range("1..99") Integer>> counts) {
            SEEN.add(counts.stream().map(Box::content).toList());
        }

        private static void judge(List<Integer> counts, TestCase testCase) {
            SEEN.add(counts);
            assertThat(testCase.toString()).containsPattern("counts=~?<size " + counts.size() + ">");
            assertThat(testCase.isValid())
                    .isEqualTo(1 <= counts.size()
                            && counts.size() <= 5
                            && counts.stream().allMatch(count -> 1 <= count && count <= 99));
        }

        @Pairwise(invalid = false)
        void pairs(Checkout checkout) {
            SEEN.add(checkout);
        }

        @AllCombinations(invalid = false)
        void all(Checkout checkout) {
            SEEN.add(checkout);
        }

        @BaseChoice(invalid = false)
        void base(Checkout checkout) {
            SEEN.add(checkout);
        }

        @Pairwise(invalid = false)
        @Constraint("payment.Card.month > 6 implies tier == GOLD")
        void ruled(Checkout checkout) {
            SEEN.add(checkout);
        }

        @Boundaries
        void tree(Tree tree) {
            SEEN.add(tree);
        }

        @Boundaries(invalid = false)
        void items(@Length("1..4") Set<Item> items, Item[] more) {
            SEEN.add(items.size());
        }
    }

    private static <T> List<T> seenBy(String method, Class<T> type) {
        Fixture.SEEN.clear();
        assertThat(Run.ofMethod(Fixture.class, method).failures()).isEmpty();
        assertThat(Coverwright.design(Fixture.class, method).coverage()).allMatch(Coverage::isComplete);
        return Fixture.SEEN.stream().map(type::cast).toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"list", "set", "pairedSet", "keys", "mapped", "boxed"})
    void eachEndOfAnElementsRangeIsTriedFirstAndLastAmongOthers(String method) {
        var first = new HashSet<Object>();
        var last = new HashSet<Object>();
        for (List<?> counts : seenBy(method, List.class)) {
            if (counts.size() > 1) {
                first.add(counts.get(0));
                last.add(counts.get(counts.size() - 1));
            }
        }

        assertThat(first).contains(0, 1, 99, 100);
        assertThat(last).contains(0, 1, 99, 100);
    }

    /** What a checkout has, as the values that pairs are made of. */
    private static List<String> features(Checkout checkout) {
        var features = new ArrayList<>(List.of(
                "tier " + checkout.tier(),
                checkout.payment().getClass().getSimpleName(),
                "coupon " + checkout.coupon().isPresent()));
        checkout.coupon().ifPresent(code -> features.add("code " + code));
        if (checkout.payment() instanceof Card card) {
            features.addAll(List.of("month " + card.month(), "stored " + card.stored()));
        } else if (checkout.payment() instanceof Invoice invoice) {
            features.add("days " + invoice.days());
        }
        return features;
    }

    private static Set<String> pairsOf(List<Checkout> checkouts) {
        var pairs = new HashSet<String>();
        for (Checkout checkout : checkouts) {
            List<String> features = features(checkout);
            features.forEach(one -> features.stream()
                    .filter(other -> one.compareTo(other) < 0)
                    .forEach(other -> pairs.add(one + ", " + other)));
        }
        return pairs;
    }

    private static List<Checkout> everyCheckout() {
        var payments = new ArrayList<Payment>(List.of(new Cash(), new Invoice(14), new Invoice(30)));
        Stream.of(1, 6, 12).forEach(month -> payments.addAll(List.of(new Card(month, false), new Card(month, true))));
        return Stream.of(Tier.values())
                .flatMap(tier -> payments.stream()
                        .flatMap(payment -> Stream.of(null, "A", "B")
                                .map(code -> new Checkout(tier, payment, Optional.ofNullable(code)))))
                .toList();
    }

    @Test
    void thePairsAreJustThoseThatSomeObjectHas() {
        Set<String> possible = pairsOf(everyCheckout());
        List<Checkout> seen = seenBy("pairs", Checkout.class);

        assertThat(pairsOf(seen)).isEqualTo(possible);
        assertThat(seen).doesNotHaveDuplicates().hasSizeLessThan(20);
        Coverage pairs = Coverwright.design(Fixture.class, "pairs").coverage("pairs");
        assertThat(pairs.total()).isEqualTo(possible.size());
        assertThat(pairs.infeasible()).isZero();
    }

    @Test
    void allCombinationsAreEveryObjectOnce() {
        assertThat(seenBy("all", Checkout.class)).containsExactlyInAnyOrderElementsOf(everyCheckout());
        assertThat(Coverwright.design(Fixture.class, "all").coverage()).allMatch(each -> each.infeasible() == 0);
    }

    @Test
    void aBaseChoiceReachesThePartsThatItsBaseLacks() {
        assertThat(seenBy("base", Checkout.class))
                .doesNotHaveDuplicates()
                .extracting(Checkout::payment)
                .contains(new Invoice(14), new Invoice(30), new Cash(), new Card(12, false));
    }

    @Test
    void aRuleAboutAPartSaysNothingOfTheValuesThatLackIt() {
        assertThat(seenBy("ruled", Checkout.class))
                .noneMatch(each -> each.tier() == Tier.BASIC && each.payment() instanceof Card card && card.month() > 6)
                .anyMatch(each -> each.tier() == Tier.BASIC && each.payment() instanceof Cash)
                .anyMatch(each -> each.payment() instanceof Card card && card.month() == 12);
        assertThat(Coverwright.design(Fixture.class, "ruled").coverage("pairs").infeasible())
                .isEqualTo(1);
    }

    @Test
    void aRecursiveTypeIsVariedOnTwoLevels() {
        List<Tree> children = seenBy("tree", Tree.class).stream()
                .flatMap(tree -> tree.children().stream())
                .toList();

        assertThat(children).extracting(Tree::weight).contains(0, 1, 9, 10);
        assertThat(children).extracting(child -> child.children().size()).contains(0, 2, 3);
    }

    @Test
    void aSetOfObjectsHasEachOfItsSizes() {
        assertThat(seenBy("items", Integer.class)).containsOnly(1, 2, 3, 4);
    }

    @Test
    void aNameStartsWithWhatVaries() {
        assertThat(Coverwright.design(Fixture.class, "tree").cases())
                .extracting(Object::toString)
                .anyMatch(name -> name.startsWith("[invalid] children[last].weight=~10, "))
                .anyMatch(name -> name.startsWith("children[first].children=<size 0>, "));
    }
}
