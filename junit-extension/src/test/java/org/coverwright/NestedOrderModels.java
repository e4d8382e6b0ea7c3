package org.coverwright;

import static org.assertj.core.api.Assertions.assertThat;

import jakarta.validation.Valid;
import jakarta.validation.Validation;
import jakarta.validation.Validator;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.hibernate.validator.messageinterpolation.ParameterMessageInterpolator;

/** Nested objects, and the tables, graphs, trees, use cases and PICT files over them that {@link UnnamedPartsTest} runs. */
final class NestedOrderModels {
    static final Validator VALIDATOR = Validation.byDefaultProvider()
            .configure()
            .messageInterpolator(new ParameterMessageInterpolator())
            .buildValidatorFactory()
            .getValidator();

    enum Tier {
        BASIC,
        GOLD
    }

    enum Country {
        DE,
        FR
    }

    record Address(@NotNull Country country, @Min(1) @Max(5) int floor) {}

    record Line(@Min(1) @Max(99) int qty) {}

    record Order(
            Long id,
            @NotNull Tier tier,
            @Min(0) @Max(999) int total,
            @Valid Address billTo,
            @NotNull @Size(max = 3) List<@Valid Line> lines,
            Optional<@Size(max = 5) String> coupon) {}

    static class Account {
        private String owner;

        @NotNull
        private Tier tier;

        @Min(0)
        @Max(999)
        private int total;

        public void setOwner(String owner) {
            this.owner = owner;
        }

        public void setTier(Tier tier) {
            this.tier = tier;
        }

        public void setTotal(int total) {
            this.total = total;
        }
    }

    sealed interface Payment {}

    record Card(
            String holder,
            @Range("1..12") int month,
            @Length("1..2") List<@Range("1..9") Integer> digits) implements Payment {}

    record Cash(boolean exact) implements Payment {}

    @ValidWhen("from < to")
    record Span(@Range("1..9") int from, @Range("1..9") int to) {}

    static final class Shipment {
        @NotNull
        private final Tier tier;

        @Min(0)
        @Max(999)
        private final int total;

        private final List<@Valid Line> lines;
        private final String note;

        private Shipment(Builder builder) {
            this.tier = builder.tier;
            this.total = builder.total;
            this.lines = builder.lines;
            this.note = builder.note;
        }

        public static Builder builder() {
            return new Builder();
        }

        public static final class Builder {
            private Tier tier;
            private int total;
            private List<Line> lines;
            private String note;

            public Builder tier(Tier value) {
                tier = value;
                return this;
            }

            public Builder total(int value) {
                total = value;
                return this;
            }

            public Builder lines(List<Line> value) {
                lines = value;
                return this;
            }

            public Builder note(String value) {
                note = value;
                return this;
            }

            public Shipment build() {
                return new Shipment(this);
            }
        }
    }

    @ValidWhen("from < to")
    record Stay(@Range("1..9") int from, @Range("1..9") int to) {
        Stay {
            if (from >= to) {
                throw new IllegalArgumentException();
            }
        }
    }

    record Tagged(boolean urgent, @Size(max = 2) Map<@Size(min = 1, max = 3) String, @Min(1) @Max(4) Integer> tags) {}

    record Offer(
            boolean urgent,
            @Min(1) @Max(5) int lowest,
            @Valid Address billTo) {
        @jakarta.validation.constraints.AssertTrue
        boolean isReachable() {
            return billTo == null || billTo.floor >= lowest;
        }
    }

    static class Fixture {
        static final List<Object> SEEN = new ArrayList<>();
        static final String BY_TIER = """
                tier  | total  | fee
                GOLD  | -      | 0
                BASIC | < 100  | 5
                BASIC | >= 100 | 1
                """;

        static void judge(Object value, TestCase testCase) {
            SEEN.add(value);
            assertThat(testCase.isValid()).isEqualTo(VALIDATOR.validate(value).isEmpty());
        }

        static void judgeFee(Order order, int fee, TestCase testCase) {
            judge(order, testCase);
            if (testCase.isValid()) {
                assertThat(fee).isEqualTo(order.tier == Tier.GOLD ? 0 : order.total < 100 ? 5 : 1);
            }
        }

