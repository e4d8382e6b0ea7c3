package org.coverwright.internal.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.coverwright.internal.engine.Launch.ids;
import static org.coverwright.internal.engine.Launch.names;

import java.util.List;
import java.util.Map;
import org.coverwright.Constraint;
import org.coverwright.EachChoice;
import org.coverwright.Range;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInfo;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;

/** A method that Jupiter passes over fails, under an id that an IDE can show and a retry can select. */
@ParameterizedClass
@ValueSource(booleans = {true, false})
record UnrunnableMethodTest(boolean withEngine) {

    static class Hidden {
        @Test
        void fails() {
            throw new AssertionError("plain");
        }

        @EachChoice
        private void hidden(boolean flag) {}

        @Nested
        class Inner {
            @EachChoice
            static void shared(boolean flag, TestInfo[] infos) {}
        }
    }

    private Launch launch(LauncherDiscoveryRequestBuilder request) {
        return withEngine ? Launch.of(request) : Launch.underJupiter(request);
    }

    private Launch launchIds(List<String> ids) {
        return launch(Launch.request(
                ids.stream().map(DiscoverySelectors::selectUniqueId).toArray(DiscoverySelector[]::new)));
    }

    @Test
    void aRetryOfTheFailuresRunsEachAgain() {
        List<String> failed = ids(launch(Launch.request(Hidden.class)).failed.keySet());

        assertThat(failed).hasSize(3);
        assertThat(ids(launchIds(failed).failed.keySet())).containsExactlyInAnyOrderElementsOf(failed);
    }

    @Test
    void itsIdEndsAsJupitersWould() {
        assertThat(ids(launch(Launch.request(Hidden.class)).failed.keySet()))
                .contains(idOf(Hidden.class, "hidden(boolean)"));
    }

    private static String idOf(Class<?> fixture, String method) {
        return "[engine:coverwright]/[engine:junit-jupiter]/[class:" + fixture.getName() + "]/[method:" + method + "]";
    }

    static class Mended {
        @EachChoice
        void hidden(boolean flag) {}
    }

    @Test
    void thatIdDoesNotPassOnceTheMethodIsMended() {
        Launch launch = launchIds(List.of(idOf(Mended.class, "hidden(boolean)")));

        assertThat(launch.failed.values()).singleElement().asString().contains("Run the method or its class.");
    }

    @ParameterizedClass
    @ValueSource(ints = 7)
    record RangeOnComponent(@Range("1..3") int size) {
        @Test
        void component() {}
    }

    @ParameterizedClass
    @ValueSource(ints = 7)
    static class RangeOnField {
        @Parameter
        @Range("1..3")
        int size;

        @Nested
        class Inner {
            @Test
            void field() {}
        }
    }

    @ParameterizedClass
    @ValueSource(ints = 7)
    @Constraint("size < 3")
    record RuleOnClass(int size) {
        @Test
        void rule() {}
    }

    @Test
    void aModelOnAHandFedClassFailsItsTests() {
        Map.of(RangeOnComponent.class, "@Range", RangeOnField.class, "@Range", RuleOnClass.class, "@Constraint")
                .forEach((fixture, annotation) -> assertThat(
                                launch(Launch.request(fixture)).failed.values())
                        .singleElement()
                        .asString()
                        .contains(fixture.getSimpleName(), annotation + ", and no technique that would read it"));
    }

    interface Contract {
        default void fromInterface(@Range("1..3") int size) {}
    }

    abstract static class Base implements Contract {
        void fromSuperclass(@Range("1..3") int size) {}

        void overridden(@Range("1..1") int size) {}
    }

    static class Heir extends Base {
        @EachChoice
        @Override
        void overridden(@Range("1..1") int size) {}
    }

    @Test
    void anInheritedModelWithoutATechniqueFails() {
        assertThat(names(launch(Launch.request(Heir.class)).failed.keySet()))
                .containsExactlyInAnyOrder("fromInterface(int)", "fromSuperclass(int)");
    }
}
