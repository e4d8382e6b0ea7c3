package org.coverwright;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Test;

/** Objects are made in the way that their authors meant, and their undeclared parts get ordinary values. */
class ObjectMakingTest {
    enum Tier {
        BASIC,
        GOLD
    }

    /** The shape of Lombok's {@code @Value}. */
    static final class Immutable {
        private final UUID id;

        @Range("1..9")
        private final int count;

        private final String note;

        public Immutable(UUID id, int count, String note) {
            this.id = id;
            this.count = count;
            this.note = note;
        }
    }

    /** A final field beside settable ones, one of which has a default. */
    static final class Mixed {
        @Range("1..9")
        private final int count;

        @Length("1..3")
        private String code;

        private Tier tier;
        private boolean gift;
        private int page = 7;
        private String note;
        private transient boolean setterRan;

        Mixed(int count) {
            this.count = count;
        }

        void setCode(String code) {
            this.code = code;
            setterRan = true;
        }
    }

    static final class Built {
        @Range("1..9")
        private final int count;

        private final String currency;
        private final String note;

        private Built(Builder builder) {
            this.count = builder.count;
            this.currency = builder.currency;
            this.note = builder.note;
        }

        static Builder builder() {
            return new Builder();
        }

        static final class Builder {
            private int count;
            private String currency = "EUR";
            private String note;

            Builder count(int value) {
                count = value;
                return this;
            }

            Builder withCurrency(String value) {
                currency = value;
                return this;
            }

            Builder note(String value) {
                note = value;
                return this;
            }

            Built build() {
                return new Built(this);
            }
        }
    }

    record Loose(@Range("1..9") int count, int limit, String note) {}

    static class Fixture {
        static final List<Object> SEEN = new ArrayList<>();

        @Boundaries
        void immutable(Immutable value) {
            SEEN.add(value);
        }

        @Pairwise
        void mixed(Mixed value) {
            SEEN.add(value);
        }

        @Boundaries
        void built(Built value) {
            SEEN.add(value);
        }

        @Pairwise(invalid = false)
        @Constraint("limit > 1000 * count")
        void ruled(Loose value) {
            SEEN.add(value);
        }

        @Boundaries
        @ErrorGuessing
        void stacked(Loose value) {
            SEEN.add(value);
        }
    }

    private static <T> List<T> seenBy(String method, Class<T> type) {
        Fixture.SEEN.clear();
        assertThat(Run.ofMethod(Fixture.class, method).failures()).isEmpty();
        assertThat(Fixture.SEEN).isNotEmpty();
        return Fixture.SEEN.stream().map(type::cast).toList();
    }

    @Test
    void aConstructorOfAllFieldsGetsOrdinaryValuesForTheUndeclared() {
        List<Immutable> seen = seenBy("immutable", Immutable.class);

        assertThat(seen).extracting(each -> each.count).containsExactlyInAnyOrder(0, 1, 2, 5, 8, 9, 10);
        assertThat(seen).allMatch(each -> each.id != null && !each.note.isEmpty());
    }

    @Test
    void aConstructorAndSettersAreUsedTogetherAndDefaultsStay() {
        assertThat(seenBy("mixed", Mixed.class))
                .allMatch(each -> each.setterRan && each.page == 7 && !each.note.isEmpty());
    }

    @Test
    void undeclaredEnumsAndBooleansAreCombined() {
        assertThat(seenBy("mixed", Mixed.class))
                .extracting(each -> each.tier + " " + each.gift)
                .containsOnly("BASIC false", "BASIC true", "GOLD false", "GOLD true");
    }

    @Test
    void aBuilderIsUsedAndItsDefaultsStay() {
        List<Built> seen = seenBy("built", Built.class);

        assertThat(seen).extracting(each -> each.count).contains(0, 1, 9, 10);
        assertThat(seen).allMatch(each -> each.currency.equals("EUR") && !each.note.isEmpty());
    }

    @Test
    void anUndeclaredPartThatARuleReadsTakesItsWholeType() {
        assertThat(seenBy("ruled", Loose.class))
                .allMatch(each -> each.limit() > 1000 * each.count())
                .anyMatch(each -> each.count() == 9);
    }

    @Test
    void guessesReachUndeclaredPartsBesideATechniqueThatLeavesThem() {
        assertThat(seenBy("stacked", Loose.class))
                .anyMatch(each -> each.limit() == Integer.MAX_VALUE)
                .anyMatch(each -> each.count() == 2);
    }
}
