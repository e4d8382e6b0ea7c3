package org.coverwright.effectiveness;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.coverwright.effectiveness.subjects.NextDateTest;
import org.coverwright.effectiveness.subjects.PriceTest;
import org.coverwright.effectiveness.subjects.Subject;
import org.coverwright.effectiveness.subjects.TriangleTest;
import org.coverwright.examples.rules.Day;
import org.coverwright.examples.rules.Shipping;
import org.coverwright.examples.rules.Triangle;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MutationScoresTest {

    private record Program(String heading, Subject tests, List<Class<?>> classes) {
        boolean has(Mutant mutant) {
            return classes.stream().map(Class::getName).anyMatch(mutant.className()::equals);
        }
    }

    private static final List<Program> PROGRAMS = List.of(
            new Program("Triangle", new TriangleTest(), List.of(Triangle.class)),
            new Program("NextDate", new NextDateTest(), List.of(Day.class)),
            new Program("Pricing", new PriceTest(), List.of(Price.class, Shipping.class)));

    private static List<Mutant> matrix;

    private static List<Mutant> run(Pit pit, Path folder, String... options) throws Exception {
        return pit.run(
                folder,
                PROGRAMS.stream().flatMap(program -> program.classes().stream()).toList(),
                PROGRAMS.stream()
                        .<Class<?>>map(program -> program.tests().getClass())
                        .toList(),
                List.of(),
                options);
    }

    @BeforeAll
    static void mutate(@TempDir Path folder) throws Exception {
        matrix = run(Pit.WITH_ENGINE, folder);
    }

    @Test
    void theManualHasTheMeasuredScores() throws Exception {
        String measured = PROGRAMS.stream()
                .map(program -> "### " + program.heading() + "\n\n"
                        + new ScoreTable(
                                        program.tests(),
                                        matrix.stream().filter(program::has).toList())
                                .markdown() + "\n")
                .collect(Collectors.joining());
        Files.writeString(Path.of("target/scores.md"), measured);

        assertThat(Files.readString(Path.of("../../docs/effectiveness.md")))
                .as("the tables of target/scores.md")
                .contains(measured + "## ");
    }

    @Test
    void theExtensionAloneKillsTheSameMutantsWithAsManyCases(@TempDir Path folder) throws Exception {
        List<String> designed = PROGRAMS.stream()
                .flatMap(program -> program.tests().suites().stream())
                .flatMap(suite -> suite.methods().stream())
                .distinct()
                .toList();

        List<Mutant> alone = run(Pit.EXTENSION_ALONE, folder, "--includedTestMethods=" + String.join(",", designed));

        assertThat(kills(alone, designed)).containsExactlyElementsOf(kills(matrix, designed));
        assertThat(matrix)
                .flatMap(Mutant::killers)
                .anyMatch(id -> id.contains("[engine:junit-jupiter]") && id.contains("[test-template-invocation:"));
        assertThat(alone).flatMap(Mutant::killers).allMatch(id -> id.contains("[engine:junit-jupiter]"));
    }

    private static List<String> kills(List<Mutant> mutants, List<String> methods) {
        return mutants.stream()
                .map(mutant -> {
                    Map<String, Long> kills = mutant.killsByMethod();
                    kills.keySet().retainAll(methods);
                    return mutant.description() + " " + kills;
                })
                .toList();
    }
}
