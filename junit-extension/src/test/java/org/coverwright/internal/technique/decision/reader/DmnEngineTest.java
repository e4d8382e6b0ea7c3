package org.coverwright.internal.technique.decision.reader;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import org.camunda.dmn.DmnEngine;
import org.camunda.dmn.parser.ParsedDmn;
import org.coverwright.Expected;
import org.coverwright.ModelException;
import org.coverwright.Range;
import org.coverwright.Values;
import org.coverwright.internal.design.Case;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import scala.jdk.javaapi.CollectionConverters;

/**
 * Compares our outcomes on seeded random tables with those of dmn-scala, the DMN engine of Camunda 8. For a longer run,
 * set {@code -Ddmn.tables} to the number of tables for each hit policy.
 */
class DmnEngineTest {
    private static final int TABLES = Integer.getInteger("dmn.tables", 2);
    private static final DmnEngine ENGINE = new DmnEngine.Builder().build();
    private static final String RANKS = "\"high\", \"mid\", \"low\"";

    static class Fixture {
        void number(
                @Range("-9..30, null") Integer n,
                @Range("0..20") int limit,
                @Range("0.0..9.9, null") BigDecimal rate,
                @Values(
                                value = {"A", "B", "C"},
                                withNull = true)
                        String kind,
                @Expected BigDecimal out) {}

        void numbers(
                @Range("-9..30, null") Integer n,
                @Range("0..20") int limit,
                @Range("0.0..9.9, null") BigDecimal rate,
                @Values(
                                value = {"A", "B", "C"},
                                withNull = true)
                        String kind,
                @Expected List<BigDecimal> out) {}

        void rank(
                @Range("-9..30, null") Integer n,
                @Range("0..20") int limit,
                @Range("0.0..9.9, null") BigDecimal rate,
                @Values(
                                value = {"A", "B", "C"},
                                withNull = true)
                        String kind,
                @Expected String out) {}

        void ranks(
                @Range("-9..30, null") Integer n,
                @Range("0..20") int limit,
                @Range("0.0..9.9, null") BigDecimal rate,
                @Values(
                                value = {"A", "B", "C"},
                                withNull = true)
                        String kind,
                @Expected List<String> out) {}
    }

    @TempDir
    Path folder;

    private Random random;

    @ParameterizedTest
    @CsvSource({
        "UNIQUE, number",
        "ANY, number",
        "FIRST, number",
        "PRIORITY, rank",
        "RULE ORDER, numbers",
        "OUTPUT ORDER, ranks",
        "COLLECT, numbers",
        "COLLECT SUM, number",
        "COLLECT MIN, number",
        "COLLECT MAX, number",
        "COLLECT COUNT, number"
    })
    void theEngineGivesOurOutcomeOnEveryCase(String policy, String method) {
        random = new Random(policy.hashCode());
        int cases = 0;
        int conflicts = 0;
        for (int table = 0; table < TABLES; ) {
            String xml = randomFile(policy, method.startsWith("rank"));
            ParsedDmn parsed = ENGINE.parse(new ByteArrayInputStream(xml.getBytes(StandardCharsets.UTF_8)))
                    .toOption()
                    .get();
            try {
                for (Case each : DmnText.design(folder, xml, Fixture.class, method, "main", false)
                        .cases()) {
                    var inputs = new HashMap<String, Object>();
                    each.inputs()
                            .forEach(input ->
                                    inputs.put(input.parameter(), input.value().sample()));
                    var result = ENGINE.eval(parsed, "main", inputs);
                    assertThat(result.isRight())
                            .as("%s: %s in%n%s", each.describe(), result, xml)
                            .isTrue();
                    Object ours = each.expected().get(0).value().sample();
                    // Where no rule matches, this engine gives null and others give an empty list or a count of zero.
                    boolean disputed =
                            each.title().equals("no rule") && (policy.equals("COLLECT") || policy.endsWith("COUNT"));
                    assertThat(comparable(result.toOption().get().value()))
                            .as("%s in%n%s", each.describe(), xml)
                            .isEqualTo(disputed ? null : comparable(ours));
                    cases++;
                }
                table++;
            } catch (ModelException e) {
                assertThat(e).as(xml).hasMessageContaining(" both match ");
                assertThat(ENGINE.eval(parsed, "main", witness(e.getMessage())).isLeft())
                        .as("%s in%n%s", e.getMessage(), xml)
                        .isTrue();
                conflicts++;
            }
        }
        assertThat(cases).isGreaterThan(TABLES);
        System.out.println(
                policy + ": " + cases + " cases agree, and the engine fails on all " + conflicts + " conflicts");
    }

