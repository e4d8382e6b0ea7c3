package org.coverwright.internal.model.expression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.coverwright.internal.model.expression.ParameterFixtures.PLACE;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.coverwright.CauseEffect;
import org.coverwright.Combine;
import org.coverwright.DecisionTable;
import org.coverwright.Expected;
import org.coverwright.Points;
import org.coverwright.Range;
import org.coverwright.Scenario;
import org.coverwright.Scenarios;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.edge.ComparisonEdges;
import org.coverwright.internal.model.edge.EdgePoint;
import org.coverwright.internal.model.expression.RandomRule.Input;
import org.coverwright.internal.model.expression.RandomRule.Quantity;
import org.coverwright.internal.technique.combination.CombinationDesigner;
import org.coverwright.internal.technique.partition.BoundaryAnalysis;
import org.coverwright.internal.technique.partition.BoundaryDepth;
import org.coverwright.internal.technique.partition.EquivalencePartitioning;
import org.coverwright.internal.technique.partition.ErrorGuessingDesigner;
import org.coverwright.internal.technique.random.NestedModel;
import org.coverwright.internal.technique.random.RandomDesigner;
import org.coverwright.testing.Cases;
import org.coverwright.testing.Designs;
import org.junit.jupiter.api.Test;

/** A rule's edges and marks follow from what it means. Brute force over the whole domain says what they are. */
class EquivalentSpellingsTest {

    private static final List<ModelParameter> PARAMETERS = List.of(
            ParameterFixtures.ranged("a", int.class, "0..24"),
            ParameterFixtures.ranged("b", int.class, "0..24"),
            ParameterFixtures.any("flag", boolean.class));

    private static final List<Input> ALL = IntStream.range(0, 25 * 25 * 2)
            .mapToObj(i -> new Input(i / 50, i / 2 % 25, i % 2 == 1))
            .toList();

    static class Fixtures {
        void decides(@Range("0..24") int a, @Range("0..24") int b, boolean flag, @Expected boolean holds) {}

        void flows(Scenario scenario, @Range("0..24") int a, @Range("0..24") int b, boolean flag) {}
    }

    /** Two rules that must both hold, over quantities that vary independently. */
    private record Subject(List<Quantity> quantities, RandomRule first, RandomRule second, Random random) {

        boolean holds(Input input) {
            return first.meaning().test(input) && second.meaning().test(input);
        }

        /** As one rule or as two, in either order. */
        List<String> rules() {
            var rules = new ArrayList<>(List.of(first.spelt(random), second.spelt(random)));
            Collections.shuffle(rules, random);
            return random.nextBoolean() ? rules : List.of(joined(rules));
        }

        /** The edges at which the input lies: a quantity, its value, the value across the edge, and the input's side. */
        Stream<String> edgesAt(Input input) {
            var edges = new ArrayList<String>();
            for (Quantity quantity : quantities) {
                int value = quantity.value().applyAsInt(input);
                for (int step : new int[] {-1, 1}) {
                    // Beyond a range's end, the next input only says what the rule is for the next value of the
                    // quantity.
                    Input next = quantity == Quantity.B
                            ? new Input(input.a(), input.b() + step, input.flag())
                            : new Input(input.a() + step, input.b(), input.flag());
                    if (value + step >= quantity.least()
                            && value + step <= quantity.greatest()
                            && holds(next) != holds(input)) {
                        edges.add(quantity.texts().get(0) + " = " + value + " by " + (value + step) + ", "
                                + holds(input));
                    }
                }
            }
            return edges.stream();
        }

        Set<String> edgesIn(List<Input> inputs) {
            return inputs.stream().flatMap(this::edgesAt).collect(Collectors.toCollection(TreeSet::new));
        }
    }

    private static String joined(List<String> rules) {
        return rules.stream().map(rule -> "(" + rule + ")").collect(Collectors.joining(" and "));
    }

    private static List<Subject> subjects(int count) {
        var random = new Random(14);
        List<List<Quantity>> families = List.of(
                List.of(Quantity.A),
                List.of(Quantity.A, Quantity.B),
                List.of(Quantity.SUM),
                List.of(Quantity.DIFFERENCE));
        return Stream.generate(() -> families.get(random.nextInt(families.size())))
                .map(family -> new Subject(
                        family,
                        RandomRule.over(family, random, random.nextInt(3)),
                        RandomRule.over(family, random, random.nextInt(2)).negated(),
                        random))
                .filter(subject -> !subject.edgesIn(ALL).isEmpty())
                .limit(count)
                .toList();
    }

