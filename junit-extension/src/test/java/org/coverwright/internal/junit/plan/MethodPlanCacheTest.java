package org.coverwright.internal.junit.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.lang.reflect.Method;
import java.util.Map;
import java.util.Optional;
import org.coverwright.AllCombinations;
import org.coverwright.ModelException;
import org.coverwright.internal.junit.settings.RunSettings;
import org.junit.jupiter.api.Test;

class MethodPlanCacheTest {
    static class Fixture {
        @AllCombinations
        void eight(boolean a, boolean b, boolean c) {}
    }

    private final MethodPlanCache cache = MethodPlanCache.forNewSession();

    @Test
    void aModelThatIsTooLargeIsDesignedOnceForEachLimit() throws NoSuchMethodException {
        Method method = Fixture.class.getDeclaredMethod("eight", boolean.class, boolean.class, boolean.class);

        ModelException first = assertThrows(ModelException.class, () -> plan(method, "7"));
        ModelException second = assertThrows(ModelException.class, () -> plan(method, "7"));

        // Designing again would word the problem anew.
        assertThat(second.problem()).contains("at least 8 cases").isSameAs(first.problem());
        assertThat(plan(method, "8").namedCases().size()).isEqualTo(8);
    }

    private MethodPlan plan(Method method, String limit) {
        Map<String, String> parameters = Map.of("coverwright.maxCases", limit);
        return cache.inAdvance(Fixture.class, method, new RunSettings(key -> Optional.ofNullable(parameters.get(key))))
                .orElseThrow();
    }
}
