package org.coverwright.internal.command;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.coverwright.Pairwise;
import org.coverwright.TestCase;
import org.coverwright.testing.Designs;
import org.coverwright.testing.Shared;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CasesCommandTest {
    @TempDir
    Path folder;

    record Result(int exit, String out, String err) {
        List<String> lines() {
            return out.lines().toList();
        }

        List<String> rows() {
            return out.lines().skip(1).toList();
        }
    }

    private static Result run(String... words) {
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        // The cases must come in UTF-8 whatever the console's encoding.
        int exit = JarEntryPoint.run(
                List.of(words),
                new PrintStream(out, true, StandardCharsets.US_ASCII),
                new PrintStream(err, true, StandardCharsets.UTF_8));
        return new Result(exit, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
    }

    private String file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text).toString();
    }

    private Result cases(String model, String... options) throws IOException {
        return run(Stream.concat(Stream.of("cases", file("model.pict", model)), Stream.of(options))
                .toArray(String[]::new));
    }

    private static final String BITS = "A: 0, 1\nB: 0, 1\nC: 0, 1\n";

    @Test
    void printsEveryPairAsCsv() throws IOException {
        Result result = cases("\uFEFFSize: klein, groß\nText: say \"hi\", null, ~-1");

        assertThat(result.lines().get(0)).isEqualTo("Size,Text");
        assertThat(result.rows())
                .containsExactlyInAnyOrder(
                        "klein,\"say \"\"hi\"\"\"",
                        "groß,\"say \"\"hi\"\"\"",
                        "klein,null",
                        "groß,null",
                        "klein,~-1",
                        "groß,~-1");
        assertThat(result.exit()).isZero();
    }

    @ParameterizedTest
    @CsvSource({"/o:1, 2", "-o:2, 4", "/O:3, 8", "/o:max, 8", "--strength=3, 8", "--strength 9, 8"})
    void takesTheStrengthInEverySpelling(String option, int rows) throws IOException {
        assertThat(cases(BITS, option.split(" ")).rows())
                .doesNotHaveDuplicates()
                .hasSize(rows);
    }

    @Test
    void combinesMoreParametersThanAnAnnotationMay() throws IOException {
        String model = BITS + "D: 0, 1\nE: 0, 1\nF: 0, 1\nG: 0, 1\nH: 0, 1";

        assertThat(cases(model, "/o:max").rows()).doesNotHaveDuplicates().hasSize(256);
        assertThat(cases(model, "/o:7").rows().stream()
                        .map(row -> row.substring(2))
                        .distinct())
                .hasSize(128);
    }

    @Test
    void readsOtherSeparatorsAndPrefixes() throws IOException {
        Result result = cases("A; 1,5; !~2\nB: x|y; p/q\n{ A; B } @ 2", "/d:;", "-a:/", "/n:!", "/f:text");

        assertThat(result.rows()).containsExactlyInAnyOrder("1,5\tx|y", "1,5\tp", "!~2\tx|y", "!~2\tq");
        assertThat(result.err()).isEmpty();
        assertThat(cases("A: a  b c \n", "/d:space").rows()).containsExactly("a", "b", "c");
        assertThat(cases("A:\ta a\tb\n", "--separator", "tab").rows()).containsExactly("a a", "b");
    }

    @Test
    void heedsLetterCaseOnlyWhenAsked() throws IOException {
        String model = "OS: win, WIN, mac\nif [OS] like \"w*\" then [OS] <> \"win\";";

        assertThat(cases(model).rows()).containsExactly("mac");
        assertThat(cases(model).err()).contains("rule out these values").contains("OS=WIN");
        assertThat(cases(model, "/c").rows()).containsExactly("WIN", "mac");
        assertThat(cases("os: a\nOS: b", "/c").lines()).containsExactly("os,OS", "a,b");
        assertThat(cases("os: a\nOS: b").err()).contains("declared twice");
    }

    @ParameterizedTest
    @ValueSource(strings = {"csv", "tsv", "text"})
    void takesItsOwnOutputAsSeedRows(String format) throws IOException {
        String model = "A: =1+1, -O2, \"q\"\nB: a, A, ~@x\nC: 0, 1";
        Result first = cases(model, "--format", format, "/r:5", "/c");
        Result second = cases(model + ", 2", "--format", format, "/c", "/e:" + file("seeds." + format, first.out()));

        assertThat(second.rows()).containsAll(first.rows());
        assertThat(second.err()).doesNotContain("left out");
    }

    @Test
    void aRandomRunNamesTheSeedThatRepeatsIt() throws IOException {
        String model = "A: 1, 2, 3, 4\nB: 1, 2, 3\nC: 1, 2, 3, 4, 5\nD: 1, 2\n[A] <> [B];";
        Result random = cases(model, "/r");

        assertThat(cases(model, "/r:" + random.err().replace("Used seed: ", "").strip()))
                .isEqualTo(random);
        assertThat(cases(model, "/r:1").out())
                .isNotEqualTo(cases(model, "--seed", "2").out());
    }

    @Test
    void countsInPlaceOfTheCases() throws IOException {
        assertThat(cases(BITS, "/s").out())
                .matches("Combinations:   12\nGenerated tests:4\nGeneration time:0:00:\\d\\d\n");
    }

    @Test
    void printsAQuestionMarkForAResultThatIsLeftOpen() throws IOException {
        assertThat(cases("A: 1, 2\n$R: x, y\nIF [A] = 1 THEN [$R] = \"y\";").rows())
                .containsExactly("1,y", "2,?");
    }

    @Test
    void keepsAValueTextInEveryFormat() throws IOException {
        String model = "=A: =1+1, -5, <b>*";

        assertThat(cases(model).out()).isEqualTo("'=A\n'=1+1\n-5\n<b>*\n");
        assertThat(cases(model).err()).contains("apostrophe");
        assertThat(cases(model, "--format", "tsv").out()).isEqualTo(cases(model).out());
        assertThat(cases(model, "/f:text").out()).isEqualTo("=A\n=1+1\n-5\n<b>*\n");
        assertThat(cases(model, "--format", "md").lines())
                .containsExactly("| =A |", "|---|", "| =1+1 |", "| -5 |", "| \\<b\\>\\* |");
        assertThat(JsonParser.parseString(cases(model, "--format", "json").out()))
                .isEqualTo(JsonParser.parseString("[{'=A': '=1+1'}, {'=A': '-5'}, {'=A': '<b>*'}]"));
        assertThat(JsonParser.parseString(cases("A: 1", "/f:json").out()))
                .isEqualTo(JsonParser.parseString("[[{'key': 'A', 'value': '1'}]]"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            /o:0              | '0' is not a value
            /o                | needs a value
            --strength        | needs a value
            /o:2 --strength 3 | already given as /o
            /c:1              | takes no value
            /d:ab             | one character
            /r:x              | or random
            --format xml      | csv, tsv, json
            /z                | '/z' is no option
            -strength         | is no option
            other.pict        | several models
            /e:absent.tsv     | no such file
            """)
    void refusesAFaultyOptionAndPrintsNoCase(String options, String message) throws IOException {
        Result result = cases(BITS, options.split(" "));

        assertThat(result.err()).contains(message);
        assertThat(result.out()).isEmpty();
        assertThat(result.exit()).isEqualTo(2);
    }

    @Test
    void namesTheLineOfAFaultyModel() throws IOException {
        assertThat(cases("A: 1, 2\n[B] = 1;").err()).contains("model.pict, line 2");
        assertThat(cases("A: 1, 2\nB: 1, 2\n[A] = 3;").exit()).isEqualTo(2);
    }

    @Test
    void explainsItself() {
        assertThat(run("cases", "--help").out()).contains("--strength", "/o:N|max");
        assertThat(run("cases", "/?").exit()).isZero();
        assertThat(run("merge", "--help").out()).contains("--minimum");
        assertThat(run("--help").out()).contains("cases", "merge");
        assertThat(run().exit()).isEqualTo(2);
        assertThat(run("merge", folder.toString()).out()).startsWith("Nothing was merged.");
    }

    static class Annotated {
        @Pairwise(file = "target/cases-command.pict")
        void rows(TestCase testCase) {}
    }

    @Test
    void givesTheAnnotationsRowsForPublicModels() throws IOException {
        try (Stream<Path> files = Files.list(Shared.file("corpus/pict"))) {
            List<Path> models =
                    files.filter(file -> file.toString().endsWith(".txt")).toList();
            assertThat(models).isNotEmpty();
            for (Path model : models) {
                Files.write(Path.of("target/cases-command.pict"), Files.readAllBytes(model));
                assertThat(run("cases", model.toString(), "/f:text").rows())
                        .as("%s", model)
                        .isEqualTo(Designs.of(Annotated.class, "rows").cases().stream()
                                .map(each -> each.values().stream()
                                        .map(value -> (value.valid() ? "" : "~") + value.sample())
                                        .collect(Collectors.joining("\t")))
                                .toList());
            }
        }
    }

    @Test
    void runsWithoutJUnitOnTheClassPath() throws Exception {
        var shaded = new ArrayList<String>();
        for (Class<?> type : List.of(
                JarEntryPoint.class,
                de.siegmar.fastcsv.writer.CsvWriter.class,
                JsonParser.class,
                org.sat4j.core.VecInt.class)) {
            shaded.add(Path.of(type.getProtectionDomain()
                            .getCodeSource()
                            .getLocation()
                            .toURI())
                    .toString());
        }
        String model = BITS + "IF [A] = 0 THEN [B] = 1;";
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        String.join(File.pathSeparator, shaded),
                        JarEntryPoint.class.getName(),
                        "cases",
                        "-",
                        "/r:3")
                .redirectInput(new File(file("in.pict", model)))
                .redirectError(folder.resolve("err").toFile())
                .start();

        assertThat(new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .as(Files.readString(folder.resolve("err")))
                .isEqualTo(cases(model, "/r:3").out());
        assertThat(process.waitFor()).isZero();
    }
}
