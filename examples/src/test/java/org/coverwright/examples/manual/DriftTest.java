package org.coverwright.examples.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each check of the manual passes a true page, and fails the same page with one slip. */
class DriftTest {
    private static final String METHOD =
            "@Boundaries void eligible(@Range(\"18..65\") int age, ... TestCase testCase) {";
    private static final String SUMMARY = "BoundariesTest.eligible: 19 cases passed, covering all 18 boundaries";

    @TempDir
    Path scratch;

    private static Page page(String markdown) {
        return Page.of(Checkout.ROOT.resolve("docs/new.md"), markdown);
    }

    private List<String> drift(String markdown) {
        List<Snippet> snippets = page(markdown).snippets();
        assertThat(snippets).hasSize(1);
        return snippets.get(0).drift(scratch).stream().toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"```java\n%s\n```", "```\n%s\n```", "~~~text\n%s\n~~~", "    %s", "- > ```\n  > %s\n  > ```"})
    void aChangedSnippetFailsHoweverItIsMarked(String block) {
        assertThat(drift(block.formatted(METHOD))).isEmpty();
        assertThat(drift(block.formatted(METHOD.replace("65", "66")))).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"```sh\n%s\n```", "```console\n%s\n```", "<pre>%s</pre>"})
    void codeCannotPassAsSomethingElse(String block) {
        assertThat(drift(block.formatted(METHOD))).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"void eligible( ... @Boundaries void books( ... void eligible(", "oid eligible(", "void eligibl"
            })
    void piecesMustBeWholeAndInOrder(String text) {
        assertThat(drift("    " + text)).hasSize(1);
    }

    @Test
    void aChangedFigureFailsAndShowsTheRealOutput() {
        String block = "```console BoundariesTest#eligible\n%s\n```";

        assertThat(drift(block.formatted(SUMMARY))).isEmpty();
        assertThat(drift(block.formatted(SUMMARY.replace("19", "20"))))
                .singleElement()
                .asString()
                .contains(SUMMARY);
    }

    @Test
    void linksNeedTheirFileAndTheirHeading() {
        Page page = page("""
                # The `@Range`, in short
                [a](#the-range-in-short) [b](notation.md#sets) [c](../LICENSE) [d](https://example.org/x)
                [e](#the-range) [f](notation.md#set) ![g](lost.png) [h](lost.md#sets)
                """);

        assertThat(page.brokenLinks()).containsExactly("#the-range", "notation.md#set", "lost.png", "lost.md#sets");
    }
}
