package org.coverwright.benchmarks;

import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A test of one technique, written for any size of model.
 *
 * @param size the usual size
 * @param members the source of a test class's members, among them a method named {@code test}, for a size
 */
record ScaledModel(String name, String unit, int size, IntFunction<String> members) {
    static List<ScaledModel> all() {
        return List.of(
                new ScaledModel("pairwise", "parameters", 20, n -> testOfRecord("@Pairwise", digits(n))),
                new ScaledModel("pairwise-rules", "parameters", 20, ScaledModel::pairwiseWithRules),
                new ScaledModel("pairwise-values", "values", 10, ScaledModel::pairwiseOfManyValues),
                new ScaledModel("each-choice", "parameters", 20, n -> testOfRecord("@EachChoice", digits(n))),
                new ScaledModel("base-choice", "parameters", 20, n -> testOfRecord("@BaseChoice", digits(n))),
                new ScaledModel("provider", "records", 300, n -> provided(n, "record Item(int id, String name) {}")),
                new ScaledModel("provider-mutable", "records", 300, n -> provided(n, MUTABLE_ITEM)),
                new ScaledModel("partitions", "partitions", 100, n -> testOfRecord("@Partitions", partitioned(n))),
                new ScaledModel("boundaries", "partitions", 100, n -> testOfRecord("@Boundaries", partitioned(n))),
                new ScaledModel("boundaries-wide", "parameters", 20, n -> testOfRecord("@Boundaries", ranges(n))),
                new ScaledModel("boundaries-rules", "parameters", 10, ScaledModel::boundariesWithRules),
                new ScaledModel("boundaries-chain", "parameters", 4, ScaledModel::boundariesWithChain),
                new ScaledModel(
                        "partitions-rules",
                        "parameters",
                        10,
                        n -> boundariesWithRules(n).replace("@Boundaries", "@Partitions")),
                new ScaledModel("guesses", "parameters", 4, n -> testOfRecord("@ErrorGuessing", texts(n))),
                new ScaledModel("random", "cases", 500, n -> test("@RandomCases(count = " + n + ")", texts(3))),
                new ScaledModel("table", "rules", 100, ScaledModel::table),
                new ScaledModel("graph", "causes", 10, ScaledModel::graph),
                new ScaledModel("tree", "classifications", 10, ScaledModel::tree),
                new ScaledModel("states", "states", 40, ScaledModel::states),
                new ScaledModel("states-data", "states", 10, ScaledModel::statesWithData),
                new ScaledModel(
                        "states-stacked",
                        "states",
                        40,
                        n -> states(n).replace("walk) {", "walk, boolean fast, java.time.DayOfWeek day) {")),
                new ScaledModel("states-machine", "states", 10, ScaledModel::machineWithData),
                new ScaledModel("scenarios", "steps", 20, ScaledModel::useCase),
                new ScaledModel("syntax", "rules", 20, ScaledModel::grammar),
                new ScaledModel("input-coverage", "cases", 300, ScaledModel::handWrittenRows),
                new ScaledModel("lock", "rows", 300, ScaledModel::locked),
                new ScaledModel("known-failures", "marks", 10, ScaledModel::knownFailures),
                new ScaledModel(
                        "costly",
                        "records",
                        300,
                        n -> provided(n, "record Item(int id, String name) {}")
                                .replace("@ValuesFrom", "@Costly @ValuesFrom")),
                new ScaledModel("workbook", "rules", 100, ScaledModel::workbook),
                new ScaledModel("dmn-required", "rules", 6, ScaledModel::requiredDecision),
                new ScaledModel("shrinking", "elements", 30, ScaledModel::failingList),
                new ScaledModel("methods", "methods", 50, ScaledModel::manyMethods));
    }

    private static final String MUTABLE_ITEM = """
            record Item(int id, List<String> names) {
                Item(int id, String name) { this(id, new ArrayList<>(List.of(name))); }
            }""";

    private static final String COMMANDS = """
            sealed interface Command {}
            record Deposit(@Range("1..1000000") int amount) implements Command {}
            record Withdraw(@Range("1..1000000") int amount) implements Command {}
            record Limit(@Range("1..1000000") int amount) implements Command {}
            record Transfer(@Range("1..1000000") int amount, @Range("0..1000000") int fee) implements Command {}
            record Close() implements Command {}
            """;

    static String each(int count, String separator, IntFunction<String> part) {
        return IntStream.range(0, count).mapToObj(part).collect(Collectors.joining(separator));
    }

    private static String test(String annotations, String parameters) {
        return annotations + " void test(" + parameters + ") {}";
    }

    /** Jupiter parses all annotations of a method's parameters for each parameter of each case, so wide models are records. */
    private static String testOfRecord(String annotations, String components) {
        return "record Input(" + components + ") {}\n" + test(annotations, "Input input");
    }

    private static String text(String lines) {
        return "\"\"\"\n" + lines + "\n\"\"\"";
    }

