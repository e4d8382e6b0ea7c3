package org.coverwright.internal.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.coverwright.internal.engine.Launch.ids;
import static org.coverwright.internal.engine.Launch.names;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectIteration;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectMethod;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectPackage;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectUniqueId;

import java.util.List;
import java.util.function.Function;
import org.coverwright.InvalidThrows;
import org.coverwright.Pairwise;
import org.coverwright.Values;
import org.coverwright.ValuesFrom;
import org.junit.jupiter.api.Test;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.FilterResult;
import org.junit.platform.engine.discovery.ClassNameFilter;
import org.junit.platform.engine.discovery.MethodSelector;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.EngineFilter;
import org.junit.platform.launcher.PostDiscoveryFilter;
import org.junit.platform.launcher.TagFilter;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherFactory;

class DiscoveryTest {
    private static final String CLASS = "/[class:" + Mixed.class.getName() + "]";
    private static final String LETTERS = CLASS + "/[test-template:letters(java.lang.String)]";

    private static String idOf(String name) {
        return Launch.of(Mixed.class).announced.stream()
                .filter(test -> test.getDisplayName().equals(name))
                .findFirst()
                .orElseThrow()
                .getUniqueId();
    }

    @Test
    void everyCaseIsAnnouncedAndRunsOnce() {
        Launch launch = Launch.of(Mixed.class);

        assertThat(names(launch.announced)).containsExactlyInAnyOrder("letter=a", "letter=b", "letter=c", "plain()");
        assertThat(launch.passed).containsExactlyElementsOf(launch.announced);
        assertThat(launch.registered).isEmpty();
        assertThat(launch.log).containsExactlyInAnyOrder("beforeAll", "a", "b", "c", "plain");
    }

    @Test
    void discoveryRunsNothing() {
        Launch.LOG.clear();
        TestPlan plan =
                LauncherFactory.create().discover(Launch.request(Mixed.class).build());

        assertThat(plan.countTestIdentifiers(TestIdentifier::isTest)).isEqualTo(4);
        assertThat(Launch.LOG).isEmpty();
    }

    @Test
    void casesHaveTheLegacyNamesSourcesAndTagsThatJupiterGives() {
        Function<TestIdentifier, List<Object>> seenByTools =
                test -> List.of(test.getLegacyReportingName(), test.getSource(), test.getTags());

        assertThat(Launch.of(Mixed.class).passed.stream().map(seenByTools))
                .containsExactlyElementsOf(Launch.underJupiter(Launch.request(Mixed.class)).passed.stream()
                        .map(seenByTools)
                        .toList());
    }

    @Test
    void aCaseIsSelectedByItsId() {
        String id = idOf("letter=b");
        Launch launch = Launch.ofIds(id);

        assertThat(ids(launch.announced)).containsExactly(id);
        assertThat(launch.registered).isEmpty();
        assertThat(ids(launch.passed)).containsExactly(id);
        assertThat(launch.log).containsExactly("beforeAll", "b");
    }

    @Test
    void aCaseSelectedBesideItsClassDoesNotNarrowIt() {
        Launch launch = Launch.of(Launch.request(selectUniqueId(idOf("letter=b")), selectClass(Mixed.class)));

        assertThat(launch.log).containsExactlyInAnyOrder("beforeAll", "a", "b", "c", "plain");
    }

    @Test
    void aStaleInvocationNumberFailsAndTheOthersRun() {
        String stale = "[engine:junit-jupiter]" + LETTERS + "/[test-template-invocation:#4]";
        DiscoverySelector[] both = {selectUniqueId(stale), selectUniqueId(idOf("letter=a"))};
        for (Launch launch : List.of(Launch.of(Launch.request(both)), Launch.underJupiter(Launch.request(both)))) {
            assertThat(launch.failed.values()).singleElement().asString().contains("not among its 3 cases");
            assertThat(names(launch.passed)).containsExactly("letter=a");
        }
    }

