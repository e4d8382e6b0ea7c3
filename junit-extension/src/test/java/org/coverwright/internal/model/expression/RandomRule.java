package org.coverwright.internal.model.expression;

import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/**
 * A random rule over two numbers and a flag: what it means, in Java, and any number of ways to write it.
 *
 * @param spelling gives another equivalent text each time
 */
record RandomRule(Predicate<Input> meaning, Function<Random, String> spelling) {

    static final int MOST = 24;

    record Input(int a, int b, boolean flag) {}

    /** @param texts equal ways to write it */
    record Quantity(ToIntFunction<Input> value, int least, int greatest, List<String> texts) {
        static final Quantity A = new Quantity(Input::a, 0, MOST, List.of("a"));
        static final Quantity B = new Quantity(Input::b, 0, MOST, List.of("b", "(b + 1 - 1)"));
        static final Quantity SUM = new Quantity(in -> in.a + in.b, 0, 2 * MOST, List.of("a + b", "b + a"));
        static final Quantity DIFFERENCE = new Quantity(in -> in.a - in.b, -MOST, MOST, List.of("a - b", "-(b - a)"));
    }

    static RandomRule over(List<Quantity> quantities, Random random, int depth) {
        if (depth == 0) {
            return random.nextInt(6) == 0
                    ? new RandomRule(
                            Input::flag, r -> pick(r, "flag", "flag == true", "flag != false", "flag in (true)"))
                    : test(quantities.get(random.nextInt(quantities.size())), random);
        }
        RandomRule left = over(quantities, random, random.nextInt(depth));
        RandomRule right = over(quantities, random, random.nextInt(depth));
        RandomRule either = left.or(right);
        return random.nextBoolean() ? either : left.negated().or(right).negated();
    }

    RandomRule negated() {
        return new RandomRule(
                meaning.negate(),
                r -> pick(r, "not (%s)", "!(%s)", "(%s) == false").formatted(spelt(r)));
    }

    private RandomRule or(RandomRule other) {
        return new RandomRule(
                meaning.or(other.meaning),
                r -> pick(r, "(%s) or (%s)", "(%2$s) || (%1$s)", "not (%s) implies (%s)", "not (not (%s) and not (%s))")
                        .formatted(spelt(r), other.spelt(r)));
    }

    String spelt(Random random) {
        return spelling.apply(random);
    }

    private static RandomRule test(Quantity quantity, Random random) {
        int low = quantity.least + 1 + random.nextInt(quantity.greatest - quantity.least - 8);
        int high = low + 3 + random.nextInt(3);
        int single = high + 2;
        // The texts' arguments: the quantity, low - 1, low, low + 1, low + 2, high, high + 1 and single.
        Function<List<String>, Function<Random, String>> oneOf = texts -> r -> texts.get(r.nextInt(texts.size()))
                .formatted(
                        quantity.texts.get(r.nextInt(quantity.texts.size())),
                        low - 1,
                        low,
                        low + 1,
                        low + 2,
                        high,
                        high + 1,
                        single);
        ToIntFunction<Input> value = quantity.value;
        Predicate<Input> between = in -> value.applyAsInt(in) >= low && value.applyAsInt(in) <= high;
        return switch (random.nextInt(4)) {
            case 0 ->
                new RandomRule(
                        in -> value.applyAsInt(in) >= low,
                        oneOf.apply(List.of(
                                "%1$s >= %3$d",
                                "%1$s > %2$d",
                                "%2$d < %1$s",
                                "not (%1$s < %3$d)",
                                "%1$s in (%3$d..)",
                                "%1$s not in (<= %2$d)",
                                "2 * (%1$s) > 2 * %2$d + 1",
                                "%1$s >= %3$d or %1$s > %6$d")));
            case 1 ->
                new RandomRule(
                        in -> value.applyAsInt(in) == low,
                        oneOf.apply(List.of("%1$s == %3$d", "%3$d == %1$s", "%1$s in (%3$d)", "not (%1$s != %3$d)")));
            case 2 ->
                new RandomRule(
                        between,
                        oneOf.apply(List.of(
                                "%1$s in (%3$d..%6$d)",
                                "%1$s > %2$d and %1$s < %7$d",
                                "%1$s in (%5$d..%6$d, %3$d..%4$d)",
                                "%1$s in (%3$d..%5$d) or %1$s in (%4$d..%6$d)",
                                "%1$s not in (< %3$d, > %6$d)")));
            default ->
                new RandomRule(
                        between.or(in -> value.applyAsInt(in) == single),
                        oneOf.apply(List.of(
                                "%1$s in (%3$d..%6$d, %8$d)",
                                "%1$s in (%3$d..%6$d) or %1$s == %8$d",
                                "%1$s != %8$d implies %1$s >= %3$d and %1$s <= %6$d")));
        };
    }

    private static String pick(Random random, String... texts) {
        return texts[random.nextInt(texts.length)];
    }
}
