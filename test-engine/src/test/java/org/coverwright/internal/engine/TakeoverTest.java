package org.coverwright.internal.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.coverwright.internal.engine.Launch.ids;

import java.util.List;
import org.junit.jupiter.api.ClassOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.engine.JupiterTestEngine;
import org.junit.platform.engine.TestEngine;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.EngineFilter;
import org.junit.platform.launcher.LauncherDiscoveryListener;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.suite.api.IncludeEngines;
import org.junit.platform.suite.api.SelectClasses;
import org.junit.platform.suite.api.Suite;
import org.junit.platform.testkit.engine.EngineTestKit;

/** However the launcher is set up, each test runs once. */
class TakeoverTest {
    private static final List<String> EACH_ONCE = List.of("beforeAll", "a", "b", "c", "plain");

    static class Plain {
        @Test
        void other() {
            Launch.LOG.add("other");
        }
    }

    @Test
    void aRequestWithoutTechniquesIsLeftToJupiter() {
        Launch launch = Launch.of(Plain.class);

        assertThat(launch.engines).containsExactly("junit-jupiter");
        assertThat(launch.passed).hasSize(1);
    }

    @Test
    void aRequestWithATechniqueIsTakenWhole() {
        Launch launch = Launch.of(Plain.class, Mixed.class);

        assertThat(launch.engines).containsExactly("coverwright");
        assertThat(ids(launch.passed)).hasSize(5).allMatch(id -> id.startsWith("[engine:junit-jupiter]"));
    }

    @Test
    void jupiterAloneRunsEverything() {
        Launch launch = Launch.of(Launch.request(Mixed.class).filters(EngineFilter.includeEngines("junit-jupiter")));

        assertThat(launch.log).containsExactlyInAnyOrderElementsOf(EACH_ONCE);
    }

    @Test
    void withoutJupiterOnlyGeneratedCasesRun() {
        Launch launch =
                Launch.of(Launch.request(Plain.class, Mixed.class).filters(EngineFilter.includeEngines("coverwright")));

        assertThat(launch.log).containsExactlyInAnyOrder("beforeAll", "a", "b", "c");
    }

    @Test
    void withoutOurFilterTheTestsGoBackToJupiter() {
        LauncherConfig config = LauncherConfig.builder()
                .enablePostDiscoveryFilterAutoRegistration(false)
                .build();
        Launch launch = Launch.of(Launch.request(Mixed.class), config);

        assertThat(launch.log).containsExactlyInAnyOrderElementsOf(EACH_ONCE);
        assertThat(launch.engines).containsExactly("junit-jupiter");
    }

    @Test
    void theOrderOfEnginesDoesNotMatter() {
        for (List<TestEngine> engines : List.of(
                List.of(new JupiterTestEngine(), new CoverwrightTestEngine()),
                List.of(new CoverwrightTestEngine(), new JupiterTestEngine()),
                List.<TestEngine>of(new CoverwrightTestEngine()))) {
            LauncherConfig config = LauncherConfig.builder()
                    .enableTestEngineAutoRegistration(false)
                    .addTestEngines(engines.toArray(TestEngine[]::new))
                    .build();
            assertThat(Launch.of(Launch.request(Mixed.class), config).log)
                    .containsExactlyInAnyOrderElementsOf(EACH_ONCE);
        }
    }

    @Test
    void theTestKitRunsOurEngineByItself() {
        EngineTestKit.engine("coverwright")
                .selectors(DiscoverySelectors.selectClass(Mixed.class))
                .configurationParameter("coverwright.report.dir", "target/runs/engine")
                .execute()
                .testEvents()
                .assertStatistics(events -> events.started(4).succeeded(4));
    }

    @Test
    void anAbortedDiscoveryLeavesNoClaimBehind() {
        var abort = new LauncherDiscoveryListener() {
            @Override
            public void engineDiscoveryFinished(
                    UniqueId engine, org.junit.platform.launcher.EngineDiscoveryResult result) {
                if (engine.toString().contains("coverwright")) {
                    throw new IllegalStateException("aborted");
                }
            }
        };
        assertThatThrownBy(() -> Launch.of(Launch.request(Mixed.class).listeners(abort)))
                .hasStackTraceContaining("aborted");

        assertThat(Launch.underJupiter(Launch.request(Mixed.class)).log).containsExactlyInAnyOrderElementsOf(EACH_ONCE);
    }

    @Suite
    @SelectClasses(Mixed.class)
    static class AllEngines {}

    @Suite
    @SelectClasses(Mixed.class)
    @IncludeEngines("coverwright")
    static class OurEngine {}

    @Test
    void suitesRunEachTestOnce() {
        assertThat(Launch.of(AllEngines.class).log).containsExactlyInAnyOrderElementsOf(EACH_ONCE);
        assertThat(Launch.of(OurEngine.class).log).containsExactlyInAnyOrder("beforeAll", "a", "b", "c");
    }

    @Test
    void aClassInASuiteAndBesideItRunsInBoth() {
        assertThat(Launch.of(AllEngines.class, Mixed.class).passed).hasSize(8);
    }

    @Test
    void aCaseInASuiteIsSelectedByItsId() {
        for (Class<?> suite : List.of(AllEngines.class, OurEngine.class)) {
            for (String id : ids(Launch.of(suite).passed)) {
                assertThat(ids(Launch.ofIds(id).passed)).containsExactly(id);
            }
        }
    }

    /** Starts a server once in the JVM, and stops it with the root context, as many extensions do. */
    static class Server implements BeforeAllCallback {
        static boolean started;
        static boolean running;

        @Override
        public void beforeAll(ExtensionContext context) {
            if (!started) {
                started = true;
                running = true;
                context.getRoot().getStore(ExtensionContext.Namespace.GLOBAL).put("server", (AutoCloseable)
                        () -> running = false);
            }
            assertThat(running).isTrue();
        }
    }

    @ExtendWith(Server.class)
    @Order(2)
    static class GeneratedClient extends Mixed {}

    @ExtendWith(Server.class)
    @Order(1)
    static class FirstClient extends Plain {}

    @ExtendWith(Server.class)
    @Order(3)
    static class LastClient extends Plain {}

    @Test
    void rootResourcesAndClassOrderSpanAllClasses() {
        Launch launch = Launch.of(Launch.request(LastClient.class, GeneratedClient.class, FirstClient.class)
                .configurationParameter(
                        "junit.jupiter.testclass.order.default", ClassOrderer.OrderAnnotation.class.getName()));

        assertThat(launch.failed).isEmpty();
        assertThat(launch.log).hasSize(7).startsWith("other", "beforeAll").endsWith("other");
        assertThat(Server.running).isFalse();
    }
}