    @Test
    void aStaleInvocationNumberFails() {
        Launch launch = Launch.ofIds("[engine:junit-jupiter]" + LETTERS + "/[test-template-invocation:#9]");

        assertThat(launch.failed.values()).singleElement().asString().contains("not among its 3 cases");
    }

    @Test
    void anIdUnderOurOwnEngineIsAnErrorAndNoEmptyRun() {
        Launch launch = Launch.ofIds("[engine:coverwright]" + CLASS + "/[method:plain()]");

        assertThat(launch.failed.values()).singleElement().asString().contains("could not be resolved");
    }

    @Test
    void anIdThatStopsJupitersTestsStopsThemUnderUsToo() {
        DiscoverySelector[] selectors = {
            selectUniqueId("[engine:junit-jupiter]" + CLASS + "/[test-template:gone()]"), selectClass(Mixed.class)
        };
        for (Launch launch :
                List.of(Launch.of(Launch.request(selectors)), Launch.underJupiter(Launch.request(selectors)))) {
            assertThat(launch.failed.values())
                    .isNotEmpty()
                    .allMatch(fault -> fault.getMessage().contains("gone"));
            assertThat(launch.log).isEmpty();
        }
    }

    @Test
    void aPlainTestSelectedByItsIdIsLeftToJupiter() {
        String id = "[engine:junit-jupiter]" + CLASS + "/[method:plain()]";
        Launch launch = Launch.ofIds(id);

        assertThat(ids(launch.passed)).containsExactly(id);
        assertThat(launch.engines).containsExactly("junit-jupiter");
    }

    @Test
    void aPlainTestAndACaseRunInOneGo() {
        Launch launch = Launch.ofIds("[engine:junit-jupiter]" + CLASS + "/[method:plain()]", idOf("letter=c"));

        assertThat(launch.log).containsExactlyInAnyOrder("beforeAll", "plain", "c");
    }

    @Test
    void aCaseIsSelectedByItsNumber() {
        MethodSelector method = selectMethod(Mixed.class, "letters", "java.lang.String");
        String second = Launch.of(Launch.request(method)).log.get(2);

        assertThat(Launch.of(Launch.request(selectIteration(method, 1))).log).containsExactly("beforeAll", second);
        assertThat(Launch.ofIds("[engine:junit-jupiter]" + LETTERS + "/[test-template-invocation:#2]").log)
                .containsExactly("beforeAll", second);
    }

    @Test
    void aFilterOnTheMethodsSourceLeavesOnlyThatMethod() {
        Function<String, Launch> only = name -> {
            PostDiscoveryFilter filter =
                    test -> FilterResult.includedIf(!(test.getSource().orElse(null) instanceof MethodSource source)
                            || source.getMethodName().equals(name));
            return Launch.of(Launch.request(Mixed.class).filters(filter));
        };

        assertThat(only.apply("plain").log).containsExactly("beforeAll", "plain");
        assertThat(only.apply("letters").log).containsExactlyInAnyOrder("beforeAll", "a", "b", "c");
        assertThat(only.apply("neither").log).isEmpty();
    }

    @Test
    void aFilterCanRemoveOneCase() {
        PostDiscoveryFilter notA =
                test -> FilterResult.includedIf(!test.getDisplayName().equals("letter=a"));

        assertThat(Launch.of(Launch.request(Mixed.class).filters(notA)).log)
                .containsExactlyInAnyOrder("beforeAll", "b", "c", "plain");
    }

    @Test
    void tagsSelectCases() {
        assertThat(Launch.of(Launch.request(Mixed.class).filters(TagFilter.includeTags("generated"))).log)
                .containsExactlyInAnyOrder("beforeAll", "a", "b", "c");
        assertThat(Launch.of(Launch.request(Mixed.class).filters(TagFilter.excludeTags("generated"))).log)
                .containsExactly("beforeAll", "plain");
    }

    @Test
    void theCaseSettingNarrowsDiscovery() {
        String id = Launch.caseId(Mixed.class, "letters", "letter=c");
        Launch launch = Launch.of(Launch.request(Mixed.class).configurationParameter("coverwright.case", id));

        assertThat(names(launch.announced)).containsExactlyInAnyOrder("letter=c", "plain()");
        assertThat(launch.passed).hasSize(2);
    }

