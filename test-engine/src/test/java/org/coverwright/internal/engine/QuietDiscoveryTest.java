package org.coverwright.internal.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.coverwright.internal.engine.Launch.LOG;
import static org.coverwright.internal.engine.Launch.names;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import org.coverwright.Boundaries;
import org.coverwright.Constraint;
import org.coverwright.Length;
import org.coverwright.Machine;
import org.coverwright.Pairwise;
import org.coverwright.Range;
import org.coverwright.StateTransitions;
import org.coverwright.Values;
import org.coverwright.ValuesFrom;
import org.coverwright.Walk;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Disabled;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.condition.DisabledIfSystemProperty;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.TagFilter;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;
import org.junit.platform.launcher.core.LauncherFactory;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.test.context.junit.jupiter.SpringJUnitConfig;

/** Discovery runs no code that a test could notice. A method that needs such code is expanded when it runs. */
class QuietDiscoveryTest {

    enum Tier {
        BASIC("0.10"),
        GOLD("0.25");

        private static final Map<String, Tier> BY_NAME = new HashMap<>();

        static {
            for (Tier tier : values()) {
                BY_NAME.put(tier.name(), tier);
            }
        }

        final BigDecimal rate;

        Tier(String rate) {
            this.rate = new BigDecimal(rate);
        }

        void business() {
            LOG.add("never called by a design");
        }
    }

    enum Logged {
        ONE;

        static {
            LOG.add("Logged");
        }
    }

    static class Registry {
        static final List<Object> ALL = new ArrayList<>();
        static int setting;
    }

    enum Registered {
        ONE;

        Registered() {
            Registry.ALL.add(this);
        }
    }

    enum Configured {
        ONE;

        final int value = Registry.setting;
    }

    enum FromProperty {
        ONE;

        final boolean value = Boolean.getBoolean("set.by.a.test");
    }

    enum WithText {
        ONE {
            @Override
            public String toString() {
                LOG.add("WithText");
                return "one";
            }
        }
    }

    record Order(Tier tier, @Range("1..3") int count) {
        Order {
            Objects.requireNonNull(tier);
            if (count < 0) {
                throw new IllegalArgumentException("count " + count);
            }
        }

        @Constraint
        boolean goldBuysMore() {
            return tier != Tier.GOLD || count > 1;
        }
    }

    record Holder(Logged logged) {}

    record AsksOutside(boolean flag) {
        @Constraint
        boolean allowed() {
            return LOG.add("AsksOutside");
        }
    }

    record Code(String text) {
        static Code of(String text) {
            LOG.add("Code");
            return new Code(text);
        }
    }

    enum Lamp {
        OFF,
        ON
    }

    enum Press {
        PRESS
    }

    static class Switch extends Machine<Lamp, Press, Integer> {
        Switch() {
            super(Lamp.OFF, 0);
            from(Lamp.OFF).on(Press.PRESS).to(Lamp.ON);
        }
    }

    static class LoggedSwitch extends Switch {
        LoggedSwitch() {
            LOG.add("LoggedSwitch");
        }
    }

    static class Models {
        static {
            LOG.add("Models");
        }

        static List<String> docks() {
            LOG.add("docks");
            return List.of("north");
        }

        static boolean allowed(boolean flag) {
            return LOG.add("allowed");
        }

        @Pairwise
        void enumWithFields(Tier tier) {}

        @Pairwise
        void recordWithChecks(Order order) {}

        @StateTransitions(machine = Switch.class)
        void machine(Walk<Lamp, Press> walk) {}

        @Pairwise
        void provider(@ValuesFrom("docks") String dock) {}

        @Pairwise
        @Constraint(method = "allowed")
        void rule(boolean flag) {}

        @Pairwise
        void logged(Logged value) {}

        @Pairwise
        void registered(Registered value) {}

        @Pairwise
        void configured(Configured value) {}

        @Pairwise
        void fromProperty(FromProperty value) {}

        @Pairwise
        void withText(WithText value) {}

        @Pairwise
        void inRecord(Holder holder) {}

        @Boundaries
        void inList(@Length("1..2") List<Logged> values) {}

        @Pairwise
        void recordsRule(AsksOutside value) {}

        @Pairwise
        void factory(@Values("x") Code code) {}

        @StateTransitions(machine = LoggedSwitch.class)
        void loggedMachine(Walk<Lamp, Press> walk) {}
    }

