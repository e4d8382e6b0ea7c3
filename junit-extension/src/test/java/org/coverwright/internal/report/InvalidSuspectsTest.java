package org.coverwright.internal.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import java.util.List;
import java.util.stream.Collectors;
import org.coverwright.Boundaries;
import org.coverwright.InvalidThrows;
import org.coverwright.Pairwise;
import org.coverwright.Range;
import org.coverwright.Values;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Test;

/** Failures that an invalid value explains put no valid value under suspicion. */
class InvalidSuspectsTest {
    enum Tier {
        BASIC,
        SILVER,
        GOLD
    }

    static class Fixture {
        @Pairwise
        @InvalidThrows(IllegalArgumentException.class)
        void unchecked(
                @Values(
                                value = {"1", "2"},
                                invalid = {"0", "9"})
                        int count,
                Tier tier,
                @Values({"a", "b", "c"}) String code,
                boolean gift,
                boolean rush) {}

        @Boundaries
        @InvalidThrows(IllegalArgumentException.class)
        void ranges(@Range("1..9") int count, @Range("0..120") int age, Tier tier, boolean gift) {
            if (age < 0 || age > 120) {
                throw new IllegalArgumentException();
            }
        }

        @Pairwise
        @InvalidThrows(IllegalArgumentException.class)
        void uncheckedForGold(
                @Values(
                                value = {"1", "2"},
                                invalid = "0")
                        int count,
                Tier tier,
                @Values({"a", "b", "c"}) String code,
                boolean gift) {
            if (count == 0 && tier != Tier.GOLD) {
                throw new IllegalArgumentException();
            }
        }

        @Pairwise
        void bothKinds(
                @Values(
                                value = {"1", "2"},
                                invalid = "0")
                        int count,
                Tier tier,
                boolean gift) {
            assertThat(count == 0 || tier == Tier.GOLD).isFalse();
        }
    }

    private static List<String> suspects(String method) {
        JsonArray groups = Run.ofMethod(Fixture.class, method).test(method).getAsJsonArray("diagnosis");
        assertThat(groups).hasSize(1);
        return groups.get(0).getAsJsonObject().getAsJsonArray("suspects").asList().stream()
                .map(suspect -> suspect.getAsJsonObject().getAsJsonArray("values").asList().stream()
                        .map(JsonElement::getAsString)
                        .collect(Collectors.joining(", ")))
                .toList();
    }

    @Test
    void invalidValuesThatAreNeverRejectedAreTheOnlySuspects() {
        assertThat(suspects("unchecked")).containsExactlyInAnyOrder("count=0", "count=9");
        assertThat(suspects("ranges")).containsExactlyInAnyOrder("count=0", "count=10");
    }

    @Test
    void aValidValueIsSuspectedTogetherWithTheInvalidOneThatItLetsThrough() {
        assertThat(suspects("uncheckedForGold"))
                .contains("count=0, tier=GOLD")
                .allMatch(suspect -> suspect.contains("count=0"));
    }

    @Test
    void aValidValueThatFailsByItselfStaysASuspect() {
        assertThat(suspects("bothKinds")).contains("tier=GOLD", "count=0");
    }
}