    private static String digits(int count) {
        return each(count, ", ", i -> "@Values({\"0\", \"1\", \"2\"}) int p" + i);
    }

    private static String ranges(int count) {
        return each(count, ", ", i -> "@Range(\"0.." + (1000 + i) + "\") int p" + i);
    }

    private static String texts(int count) {
        return each(count, ", ", i -> "@Length(\"0..40\") String p" + i);
    }

    private static String partitioned(int count) {
        return each(count, " ", i -> "@Partition(\"" + 10 * i + ".." + (10 * i + 9) + "\")") + " int amount";
    }

    private static String pairwiseWithRules(int count) {
        var random = new Random(count);
        String rules = each(
                count / 2,
                " ",
                i -> "@Constraint(\"p%d == 0 implies p%d != 1\")".formatted(i, count / 2 + random.nextInt(count / 2)));
        return testOfRecord("@Pairwise " + rules, digits(count));
    }

    private static String pairwiseOfManyValues(int count) {
        String values = each(count, ", ", value -> "\"" + value + "\"");
        return test("@Pairwise", each(4, ", ", i -> "@Values({" + values + "}) int p" + i));
    }

    private static String provided(int count, String item) {
        return """
                %s
                static List<Item> items() {
                    return IntStream.range(0, %d).mapToObj(i -> new Item(i, "item " + i)).toList();
                }
                """.formatted(item, count) + test("@Pairwise", "@ValuesFrom(\"items\") Item item, boolean urgent");
    }

    private static String boundariesWithRules(int count) {
        String rules = each(count / 2, " ", i -> "@ValidWhen(\"p%d < p%d\")".formatted(2 * i, 2 * i + 1));
        return testOfRecord("@Boundaries " + rules, ranges(count));
    }

    private static String boundariesWithChain(int count) {
        String rules = each(count - 1, " ", i -> "@ValidWhen(\"p%d < p%d\")".formatted(i, i + 1));
        return testOfRecord("@Boundaries " + rules, ranges(count));
    }

    private static String table(int rules) {
        return tableTest(text(fees(rules)), rules);
    }

    private static String workbook(int rules) {
        return tableTest("file = " + ScaledFiles.workbook(fees(rules)), rules);
    }

    private static String fees(int rules) {
        return "weight | zone | fee\n"
                + each(rules, "\n", i -> "%d..%d | %d | %d".formatted(i / 10 * 10, i / 10 * 10 + 9, i % 10, i));
    }

    private static String requiredDecision(int rules) {
        return test(
                "@DecisionTable(decision = \"price\", file = " + ScaledFiles.overlappingDecisions(rules) + ")",
                each(3, "", i -> "@Range(\"0..999\") int p" + i + ", ") + "boolean member, @Expected int price");
    }

    private static String tableTest(String attribute, int rules) {
        return test(
                "@DecisionTable(" + attribute + ")",
                "@Range(\"0.." + (rules - 1) + "\") int weight, @Range(\"0..9\") int zone, @Expected int fee");
    }

    private static String graph(int causes) {
        String nodes = each(causes / 2, "\n", i -> "n%d = c%d and not c%d".formatted(i, 2 * i, 2 * i + 1))
                + "\nalarm = " + each(causes / 2, " or ", i -> "n" + i);
        return "record Causes(" + each(causes, ", ", i -> "boolean c" + i) + ") {}\n"
                + test("@CauseEffect(" + text(nodes) + ")", "Causes causes, @Expected boolean alarm");
    }

    private static String tree(int count) {
        String classes =
                each(count, "\n", i -> "p%1$d: low%1$d = 0..9, mid%1$d = 10..99, high%1$d = 100..999".formatted(i));
        return test("@ClassificationTree(" + text(classes) + ")", each(count, ", ", i -> "int p" + i));
    }

    private static String states(int count) {
        var random = new Random(count);
        String arrows = each(
                count,
                "\n",
                i -> "S%1$d --> S%2$d : next\nS%1$d --> S%3$d : jump\nS%1$d --> S%4$d : back"
                        .formatted(i, (i + 1) % count, random.nextInt(count), random.nextInt(count)));
        return "@StateTransitions(" + text("[*] --> S0\n" + arrows)
                + ") void test(Walk<String, String> walk) { walk.run(event -> {}); }";
    }

    /** Five transitions for each state, with guards on amounts of up to a million. */
    private static String statesWithData(int count) {
        var random = new Random(count);
        String arrows = each(count, "\n", i -> """
                S%1$d --> S%1$d : deposit [amount <= %2$d and balance < %3$d] / balance += amount
                S%1$d --> S%1$d : withdraw [amount <= balance - %4$d] / balance -= amount
                S%1$d --> S%5$d : limit [amount > %6$d and amount != cap] / cap = amount
                S%1$d --> S%7$d : transfer [amount + fee <= cap and fee >= %4$d]
                S%1$d --> S%8$d : close [balance == %9$d] / balance = 0""".formatted(
                        i,
                        500_000 + random.nextInt(400_000),
                        2_000_000 + random.nextInt(1_000_000),
                        random.nextInt(9_000),
                        (i + 1) % count,
                        random.nextInt(500_000),
                        random.nextInt(count),
                        random.nextInt(count),
                        random.nextInt(2_000_000)));
        return COMMANDS + """
                @StateTransitions(variables = "balance = 0, cap = 0", value = %s)
                void test(Walk<String, Command> walk) { walk.run(event -> {}); }
                """.formatted(text("[*] --> S0\n" + arrows));
    }

