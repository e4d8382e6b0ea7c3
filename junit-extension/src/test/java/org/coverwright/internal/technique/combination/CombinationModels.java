package org.coverwright.internal.technique.combination;

import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.ParameterValue;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.internal.model.domain.ValueTypes;
import org.coverwright.internal.model.expression.ExpressionScope;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.model.expression.ModelCondition;

/** Builds models over whole numbers, and lists what they allow without the code under test. */
final class CombinationModels {
    private static final ModelLocation PLACE = new ModelLocation("model");

    private CombinationModels() {}

    /** Parameters p0, p1 and so on, whose values count from 0. */
    static InputModel of(List<Integer> sizes, String... constraints) {
        List<ModelParameter> parameters = IntStream.range(0, sizes.size())
                .mapToObj(i -> parameter(i, sizes.get(i), false))
                .toList();
        return new InputModel(PLACE, parameters, conditions(parameters, List.of(constraints)), List.of());
    }

    static InputModel random(Random random) {
        int count = 2 + random.nextInt(5);
        List<ModelParameter> parameters = IntStream.range(0, count)
                .mapToObj(i -> parameter(i, 1 + random.nextInt(4), random.nextInt(6) == 0))
                .toList();
        return new InputModel(
                PLACE,
                parameters,
                conditions(parameters, rules(random, count, random.nextInt(5))),
                conditions(parameters, rules(random, count, Math.max(0, random.nextInt(6) - 3))));
    }

    private static List<String> rules(Random random, int parameters, int count) {
        List<String> shapes = List.of(
                "P == N implies P != N",
                "P != P",
                "P + P + P <= 3 + N",
                "P < P or (P == N and P >= N)",
                "not (P == N and P == N and P == N)",
                "(P == N) == (P == N)",
                "P * P != N + 1");
        return Stream.generate(() -> Pattern.compile("[PN]")
                        .matcher(shapes.get(random.nextInt(shapes.size())))
                        .replaceAll(hole -> hole.group().equals("P")
                                ? "p" + random.nextInt(parameters)
                                : String.valueOf(random.nextInt(3))))
                .limit(count)
                .toList();
    }

    private static ModelParameter parameter(int index, int size, boolean withInvalid) {
        List<Value> values = IntStream.range(withInvalid ? -1 : 0, size)
                .mapToObj(number -> ValueLabels.constant(number).withValidity(number >= 0))
                .toList();
        return new ModelParameter("p" + index, ValueTypes.of(int.class), new Domain.Listed(values));
    }

    private static List<ModelCondition> conditions(List<ModelParameter> parameters, List<String> texts) {
        var scope = new ExpressionScope(parameters);
        return texts.stream().map(text -> scope.condition(text, PLACE)).toList();
    }

    /** Every case that the constraints allow and that has at most one invalid value. */
    static List<Case> everyCase(InputModel model) {
        List<List<Value>> rows = List.of(List.of());
        for (ModelParameter parameter : model.parameters()) {
            rows = rows.stream()
                    .flatMap(row -> parameter.domain().representatives().stream()
                            .map(value -> Stream.concat(row.stream(), Stream.of(value))
                                    .toList()))
                    .filter(row -> row.stream().filter(value -> !value.valid()).count() <= 1)
                    .toList();
        }
        return rows.stream().filter(model::allows).map(model::caseOf).toList();
    }

    static Set<String> tuples(List<Case> cases, int strength) {
        var tuples = new HashSet<String>();
        cases.forEach(each -> collect(each.inputs(), strength, "", tuples));
        return tuples;
    }

    private static void collect(List<ParameterValue> rest, int wanted, String prefix, Set<String> tuples) {
        if (wanted == 0) {
            tuples.add(prefix.substring(2));
            return;
        }
        for (int i = 0; i < rest.size(); i++) {
            collect(rest.subList(i + 1, rest.size()), wanted - 1, prefix + ", " + rest.get(i), tuples);
        }
    }
}
