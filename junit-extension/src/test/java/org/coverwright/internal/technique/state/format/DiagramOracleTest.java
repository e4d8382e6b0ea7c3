package org.coverwright.internal.technique.state.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.coverwright.testing.Shared;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The states, parents and arrows that we read are those that PlantUML's and Mermaid's own parsers read. */
class DiagramOracleTest {
    private static final int SEEDS = Integer.getInteger("diagrams.seeds", 60);
    private static final Path MERMAID = Path.of(System.getProperty("mermaid.dir", "../.ci/mermaid"));

    @TempDir
    Path folder;

    private static List<String> spellings(String name, String header) throws IOException {
        try (InputStream bytes = DiagramOracleTest.class.getResourceAsStream(name)) {
            return Stream.of(new String(bytes.readAllBytes(), StandardCharsets.UTF_8).split("(?m)^====\\R"))
                    .map(text -> text.contains(header) ? text : header + "\n" + text)
                    .toList();
        }
    }

    private static List<String> corpus(String endings) throws IOException {
        var texts = new ArrayList<String>();
        for (String name : List.of("corpus/states", "corpus/real")) {
            try (Stream<Path> files = Files.list(Shared.file(name))) {
                for (Path file : files.filter(each -> each.toString().matches(".*\\.(?:" + endings + ")"))
                        .sorted()
                        .toList()) {
                    // The one included file holds only styles, and is not in the corpus.
                    texts.add(Files.readString(file)
                            .replaceAll("(?m)^!include .*", "")
                            .replace(" $lightRed #$borderRed", ""));
                }
            }
        }
        return texts;
    }

    /** Declarations, descriptions and arrows that name a few states again and again, at any depth. */
    private static String nested(int seed, String header) {
        var random = new Random(seed * 7_919L);
        var text = new StringBuilder(header + "\n[*] --> A\n");
        int depth = 0;
        for (int line = 0; line < 14; line++) {
            String state = String.valueOf("ABCDEF".charAt(random.nextInt(6)));
            String other = String.valueOf("ABCDEF".charAt(random.nextInt(6)));
            switch (random.nextInt(8)) {
                case 0, 1 -> {
                    text.append("state P" + line + " {\n[*] --> " + state + "\n");
                    depth++;
                }
                case 2 -> {
                    text.append(depth > 0 ? "}\n" : "");
                    depth = Math.max(0, depth - 1);
                }
                case 3 -> text.append("state \"Title\" as " + state + "\n");
                case 4 -> text.append(state + " : text\n");
                default -> text.append(state + " --> " + other + " : e" + line + "\n");
            }
        }
        return text + "}\n".repeat(depth);
    }

    private static void assertPlantUmlAgrees(List<String> texts) {
        SoftAssertions.assertSoftly(softly -> texts.stream()
                .map(text -> text.contains("@enduml") ? text : text + "@enduml\n")
                .forEach(text -> softly.assertThat(DrawnFacts.ofCoverwright(text))
                        .as(text)
                        .isNotEmpty()
                        .containsExactlyElementsOf(DrawnFacts.ofPlantUml(text))));
    }

    private void assertMermaidAgrees(List<String> texts) throws IOException, InterruptedException {
        boolean installed = Files.isDirectory(MERMAID.resolve("node_modules"));
        if (!installed) {
            System.out.println("Skipping the comparison with Mermaid: run npm ci --prefix .ci/mermaid");
        }
        assumeTrue(installed || System.getenv("CI") != null, "Mermaid is not installed");
        Process node = new ProcessBuilder("node", MERMAID.resolve("parse.js").toString())
                .redirectInput(Files.writeString(folder.resolve("in.json"), new Gson().toJson(texts))
                        .toFile())
                .redirectError(folder.resolve("errors").toFile())
                .start();
        String output = new String(node.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(node.waitFor())
                .as(Files.readString(folder.resolve("errors")))
                .isZero();
        JsonArray read = JsonParser.parseString(output).getAsJsonArray();

        SoftAssertions.assertSoftly(softly -> IntStream.range(0, texts.size())
                .forEach(i -> softly.assertThat(DrawnFacts.ofCoverwright(texts.get(i)))
                        .as(texts.get(i))
                        .isNotEmpty()
                        .containsExactlyElementsOf(
                                DrawnFacts.ofMermaid(read.get(i).getAsJsonObject()))));
    }

    private static List<String> withSeeded(List<String> texts, String header) {
        return Stream.concat(texts.stream(), IntStream.range(0, SEEDS).mapToObj(seed -> nested(seed, header)))
                .toList();
    }

    @Test
    void plantUmlAgreesOnEverySpellingAndOnWhereStatesAre() throws IOException {
        assertPlantUmlAgrees(withSeeded(spellings("spellings.puml", "@startuml"), "@startuml"));
    }

    @Test
    void plantUmlAgreesOnTheCorpus() throws IOException {
        List<String> texts = corpus("puml|plantuml");
        assertThat(texts).hasSize(6);
        assertPlantUmlAgrees(texts);
    }

    @Test
    void mermaidAgreesOnEverySpellingAndOnWhereStatesAre() throws IOException, InterruptedException {
        assertMermaidAgrees(withSeeded(spellings("spellings.mmd", "stateDiagram"), "stateDiagram-v2"));
    }

    @Test
    void mermaidAgreesOnTheCorpus() throws IOException, InterruptedException {
        List<String> texts = corpus("mmd");
        assertThat(texts).hasSize(4);
        assertMermaidAgrees(texts);
    }
}