        @DecisionTable(BY_TIER)
        @InvalidThrows(IllegalArgumentException.class)
        void table(Order order, @Expected int fee, TestCase testCase) {
            judgeFee(order, fee, testCase);
            if (!VALIDATOR.validate(order).isEmpty()) {
                throw new IllegalArgumentException();
            }
        }

        @DecisionTable(BY_TIER)
        @Pairwise
        @Boundaries
        void stacked(Order order, @Expected int fee, TestCase testCase) {
            judgeFee(order, fee, testCase);
        }

        @DecisionTable(BY_TIER)
        @RandomCases
        void random(Order order, @Expected int fee, TestCase testCase) {
            judgeFee(order, fee, testCase);
        }

        @DecisionTable(BY_TIER)
        void bean(Account account, @Expected int fee, TestCase testCase) {
            judge(account, testCase);
            if (testCase.isValid()) {
                assertThat(account.owner).isNotEmpty();
                assertThat(fee).isEqualTo(account.tier == Tier.GOLD ? 0 : account.total < 100 ? 5 : 1);
            }
        }

        @DecisionTable("""
                billTo.country | vat
                DE             | 19
                FR             | 20
                """)
        @Pairwise
        void partAlone(Order order, @Expected int vat, TestCase testCase) {
            judge(order, testCase);
            if (testCase.isValid()) {
                assertThat(vat).isEqualTo(order.billTo.country == Country.DE ? 19 : 20);
            }
        }

        @DecisionTable("""
                billTo | country | floor | vat
                null   | -       | -     | 0
                -      | DE      | <= 2  | 19
                -      | DE      | > 2   | 7
                -      | FR      | -     | 20
                """)
        void holder(Order order, @Expected int vat, TestCase testCase) {
            judge(order, testCase);
            if (testCase.isValid()) {
                Address to = order.billTo;
                assertThat(vat).isEqualTo(to == null ? 0 : to.country == Country.FR ? 20 : to.floor <= 2 ? 19 : 7);
            }
        }

        @DecisionTable("""
                lines | lines[first].qty | bulk
                0     | -                | false
                -     | < 10             | false
                -     | >= 10            | true
                """)
        @Boundaries
        void element(Order order, @Expected boolean bulk, TestCase testCase) {
            judge(order, testCase);
            if (testCase.isValid()) {
                assertThat(bulk).isEqualTo(!order.lines.isEmpty() && order.lines.get(0).qty >= 10);
            }
        }

        @DecisionTable("""
                payment | payment.Card.month | fee
                Cash    | -                  | 0
                Card    | <= 6               | 1
                Card    | > 6                | 2
                """)
        void subtypes(Payment payment, @Expected int fee) {
            SEEN.add(payment);
            assertThat(fee).isEqualTo(payment instanceof Card card ? (card.month <= 6 ? 1 : 2) : 0);
        }

        @DecisionTable("""
                urgent | fee
                Y      | 1
                N      | 0
                """)
        void spans(boolean urgent, @Length("1") List<Span> spans, @Expected int fee, TestCase testCase) {
            SEEN.add(spans.get(0));
            assertThat(testCase.isValid()).isEqualTo(spans.get(0).from < spans.get(0).to);
        }

        @CauseEffect("""
                abroad = billTo != null and country != DE
                free = tier == GOLD and not abroad
                """)
        void graph(Order order, @Expected boolean free, TestCase testCase) {
            judge(order, testCase);
            if (testCase.isValid()) {
                assertThat(free)
                        .isEqualTo(order.tier == Tier.GOLD
                                && (order.billTo == null || order.billTo.country == Country.DE));
            }
        }

        @ClassificationTree
        void typeTree(Order order, TestCase testCase) {
            judge(order, testCase);
        }

        @ClassificationTree
        void sealedTree(Payment payment) {
            SEEN.add(payment);
        }

        @ClassificationTree("""
                tier
                  BASIC
                  GOLD
                billTo.country
                  DE
                  FR
                """)
        @Pairwise
        void outline(Order order, TestCase testCase) {
            judge(order, testCase);
        }