    private static Map<String, Object> witness(String message) {
        var inputs = new HashMap<String, Object>();
        Pattern.compile("(\\w+)=(-?\\w+(?:\\.\\d+)?)")
                .matcher(message)
                .results()
                .limit(4)
                .forEach(input -> {
                    String value = input.group(2);
                    inputs.put(
                            input.group(1),
                            value.equals("null")
                                    ? null
                                    : input.group(1).equals("kind") ? value : new BigDecimal(value));
                });
        return inputs;
    }

    private static Object comparable(Object value) {
        if (value instanceof scala.collection.Seq<?> list) {
            return comparable(CollectionConverters.asJava(list));
        } else if (value instanceof List<?> list) {
            return list.stream().map(DmnEngineTest::comparable).toList();
        } else if (value instanceof Number number) {
            return new BigDecimal(number.toString())
                    .round(MathContext.DECIMAL64)
                    .stripTrailingZeros();
        }
        return value == scala.None$.MODULE$ ? null : value;
    }

    private String randomFile(String policy, boolean ranked) {
        List<String> headings = List.of(
                pick("n", "n", "n + limit", "n / 4", "abs(n)"), pick("rate", "limit", "n > limit", "band"), "kind");
        var table = new StringBuilder(String.join(" | ", headings) + (ranked ? " | out: " + RANKS : " | out"));
        for (int rule = 2 + random.nextInt(3); rule > 0; rule--) {
            table.append("\n");
            headings.forEach(heading ->
                    table.append(random.nextInt(4) == 0 ? "-" : test(heading)).append(" | "));
            table.append(ranked ? pick(RANKS.split(", ")) : outcome(policy.startsWith("COLLECT ")));
        }
        String band = "n | band\n" + numberTest() + " | \"A\"\n" + numberTest() + " | \"B\"";
        return DmnText.file(
                        DmnText.decision("main", policy, table.toString(), "band"),
                        DmnText.decision("band", "FIRST", band))
                .replace("\" aggregation=\"ORDER", " ORDER");
    }

    private String test(String heading) {
        return switch (heading) {
            case "kind", "band" ->
                pick("\"A\"", "\"B\"", "\"A\", \"C\"", "not(\"A\")", "null", "not(null)", "not(\"B\", null)");
            // Against the specification, this engine lets not(true) match no value, so it is left out.
            case "n > limit" -> pick("true", "false", "null", "not(null)");
            default -> numberTest();
        };
    }

    private String numberTest() {
        int low = random.nextInt(8);
        int high = low + 1 + random.nextInt(8);
        return pick(
                        "< %d",
                        ">= %d",
                        "[%d..%d]",
                        "(%d..%d]",
                        "%d, %d",
                        "not([%d..%d])",
                        "not(%d)",
                        "not(> %d)",
                        "null",
                        "not(null)",
                        "null, > %d",
                        "> limit",
                        "<= limit - %d",
                        "[limit..limit + %d]",
                        "limit",
                        "not(< rate)",
                        "not(limit)",
                        "> rate * 2",
                        "? > %d and ? < limit",
                        "limit > %d")
                .formatted(low, high);
    }

    /** @param aggregated if so, the outcome is never null, which no engine can add or compare */
    private String outcome(boolean aggregated) {
        return aggregated || random.nextBoolean()
                ? pick(
                        "1",
                        "2.5",
                        "limit",
                        "limit * 2 - 7",
                        "limit / 8",
                        "max(limit, 5)",
                        "decimal(limit / 8, 2)",
                        "floor(limit / 3 - 2)",
                        "if n > 3 then limit else 4")
                : pick("null", "n * 2", "n * rate", "n / limit", "rate", "ceiling(n / 4)", "min(n, limit)");
    }

    private String pick(String... options) {
        return options[random.nextInt(options.length)];
    }
}
