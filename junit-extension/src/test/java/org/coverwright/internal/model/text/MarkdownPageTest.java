package org.coverwright.internal.model.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.coverwright.DecisionTable;
import org.coverwright.Expected;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.ModelSource;
import org.coverwright.internal.technique.scenario.UseCase;
import org.coverwright.internal.technique.scenario.format.UseCaseParser;
import org.coverwright.internal.technique.state.format.DiagramBlocks;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MarkdownPageTest {
    private static final String LIVE = "```mermaid\nstateDiagram-v2\n[*] --> New\n```\n";
    private static final String OLD = "```mermaid\nstateDiagram-v2\n[*] --> Old\nOld --> Gone : go\n```";

    private static ModelSource source(String text) {
        return new ModelSource(text, new ModelLocation("page.md"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<!--\n" + OLD + "\n-->\n",
                "<!-- " + OLD + " -->\n",
                "<!-- old\n\n# Door\n\n" + OLD + "\n\n--> see below\n",
                "<details><!--\n" + OLD + "\n--></details>\n",
                "<template>\n\n" + OLD + "\n</template>\n",
                "````markdown\n" + OLD + "\n````\n",
                "Write `<!--` to begin a comment.\n",
                "```html\n<!--\n```\n"
            })
    void onlyTheShownDiagramIsReadAndItKeepsItsLines(String before) {
        for (String lineEnd : new String[] {"\n", "\r\n"}) {
            ModelSource diagram = DiagramBlocks.diagramIn(source((before + LIVE).replace("\n", lineEnd)), "");

            assertThat(diagram.text())
                    .isEqualTo("\n".repeat((int) before.lines().count() + 1) + "stateDiagram-v2\n[*] --> New\n");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"> ", "    ", "\t"})
    void aDiagramMayBeQuotedOrIndented(String margin) {
        String page = "!!! note\n" + LIVE.replaceAll("(?m)^", margin);

        assertThat(DiagramBlocks.diagramIn(source(page), "").text()).contains("[*] --> New");
    }

    @Test
    void aUseCaseHasOnlyTheStepsThatAreShown() {
        UseCase useCase = UseCaseParser.read(source("""
                1. Type `<!--` in the box. <!-- was: paste -->
                <!--
                2. Old.
                -->
                2. See --> on the screen.

                [//]: # (3. Older.)
                """));

        assertThat(useCase.main())
                .extracting(UseCase.FlowStep::text)
                .containsExactly("Type <!-- in the box", "See --> on the screen");
        assertThat(useCase.warnings()).isEmpty();
    }

    @Test
    void aCommentDoesNotReachFromOneRowIntoAnother() {
        String table = "| text | safe |\n|-|-|\n| \"<!--\" | no |\n| \"-->\" | no |";

        assertThat(new MarkdownPage(table).shownLines()).isEqualTo(table.lines().toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            *BASIC*            | BASIC
            _BASIC_, **GOLD**  | BASIC, GOLD
            ~~OLD~~            | OLD
            A<br>B             | A B
            A\\_B              | A_B
            `a_*b*`            | a_*b*
            <b>A</b>           | A
            [GOLD](tiers.md)   | GOLD
            &lt;= 5            | <= 5
            \\[1..5\\]         | [1..5]
            "A\\_B"            | "A_B"
            **"a"**            | "a"
            """)
    void aCellIsTheTextThatThePageShows(String typed, String shown) {
        assertThat(InlineMarkup.shownText(typed)).isEqualTo(shown);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2*a + 3*b",
                "a * b * c",
                "(a+b)*(c+d)*2",
                "*",
                "-",
                "> 5",
                "<5",
                "[1..5)",
                "[1..5]",
                "~-1, ~0",
                "<none>",
                "a<b and c>d",
                "NOT_SET_YET",
                "a && b",
                "\"*a*\"",
                "\"<b>\"",
                "\"a\\\\b\\\"c\\n\"",
                "\"&amp;\""
            })
    void notationThatLooksLikeMarkupStays(String typed) {
        assertThat(InlineMarkup.shownText(typed)).isEqualTo(typed);
    }

    enum Tier {
        BASIC,
        TOP_TIER
    }

    static class Fees {
        @DecisionTable(file = "fees-commented.md")
        void commented(Tier tier, @Expected int fee) {
            assertThat(fee).isEqualTo(tier == Tier.BASIC ? 5 : 0);
        }

        @DecisionTable(file = "fees-fenced.md")
        void fenced(Tier tier, @Expected int fee) {
            assertThat(fee).isEqualTo(tier == Tier.BASIC ? 5 : 0);
        }

        @DecisionTable(file = "fees-hidden.md")
        void hidden(Tier tier, @Expected int fee) {}
    }

    @ParameterizedTest
    @ValueSource(strings = {"commented", "fenced"})
    void aTableHasTheRulesThatThePageShows(String method) {
        Run run = Run.ofMethod(Fees.class, method);

        assertThat(run.failures()).isEmpty();
        assertThat(run.coverage(method, "rules")).startsWith("total=2 passed=2");
    }

    @Test
    void aTableThatIsOnlyInACommentIsNotTested() {
        Run run = Run.ofMethod(Fees.class, "hidden");

        assertThat(run.passed()).isEmpty();
        assertThat(run.failures()).singleElement().asString().contains("fees-hidden.md");
    }
}