    private static String machineWithData(int count) {
        return COMMANDS + """
                enum Stage { %s }
                static class Account extends Machine<Stage, Command, Integer> {
                    Account() {
                        super(Stage.S0, 0);
                        Stage[] stages = Stage.values();
                        for (int i = 0; i < stages.length; i++) {
                            int spread = 919 * i;
                            from(stages[i]).on(Deposit.class).when((sum, d) -> d.amount() <= 600_000 + spread && sum < 2_500_000)
                                    .update((sum, d) -> sum + d.amount()).stay();
                            from(stages[i]).on(Withdraw.class).when((sum, w) -> w.amount() <= sum - spread)
                                    .update((sum, w) -> sum - w.amount()).stay();
                            from(stages[i]).on(Limit.class).when((sum, l) -> l.amount() > 1_000 + spread)
                                    .to(stages[(i + 1) %% stages.length]);
                            from(stages[i]).on(Transfer.class).when((sum, t) -> t.amount() + t.fee() <= sum && t.fee() >= 250)
                                    .to(stages[3 * i %% stages.length]);
                            from(stages[i]).on(Close.class).when(sum -> sum == 1_234_567).update(sum -> 0)
                                    .to(stages[7 * i %% stages.length]);
                        }
                    }
                }
                @StateTransitions(machine = Account.class) void test(Walk<Stage, Command> walk) { walk.run(event -> {}); }
                """.formatted(each(count, ", ", i -> "S" + i));
    }

    private static String useCase(int steps) {
        String flows = each(steps, "\n", i -> (i + 1) + ". The clerk does task " + i + ".") + "\nExtensions:\n"
                + each(
                        steps - 1,
                        "\n",
                        i -> (i + 2) + "a. Task " + (i + 1) + " fails: resume at step " + (i + 1) + ".");
        return "@Scenarios(" + text(flows) + ") void test(Scenario scenario) { scenario.run(step -> {}); }";
    }

    private static String grammar(int count) {
        String rules = "command = " + each(count, " / ", i -> "c" + i) + "\n"
                + each(count, "\n", i -> "c%1$d = \\\"do%1$d\\\" SP 1*3DIGIT [SP 1*4ALPHA]".formatted(i));
        return test("@Syntax(strength = 2, value = " + text(rules) + ")", "String text");
    }

    private static String locked(int rows) {
        String lock = ScaledFiles.text(
                "lock.csv",
                "amount,urgent,note\n" + each(rows, "\n", i -> "%d,%b,order %d".formatted(i / 2, i % 2 == 0, i)));
        return "static List<Integer> amounts() { return IntStream.range(0, " + rows / 2 + ").boxed().toList(); }\n"
                + test("@Pairwise @LockedCases(" + lock + ")", "@ValuesFrom(\"amounts\") int amount, boolean urgent");
    }

    private static String knownFailures(int marks) {
        return """
                static List<Integer> codes() { return IntStream.range(0, %d).boxed().toList(); }
                @Pairwise %s
                void test(@ValuesFrom("codes") int code, java.time.DayOfWeek day, boolean gift, boolean abroad) {
                    if (code %% 2 == 0 && gift) throw new AssertionError();
                }
                """.formatted(
                2 * marks,
                each(
                        marks,
                        " ",
                        i -> "@KnownFailure(when = \"code == %d and gift\", reason = \"B-%d\")".formatted(2 * i, i)));
    }

    /** The failure needs a quarter of the longest list, so shrinking cannot drop most of it at once. */
    private static String failingList(int elements) {
        return """
                @RandomCases(count = 20) void test(@Length("%d..%d") List<@Range("0..1000") Integer> amounts) {
                    if (amounts.stream().filter(amount -> amount > 10).count() > %d) throw new AssertionError("%s");
                }
                """.formatted(elements / 2, elements, elements / 4, EntryPoint.SEEDED_FAULT);
    }

    private static String manyMethods(int count) {
        return each(
                count, "\n", i -> test("@Pairwise", digits(3)).replace("test(", i == 0 ? "test(" : "test" + i + "("));
    }

    private static String handWrittenRows(int count) {
        return """
                static Stream<Arguments> rows() {
                    return IntStream.range(0, %d).mapToObj(i -> Arguments.of(i, i %% 2 == 0));
                }
                """.formatted(count)
                + test(
                        "@ParameterizedTest @MethodSource(\"rows\") @InputCoverage",
                        "@Partition(\"0..99\") @Partition(\"100..\") int amount, boolean urgent");
    }
}
