package org.coverwright;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.coverwright.internal.analysis.gap.InputCoverageModel;
import org.coverwright.internal.analysis.gap.PartitionTargets;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.design.InfeasibleItem;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.RangeParser;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.internal.model.domain.ValueTypes;
import org.coverwright.internal.model.expression.ExpressionScope;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.model.expression.ModelCondition;
import org.coverwright.internal.model.expression.Term;
import org.coverwright.internal.technique.combination.AllCombinationsDesigner;
import org.coverwright.internal.technique.combination.BaseChoiceDesigner;
import org.coverwright.internal.technique.combination.CombinationDesigner;
import org.coverwright.internal.technique.combination.PinnedCase;
import org.coverwright.internal.technique.decision.table.InvalidTableCases;
import org.coverwright.internal.technique.partition.BoundaryAnalysis;
import org.coverwright.internal.technique.partition.BoundaryDepth;
import org.coverwright.internal.technique.partition.EquivalencePartitioning;
import org.coverwright.internal.technique.partition.ErrorGuessingDesigner;
import org.coverwright.testing.Models;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Holds every technique's marks against brute force over the whole declared domains. Each random rule exists as text for
 * the technique and as Java code for the oracle, and items are read from their wording, so no criterion judges itself.
 */
class InfeasibleItemsPropertyTest {
    private static final ModelLocation PLACE = new ModelLocation("model");
    private static final List<String> NAMES = List.of("k", "m", "a", "b", "c");
    private static final int[] LOWEST = {0, 0, 0, 1, -3};
    private static final int[] HIGHEST = {2, 1, 10, 8, 2};
    private static final int FIRST_RANGE = 2;
    private static final Pattern CELL = Pattern.compile(
            "\\b([kmabc])(?:=|: )(?<side>[<>]= )?~?(?<from>-?\\d+)(?:\\.\\.(?<to>-?\\d+))?(?=, | \\(|$)");
    private static final Pattern BROKEN = Pattern.compile("not \\((.*)\\)|'(.*)' is broken");

    private record Rule(String text, Predicate<int[]> holds) {}

    private record Subject(List<Rule> constraints, List<Rule> validWhen) {
        boolean allows(int[] row) {
            return constraints.stream().allMatch(rule -> rule.holds.test(row));
        }

        long broken(int[] row) {
            return validWhen.stream().filter(rule -> !rule.holds.test(row)).count();
        }

        boolean isValid(int[] row) {
            return isInRange(row) && allows(row) && broken(row) == 0;
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "each",
                "pairs",
                "triples",
                "all",
                "base",
                "boundaries ONE_AT_A_TIME",
                "boundaries EACH_CHOICE",
                "boundaries PAIRWISE",
                "boundaries ALL",
                "rows",
                "partitions EACH_CHOICE",
                "partitions PAIRWISE",
                "partitions ALL",
                "guesses",
                "table"
            })
    void whatIsInfeasibleHasNoWitnessAndWhatIsCoveredIsInACase(String technique) {
        List<int[]> everyRow = everyRow();
        int designed = 0;
        for (int seed = 0; seed < 16; seed++) {
            var random = new Random(seed * 7919L);
            var subject = new Subject(rules(random, random.nextInt(3)), rules(random, random.nextInt(3)));
            InputModel model = model(subject, seed % 4 == 0 && !technique.matches("partitions.*|rows"));
            List<int[]> valid = everyRow.stream().filter(subject::isValid).toList();
            if (valid.isEmpty()) {
                continue;
            }
            designed++;
            Design design = design(technique, model, valid.get(0));
            String context = technique + " " + ModelCondition.texts(model.constraints()) + " / "
                    + ModelCondition.texts(model.validWhen());
            List<int[]> rows = design.cases().stream()
                    .map(InfeasibleItemsPropertyTest::rowOf)
                    .toList();
            for (Case each : design.cases()) {
                assertThat(subject.allows(rowOf(each))).as(context).isTrue();
                assertThat(each.valid()).as(context).isEqualTo(subject.isValid(rowOf(each)));
            }
            assertThat(Models.uncovered(design)).as(context).isEmpty();
            for (Criterion criterion : design.criteria()) {
                for (InfeasibleItem item : criterion.infeasible()) {
                    assertThat(witnesses(asClasses(technique, criterion.kind(), item.item()), subject, valid, everyRow))
                            .as("%s: %s", context, item)
                            .isEmpty();
                }
                for (int item = 0; item < criterion.size(); item++) {
                    String text = asClasses(technique, criterion.kind(), criterion.describe(item));
                    assertThat(rows.stream().anyMatch(having(text, subject)))
                            .as("%s: %s", context, text)
                            .isTrue();
                }
            }
            if (!technique.equals("guesses")) {
                requireEachRuleBroken(subject, rows, everyRow, context);
            }
            if (List.of("pairs", "triples", "all", "boundaries PAIRWISE", "partitions PAIRWISE")
                    .contains(technique)) {
                assertThat(listedPairs(rows.stream().filter(subject::isValid).toList()))
                        .as(context)
                        .isEqualTo(listedPairs(valid));
            }
        }
        assertThat(designed).isGreaterThan(9);
    }