    @Test
    void onlyModelsOfInertCodeAreListedAndTheOthersRunAllTheSame() {
        LOG.clear();
        TestPlan plan =
                LauncherFactory.create().discover(Launch.request(Models.class).build());

        assertThat(LOG).isEmpty();
        assertThat(Registry.ALL).isEmpty();
        assertThat(methodsOf(plan.getRoots().stream()
                        .flatMap(root -> plan.getDescendants(root).stream())
                        .filter(TestIdentifier::isTest)
                        .toList()))
                .containsExactly("enumWithFields", "machine", "recordWithChecks");
        assertThat(methodsOf(Launch.of(Models.class).ended.stream()
                        .filter(TestIdentifier::isTest)
                        .toList()))
                .hasSize(15);
    }

    private static TreeSet<String> methodsOf(List<TestIdentifier> tests) {
        return new TreeSet<>(tests.stream()
                .map(test -> ((MethodSource) test.getSource().orElseThrow()).getMethodName())
                .toList());
    }

    static class AfterSetUp {
        static List<String> docks;
        static int runs;

        @BeforeAll
        static void open() {
            docks = List.of("dock " + ++runs);
        }

        @AfterAll
        static void close() {
            LOG.add("afterAll");
        }

        static List<String> docks() {
            LOG.add("provider");
            return docks;
        }

        @Pairwise
        void unloads(@ValuesFrom("docks") String dock, @Range("1..2") int crates) {}
    }

    @Test
    void aProviderRunsBetweenBeforeAllAndAfterAllOfEachRun() {
        Launch first = Launch.of(AfterSetUp.class);
        Launch second = Launch.of(AfterSetUp.class);

        assertThat(names(first.passed)).hasSize(4).allMatch(name -> name.contains("dock 1"));
        assertThat(names(second.passed)).hasSize(4).allMatch(name -> name.contains("dock 2"));
        assertThat(first.log).startsWith("provider").endsWith("afterAll");
    }

    static class NeverStarts {
        record Parcel(boolean heavy) {}

        static List<String> docks() {
            LOG.add("provider");
            return List.of("north");
        }

        @Pairwise
        @Disabled
        void disabled(@ValuesFrom("docks") String dock) {}

        @Pairwise
        @DisabledIfSystemProperty(named = "java.version", matches = ".*")
        void conditional(@ValuesFrom("docks") String dock) {}

        @Pairwise
        @Tag("slow")
        void filtered(@ValuesFrom("docks") String dock) {}

        @Pairwise
        void runs(Parcel parcel) {}
    }

    @Test
    void theProviderOfAMethodThatNeverStartsIsNeverCalled() {
        for (String shard : List.of("", "1/1")) {
            Launch launch = Launch.of(Launch.request(NeverStarts.class)
                    .configurationParameter("coverwright.shard", shard)
                    .filters(TagFilter.excludeTags("slow")));

            assertThat(launch.log).isEmpty();
            assertThat(launch.passed).hasSize(2);
            assertThat(launch.console).containsPattern("disabled: skipped");
        }
    }

    record Catalogue(List<String> products) {}

    @Configuration
    static class Beans {
        @Bean
        Catalogue catalogue() {
            return new Catalogue(List.of("pen", "ink"));
        }
    }

    @SpringJUnitConfig(Beans.class)
    @TestInstance(TestInstance.Lifecycle.PER_CLASS)
    static class FromBean {
        @Autowired
        Catalogue catalogue;

        List<String> products() {
            return catalogue.products();
        }

        @Pairwise
        void sells(@ValuesFrom("products") String product) {}

        @Nested
        class Inner {
            @Pairwise
            void sellsInside(@ValuesFrom("products") String product) {}
        }
    }

    @Test
    void anInstanceProviderReadsAnInjectedBean() {
        for (Launch launch : List.of(Launch.of(FromBean.class), Launch.underJupiter(Launch.request(FromBean.class)))) {
            assertThat(launch.failed).isEmpty();
            assertThat(names(launch.passed))
                    .containsExactlyInAnyOrder("product=pen", "product=ink", "product=pen", "product=ink");
        }
    }

    static class PerMethod {
        List<String> products() {
            return List.of("pen");
        }

        @Pairwise
        void sells(@ValuesFrom("products") String product) {}
    }

    @Test
    void anInstanceProviderNeedsPerClass() {
        assertThat(Launch.of(PerMethod.class).failed.values())
                .singleElement()
                .asString()
                .contains("products is not static", "@TestInstance(PER_CLASS)");
    }
}