    private static Input inputOf(Case testCase) {
        Map<String, Object> values = testCase.inputs().stream()
                .collect(Collectors.toMap(
                        input -> input.parameter(), input -> input.value().sample()));
        return new Input((int) values.getOrDefault("a", 0), (int) values.getOrDefault("b", 0), (boolean)
                values.getOrDefault("flag", false));
    }

    private static List<Case> withValidValues(Design design) {
        return design.cases().stream()
                .filter(each -> each.values().stream().allMatch(value -> value.valid()))
                .toList();
    }

    private static List<Input> inputsOf(Design design) {
        return withValidValues(design).stream()
                .map(EquivalentSpellingsTest::inputOf)
                .toList();
    }

    private static List<ModelCondition> conditions(List<String> rules) {
        return rules.stream()
                .map(rule -> new ExpressionScope(PARAMETERS).condition(rule, PLACE))
                .toList();
    }

    private static InputModel validWhen(List<String> rules) {
        return new InputModel(PLACE, PARAMETERS, List.of(), conditions(rules));
    }

    private static Design boundaries(InputModel model, Points points) {
        return BoundaryAnalysis.design(
                model, new BoundaryDepth(points, true, true), Combine.ONE_AT_A_TIME, null, DesignOptions.DEFAULT);
    }

