package org.coverwright.consumers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.coverwright.consumers.Project.ENGINE;
import static org.coverwright.consumers.Project.EXTENSION;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.CsvSource;

/** The launcher calls of IntelliJ IDEA, each launch in a new JVM. Its runner is in no registry, so it is not run. */
@ParameterizedClass
@CsvSource({ENGINE + ", 6.1.3", ENGINE + ", 1.10.5", EXTENSION + ", 6.1.3", EXTENSION + ", 1.10.5"})
class IntelliJReplayTest {
    private static final String ADDS = "shop.BasketTest#adds(java.lang.String, int)";

    private final Project project;
    private final boolean hasEngine;

    /** A test in the IDE's tree. */
    record Row(String status, String name, String location, String id, boolean announced, String diff) {}

    IntelliJReplayTest(String artifact, String platform, @TempDir Path folder) throws Exception {
        project = Project.bare("ide", folder, artifact, platform);
        hasEngine = artifact.equals(ENGINE);
    }

    private List<Row> launch(String runner, String... targets) throws Exception {
        String quoted = Stream.of(targets).map(target -> " '" + target + "'").collect(Collectors.joining());
        return project.shell("java -cp 'lib/*:classes' ide." + runner + quoted)
                .succeeded()
                .text()
                .lines()
                .filter(line -> line.startsWith("row\t"))
                .map(line -> line.split("\t"))
                .map(cells -> new Row(cells[1], cells[2], cells[3], cells[4], Boolean.parseBoolean(cells[5]), cells[6]))
                .toList();
    }

    /** Checks the tree and the report of a run of everything, and returns the failures. */
    private List<Row> failuresOfAll(List<Row> rows) throws IOException {
        assertThat(rows).hasSize(11);
        assertThat(rows)
                .filteredOn(row -> row.location().equals("shop.TrolleyTest#counts(long)"))
                .hasSize(2);
        assertThat(rows)
                .filteredOn(row -> row.location().equals(ADDS))
                .hasSize(4)
                .allMatch(row -> row.announced() == hasEngine);
        assertThat(project.report().methods()).containsExactlyInAnyOrder("adds", "wraps", "counts", "rolls");

        List<Row> failures =
                rows.stream().filter(row -> !row.status().equals("SUCCESSFUL")).toList();
        assertThat(failures)
                .allMatch(row -> row.status().equals("FAILED"))
                .extracting(Row::name, Row::location, Row::diff)
                .containsExactlyInAnyOrder(
                        tuple("item=ink, count=2", ADDS, "2 against 1"),
                        tuple("plain()", "shop.BasketTest#plain()", "full against empty"),
                        tuple("ribbon=false", "shop.BasketTest$Gift#wraps(boolean)", "true against false"),
                        tuple("locked=true", "shop.TrolleyTest#rolls(boolean)", "false against true"));
        return failures;
    }

    @Test
    void intelliJRunsAFolderItsFailuresAndOneMethod() throws Exception {
        List<Row> failures = failuresOfAll(launch("IntelliJ folder", "classes"));

        assertThat(launch("IntelliJ ids", failures.stream().map(Row::id).toArray(String[]::new)))
                .containsExactlyInAnyOrderElementsOf(failures);
        assertThat(project.report().figures("adds", "pairs")).isEqualTo("0/4, 1 failed");

        assertThat(launch("IntelliJ method", ADDS))
                .extracting(Row::location)
                .hasSize(4)
                .containsOnly(ADDS);
        assertThat(project.report().methods()).containsExactly("adds");
        assertThat(launch("IntelliJ method", "shop.BasketTest#plain()"))
                .extracting(Row::name)
                .containsExactly("plain()");
    }
}