    /** A pair of classes is named by one member of each, and each range here is one class. */
    private static String asClasses(String technique, String kind, String item) {
        return kind.equals(technique.equals("rows") ? "pairs" : "partition-pairs")
                ? item.replaceAll("([abc])=-?\\d+", "$1: -99..99")
                : item;
    }

    private static Set<List<Integer>> listedPairs(List<int[]> rows) {
        return rows.stream().map(row -> List.of(row[0], row[1])).collect(Collectors.toSet());
    }

    /** The rows of the whole domains that would exercise an item. */
    private static List<String> witnesses(String item, Subject subject, List<int[]> valid, List<int[]> everyRow) {
        Stream<int[]> rows = valid.stream();
        Matcher cell = CELL.matcher(item);
        if (BROKEN.matcher(item).matches()) {
            rows = everyRow.stream().filter(subject::allows);
        } else if (!cell.find() || item.contains("'")) {
            return List.of(); // A side of a line, or a value that the type cannot hold.
        }
        for (cell.reset(); cell.find(); ) {
            int column = NAMES.indexOf(cell.group(1));
            int value = Integer.parseInt(cell.group("from"));
            if (cell.group("to") == null && (value < LOWEST[column] || value > HIGHEST[column])) {
                rows = everyRow.stream()
                        .filter(row -> row[column] == LOWEST[column])
                        .map(row -> with(row, column, value))
                        .filter(row -> subject.allows(row) && subject.broken(row) == 0);
            }
        }
        return rows.filter(having(item, subject)).limit(1).map(Arrays::toString).toList();
    }

    private static Predicate<int[]> having(String item, Subject subject) {
        Matcher broken = BROKEN.matcher(item);
        if (broken.matches()) {
            String text = Objects.requireNonNullElse(broken.group(1), broken.group(2));
            return row -> isInRange(row)
                    && subject.validWhen.stream().anyMatch(rule -> rule.text.equals(text) && !rule.holds.test(row));
        }
        Predicate<int[]> having = row -> true;
        for (Matcher cell = CELL.matcher(item); cell.find(); ) {
            int column = NAMES.indexOf(cell.group(1));
            int from = Integer.parseInt(cell.group("from"));
            int to = cell.group("to") == null ? from : Integer.parseInt(cell.group("to"));
            String side = Objects.requireNonNullElse(cell.group("side"), "");
            having = having.and(row ->
                    (side.startsWith("<") || row[column] >= from) && (side.startsWith(">") || row[column] <= to));
        }
        return having;
    }

    private static void requireEachRuleBroken(Subject subject, List<int[]> rows, List<int[]> everyRow, String context) {
        for (Rule rule : subject.validWhen) {
            Predicate<int[]> breaks = row -> isInRange(row) && subject.allows(row) && !rule.holds.test(row);
            for (Predicate<int[]> wanted : List.of(breaks, breaks.and(row -> subject.broken(row) == 1))) {
                assertThat(rows.stream().anyMatch(wanted))
                        .as("%s: breaking %s", context, rule.text)
                        .isEqualTo(everyRow.stream().anyMatch(wanted));
            }
        }
    }

    private static Design design(String technique, InputModel model, int[] validRow) {
        String[] words = technique.split(" ");
        DesignOptions options = DesignOptions.DEFAULT;
        return switch (words[0]) {
            case "each" -> CombinationDesigner.design(model, 1, options);
            case "pairs" -> CombinationDesigner.design(model, 2, options);
            case "triples" -> CombinationDesigner.design(model, 3, options);
            case "all" -> AllCombinationsDesigner.design(model, options);
            case "base" -> BaseChoiceDesigner.design(model, new PinnedCase(new TreeMap<>(), "", PLACE, true), options);
            case "boundaries" ->
                BoundaryAnalysis.design(
                        model,
                        new BoundaryDepth(Points.TWO_VALUE, true, false),
                        Combine.valueOf(words[1]),
                        null,
                        options);
            case "partitions" -> EquivalencePartitioning.design(model, true, Combine.valueOf(words[1]), options);
            case "rows" -> {
                var measured = new InputCoverageModel(
                        new PartitionTargets(model, new BoundaryDepth(Points.TWO_VALUE, true, false), options));
                yield measured.measuring(measured.closing(List.of()).rows());
            }
            case "guesses" ->
                ErrorGuessingDesigner.design(
                        model, List.of(), parameter -> false, true, Combine.ONE_AT_A_TIME, false, options);
            default ->
                InvalidTableCases.of(
                        model,
                        List.of(IntStream.of(validRow)
                                .mapToObj(ValueLabels::constant)
                                .toList()),
                        true);
        };
    }

