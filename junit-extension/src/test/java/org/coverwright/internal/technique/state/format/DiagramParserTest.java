package org.coverwright.internal.technique.state.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.coverwright.ModelException;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.ModelSource;
import org.coverwright.internal.technique.state.DiagramDesigns;
import org.coverwright.internal.technique.state.StateModel;
import org.coverwright.internal.technique.state.chart.StateChart;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DiagramParserTest {
    private static final String PLAYER = """
            stateDiagram-v2
            [*] --> Off
            state On {
                [*] --> Idle
                Idle --> Playing : play [n < 2] / n++, beep
                Playing --> Idle : stop
                Playing : entry / start motor
                Playing : exit / stop motor
                Playing : tick / draw
                Playing --> Playing : reset
            }
            On : entry / lamp on
            On : exit / lamp off
            state full <<choice>>
            Off --> full : power / n = n % 3
            full --> On : [n < 2]
            full --> Off : [else] / n = 0
            On --> Off : power
            On --> On : reset
            """;

    private static List<String> outputs(String state, String event) {
        StateModel model = DiagramDesigns.read(PLAYER, "n = 0").model();
        return model.transitions().stream()
                .filter(each ->
                        model.nameOf(each.from()).equals(state) && each.event().equals(event))
                .findFirst()
                .orElseThrow()
                .outputs();
    }

    @Test
    void compositeStatesAndChoicesAreFlattenedByUmlsRules() {
        assertThat(DiagramDesigns.transitions(PLAYER, "n = 0"))
                .containsExactly(
                        "Off -power [n < 2]-> Idle",
                        "Off -power [else]-> Off",
                        "Idle -play [n < 2]-> Playing",
                        "Idle -power-> Off",
                        "Idle -reset-> Idle",
                        "Playing -stop-> Idle",
                        "Playing -tick-> Playing",
                        "Playing -reset-> Playing",
                        "Playing -power-> Off");
    }

    @Test
    void outputsComeInTheOrderOfExitArrowAndEntry() {
        assertThat(outputs("Idle", "play")).containsExactly("beep", "start motor");
        assertThat(outputs("Playing", "power")).containsExactly("stop motor", "lamp off");
        assertThat(outputs("Playing", "reset")).containsExactly("stop motor", "start motor");
        assertThat(outputs("Playing", "tick")).containsExactly("draw");
        assertThat(outputs("Idle", "reset")).containsExactly("lamp off", "lamp on");
    }

    @Test
    void aChoiceReadsItsGuardsAfterTheActionThatLeadsToIt() {
        String diagram = "state c <<choice>>\n[*] --> A\nA --> c : try / n++\nc --> A : if n < 3\nc --> B : else";

        assertThat(DiagramDesigns.design(diagram, DiagramDesigns.switches(0, true), "n = 0")
                        .cases())
                .extracting(Case::describe)
                .containsExactly("walk=try x3 -> B");
    }

    @Test
    void anOuterArrowFiresOnlyWhereTheInnerGuardFails() {
        String diagram = "[*] --> P\nstate P {\n[*] --> A\nA --> A : go [n < 2] / n++\n}\nP --> B : go";

        assertThat(DiagramDesigns.design(diagram, DiagramDesigns.switches(0, true), "n = 0")
                        .cases()
                        .get(0)
                        .describe())
                .startsWith("walk=go x2, go");
    }

    @Test
    void anOuterArrowTellsTheTestWhichInnerGuardToMakeFalse() {
        assertThat(DiagramDesigns.transitions(
                        "[*] --> P\nstate P {\n[*] --> A\nA --> A : go [is ready]\n}\nP --> B : go"))
                .containsExactly("A -go [is ready]-> A", "A -go [not (is ready)]-> B");
    }

    @Test
    void anUnlabelledArrowWaitsForItsCompositeStateToEnd() {
        assertThat(DiagramDesigns.transitions("""
                [*] --> Job
                state Job {
                    [*] --> A
                    A --> B : next
                    A --> [*] : skip
                    B --> [*]
                }
                Job --> Done
                Done --> [*] : archive
                """))
                .containsExactly("A -next-> B", "A -skip-> Done", "B --> Done", "Done -archive-> [*]");
    }

    @Test
    void stylingNotesAndCommentsArePassedOver() {
        assertThat(DiagramDesigns.transitions("""
                @startuml
                title From A --> B
                skinparam state {
                  BackgroundColor Peru
                }
                <style>
                  arrow { LineColor blue }
                </style>
                ' A --> Z : comment
                /' A --> Y : block
                '/
                state "Long name" as A <<warm>> #pink;line:red
                state Box
                {
                  state C ##[dashed]blue
                }
                [*] -> A
                A -down-> Title : <b>go</b>\\nnow
                Title -[#red,dashed]left-> Box.C : on [a &lt; b]
                A <-- C : back;
                A -[hidden]-> C
                note left of A
                  A --> X : in a note
                end note
                note "floats" as N1
                N1 .. A
                legend
                  A --> W
                endlegend
                @enduml
                """))
                .containsExactly("A -go now-> Title", "C -back-> A", "Title -on [a < b]-> C");
    }

    @Test
    void aFileAsWindowsSavesItOrAsItIsPastedReadsTheSame() {
        String typed =
                PLAYER.replace("\n", " \t\r\n\r\n").replace(" --> ", "-->").replace(" : ", "\u00A0:\u00A0");

        assertThat(DiagramDesigns.transitions(typed, "n = 0")).isEqualTo(DiagramDesigns.transitions(PLAYER, "n = 0"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '"', textBlock = """
            A --> P[H*] : resume # line 2: 'P' is entered, and holds no state to start in
            state h <<history>> # line 2: the history 'h' is in no composite state
            state f <<fork>>;A --> f;f --> B : [x];f --> C # line 4: an arrow from a fork has the guard 'x'
            state f <<fork>>;state P {;B --> C;};A --> f;f --> B;f --> C;f --> D # 'B' and 'C', which cannot be active at once
            !define TO(x) A --> x;TO(B) # line 3: the preprocessor is not supported beyond constants, and computes 'TO'
            remove A # removing states from the picture is not supported
            A : call / defer # deferred events
            A --> B : go [n > 0] / n++ # variables = "n = 0"
            Set Up --> A : go # line 2: 'Set Up --> A : go' is neither an arrow nor a state
            A --> B : go B --> A : back # holds another arrow
            A --> B : go / ship [in stock] # comes after the action
            A --> A : go / n++;A --> B : n > 2 # line 3: the event 'n > 2' tests or assigns 'n'
            A --> B : go [open # does not end
            note left of A;A --> B # line 2: 'note left of A' opens a block that never ends
            state P { # line 2: the composite state is never closed
            state c <<choice>>;A --> c;c --> c # lead round
            !if (x) # the preprocessor is not supported
            flowchart LR # another kind of diagram
            """)
    void whatCannotBeHonouredIsRefusedByName(String lines, String message) {
        assertThatThrownBy(() -> DiagramDesigns.read("[*] --> A\n" + lines.replace(';', '\n')))
                .isInstanceOf(ModelException.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '"', textBlock = """
            n = 0 # go [m > 0] # line 2: 'm' is not a parameter
            n = 0 # go / m = 1 # 'm' is assigned, and is not a variable
            n = 0 # go / n = 0.5 # does not fit 'n'
            n = 0 # go / n = 1 / n # 'n' gets no value when n=0
            n = 1.0 # go / n = n / 3 # no decimal holds
            n = 0 # go (n < 2) # the event 'go (n < 2)' tests or assigns 'n'
            n = 0 # go n++ # tests or assigns 'n'
            n = 0 # go / beep<br>n++ # 'beep n++' is an output, so it would not assign 'n'
            n = 0 # go / if (n == 2) n = 0 # would not assign 'n'
            n # go # declares no variable
            n = 0, N = 1 # go # declared twice
            """)
    void faultyVariablesAreErrors(String variables, String label, String message) {
        assertThatThrownBy(() -> DiagramDesigns.design(
                        "[*] --> A\nA --> A : " + label, DiagramDesigns.switches(0, false), variables))
                .isInstanceOf(ModelException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aStatesOutputCannotAssign() {
        assertThatThrownBy(() -> DiagramDesigns.read("[*] --> A\nA : do / n++", "n = 0"))
                .hasMessageContaining("line 2: 'n++' is an output");
    }

    @Test
    void eachEventInAListIsATransitionAndQuotesKeepOneWhole() {
        assertThat(DiagramDesigns.transitions("""
                [*] --> A : new, empty
                A --> B : cancel, time out [idle] / beep
                B --> A : "I/O error, fatal" / log
                B --> B : move(1, 2)
                A --> A : ,
                """))
                .containsExactly(
                        "A -cancel [idle]-> B",
                        "A -time out [idle]-> B",
                        "A -,-> A",
                        "B -I/O error, fatal-> A",
                        "B -move(1, 2)-> B");
    }

    @Test
    void choicesThatMultiplyPastTheLimitAreRefused() {
        var diagram = new StringBuilder("[*] --> A\nA --> c0 : go\n");
        for (int i = 0; i < 100; i++) {
            diagram.append("state c#0 <<choice>>\nc#0 --> c#1 : yes\nc#0 --> c#1 : no\n"
                    .replace("#0", String.valueOf(i))
                    .replace("#1", String.valueOf(i + 1)));
        }

        assertThatThrownBy(() -> DiagramDesigns.read(diagram.toString()))
                .hasMessageContaining("more than 200,000 transitions");
    }

    @Test
    void aRepeatedArrowAndAnIncludeAreWarnedOf() {
        assertThat(DiagramDesigns.read("!include more.puml\n[*] --> A\nA --> A : x\nA --> A : x")
                        .warnings())
                .satisfiesExactly(
                        warning -> assertThat(warning).contains("more.puml", "not followed"),
                        warning -> assertThat(warning).contains("repeat another", "line 4"));
    }

    @Test
    void aMarkdownPageGivesTheDiagramUnderAHeadingWithItsLineNumbers() {
        var page = new ModelSource("""
                # Orders
                ```mermaid
                flowchart LR
                ```
                ## Payment, in short
                ```mermaid
                stateDiagram-v2
                    [*] --> Due
                ```
                ## Shipping
                ~~~plantuml
                [*] --> Packed
                what is this
                ~~~
                """, new ModelLocation("orders.md"));

        assertThat(DiagramParser.read(DiagramBlocks.diagramIn(page, "payment-in-short"))
                        .nodes())
                .extracting(StateChart.ChartNode::name)
                .contains("Due");
        assertThatThrownBy(() -> DiagramParser.read(DiagramBlocks.diagramIn(page, "Shipping")))
                .hasMessageStartingWith("orders.md, line 13:");
        assertThatThrownBy(() -> DiagramBlocks.diagramIn(page, ""))
                .hasMessageContainingAll("2 state diagrams", "Payment, in short, Shipping");
    }
}
