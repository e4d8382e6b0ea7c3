package org.coverwright;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A constructor's exception is a rejection only of that object's own invalid value. */
class RefusingConstructorTest {

    private static void require(boolean holds) {
        if (!holds) {
            throw new IllegalArgumentException("refused");
        }
    }

    /** Wrongly refuses 2. */
    record Box(@Values({"1", "2"}) int size) {
        Box {
            require(size == 1);
        }
    }

    /** Rightly refuses 0. */
    record Count(@Values(value = "1", invalid = "0") int count) {
        Count {
            require(count > 0);
        }
    }

    /** Checks nothing itself. */
    record Parcel(
            Box box, @Values(value = "1", invalid = "0") int count) {}

    record Lenient(@Values(value = "1", invalid = "0") int count) {}

    /** Rightly refuses a value of the record inside it. */
    record Guard(Lenient inner) {
        Guard {
            require(inner.count() > 0);
        }
    }

    record Span(
            @Values({"1", "3"}) int from,
            @Values({"2", "4"}) int to) {
        Span {
            require(from < to);
        }
    }

    record Broken(@Values("1") int size) {
        Broken {
            require(false);
        }
    }

    record Wrapping(
            Broken broken,
            @Values(value = "1", invalid = "0") int count) {}

    /** No body rejects anything. */
    static class Fixture {
        @AllCombinations
        @InvalidThrows(IllegalArgumentException.class)
        void beside(Box box, @Values(value = "1", invalid = "0") int count) {}

        @ParameterizedTest
        @AllCombinations
        @InvalidThrows(IllegalArgumentException.class)
        void fed(Box box, @Values(value = "1", invalid = "0") int count) {}

        @AllCombinations
        @InvalidThrows(IllegalArgumentException.class)
        void inside(Parcel parcel) {}

        @AllCombinations
        @InvalidThrows(IllegalArgumentException.class)
        @ValidWhen("count > 0")
        void othersRule(Box box, @Values({"1", "0"}) int count) {}

        @AllCombinations
        @InvalidThrows(IllegalArgumentException.class)
        @ValidWhen("count >= size")
        void sharedRule(Box box, @Values({"2", "0"}) int count) {}

        @ClassificationTree
        @InvalidThrows(IllegalArgumentException.class)
        void tree(Wrapping wrapping) {}

        @EachChoice
        @InvalidThrows(IllegalArgumentException.class)
        void bothRefuse(Broken broken, Count amount) {}

        @AllCombinations
        @InvalidThrows(IllegalArgumentException.class)
        void own(Count amount, boolean gift) {}

        @AllCombinations
        @InvalidThrows(IllegalArgumentException.class)
        void ownWithin(Guard guard, boolean gift) {}

        @AllCombinations
        @InvalidThrows(IllegalArgumentException.class)
        @ValidWhen("from < to")
        void ownRule(Span span, boolean gift) {}

        @ClassificationTree
        @InvalidThrows(IllegalArgumentException.class)
        void ownInTree(Guard guard, boolean gift) {}

        @RandomCases(reference = "sizeOf")
        void referred(Box box, @Expected int result) {}

        static int sizeOf(Box box) {
            return box.size();
        }
    }

    private static List<Run.Outcome> invalidCases(Run run) {
        return run.outcomes().stream()
                .filter(outcome -> outcome.thrown() == null
                        ? outcome.name().contains("[invalid]")
                        : outcome.thrown().getMessage().startsWith("[invalid]"))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"beside", "fed", "inside", "othersRule", "sharedRule", "tree", "bothRefuse"})
    void refusingAValidValueRejectsNothing(String method) {
        Run run = Run.ofMethod(Fixture.class, method);

        assertThat(invalidCases(run))
                .allMatch(outcome -> outcome.thrown() instanceof AssertionError)
                .anySatisfy(outcome -> assertThat(outcome.thrown())
                        .hasMessageContaining("refused values that the model calls valid")
                        .hasRootCauseMessage("refused"));
    }

    @Test
    void theInvalidValueIsThenNotCovered() {
        assertThat(Run.ofMethod(Fixture.class, "beside").passed()).containsExactly("size=1, count=1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"own", "ownWithin", "ownRule", "ownInTree"})
    void refusingItsOwnInvalidValueIsTheRejection(String method) {
        Run run = Run.ofMethod(Fixture.class, method);

        assertThat(run.failures()).isEmpty();
        assertThat(invalidCases(run)).isNotEmpty();
    }

    @Test
    void aReferenceThatWasNeverCalledPredictsNothing() {
        Run run = Run.ofMethod(Fixture.class, "referred");

        assertThat(run.passed()).contains("size=1 -> result=1").noneMatch(name -> name.contains("size=2"));
        assertThat(run.failures()).isNotEmpty().hasOnlyElementsOfType(IllegalArgumentException.class);
    }
}
