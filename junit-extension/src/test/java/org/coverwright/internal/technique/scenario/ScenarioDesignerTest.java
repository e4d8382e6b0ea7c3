package org.coverwright.internal.technique.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.Collectors;
import org.coverwright.ModelException;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.design.InfeasibleItem;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.ModelSource;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.technique.scenario.format.UseCaseParser;
import org.coverwright.internal.technique.state.DiagramDesigns;
import org.coverwright.testing.Designs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScenarioDesignerTest {
    private static final String ORDER = """
            # Place an order

            **Primary actor:** the customer

            Preconditions:
            1. The customer is known.

            ## Main success scenario

            1. The customer fills the basket
               with goods.
            2) The shop reserves them.
            3. The customer pays.

            ## Extensions

            - **2a.** Out of stock:
              - 2a1. The shop offers others.
              - 2a.2. The customer accepts and returns to step 2.
            - 2a1a. There are none. The use case ends in failure.
            - 3a. Payment fails:
              1. The shop sends a bill.
              2. The use case ends in success.
            - 2-3b. The line drops: retry.

            ## Technology and data variations

            3a. by card
            3b. by voucher
            2a1. cheaper, dearer or the same

            Frequency: daily
            """;

    private static Design design(String text, boolean pairs) {
        UseCase useCase = UseCaseParser.read(new ModelSource(text, new ModelLocation("test")));
        return ScenarioDesigner.design(
                useCase,
                new InputModel(useCase.place(), List.of(), List.of(), List.of()),
                pairs,
                DesignOptions.DEFAULT,
                "scenario",
                flow -> {
                    throw new AssertionError("Planning makes no scenario");
                });
    }

    private static List<String> paths(Design design) {
        return design.cases().stream()
                .map(each -> (PlannedFlow) each.inputs().get(0).value().sample())
                .map(flow -> flow.steps().stream().map(UseCase.FlowStep::id).collect(Collectors.joining(" "))
                        + (flow.succeeds() ? "" : " fails"))
                .toList();
    }

    @Test
    void aUseCaseInMarkdownGivesAFlowForEachExtensionAtEachOfItsSteps() {
        Design design = design(ORDER, false);

        assertThat(paths(design).stream().distinct())
                .containsExactly(
                        "1 2 3", "1 2a 2a1 2a2 2 3", "1 2a 2a1a fails", "1 2 3a 3a1", "1 2-3b 2 3", "1 2 2-3b 3");
        assertThat(DiagramDesigns.figures(design, "flows")).isEqualTo("6 of 6");
        assertThat(DiagramDesigns.figures(design, "steps")).isEqualTo("6 of 6");
        assertThat(design.warnings()).isEmpty();
    }

    @Test
    void aFlowIsRepeatedOnlyWhereAStepHasMoreVariationsThanFlows() {
        Design design = design(ORDER, false);

        assertThat(design.cases()).hasSize(8);
        assertThat(DiagramDesigns.figures(design, "variations")).isEqualTo("5 of 5");
    }

    @Test
    void aPairGoesThroughAThirdExtensionWhereItMust() {
        Design design =
                design("1. a\n2. b\n3. c\n1a. x: fail\n2a. y: back to 1\n3a. z: go to step 2\n3b. w: succeed", true);

        assertThat(paths(design)).contains("1 2 3a 2a 1a fails");
        assertThat(Designs.criterion(design, "extension-pairs").infeasible())
                .extracting(InfeasibleItem::item)
                .containsExactly("1a x + 3b w");
        assertThat(DiagramDesigns.figures(design, "extension-pairs")).isEqualTo("5 of 5, 1 infeasible");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            Late: resume at step 1. # 1 2a 1 2 3
            Late (rejoin at 3) # 1 2a 3
            Late -> continue with the next step # 1 2a 3
            Late; the use case resumes at the same step # 1 2a 2 3
            Late, and the use case ends in failure. # 1 2a fails
            Late. Fail. # 1 2a fails
            Late - ends successfully # 1 2a
            Late: resume at step 1 with the field cleared. # 1 2a 1 2 3
            Late: go to step 3 of the main success scenario (see rule 7). # 1 2a 3
            Late: the use case ends in failure, and the card is kept. # 1 2a fails
            Late. The use case ends in success. Nothing is sent. # 1 2a
            Late: fail with an error. # 1 2a fails
            Late: show "Sorry. Go to step 3" and resume at step 1. Log it. # 1 2a 1 2 3
            Late: the user cannot return to step 1, so the use case fails. # 1 2a fails
            """)
    void anExtensionEndsInTheWordsThatPeopleUse(String words, String path) {
        Design design = design("1. a\n2. b\n3. c\n2a. " + words, false);

        assertThat(paths(design)).containsExactly("1 2 3", path);
        assertThat(design.cases().get(1).describe()).isEqualTo("scenario=2a Late");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '"', textBlock = """
            2a. Payment fails # line 3: extension 2a does not say how it ends
            2a. Late: the use case ends. # does not say whether its goal is met
            2a. Payment is tried, and fails. # does not say how it ends
            2a. The user cannot go back to step 1 # does not say how it ends
            2a. Late: skip step 2 # does not say how it ends
            2a. Late: resume at step 1 or 2 # does not say how it ends
            2a. Late: resume at step 1.2 # does not say how it ends
            2a. Late: repeat step 1-2 # does not say how it ends
            2a. Late: go to step 1 of Log in # does not say how it ends
            2a. Late: go to step 1 in the Log in use case # does not say how it ends
            2a. Late: go to step 1 if there is time, or else the use case fails # ends in more than one way
            2a. Late: fail.;A1. At step 1 it rains. # line 4: 'A1. At step 1 it rains.' is not numbered by the step
            1. c # step 1 stands where step 3 should
            2a. Late: resume at step 9 # resumes at step 9
            7a. Late: fail # 7a belongs to step 7, and there is none
            2a. Late: fail;2a. Early: fail # line 4: there are two extensions 2a
            2a. Late:;2a1. Go to step 1.;2a2. Fail. # line 4: 'Go to step 1.' ends extension 2a
            2a. Late:;2a2. Fail. # step 2a2 stands where step 2a1 should
            2b1. Fail. # is in no extension
            4. d # step 4 stands where step 3 should
            3. Go back to step 1. # leaves the main flow
            3 c # looks like a step, and has no number
            Variations:;2. quickly # fewer than two variations
            Variations:;2. x | x # given twice
            """)
    void aFaultyUseCaseIsALocatedError(String lines, String message) {
        assertThatThrownBy(() -> design("1. a\n2. b\n" + lines.replace(';', '\n'), false))
                .isInstanceOf(ModelException.class)
                .hasMessageContaining(message);
    }

    @Test
    void wordsAfterAnEndingStayInTheirStep() {
        UseCase useCase = UseCaseParser.read(new ModelSource(
                "1. a\n2. b\n2a. The user goes back to step 2:\n2a1. Resume at step 1, with the form kept.",
                new ModelLocation("test")));

        assertThat(useCase.extensions().get(0).text()).isEqualTo("The user goes back to step 2");
        assertThat(useCase.extensions().get(0).steps())
                .containsExactly(new UseCase.FlowStep("2a1", "Resume at step 1, with the form kept"));
    }

    @Test
    void aListNumberedAllWithOnesAndANoteBetweenStepsLoseNoStep() {
        Design design = design(
                "1. a\n1. b\nNote: b is slow.\n1. Log the result: success, failure.\n3a. x:\n1. y\n1. z. Fail.", false);

        assertThat(paths(design)).containsExactly("1 2 3", "1 2 3a 3a1 3a2 fails");
    }

    @ParameterizedTest
    @ValueSource(strings = {"The clerk repeats steps 1-2 until done.", "Go to step 1 if there are more."})
    void aLoopThatIsNoExtensionIsWarnedOf(String words) {
        assertThat(design("1. a\n2. b.\n" + words + "\n3. c", false).warnings())
                .singleElement()
                .asString()
                .startsWith("test, line 2: 2 speaks of repeating steps");
    }

    @Test
    void aCommentHoldsNoStepAndAnEndingMayBeAParagraphOfItsOwn() {
        Design design = design("""
                1. a <!-- 1a. Old: fail -->
                2. b
                <!--
                3. c
                -->
                2a. Late.
                2a1. Say so.

                The use case resumes at step 1.

                Stray.
                """.replace("\n", "\r\n"), false);

        assertThat(paths(design)).containsExactly("1 2", "1 2a 2a1 1 2");
        assertThat(design.warnings()).singleElement().asString().startsWith("test, line 11: 'Stray.'");
    }

    @Test
    void linesInNoFlowAreWarnedOf() {
        assertThat(design("1. a\n\nOr else b.\nRare cases:\n2. c", false).warnings())
                .containsExactly(
                        "test, line 3: 'Or else b.' is in no flow, and is not covered.",
                        "test, line 5: '2. c' is in no flow, and is not covered.");
    }
}
