package org.coverwright.internal.technique.syntax;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.coverwright.internal.design.Design;
import org.coverwright.testing.Designs;
import org.coverwright.testing.Shared;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class W3cCorpusTest {
    /** What the grammar allows and Serd refuses. docs/syntax.md explains each. */
    private static final Pattern SERD_REFUSES = Pattern.compile(
            String.join("|", "<\\\\(?:u0{4}|U0{8})", "\"\\s+(?:@[a-z]|\\^\\^)", "\"{4}\\\\", "\\A[\\uF000-\\uFFFF]"));

    private static String text(String name) throws IOException {
        return Files.readString(Shared.file("corpus/real/" + name + ".ebnf"));
    }

    /** The rules that each start rule never needs are NIL and gap_free_symbol. */
    @ParameterizedTest
    @CsvSource({"turtle, turtleDoc", "iso-ebnf, syntax"})
    void coversEveryRuleAndAlternative(String name, String start) throws IOException {
        Grammar grammar = Texts.grammar(text(name));
        Design design = Texts.design(grammar);

        assertThat(grammar.evidentStart()).map(GrammarRule::name).contains(start);
        assertThat(Designs.criterion(design, "rules").infeasible()).hasSize(1);
        for (String kind : List.of("rules", "alternatives", "repetitions", "characters", "token-spacing")) {
            var items = new BitSet();
            design.cases().forEach(each -> Designs.criterion(design, kind).planned(each, items::set));
            assertThat(items.cardinality())
                    .as(kind)
                    .isPositive()
                    .isEqualTo(Designs.criterion(design, kind).size());
        }
        Predicate<String> recogniser = Texts.recogniser(grammar, start);
        assertThat(design.cases()).allMatch(each -> each.valid() == recogniser.test(Texts.of(each)));
    }

    @Test
    void turtleNeedsNoHeadingAboveItsTokens() throws IOException {
        assertThat(Texts.valid(Texts.plain(Texts.grammar(text("turtle").replace("@terminals", "")))))
                .isEqualTo(Texts.valid(Texts.plain(Texts.grammar(text("turtle")))));
    }

    @Test
    void serdAcceptsTheValidTurtle(@TempDir Path folder) throws Exception {
        assumeTrue(
                System.getenv("CI") != null
                        || Stream.of(System.getenv("PATH").split(File.pathSeparator))
                                .anyMatch(each -> new File(each, "serdi").canExecute()),
                "there is no serdi on the PATH");
        Map<Boolean, List<String>> byRefusal = Texts.valid(Texts.design(text("turtle"))).stream()
                .collect(Collectors.partitioningBy(
                        each -> SERD_REFUSES.matcher(each).find()));

        assertThat(byRefusal.get(true)).hasSizeLessThan(40);
        assertThat(byRefusal.get(false)).hasSizeGreaterThan(600);
        for (String each : byRefusal.get(false)) {
            assertThat(complaintAbout(each, folder)).as(each).isEmpty();
        }
        assertThat(complaintAbout(": a .", folder)).isNotEmpty();
    }

    private static String complaintAbout(String turtle, Path folder) throws IOException, InterruptedException {
        Path file = Files.writeString(folder.resolve("case.ttl"), turtle);
        // Turtle as the output keeps prefixed names as they are, so that they need no declaration.
        Process serdi = new ProcessBuilder("serdi", "-o", "turtle", file.toString())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        String errors = new String(serdi.getErrorStream().readAllBytes(), StandardCharsets.UTF_8);
        return serdi.waitFor() == 0 ? errors : "failed: " + errors;
    }
}
