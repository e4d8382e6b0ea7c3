package org.coverwright.consumers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.coverwright.consumers.Project.ENGINE;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KotlinTest {
    private static Project project;
    private static Report report;

    @BeforeAll
    static void compileAndRun(@TempDir Path folder) throws Exception {
        project = Project.maven("kotlin", folder, ENGINE, "6.1.3", "3.6.1");
        Output output = project.shell("mvn test").succeeded();
        report = project.report();
        long cases = report.methods().stream()
                .mapToLong(method -> report.cases(method).size())
                .sum();
        assertThat(report.methods()).hasSize(29);
        assertThat(output.totals()).isEqualTo("Tests run: " + cases + ", Failures: 0, Errors: 0, Skipped: 0");
    }

    @Test
    void enumsAndNamesAreAsInJava() {
        assertThat(report.figures("enums, booleans and a name with spaces", "pairs"))
                .isEqualTo("6/6");
    }

    @Test
    void aDataClassIsOpenedLikeARecord() {
        // 3 sizes, 2 lids and 2 milks, less the two large cups without a lid.
        assertThat(report.cases("dataClass")).hasSize(10).contains("size=LARGE, lid=true, milk=oat");
        assertThat(report.figures("theConstructorRefuses", "boundaries")).isEqualTo("6/6");
        assertThat(report.cases("validated")).hasSize(7).contains("age=18", "age=65");
    }

    @Test
    void aSealedTypeGivesItsObjectsAndDataClasses() {
        // Cash, and two cards for the two values of each of a card's properties.
        assertThat(report.cases("sealed")).hasSize(3);
        assertThat(report.cases("treeOfTypes")).hasSizeGreaterThanOrEqualTo(3).anyMatch(name -> name.contains("Cash"));
    }

    @Test
    void nestedClassesAreVariedAndOnlyTheNullableAreNull() {
        assertThat(report.cases("basket"))
                .anyMatch(name -> name.startsWith("billTo=null"))
                .anyMatch(name -> name.startsWith("[invalid] billTo.postcode=~"))
                .anyMatch(name -> name.startsWith("[invalid] lines[last].qty=~100"))
                .noneMatch(name -> name.contains("shipTo=null"));
        assertThat(report.cases("plainClass"))
                .anyMatch(name -> name.startsWith("code=null"))
                .anyMatch(name -> name.startsWith("[invalid] extras[first].beds=~5"))
                .anyMatch(name -> name.startsWith("[invalid] nights=~10"));
    }

    @Test
    void valueClassesHaveTheirOwnValues() {
        List<String> names = report.methods().stream()
                .flatMap(method -> report.cases(method).stream())
                .toList();
        assertThat(names)
                .contains(
                        "n=10",
                        "[invalid] n=~11",
                        "[invalid] n is the greatest of its type: n=~4294967295",
                        "wait=10s");
    }

    @Test
    void onlyANullableTypeGetsNull() {
        assertThat(report.cases("nullable")).hasSize(9).contains("shots=null, size=SMALL");
        assertThat(report.cases("guessesNullOnlyWhereItFits"))
                .anyMatch(name -> name.contains("note=~null"))
                .noneMatch(name -> name.contains("name=~null"));
    }

    @Test
    void companionsAndObjectsProvideValuesAndRules() {
        assertThat(report.cases("companion"))
                .containsExactlyInAnyOrder(
                        "first=mint, second=nut", "first=mint, second=foam", "first=nut, second=foam");
        assertThat(report.figures("internalMethod$kotlin", "values")).isEqualTo("5/5");
    }

    @Test
    void anIndentedStringIsReadAsATextBlockIs() {
        assertThat(report.figures("table", "rules")).isEqualTo("2/2");
        assertThat(report.figures("states", "transitions")).isEqualTo("2/2");
        assertThat(report.cases("grammar")).hasSizeGreaterThan(2);
        assertThat(report.cases("tree")).hasSize(3);
        assertThat(report.cases("graph")).hasSize(3);
        assertThat(report.figures("useCase", "flows")).isEqualTo("2/2");
    }

    @Test
    void failuresSayWhatToDoInKotlin() throws Exception {
        Output failed = project.shell("mvn surefire:test -Dtest=Faulty").failed();
        assertThat(failed.totals()).isEqualTo("Tests run: 4, Failures: 1, Errors: 2, Skipped: 0");
        assertThat(failed.text())
                .contains("Put ? after its type.", "expressionBody: the method returns String", "with a body in { }");

        Output again = project.shell(failed.rerunCommand()).failed();
        assertThat(again.totals()).isEqualTo("Tests run: 1, Failures: 1, Errors: 0, Skipped: 0");
        // The goal alone, since compiling Kotlin once more would take long.
        String command = failed.rerunCommand().replace("mvn test", "mvn surefire:test");
        assertThat(project.powerShell(command).totals()).isEqualTo(again.totals());
    }
}