    private static Set<String> points(
            List<String> rules, EdgePoint.EdgePointKind kind, Function<EdgePoint, String> words) {
        return ComparisonEdges.of(
                        conditions(rules).stream().map(ModelCondition::term).toList(), PARAMETERS)
                .stream()
                .filter(point -> point.kind() == kind)
                .map(words)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    @Test
    void theNearestPointsAreExactlyThoseThatBruteForceFinds() {
        for (Subject subject : subjects(100)) {
            List<String> rules = subject.rules();
            Set<String> expected = subject.edgesIn(ALL).stream()
                    .map(edge -> edge.replaceAll(".* = (\\S+) by \\S+", "$1"))
                    .collect(Collectors.toSet());
            assertThat(points(
                            rules,
                            EdgePoint.EdgePointKind.NEAREST,
                            point -> ((Term.Constant) point.line().right()).datum() + " " + point.inside()))
                    .as("%s", rules)
                    .isEqualTo(expected);
        }
    }

    @Test
    void everySpellingHasTheSameNextPoints() {
        Function<EdgePoint, String> words = point -> point.line() + " " + point.inside();
        for (Subject subject : subjects(60)) {
            List<String> one = subject.rules();
            List<String> other = subject.rules();
            assertThat(points(one, EdgePoint.EdgePointKind.NEXT, words))
                    .as("%s against %s", one, other)
                    .isEqualTo(points(other, EdgePoint.EdgePointKind.NEXT, words));
        }
    }

    @Test
    void boundariesReachEveryEdgeAndMarkItByTheRule() {
        for (Subject subject : subjects(40)) {
            for (Points points : Points.values()) {
                List<String> rules = subject.rules();
                Design design = boundaries(validWhen(rules), points);
                assertThat(subject.edgesIn(inputsOf(design))).as("%s", rules).isEqualTo(subject.edgesIn(ALL));
                assertThat(withValidValues(design))
                        .as("%s", rules)
                        .allMatch(each -> each.valid() == subject.holds(inputOf(each)));
            }
        }
    }

    @Test
    void boundariesReachTheInsideOfEveryEdgeOfAConstraint() {
        for (Subject subject : subjects(30)) {
            List<String> rules = subject.rules();
            Design design =
                    boundaries(new InputModel(PLACE, PARAMETERS, conditions(rules), List.of()), Points.TWO_VALUE);
            assertThat(subject.edgesIn(inputsOf(design)))
                    .as("%s", rules)
                    .isEqualTo(
                            subject.edgesIn(ALL.stream().filter(subject::holds).toList()));
        }
    }

    @Test
    void combinationsAndPartitionsGiveEverySpellingTheSameCases() {
        List<Function<InputModel, Design>> techniques = List.of(
                model -> CombinationDesigner.design(model, 1, DesignOptions.DEFAULT),
                model -> CombinationDesigner.design(model, 2, DesignOptions.DEFAULT),
                model -> EquivalencePartitioning.design(model, true, Combine.EACH_CHOICE, DesignOptions.DEFAULT));
        for (Subject subject : subjects(15)) {
            // These techniques break each rule in a case of its own, so the number of rules is kept.
            List<String> one = List.of(joined(subject.rules()));
            List<String> other = List.of(joined(subject.rules()));
            for (Function<InputModel, Design> technique : techniques) {
                Design design = technique.apply(validWhen(one));
                assertThat(inputsOf(design))
                        .as("%s against %s", one, other)
                        .containsExactlyInAnyOrderElementsOf(inputsOf(technique.apply(validWhen(other))));
                assertThat(withValidValues(design))
                        .as("%s", one)
                        .allMatch(each -> each.valid() == subject.holds(inputOf(each)));
            }
        }
    }

    @Test
    void guessesAndDrawsAreMarkedByTheRule() {
        for (Subject subject : subjects(15)) {
            InputModel model = validWhen(subject.rules());
            for (Design design : List.of(
                    ErrorGuessingDesigner.design(
                            model,
                            List.of(),
                            parameter -> false,
                            true,
                            Combine.ONE_AT_A_TIME,
                            false,
                            DesignOptions.DEFAULT),
                    new RandomDesigner(new NestedModel(model, List.of()), DesignOptions.DEFAULT)
                            .design(List.of(), 30))) {
                assertThat(withValidValues(design))
                        .as("%s", model.validWhen())
                        .isNotEmpty()
                        .allMatch(each -> each.valid() == subject.holds(inputOf(each)));
            }
        }
    }

    @Test
    void aTablesHeadingIsTriedAtEveryEdge() {
        for (Subject subject : subjects(30)) {
            String heading = joined(subject.rules()).replace("||", "or");
            Design design = org.coverwright.testing.Models.design(
                    DecisionTable.class,
                    Map.of("value", heading + " | holds\nY | true\nN | false"),
                    Fixtures.class,
                    "decides");
            assertThat(subject.edgesIn(inputsOf(design))).as(heading).isEqualTo(subject.edgesIn(ALL));
            assertExpectsTheRule(design, subject, heading);
        }
    }

    @Test
    void aGraphsEffectIsTriedAtEveryEdge() {
        for (Subject subject : subjects(30)) {
            String graph = "holds = " + joined(subject.rules());
            Design design = org.coverwright.testing.Models.design(
                    CauseEffect.class, Map.of("value", graph, "edges", true), Fixtures.class, "decides");
            assertThat(subject.edgesIn(inputsOf(design))).as(graph).isEqualTo(subject.edgesIn(ALL));
            assertExpectsTheRule(design, subject, graph);
        }
    }

    private static void assertExpectsTheRule(Design design, Subject subject, String text) {
        assertThat(design.cases())
                .as(text)
                .allMatch(each -> each.expected().get(0).value().sample().equals(subject.holds(inputOf(each))));
    }

    @Test
    void aUseCasesGuardIsTriedAtEveryEdge() {
        for (Subject subject : subjects(30)) {
            String useCase = "1. Ask.\n2. Answer.\n\nExtensions:\n1a. Refused [" + joined(subject.rules())
                    + "]:\n  1a1. The use case fails.";
            Design design = org.coverwright.testing.Models.design(
                    Scenarios.class, Map.of("value", useCase), Fixtures.class, "flows");
            assertThat(subject.edgesIn(inputsOf(design))).as(useCase).isEqualTo(subject.edgesIn(ALL));
        }
    }

    @Test
    void aSetOfARangeAndAValueHasTheEdgesOfBoth() {
        List<ModelParameter> one = List.of(ParameterFixtures.ranged("a", int.class, "0..100"));
        for (String rule : List.of("a in (10..20, 50)", "a in (10..20) or a == 50", "a not in (10..20, 50)")) {
            var model = new InputModel(PLACE, one, List.of(), List.of(new ExpressionScope(one).condition(rule, PLACE)));
            Design design = boundaries(model, Points.THREE_VALUE);
            assertThat(Designs.rows(design).stream().map(row -> row.get(0)))
                    .contains(8, 9, 10, 11, 19, 20, 21, 22, 49, 50, 51)
                    .doesNotContain(48, 52);
            assertThat(Cases.items(design, "boundaries")).hasSize(6 + 11);
        }
    }

    @Test
    void aDecimalWithoutAStepLandsOnTheRulesNumber() {
        List<ModelParameter> one = List.of(ParameterFixtures.any("rate", BigDecimal.class));
        var model = new InputModel(
                PLACE, one, List.of(), List.of(new ExpressionScope(one).condition("rate <= 0.125", PLACE)));
        assertThat(Cases.labels(boundaries(model, Points.TWO_VALUE), 0)).contains("0.125", "0.126");
    }
}
