package org.coverwright.internal.parameter.reflection;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import org.coverwright.Pairwise;
import org.coverwright.Values;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Test;

class TypeArgumentsTest {
    private static final List<Object> SEEN = new ArrayList<>();

    enum Colour {
        RED,
        GREEN
    }

    record Box<T, E extends Enum<E>>(@Values({"1", "2"}) T content, E kind) {}

    abstract static class Contract<T> {
        @Pairwise
        void inherited(@Values("2024-02-29") T value) {
            SEEN.add(value);
        }
    }

    abstract static class Middle<U> extends Contract<U> {}

    static class Fixture extends Middle<LocalDate> {
        @Pairwise
        void boxed(Box<Long, Colour> box) {
            SEEN.add(box);
        }
    }

    @Test
    void aTypeVariableTakesValuesOfItsArgument() {
        assertThat(Run.of(Fixture.class).failures()).isEmpty();
        assertThat(SEEN)
                .containsExactlyInAnyOrder(
                        LocalDate.of(2024, 2, 29),
                        new Box<>(1L, Colour.RED),
                        new Box<>(1L, Colour.GREEN),
                        new Box<>(2L, Colour.RED),
                        new Box<>(2L, Colour.GREEN));
    }
}