    @Test
    void packagesAreScanned() {
        Launch launch = Launch.of(Launch.request(selectPackage(Mixed.class.getPackageName()))
                .filters(ClassNameFilter.includeClassNamePatterns(".*\\.Mixed")));

        assertThat(launch.announced).hasSize(4).containsExactlyElementsOf(launch.passed);
    }

    static class Broken {
        static List<String> provider() {
            throw new IllegalStateException("no database");
        }

        @Pairwise
        void broken(@ValuesFrom("provider") String value) {}
    }

    interface Contract {
        @Pairwise
        default void inInterface(boolean flag) {}
    }

    abstract static class Base {
        @Pairwise
        void inAbstractClass(boolean flag) {}
    }

    @Test
    void aBrokenModelIsOneFailureThatCanBeSelectedAgain() {
        Launch launch = Launch.of(Mixed.class, Broken.class, Contract.class, Base.class);

        assertThat(launch.passed).hasSize(4);
        assertThat(launch.failed.values()).singleElement().asString().contains("parameter 'value'", "no database");
        List<String> failedIds = ids(launch.failed.keySet());
        assertThat(ids(Launch.ofIds(failedIds.get(0)).failed.keySet())).isEqualTo(failedIds);
    }

    static class Unrunnable {
        @Pairwise
        private void hidden(boolean flag) {}

        @Pairwise
        static void shared(boolean flag) {}

        @Pairwise
        int answers(boolean flag) {
            return 1;
        }
    }

    static class PartlyUnrunnable extends Mixed {
        @Pairwise
        private void hidden(boolean flag) {}
    }

    static class Overlooked extends Mixed {
        @Pairwise
        private void hidden(boolean flag) {}
    }

    @Test
    void suchAMethodFailsOnceWithTheEngineOrWithout() {
        for (Launch launch :
                List.of(Launch.of(Overlooked.class), Launch.underJupiter(Launch.request(Overlooked.class)))) {
            assertThat(launch.passed).hasSize(4);
            assertThat(launch.failed.values())
                    .singleElement()
                    .asString()
                    .contains("Overlooked.hidden: the method is private");
        }
    }

    @Test
    void whereNothingCanFailSuchAMethodItIsNamed() {
        Launch launch = Launch.of(
                Launch.request(Overlooked.class).filters(EngineFilter.excludeEngines("coverwright")),
                LauncherConfig.builder()
                        .enablePostDiscoveryFilterAutoRegistration(false)
                        .build());

        assertThat(launch.console).contains("ERROR: Overlooked.hidden: the method is private");
    }

    static class WithoutTechnique {
        void neverRuns(@Values({"1", "2"}) int n) {}

        @Test
        @InvalidThrows(IllegalStateException.class)
        void ignoresItsModel() {}
    }

    @Test
    void aModelWithoutATechniqueFails() {
        assertThat(Launch.of(WithoutTechnique.class).failed.values().stream()
                        .map(fault -> fault.getMessage().split(",")[0]))
                .containsExactlyInAnyOrder(
                        "WithoutTechnique.neverRuns: it has @Values",
                        "WithoutTechnique.ignoresItsModel: it has @InvalidThrows");
    }

    @Test
    void aMethodThatJupiterWouldPassOverFails() {
        Launch launch = Launch.of(Unrunnable.class, PartlyUnrunnable.class);

        assertThat(launch.passed).hasSize(4);
        assertThat(launch.failed.values().stream()
                        .map(fault -> fault.getMessage().split(",")[0]))
                .containsExactlyInAnyOrder(
                        "Unrunnable.hidden: the method is private",
                        "Unrunnable.shared: the method is static",
                        "Unrunnable.answers: the method returns int",
                        "PartlyUnrunnable.hidden: the method is private");
        for (String id : ids(launch.failed.keySet())) {
            assertThat(ids(Launch.ofIds(id).failed.keySet())).containsExactly(id);
        }
    }
}
