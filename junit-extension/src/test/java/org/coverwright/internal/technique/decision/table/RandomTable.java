package org.coverwright.internal.technique.decision.table;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.coverwright.HitPolicy;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.RangeParser;
import org.coverwright.internal.model.domain.SetNotation;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.internal.model.domain.ValueSet;
import org.coverwright.internal.model.domain.ValueType;
import org.coverwright.internal.model.domain.ValueTypes;
import org.coverwright.internal.model.expression.ComparisonOperator;
import org.coverwright.internal.model.expression.ExpressionScope;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.model.expression.ModelCondition;

/** A small random table over four columns, with an implementation of it that knows nothing of boxes. */
record RandomTable(List<Line> lines, HitPolicy policy) {

    /** Two ranges, then two lists. */
    static final int[] SIZES = {9, 7, 3, 2};

    private static final ValueType INT = ValueTypes.of(int.class);

    /** @param relation null for a condition that has been dropped */
    record Check(int column, ComparisonOperator relation, int limit) {
        boolean holds(int[] input) {
            return relation == null || relation.holds(Integer.compare(input[column], limit));
        }
    }

    /** @param clauses all must hold, and in each any check */
    record Line(List<String> cells, List<List<Check>> clauses, int outcome) {
        boolean matches(int[] input) {
            for (List<Check> clause : clauses) {
                boolean any = false;
                for (Check check : clause) {
                    any |= check.holds(input);
                }
                if (!any) {
                    return false;
                }
            }
            return true;
        }
    }

    /** The implementation with another condition for one rule. */
    record Mutant(int rule, String change, Predicate<int[]> condition) {}

    static List<int[]> inputs() {
        return IntStream.range(0, 9 * 7 * 3 * 2)
                .mapToObj(i -> new int[] {i % 9, i / 9 % 7, i / 63 % 3, i / 189})
                .toList();
    }

    /** Rules that fall anywhere. */
    static RandomTable scattered(Random random, HitPolicy policy) {
        var lines = new ArrayList<Line>();
        for (int count = 2 + random.nextInt(6); count > 0; count--) {
            var sides = new ArrayList<List<Integer>>();
            for (int column = 0; column < SIZES.length; column++) {
                List<Integer> all = IntStream.range(0, SIZES[column]).boxed().toList();
                sides.add(
                        random.nextBoolean()
                                ? all
                                : split(split(all, column, random).get(random.nextInt(2)), column, random)
                                        .get(0));
            }
            lines.add(line(sides, random));
        }
        return new RandomTable(lines, policy);
    }

    /** Rules that share all inputs out among them. */
    static RandomTable partition(Random random) {
        var boxes = new ArrayList<List<List<Integer>>>();
        boxes.add(IntStream.of(SIZES)
                .mapToObj(size -> IntStream.range(0, size).boxed().toList())
                .toList());
        for (int cuts = 2 + random.nextInt(8); cuts > 0; cuts--) {
            List<List<Integer>> box = boxes.remove(random.nextInt(boxes.size()));
            int column = random.nextInt(SIZES.length);
            for (List<Integer> side : split(box.get(column), column, random)) {
                var part = new ArrayList<>(box);
                part.set(column, side);
                boxes.add(part);
            }
        }
        Collections.shuffle(boxes, random);
        return new RandomTable(boxes.stream().map(box -> line(box, random)).toList(), HitPolicy.UNIQUE);
    }

    private static List<List<Integer>> split(List<Integer> side, int column, Random random) {
        var values = new ArrayList<>(side);
        if (column >= 2) {
            Collections.shuffle(values, random);
        }
        int at = values.size() < 2 ? 0 : 1 + random.nextInt(values.size() - 1);
        return at == 0 ? List.of(side) : List.of(values.subList(0, at), values.subList(at, values.size()));
    }

    private static Line line(List<List<Integer>> sides, Random random) {
        var cells = new ArrayList<String>();
        var clauses = new ArrayList<List<Check>>();
        for (int i = 0; i < SIZES.length; i++) {
            int column = i;
            List<Integer> side = sides.get(i);
            int low = Collections.min(side);
            int high = Collections.max(side);
            if (side.size() == SIZES[i]) {
                cells.add("-");
            } else if (i >= 2) {
                cells.add(side.stream().map(String::valueOf).collect(Collectors.joining(", ")));
                clauses.add(side.stream()
                        .map(value -> new Check(column, ComparisonOperator.EQUAL, value))
                        .toList());
            } else {
                cells.add(low + ".." + high);
                if (low > 0) {
                    clauses.add(List.of(
                            random.nextBoolean()
                                    ? new Check(i, ComparisonOperator.AT_LEAST, low)
                                    : new Check(i, ComparisonOperator.GREATER, low - 1)));
                }
                if (high < SIZES[i] - 1) {
                    clauses.add(List.of(
                            random.nextBoolean()
                                    ? new Check(i, ComparisonOperator.AT_MOST, high)
                                    : new Check(i, ComparisonOperator.LESS, high + 1)));
                }
            }
        }
        return new Line(cells, clauses, 1 + random.nextInt(3));
    }

