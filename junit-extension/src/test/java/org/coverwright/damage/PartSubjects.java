package org.coverwright.damage;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonParser;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.coverwright.Constraint;
import org.coverwright.DecisionTable;
import org.coverwright.Expected;
import org.coverwright.Pairwise;
import org.coverwright.Range;
import org.coverwright.StateTransitions;
import org.coverwright.StructuralCoverage;
import org.coverwright.Walk;
import org.coverwright.internal.report.MergeCommand;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Assertions;

/** Each JSON entry of a real report part, damaged inside a sound zip file and merged with the other shard. */
final class PartSubjects {
    private final Path folder;
    private final Map<String, byte[]> entries = new LinkedHashMap<>();

    static final class Gate {
        private Gate() {}

        static boolean opens(boolean paid, int age) {
            return paid || age < 6;
        }
    }

    @StructuralCoverage(Gate.class)
    static class Fixture {
        @Pairwise
        @Constraint("paid implies age > 0")
        void pairs(boolean paid, @Range("0..9") int age) {
            Assertions.assertTrue(Gate.opens(paid, age));
        }

        @StateTransitions("[*] --> A\nA --> B : go\nB --> A : back\nA --> C : end")
        void states(Walk<String, String> walk) {
            walk.run(event -> {});
        }

        @DecisionTable("age | free\n< 6 | true\n>= 6 | false")
        void table(@Range("0..9") int age, @Expected boolean free) {
            Assertions.assertEquals(free, Gate.opens(false, age));
        }
    }

    private PartSubjects(Path folder) throws IOException {
        this.folder = folder;
        for (int shard = 1; shard <= 2; shard++) {
            Run.of(
                    Fixture.class,
                    "coverwright.shard",
                    shard + "/2",
                    "coverwright.report.dir",
                    folder.resolve("shard" + shard).toString());
        }
        try (var parts = Files.newDirectoryStream(folder.resolve("shard1/parts"), "*.zip");
                var zip = new ZipFile(parts.iterator().next().toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                entries.put(entry.getName(), zip.getInputStream(entry).readAllBytes());
            }
        }
    }

    static List<DamageTarget> in(Path folder) throws IOException {
        var part = new PartSubjects(folder);
        return Stream.of("index.json", "0/result.json", "1/result.json", "2/result.json", "3/result.json")
                .map(name -> new DamageTarget(
                        "part-" + name.replaceFirst("[/.].*", ""),
                        60,
                        part.inLines(name),
                        text -> part.merges(name, text)))
                .toList();
    }

    /** With a line for each field, so that mutants lack and repeat fields. */
    private String inLines(String name) {
        return new GsonBuilder()
                .setPrettyPrinting()
                .disableHtmlEscaping()
                .create()
                .toJson(JsonParser.parseString(new String(entries.get(name), StandardCharsets.UTF_8)));
    }

    private boolean merges(String name, String text) throws IOException {
        Path damaged = folder.resolve("damaged");
        Path part = Files.createDirectories(damaged.resolve("parts")).resolve("damaged-000000.zip");
        try (var zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(part)))) {
            for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
                zip.putNextEntry(new ZipEntry(entry.getKey()));
                zip.write(entry.getKey().equals(name) ? text.getBytes(StandardCharsets.UTF_8) : entry.getValue());
            }
        }
        var console = new ByteArrayOutputStream();
        var arguments = new ArrayList<>(
                List.of("merge", "--out", folder.resolve("merged").toString(), damaged.toString()));
        // Half go alone, since a result that differs from the other shard's is never rendered.
        if (text.hashCode() % 2 == 0) {
            arguments.add(folder.resolve("shard2").toString());
        }
        // The trace of a damaged part belongs in the log, and the message that names the part is checked below.
        Logger log = Logger.getLogger("");
        Level level = log.getLevel();
        log.setLevel(Level.OFF);
        int exit;
        try {
            exit = MergeCommand.run(arguments, new PrintStream(console, true, StandardCharsets.UTF_8));
        } finally {
            log.setLevel(level);
        }
        String said = console.toString(StandardCharsets.UTF_8);
        if (exit == 2) {
            assertThat(said).startsWith("Nothing was merged. The report part").contains(damaged.toString());
        } else {
            assertThat(said)
                    .as("no count is negative")
                    .doesNotContainPattern("[ (]-[\\d,]+(/\\d| not run| failed| infeasible| undecided)");
        }
        return exit != 2;
    }
}
