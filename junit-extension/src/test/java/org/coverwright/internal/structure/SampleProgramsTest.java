package org.coverwright.internal.structure;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.coverwright.internal.structure.model.StructuralMeasure;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.condition.JRE;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the sample programs beside this class, and holds each line to the coverage that is written beside it. */
class SampleProgramsTest {
    private static final Pattern EXPECTED = Pattern.compile("// ((?:[sdc]\\d+/\\d+ ?)+)$");

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"Branches", "Loops", "Switches", "Exceptions", "Members"})
    void eachLineHasTheCoverageWrittenBesideIt(String name) throws Exception {
        check(name, "-g");
    }

    @Test
    @EnabledForJreRange(min = JRE.JAVA_21)
    void patternsInSwitchesAndRecordPatterns() throws Exception {
        check("Patterns", "-g");
    }

    @Test
    void aClassNeedsNoDebugInformation() throws Exception {
        check("Branches", "-g:none");
    }

    private void check(String name, String... options) throws Exception {
        String source;
        try (InputStream text = getClass().getResourceAsStream(name + ".java.txt")) {
            source = new String(text.readAllBytes(), StandardCharsets.UTF_8);
        }
        Program program = Program.compile(folder, name, source, options).measure();
        program.call("run");
        assertThat(program.coverage().gaps()).isEmpty();
        List<String> lines = source.lines().toList();
        var wrong = new ArrayList<String>();
        for (int line = 1; line <= lines.size(); line++) {
            Matcher written = EXPECTED.matcher(lines.get(line - 1));
            String measured = measured(program, line);
            if (!measured.equals(written.find() ? written.group(1) : "")) {
                wrong.add("line " + line + " has " + measured + ": "
                        + lines.get(line - 1).strip());
            }
        }
        assertThat(wrong).isEmpty();
    }

    private static String measured(Program program, int line) {
        var figures = new StringJoiner(" ");
        for (StructuralMeasure measure :
                List.of(StructuralMeasure.STATEMENTS, StructuralMeasure.DECISIONS, StructuralMeasure.CONDITIONS)) {
            long total = program.outline().items().stream()
                    .filter(item -> item.measure() == measure && item.line() == line)
                    .count();
            if (total > 0) {
                long missing = program.figure(measure).missing().stream()
                        .filter(each -> each.line() == line)
                        .count();
                figures.add(measure.kind().charAt(0) + "" + (total - missing) + "/" + total);
            }
        }
        return figures.toString();
    }
}
