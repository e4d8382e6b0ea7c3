package org.coverwright.internal.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.coverwright.internal.engine.Launch.LOG;
import static org.coverwright.internal.engine.Launch.names;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.coverwright.Pairwise;
import org.coverwright.Values;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Disabled;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.TestInfo;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.TestReporter;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.junit.platform.launcher.EngineFilter;
import org.junit.platform.launcher.TagFilter;
import org.mockito.Mock;
import org.mockito.Mockito;
import org.mockito.junit.jupiter.MockitoExtension;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.test.context.junit.jupiter.SpringJUnitConfig;

/** Each fixture must do under the engine exactly what it does under Jupiter alone. */
class JupiterFeaturesTest {

    private static Launch sameAsUnderJupiter(Class<?> fixture) {
        Launch jupiter = Launch.underJupiter(Launch.request(fixture));
        Launch ours = Launch.of(fixture);
        assertThat(ours.log).isEqualTo(jupiter.log);
        assertThat(names(ours.passed)).isEqualTo(names(jupiter.passed));
        assertThat(names(ours.failed.keySet())).isEqualTo(names(jupiter.failed.keySet()));
        assertThat(names(ours.skipped)).isEqualTo(names(jupiter.skipped));
        assertThat(Launch.ids(ours.passed)).isEqualTo(Launch.ids(jupiter.passed));
        assertThat(ours.engines).containsExactly("coverwright");
        return ours;
    }

    @TestInstance(TestInstance.Lifecycle.PER_CLASS)
    @TestMethodOrder(MethodOrderer.OrderAnnotation.class)
    static class Lifecycle {
        int calls;

        @BeforeAll
        void beforeAll() {
            LOG.add("beforeAll");
        }

        @BeforeEach
        void beforeEach() {
            LOG.add("(" + ++calls);
        }

        @AfterEach
        void afterEach() {
            LOG.add(")");
        }

        @AfterAll
        void afterAll() {
            LOG.add("afterAll");
        }

        @Test
        @Order(3)
        void last() {
            LOG.add("last");
        }

        @Pairwise
        @Order(2)
        void middle(boolean flag) {
            LOG.add("case");
        }

        @Test
        @Order(1)
        void first() {
            LOG.add("first");
        }
    }

    @Test
    void lifecycleAndMethodOrder() {
        assertThat(String.join(" ", sameAsUnderJupiter(Lifecycle.class).log))
                .isEqualTo("beforeAll (1 first ) (2 case ) (3 case ) (4 last ) afterAll");
    }

    @Retention(RetentionPolicy.RUNTIME)
    @Pairwise
    @Tag("composed")
    @interface Composed {}

    interface Contract {
        @Pairwise
        default void fromInterface(boolean flag) {}
    }

    abstract static class Base {
        @Pairwise
        void inherited(boolean flag) {}

        @Nested
        class InheritedInner {
            @Pairwise
            void inInheritedInner(boolean flag) {}
        }
    }

    static class Structure extends Base implements Contract {
        @Composed
        void composed(boolean flag) {}

        @Nested
        class Inner {
            @Nested
            class Innermost {
                @Pairwise
                void nested(boolean flag) {}
            }
        }
    }

    static class OnlyNested {
        @Nested
        class Inner {
            @Pairwise
            void nested(boolean flag) {}
        }
    }

    @Test
    void nestedInheritedInterfaceAndComposed() {
        Launch launch = sameAsUnderJupiter(Structure.class);

        assertThat(launch.announced).hasSize(10).containsExactlyElementsOf(launch.passed);
        for (String id : Launch.ids(launch.passed)) {
            assertThat(Launch.ids(Launch.ofIds(id).passed)).containsExactly(id);
        }
        assertThat(sameAsUnderJupiter(OnlyNested.class).announced).hasSize(2);
    }

    enum Mode {
        FAST,
        SAFE
    }

    @Configuration
    static class Beans {
        @Bean
        Mode mode() {
            return Mode.SAFE;
        }
    }

    @SpringJUnitConfig(Beans.class)
    @ExtendWith(MockitoExtension.class)
    static class Injected {
        @Mock
        Supplier<String> field;

        @Pairwise
        void everything(
                TestInfo info,
                boolean first,
                @TempDir Path folder,
                @Autowired Mode bean,
                @Mock Runnable mock,
                Mode chosen,
                TestReporter reporter) {
            Mockito.when(field.get()).thenReturn("stubbed");
            mock.run();
            Mockito.verify(mock).run();
            assertThat(field.get()).isEqualTo("stubbed");
            assertThat(folder).isEmptyDirectory();
            assertThat(bean).isEqualTo(Mode.SAFE);
            assertThat(info.getDisplayName()).isEqualTo("first=" + first + ", chosen=" + chosen);
            reporter.publishEntry("seen", "yes");
        }
    }