    /** @param inJava whether the constraints are code, which leaves an invalid class without end undecided */
    private static InputModel model(Subject subject, boolean inJava) {
        var type = ValueTypes.of(int.class);
        var parameters = new ArrayList<ModelParameter>();
        for (int i = 0; i < NAMES.size(); i++) {
            Domain domain = i < FIRST_RANGE
                    ? new Domain.Listed(IntStream.rangeClosed(0, HIGHEST[i])
                            .mapToObj(ValueLabels::constant)
                            .toList())
                    : RangeParser.range(type, LOWEST[i] + ".." + HIGHEST[i], "", PLACE);
            parameters.add(new ModelParameter(NAMES.get(i), type, domain));
        }
        var scope = new ExpressionScope(parameters);
        Function<Rule, ModelCondition> written = rule -> scope.condition(rule.text, PLACE);
        Function<Rule, ModelCondition> coded = rule -> {
            List<Integer> reads =
                    written.apply(rule).term().variables().stream().boxed().toList();
            return new ModelCondition(rule.text, PLACE, new Term.Opaque(reads, values -> {
                int[] row = new int[NAMES.size()];
                reads.forEach(column -> row[column] = (Integer) values.get(column));
                return rule.holds.test(row);
            }));
        };
        return new InputModel(
                PLACE,
                parameters,
                subject.constraints.stream().map(inJava ? coded : written).toList(),
                subject.validWhen.stream().map(written).toList());
    }

    private static List<Rule> rules(Random random, int count) {
        return Stream.generate(() -> rule(random)).limit(count).toList();
    }

    private static Rule rule(Random random) {
        Rule then = comparison(random);
        int listed = random.nextInt(FIRST_RANGE);
        int value = random.nextInt(HIGHEST[listed] + 1);
        Rule other = comparison(random);
        return switch (random.nextInt(5)) {
            case 0 -> then;
            case 1 -> new Rule(then.text + " or " + other.text, then.holds.or(other.holds));
            default ->
                new Rule(
                        NAMES.get(listed) + " == " + value + " implies " + then.text,
                        row -> row[listed] != value || then.holds.test(row));
        };
    }

    private static Rule comparison(Random random) {
        int x = FIRST_RANGE + random.nextInt(3);
        int y = FIRST_RANGE + (x - FIRST_RANGE + 1 + random.nextInt(2)) % 3;
        int n = LOWEST[x] + random.nextInt(HIGHEST[x] - LOWEST[x] + 1);
        String first = NAMES.get(x);
        String second = NAMES.get(y);
        return switch (random.nextInt(8)) {
            case 0 -> new Rule(first + " in (" + n + ".." + (n + 2) + ")", row -> row[x] >= n && row[x] <= n + 2);
            case 1 -> new Rule(first + " != " + n, row -> row[x] != n);
            case 2 -> new Rule(first + " + " + second + " == " + (n + 4), row -> row[x] + row[y] == n + 4);
            case 3 -> new Rule(first + " < " + second, row -> row[x] < row[y]);
            case 4 -> new Rule(first + " % 4 == 3", row -> row[x] % 4 == 3);
            case 5 -> new Rule(first + " * " + second + " == 12", row -> row[x] * row[y] == 12);
            case 6 -> new Rule("a + b + c == " + (n + 9), row -> row[2] + row[3] + row[4] == n + 9);
            default -> new Rule(first + " == 2 * k + 2", row -> row[x] == 2 * row[0] + 2);
        };
    }

    private static List<int[]> everyRow() {
        List<int[]> rows = List.of(new int[NAMES.size()]);
        for (int i = 0; i < NAMES.size(); i++) {
            int column = i;
            rows = rows.stream()
                    .flatMap(row -> IntStream.rangeClosed(LOWEST[column], HIGHEST[column])
                            .mapToObj(value -> with(row, column, value)))
                    .toList();
        }
        return rows;
    }

    private static int[] with(int[] row, int column, int value) {
        int[] changed = row.clone();
        changed[column] = value;
        return changed;
    }

    private static boolean isInRange(int[] row) {
        return IntStream.range(0, row.length).allMatch(i -> row[i] >= LOWEST[i] && row[i] <= HIGHEST[i]);
    }

    private static int[] rowOf(Case testCase) {
        return testCase.values().stream()
                .mapToInt(value -> (Integer) value.sample())
                .toArray();
    }
}