        @ClassificationTree("""
                billTo
                  null
                  present
                    floor
                      low = 1..2
                      high = 3..5
                """)
        void branches(Order order, TestCase testCase) {
            judge(order, testCase);
        }

        @DecisionTable("""
                coupon | coupon.value | off
                empty  | -            | 0
                -      | 0..2         | 5
                -      | 3..5         | 10
                """)
        void optional(Order order, @Expected int off, TestCase testCase) {
            judge(order, testCase);
            if (testCase.isValid()) {
                assertThat(off)
                        .isEqualTo(order.coupon
                                .map(code -> code.length() < 3 ? 5 : 10)
                                .orElse(0));
            }
        }

        @CauseEffect(value = """
                high = billTo.floor > 2
                bulk = lines[first].qty >= 10
                lift = billTo != null and high or bulk and lines.size() < 3
                """, edges = true)
        @Pairwise
        void graphOfParts(Order order, @Expected boolean lift, TestCase testCase) {
            judge(order, testCase);
            if (testCase.isValid()) {
                boolean bulk = !order.lines.isEmpty() && order.lines.get(0).qty >= 10;
                assertThat(lift)
                        .isEqualTo(
                                (order.billTo != null && order.billTo.floor > 2) || (bulk && order.lines.size() < 3));
            }
        }

        @DecisionTable(BY_TIER)
        void built(Shipment shipment, @Expected int fee, TestCase testCase) {
            judge(shipment, testCase);
            if (testCase.isValid()) {
                assertThat(shipment.note).isNotEmpty();
                assertThat(fee).isEqualTo(shipment.tier == Tier.GOLD ? 0 : shipment.total < 100 ? 5 : 1);
            }
        }

        @DecisionTable("""
                code  | fee
                "A"   | 1
                not("A") | 0
                """)
        @InvalidThrows(IllegalArgumentException.class)
        void refusing(String code, @Length("1") List<Stay> stays, @Expected int fee, TestCase testCase) {
            if (stays.size() != 1 || stays.get(0).from < 1 || stays.get(0).to > 9) {
                throw new IllegalArgumentException();
            }
            assertThat(fee).isEqualTo(code.equals("A") ? 1 : 0);
        }

        @DecisionTable("""
                urgent | fee
                Y      | 1
                N      | 0
                """)
        @InvalidThrows(IllegalArgumentException.class)
        void map(Tagged tagged, @Expected int fee, TestCase testCase) {
            judge(tagged, testCase);
            if (!VALIDATOR.validate(tagged).isEmpty()) {
                throw new IllegalArgumentException();
            }
            assertThat(fee).isEqualTo(tagged.urgent ? 1 : 0);
        }

        @Pairwise
        @MeasuredAgainst("holder")
        void measured(Order order) {}

        @AllCombinations(file = "nested-order-paths.pict")
        void paths(Order order, TestCase testCase) {
            judge(order, testCase);
        }

        @DecisionTable("""
                urgent | fee
                Y      | 1
                N      | 0
                """)
        @InvalidThrows(IllegalArgumentException.class)
        void decidedByCode(Offer offer, @Expected int fee, TestCase testCase) {
            judge(offer, testCase);
            if (!VALIDATOR.validate(offer).isEmpty()) {
                assertThat(VALIDATOR.validate(offer))
                        .map(each -> each.getPropertyPath().toString())
                        .contains(testCase.violation().orElseThrow().path());
                throw new IllegalArgumentException();
            }
            assertThat(fee).isEqualTo(offer.urgent ? 1 : 0);
        }

        @Pairwise(file = "nested-order.pict")
        void pict(Order order, TestCase testCase) {
            judge(order, testCase);
        }

        @Pairwise(file = "nested-order-too-large.pict")
        void pictAgainstConstraints(Order order) {}

        @Scenarios("""
                1. The buyer orders.
                2. The shop ships.
                Extensions:
                1a. The order is large [total > 500]:
                  1a1. The shop refuses.
                  1a2. The use case fails.
                """)
        void scenario(Scenario scenario, Order order, TestCase testCase) {
            scenario.forEach(step -> {});
            judge(order, testCase);
        }
    }

    private NestedOrderModels() {}
}