    /** @param constraints expressions over {@code p0} to {@code p3} */
    RuleTable table(String... constraints) {
        var place = new ModelLocation("table");
        var parameters = new ArrayList<ModelParameter>();
        for (int i = 0; i < SIZES.length; i++) {
            Domain domain = i < 2
                    ? RangeParser.range(INT, "0.." + (SIZES[i] - 1), "", place)
                    : new Domain.Listed(IntStream.range(0, SIZES[i])
                            .mapToObj(ValueLabels::constant)
                            .toList());
            parameters.add(new ModelParameter("p" + i, INT, domain));
        }
        var rules = new ArrayList<TableRule>();
        for (Line line : lines) {
            List<ValueSet> cells = IntStream.range(0, SIZES.length)
                    .mapToObj(i -> SetNotation.parse(line.cells().get(i), place).resolve(parameters.get(i), place))
                    .toList();
            rules.add(new TableRule(
                    "" + rules.size(),
                    "",
                    cells,
                    new RuleOutcome.Returns(List.of(ValueLabels.constant(line.outcome())))));
        }
        List<ModelCondition> conditions = Stream.of(constraints)
                .map(text -> new ExpressionScope(parameters).condition(text, place))
                .toList();
        return new RuleTable(
                place,
                new InputModel(place, parameters, conditions, List.of()),
                IntStream.range(0, SIZES.length)
                        .mapToObj(i -> ConditionColumn.of(i, parameters.get(i)))
                        .toList(),
                List.of(new OutputColumn(
                        "out",
                        INT,
                        true,
                        Stream.of(2, 3, 1).map(ValueLabels::constant).toList())),
                rules,
                policy,
                null,
                false);
    }

    /** What code that follows the rules gives, as a case's name shows it. */
    String run(int[] input) {
        return run(input, null);
    }

    String run(int[] input, Mutant mutant) {
        List<Integer> found = IntStream.range(0, lines.size())
                .filter(i -> mutant != null && mutant.rule() == i
                        ? mutant.condition().test(input)
                        : lines.get(i).matches(input))
                .mapToObj(i -> lines.get(i).outcome())
                .toList();
        List<Integer> ranked = found.stream()
                .sorted(Comparator.comparing(List.of(2, 3, 1)::indexOf))
                .toList();
        return String.valueOf(
                switch (policy) {
                    case UNIQUE, ANY, FIRST -> found.isEmpty() ? "none" : found.get(0);
                    case PRIORITY -> found.isEmpty() ? "none" : ranked.get(0);
                    case RULE_ORDER, COLLECT -> found;
                    case OUTPUT_ORDER -> ranked;
                    case COLLECT_SUM ->
                        found.stream().mapToInt(Integer::intValue).sum();
                    case COLLECT_COUNT -> found.size();
                    case COLLECT_MIN -> found.isEmpty() ? "null" : Collections.min(found);
                    case COLLECT_MAX -> found.isEmpty() ? "null" : Collections.max(found);
                });
    }

    /** Each comparison with each other operator and dropped, each list member dropped, and each && as ||. */
    List<Mutant> mutants() {
        var mutants = new ArrayList<Mutant>();
        for (int at = 0; at < lines.size(); at++) {
            List<List<Check>> clauses = lines.get(at).clauses();
            for (int i = 0; i < clauses.size(); i++) {
                List<Check> clause = clauses.get(i);
                for (int k = 0; k < clause.size(); k++) {
                    Check check = clause.get(k);
                    for (ComparisonOperator other : Stream.concat(
                                    Stream.of(ComparisonOperator.values()), Stream.of((ComparisonOperator) null))
                            .toList()) {
                        mutants.add(with(
                                at,
                                replaced(
                                        clauses,
                                        i,
                                        1,
                                        List.of(replaced(
                                                clause,
                                                k,
                                                1,
                                                List.of(new Check(check.column(), other, check.limit())))))));
                    }
                    mutants.add(with(at, replaced(clauses, i, 1, List.of(replaced(clause, k, 1, List.of())))));
                }
                if (i > 0) {
                    // Without brackets, || binds loosest and splits the whole condition.
                    Mutant before = with(at, clauses.subList(0, i));
                    Mutant after = with(at, clauses.subList(i, clauses.size()));
                    mutants.add(new Mutant(
                            at,
                            before.change() + " || " + after.change(),
                            before.condition().or(after.condition())));
                    mutants.add(with(
                            at, replaced(clauses, i - 1, 2, List.of(replaced(clause, 0, 0, clauses.get(i - 1))))));
                }
            }
        }
        return mutants;
    }

    private static Mutant with(int at, List<List<Check>> clauses) {
        return new Mutant(at, clauses.toString(), new Line(List.of(), clauses, 0)::matches);
    }

    private static <T> List<T> replaced(List<T> list, int from, int count, List<T> others) {
        return Stream.of(list.subList(0, from), others, list.subList(from + count, list.size()))
                .flatMap(List::stream)
                .toList();
    }
}
