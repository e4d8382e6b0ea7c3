package org.coverwright.internal.technique.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import org.coverwright.Partition;
import org.coverwright.Range;
import org.coverwright.Scenario;
import org.coverwright.Scenarios;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.design.InfeasibleItem;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.ModelSource;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.parameter.method.TestMethod;
import org.coverwright.internal.technique.scenario.format.UseCaseParser;
import org.coverwright.testing.Designs;
import org.junit.jupiter.api.Test;

/** Checks what use cases call infeasible against a search of every value and every path. */
class ScenarioFeasibilityTest {

    static class Data {
        @Scenarios("1. Pay.")
        void declared(
                Scenario scenario,
                @Partition(name = "usual", value = "0..20") @Partition(name = "high", value = "21..40", invalid = true)
                        int a,
                @Range("0..20") int b) {}
    }

    private record Guard(String text, BiPredicate<Integer, Integer> holds) {}

    private static Design design(String text, InputModel data, boolean pairs) {
        return ScenarioDesigner.design(
                UseCaseParser.read(new ModelSource(text, new ModelLocation("test"))),
                data,
                pairs,
                DesignOptions.DEFAULT,
                "scenario",
                flow -> {
                    throw new AssertionError("Planning makes no scenario");
                });
    }

    @Test
    void anExtensionIsInfeasibleOnlyIfNoDeclaredValuesBringItAbout() {
        InputModel data = new TestMethod(Data.class, Data.class.getDeclaredMethods()[0]).model();
        var random = new Random(14);
        int infeasible = 0;
        for (int round = 0; round < 150; round++) {
            int n = 1 + random.nextInt(70);
            int m = 1 + random.nextInt(19);
            Guard guard = List.of(
                            new Guard("a == " + n, (a, b) -> a == n),
                            new Guard("a + b == " + n, (a, b) -> a + b == n),
                            new Guard("a > " + n + " and b == " + m, (a, b) -> a > n && b == m),
                            new Guard("a - b in (" + n + ".." + (n + 2) + ")", (a, b) -> a - b >= n && a - b <= n + 2))
                    .get(round % 4);
            boolean possible = IntStream.rangeClosed(0, 40)
                    .anyMatch(a -> IntStream.rangeClosed(0, 20)
                            .anyMatch(b -> guard.holds().test(a, b)));

            Design design = design("1. Choose.\n2. Pay.\n2a. Odd [" + guard.text() + "]: fail", data, false);

            Criterion flows = Designs.criterion(design, "flows");
            infeasible += flows.infeasible().size();
            if (possible) {
                assertThat(flows.infeasible()).as(guard.text()).isEmpty();
                assertThat(flows.undecided()).as(guard.text()).isZero();
            }
            assertThat(Designs.rows(design))
                    .as(guard.text())
                    .allMatch(row -> ((PlannedFlow) row.get(0)).succeeds()
                            != guard.holds().test((int) row.get(1), (int) row.get(2)));
        }
        assertThat(infeasible).isPositive();
    }

    /** @param resumesAt 0 if it ends the use case */
    private record Extension(String id, int step, int resumesAt) {}

    @Test
    void aPairOfExtensionsIsInfeasibleExactlyIfNoPathHasBoth() {
        var random = new Random(15);
        int infeasible = 0;
        for (int round = 0; round < 200; round++) {
            var text = new StringBuilder("1. a\n2. b\n3. c\n4. d\n5. e\n");
            var extensions = new ArrayList<Extension>();
            for (int step = 1; step <= 5; step++) {
                for (char letter = 'a'; letter <= 'b' && random.nextBoolean(); letter++) {
                    var each = new Extension("" + step + letter, step, random.nextInt(6));
                    extensions.add(each);
                    text.append(each.id()).append(". x: ");
                    text.append(each.resumesAt() == 0 ? "fail\n" : "resume at step " + each.resumesAt() + "\n");
                }
            }
            if (extensions.size() < 2) {
                continue;
            }
            var apart = new ArrayList<String>();
            for (int i = 0; i < extensions.size(); i++) {
                for (Extension second : extensions.subList(i + 1, extensions.size())) {
                    Extension first = extensions.get(i);
                    if (!after(first, extensions).contains(second)
                            && !after(second, extensions).contains(first)) {
                        apart.add(first.id() + " x + " + second.id() + " x");
                    }
                }
            }

            var none = new InputModel(new ModelLocation("test"), List.of(), List.of(), List.of());
            Criterion pairs = Designs.criterion(design(text.toString(), none, true), "extension-pairs");

            assertThat(pairs.infeasible())
                    .as(text.toString())
                    .extracting(InfeasibleItem::item)
                    .isEqualTo(apart);
            assertThat(pairs.undecided()).as(text.toString()).isZero();
            infeasible += apart.size();
        }
        assertThat(infeasible).isPositive();
    }

    private static Set<Extension> after(Extension start, List<Extension> all) {
        var reached = new HashSet<Extension>();
        var open = new ArrayList<>(List.of(start));
        while (!open.isEmpty()) {
            int resumesAt = open.remove(0).resumesAt();
            all.stream()
                    .filter(next -> resumesAt > 0 && next.step() >= resumesAt && reached.add(next))
                    .forEach(open::add);
        }
        return reached;
    }
}
