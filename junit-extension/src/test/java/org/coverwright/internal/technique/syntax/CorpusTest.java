package org.coverwright.internal.technique.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Design;
import org.coverwright.testing.Designs;
import org.coverwright.testing.Shared;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CorpusTest {
    private static Grammar grammar(String file) throws IOException {
        return Texts.grammar(Files.readString(Shared.file("corpus/abnf/" + file + ".abnf")));
    }

    private static Design design(String file, String start) throws IOException {
        return Texts.design(grammar(file), start);
    }

    @ParameterizedTest
    @CsvSource({
        "json, JSON-text, 30, 0, 31",
        "rfc3339-date-time, date-time, 13, 0, 4",
        "rfc3986-uri, URI-reference, 32, 4, 78",
        "toml, toml, 107, 0, 119"
    })
    void reachesEveryAlternativeThatCanBeReached(
            String file, String start, int rules, int unreachable, int alternatives) throws IOException {
        Design design = design(file, start);

        Texts.assertFullCoverage(design);
        assertThat(design.cases()).hasSizeLessThanOrEqualTo(2_000);
        assertThat(Designs.criterion(design, "alternatives").size()).isEqualTo(alternatives);
        assertThat(Texts.valid(design)).allMatch(Texts.recogniser(grammar(file), start));
        assertThat(design.warnings()).isEmpty();
        assertThat(design.notes()).noneMatch(note -> note.contains("at strength 1"));
        assertThat(Designs.criterion(design, "rules").size()).isEqualTo(rules);
        assertThat(Designs.criterion(design, "rules").infeasible()).hasSize(unreachable);
    }

    @Test
    void gsonInStrictModeAgreesOnEveryJsonText() throws IOException {
        Design design = design("json", "JSON-text");

        assertThat(Texts.invalid(design)).hasSizeGreaterThan(200);
        assertThat(design.cases().stream()
                        .filter(each -> gsonAccepts(Texts.of(each)) != each.valid())
                        .map(Case::describe))
                .isEmpty();
    }

    @Test
    void jacksonAgreesOnEveryJsonText() throws IOException {
        assertThat(design("json", "JSON-text").cases().stream()
                        .filter(each -> jacksonAccepts(Texts.of(each)) != each.valid())
                        .map(Case::describe))
                .isEmpty();
    }

    private static boolean gsonAccepts(String text) {
        try (var reader = new JsonReader(new StringReader(text))) {
            reader.setStrictness(Strictness.STRICT);
            new Gson().getAdapter(JsonElement.class).read(reader);
            return reader.peek() == JsonToken.END_DOCUMENT;
        } catch (IOException e) {
            return false;
        }
    }

    /** Jackson reads a stream of values, and a JSON text is exactly one. */
    private static boolean jacksonAccepts(String text) {
        try (JsonParser parser = new JsonFactory().createParser(text)) {
            if (parser.nextToken() == null) {
                return false;
            }
            parser.skipChildren().finishToken();
            return parser.nextToken() == null;
        } catch (IOException e) {
            return false;
        }
    }
}
