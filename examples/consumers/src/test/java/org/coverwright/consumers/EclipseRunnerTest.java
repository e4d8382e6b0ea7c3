package org.coverwright.consumers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.coverwright.consumers.Project.ENGINE;
import static org.coverwright.consumers.Project.EXTENSION;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.coverwright.consumers.EclipseRunner.Messages;
import org.coverwright.consumers.EclipseRunner.Node;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Eclipse's real runner, each launch in a new JVM. */
class EclipseRunnerTest {
    private static final String ADDS = "-test 'shop.BasketTest:adds(java.lang.String,int)'";

    private Project project;

    /** VS Code reads only ids that have Jupiter's engine and its types of segment. */
    private Messages launch(String selection) throws Exception {
        Messages messages = EclipseRunner.run(project, selection);
        assertThat(messages.tree())
                .extracting(Node::id)
                .isNotEmpty()
                .doesNotHaveDuplicates()
                .allMatch(id -> id.matches("\\[engine:junit-jupiter]"
                        + "(/\\[(class|nested-class|method|test-template|test-template-invocation):[^]]+])+"));
        assertThat(messages.ran())
                .containsExactlyInAnyOrderElementsOf(
                        messages.tree().stream().filter(Node::test).toList());
        return messages;
    }

    private static List<String> failures(Messages messages) {
        return messages.diffs().entrySet().stream()
                .map(failure -> failure.getKey().name() + ": " + failure.getValue())
                .toList();
    }

    @ParameterizedTest
    @CsvSource({ENGINE + ", 6.1.3", ENGINE + ", 1.10.5", EXTENSION + ", 6.1.3", EXTENSION + ", 1.10.5"})
    void runsClassesAMethodOneCaseAndFailuresFirst(String artifact, String platform, @TempDir Path folder)
            throws Exception {
        project = Project.bare("ide", folder, artifact, platform);
        boolean hasEngine = artifact.equals(ENGINE);

        Messages classes = launch("-classNames shop.BasketTest shop.TrolleyTest");
        assertThat(classes.ran()).hasSize(11);
        assertThat(failures(classes))
                .containsExactlyInAnyOrder(
                        "item=ink, count=2: 2 against 1",
                        "plain(): full against empty",
                        "ribbon=false: true against false",
                        "locked=true: false against true");
        assertThat(project.report().methods()).containsExactlyInAnyOrder("adds", "wraps", "counts", "rolls");

        Messages method = launch(ADDS);
        assertThat(method.ran()).hasSize(4).allMatch(test -> test.listed() == hasEngine);
        assertThat(project.report().methods()).containsExactly("adds");

        Node failure = method.diffs().keySet().iterator().next();
        Messages oneCase = launch(ADDS + " -uniqueId '" + failure.id() + "'");
        assertThat(oneCase.ran()).containsExactly(failure);
        assertThat(failures(oneCase)).containsExactly("item=ink, count=2: 2 against 1");
        assertThat(project.report().figures("adds", "pairs")).isEqualTo("0/4, 1 failed");

        boolean casesCameFirst = classes.ran().get(0).id().contains("adds");
        String later = casesCameFirst ? "plain" : "adds";
        Files.writeString(folder.resolve("failures.txt"), later + "(shop.BasketTest)\n");
        Messages failuresFirst = launch("-classNames shop.BasketTest -testfailures failures.txt");
        assertThat(failuresFirst.ran())
                .hasSize(7)
                .first()
                .matches(test -> test.id().contains(later));
    }
}