    @Test
    void springMockitoAndJupitersOwnParameters() {
        Launch launch = sameAsUnderJupiter(Injected.class);

        assertThat(launch.passed).hasSize(4);
        assertThat(launch.entries)
                .containsExactlyElementsOf(Launch.ids(launch.announced).stream()
                        .map(id -> id + " {seen=yes}")
                        .toList());
    }

    static class Outcomes {
        @Pairwise
        @Disabled
        void disabled(boolean flag) {
            LOG.add("disabled");
        }

        @Pairwise
        @Timeout(value = 200, unit = TimeUnit.MILLISECONDS)
        void slow(@Values("true") boolean hangs) throws InterruptedException {
            new CountDownLatch(1).await();
        }

        @RepeatedTest(2)
        void repeated() {}

        @TestFactory
        List<DynamicTest> factory() {
            return List.of(DynamicTest.dynamicTest("made", () -> {}));
        }

        @ParameterizedTest
        @Pairwise
        void fed(boolean flag) {}
    }

    @Test
    void disabledTimedOutAndDynamicTests() {
        Launch launch = sameAsUnderJupiter(Outcomes.class);

        assertThat(launch.log).isEmpty();
        assertThat(launch.skipped).hasSize(1);
        assertThat(launch.passed).hasSize(5);
        assertThat(launch.failed.values())
                .singleElement()
                .asString()
                .contains("TimeoutException: hangs=true", "timed out");
    }

    static class FailingSetUp {
        @BeforeAll
        static void fails() {
            throw new IllegalStateException();
        }

        @Pairwise
        void never(boolean flag) {}
    }

    @Test
    void aFailingBeforeAllIsOneFailure() {
        assertThat(sameAsUnderJupiter(FailingSetUp.class).failed).hasSize(1);
    }

    @ParameterizedClass
    @ValueSource(ints = {1, 2})
    static class Template {
        final int number;

        Template(int number) {
            this.number = number;
        }

        @Pairwise
        void generated(boolean flag) {
            LOG.add(number + " " + flag);
        }

        @Test
        @Tag("plain")
        void plain() {
            LOG.add(number + " plain");
        }
    }

    @Test
    void aParameterizedClassRunsEveryCaseForEachArgument() {
        Launch launch = sameAsUnderJupiter(Template.class);

        assertThat(launch.log).hasSize(6).doesNotHaveDuplicates();
        assertThat(launch.announced).isEmpty();
        for (String id : Launch.ids(launch.passed)) {
            assertThat(Launch.ids(Launch.ofIds(id).passed)).containsExactly(id);
        }
        assertThat(Launch.of(Launch.request(Template.class).filters(TagFilter.excludeTags("plain"))).log)
                .hasSize(4);
        assertThat(Launch.of(Launch.request(Template.class).filters(EngineFilter.excludeEngines("junit-jupiter"))).log)
                .hasSize(4);
    }

    @Execution(ExecutionMode.CONCURRENT)
    static class Parallel {
        static final CyclicBarrier BOTH = new CyclicBarrier(2);

        @Pairwise
        void meet(boolean flag) throws Exception {
            BOTH.await(30, TimeUnit.SECONDS);
        }

        @Pairwise
        void many(
                @Values({"0", "1", "2", "3", "4", "5", "6", "7"}) int x,
                @Values({"0", "1", "2", "3", "4", "5", "6", "7"}) int y,
                TestInfo info) {
            assertThat(info.getDisplayName()).isEqualTo("x=" + x + ", y=" + y);
            assertThat(x).isNotEqualTo(y);
        }
    }

    @Test
    void inParallelEachResultGoesToItsOwnCase() {
        Launch launch = Launch.of(Launch.request(Parallel.class)
                .configurationParameter("junit.jupiter.execution.parallel.enabled", "true")
                .configurationParameter("junit.jupiter.execution.parallel.config.strategy", "fixed")
                .configurationParameter("junit.jupiter.execution.parallel.config.fixed.parallelism", "4"));

        assertThat(launch.passed).hasSize(2 + 56).doesNotHaveDuplicates();
        assertThat(names(launch.failed.keySet())).hasSize(8).allMatch(name -> name.matches("x=(.), y=\\1"));
    }
}
