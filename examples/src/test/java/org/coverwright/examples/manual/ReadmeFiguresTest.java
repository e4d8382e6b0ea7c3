package org.coverwright.examples.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each figure in the README must equal the one on the page that gives its method. */
class ReadmeFiguresTest {
    private static final String CLAIMS = prose(section("README.md", "Limits") + section("README.md", "Figures"));

    /** The README's words around each figure, with the figure filled in from its page. */
    static Stream<String> claimsFromThePages() {
        return Stream.of(caseLimit(), pairwiseSizes(), stateTours(), engineCost(), realFaults(), mutationScores());
    }

    @ParameterizedTest
    @MethodSource("claimsFromThePages")
    void theReadmeSaysWhatThePageSays(String claim) {
        assertThat(CLAIMS).contains(claim);
    }

    @Test
    void theReadmeHasNoFigureThatIsNotChecked() {
        String unchecked = claimsFromThePages().reduce(CLAIMS, (text, claim) -> text.replace(claim, ""));

        assertThat(unchecked).doesNotContainPattern("\\d");
    }

    private static String caseLimit() {
        String limit = row(section("docs/settings.md", "Limits"), "What", "Cases of a method")
                .get("Limit");
        return "at most %s cases".formatted(firstNumber(limit));
    }

    private static String pairwiseSizes() {
        Map<String, String> casa =
                row(section("docs/benchmarks.md", "Combinations"), "Total rows", "CASA, \\d+ models, strength 2");
        return ("the %s CASA benchmark models, pairwise suites total %s cases,"
                        + " against %s from Microsoft's PICT and %s as the best published")
                .formatted(
                        firstNumber(casa.get("Total rows")),
                        casa.get("Default"),
                        casa.get("PICT"),
                        casa.get("Best published"));
    }

    private static String stateTours() {
        String states = section("docs/benchmarks.md", "States");
        assertThat(prose(states)).contains("Every tour has the known shortest length");
        return "On %d random state diagrams, tours of all transitions have the shortest possible length"
                .formatted(firstTable(states).size());
    }

    private static String engineCost() {
        Map<String, String> cost =
                row(section("docs/benchmarks.md", "The engine"), "Comparison", ".*`@ParameterizedTest`");
        return ", %s cases take %s times the CPU time"
                .formatted(firstNumber(cost.get("Comparison")), cost.get("Ratio"));
    }

    private static String realFaults() {
        List<Map<String, String>> faults = firstTable(section("docs/real-faults.md", "Real faults"));
        long found = faults.stream()
                .filter(fault -> Integer.parseInt(fault.get("Failing")) > 0)
                .count();
        return "find %d of %d known bugs".formatted(found, faults.size());
    }

    private static String mutationScores() {
        List<Map<String, String>> programs = Stream.of(
                        section("docs/effectiveness.md", "Scores").split("\n### "))
                .skip(1)
                .map(scores -> row(scores, "Technique", "(?i).*decision tables?"))
                .toList();
        int killed = 0;
        int mutants = 0;
        var randomScores = new IntSummaryStatistics();
        for (Map<String, String> program : programs) {
            String killedOfAll = program.keySet().stream()
                    .filter(heading -> heading.startsWith("Killed, of"))
                    .findAny()
                    .orElseThrow();
            killed += Integer.parseInt(program.get(killedOfAll));
            mutants += Integer.parseInt(firstNumber(killedOfAll));
            randomScores.accept(Integer.parseInt(firstNumber(program.get("Random: score"))));
        }
        return ("In %d small programs, decision tables catch %d of the %d changes that the mutation tester PIT makes"
                        + " to the code. The same number of random cases catches %d%% to %d%%")
                .formatted(programs.size(), killed, mutants, randomScores.getMin(), randomScores.getMax());
    }

    /** The text under a heading of the first or second level, up to the next such heading. */
    private static String section(String page, String heading) {
        return Stream.of(Checkout.read(Checkout.ROOT.resolve(page)).split("(?m)^##? "))
                .filter(text -> text.lines().limit(1).anyMatch(heading::equals))
                .findFirst()
                .orElseThrow(() -> new AssertionError(page + " has no heading " + heading));
    }

    /** The words on one line, with each link reduced to its text. */
    private static String prose(String markdown) {
        return markdown.replaceAll("\\[([^]]*)]\\([^)]*\\)", "$1").replaceAll("\\s+", " ");
    }

    private static Map<String, String> row(String markdown, String column, String regex) {
        return firstTable(markdown).stream()
                .filter(row -> row.get(column).matches(regex))
                .findFirst()
                .orElseThrow(() -> new AssertionError("No row has " + regex + " under " + column));
    }

    /** The table's rows, each with its cells by their column's heading. */
    private static List<Map<String, String>> firstTable(String markdown) {
        List<String[]> lines = markdown.lines()
                .dropWhile(line -> !line.startsWith("|"))
                .takeWhile(line -> line.startsWith("|"))
                .map(line -> line.substring(1).split("\\|"))
                .toList();
        String[] headings = lines.get(0);
        return lines.stream()
                .skip(2)
                .map(cells -> IntStream.range(0, headings.length)
                        .boxed()
                        .collect(Collectors.toMap(i -> headings[i].strip(), i -> cells[i].strip())))
                .toList();
    }

    private static String firstNumber(String text) {
        return Pattern.compile("\\d+(,\\d{3})*")
                .matcher(text)
                .results()
                .findFirst()
                .orElseThrow(() -> new AssertionError("No number in " + text))
                .group();
    }
}
