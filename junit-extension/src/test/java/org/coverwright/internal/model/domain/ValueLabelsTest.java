package org.coverwright.internal.model.domain;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ValueLabelsTest {

    record Holder(Set<String> names, double share) {}

    @Test
    void labelsDoNotDependOnTheJvm() {
        assertThat(ValueLabels.of(new Holder(Set.of("b", "c", "a"), 2e23))).contains("Holder[[a, b, c], 2E+23]");
        assertThat(ValueLabels.of(Map.of("b", new int[] {1}, "a", new int[0]))).contains("{a=[], b=[1]}");
        assertThat(ValueLabels.of(List.of(new Object()))).isEmpty();
    }

    @Test
    void lookAlikesHaveDistinctKeys() {
        assertThat(Stream.of(7, 7L, "7", '7', 0.0, -0.0, "null", null)
                        .map(value -> ValueLabels.constant(value).key()))
                .doesNotHaveDuplicates();
    }

    @Test
    void textIsQuotedWhereItCouldBeMistaken() {
        assertThat(Stream.of("plain", "", " a", "a,b", "~x", "a\nb").map(ValueLabels::ofText))
                .containsExactly("plain", "\"\"", "\" a\"", "\"a,b\"", "\"~x\"", "\"a\\nb\"");
    }

    @Test
    void aDateIsNamedWithoutTheMachinesTimeZone() {
        assertThat(ValueLabels.of(Date.from(Instant.EPOCH))).contains("1970-01-01T00:00:00Z");
    }
}
