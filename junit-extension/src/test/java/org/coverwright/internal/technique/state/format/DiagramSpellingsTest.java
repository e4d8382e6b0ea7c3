package org.coverwright.internal.technique.state.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.coverwright.internal.technique.state.DiagramDesigns;
import org.coverwright.internal.technique.state.StateTransition;
import org.coverwright.internal.technique.state.chart.ChartFlattener.FlatModel;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What people write in diagrams, and how it is read. A '¶' stands for the end of a line. */
class DiagramSpellingsTest {
    private static FlatModel read(String lines) {
        return DiagramDesigns.read(lines.replace('¶', '\n'));
    }

    private static void assertWarning(FlatModel read, String part) {
        List<String> warnings = read.warnings();
        if (part == null) {
            assertThat(warnings).isEmpty();
        } else {
            assertThat(warnings).singleElement().asString().contains(part);
        }
    }

    private static String parts(StateTransition each) {
        return each.event() + "|" + each.guard().text() + "|" + each.action();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', quoteCharacter = '¬', textBlock = """
            coin / unlock § coin||unlock §
            tick/n++ § tick||n++ §
            fault/report() § fault||report() §
            go [ok]/beep § go|ok|beep §
            / beep § ||beep §
            POST /pay § POST /pay|| § put spaces around the slash
            GET /a/{id}?x=1 § GET /a/{id}?x=1|| § is read as one event
            POST /pay [due] / charge § POST /pay|due|charge § is read as one event
            ACK/NACK § ACK/NACK|| § is read as one event
            I/O error / log § I/O error||log § is read as one event
            "ACK/NACK" § ACK/NACK|| §
            amount over 1,000 § amount over 1,000|| §
            pop items[0] § pop items[0]|| §
            pop items[0] [any] / show § pop items[0]|any|show §
            pop items[i] § pop items[i]|| § with a space
            go[ready] § go|ready| §
            go [a[0] > 1] § go|a[0] > 1| §
            the [red] button § the [red] button|| § is read as one event
            [admin] approves / log § approves|admin|log § a guard and then an event
            off / [not busy] § off|not busy| §
            card</br>accepted § card accepted|| §
            card<BR/>accepted § card accepted|| §
            <small>late</small> <span style="color:red">fee</span> § late fee|| §
            //timeout// § timeout|| §
            **big** __red__ ""one"" ~~wavy~~ *it* `code` § big red one wavy it code|| §
            <&check> [[https://example.com/a done]] <U+221E> § done ∞|| §
            go [a<b and c>d] / n--, m-- § go|a<b and c>d|n--, m-- §
            go / x = a * b * c § go||x = a * b * c §
            """)
    void aLabelIsAnEventAGuardAndAnAction(String label, String expected, String warning) {
        FlatModel read = read("[*] --> A¶A --> A : " + label);

        assertThat(read.model().transitions()).map(DiagramSpellingsTest::parts).containsExactly(expected);
        assertWarning(read, warning);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', textBlock = """
            enter / beep() § entry §
            onEnter / x § entry §
            on_entry: x § entry §
            On Leave / x § exit §
            tick / draw § transition §
            Tick / draw() § transition §
            1. INC / n++ § transition §
            Buffer received [room] / queue it § transition §
            Door opened / light on § transition §
            internal: Buffer received/queue it § transition §
            tick / draw the frame § transition § For a description, put it in quotes
            Read / write access § nothing § put 'internal:' before it
            Buffer received / queue it § nothing § 'Buffer received / queue it' is read as a description
            input/output § nothing § read as a description
            "Read / write access" § nothing §
            see https://example.com/a § nothing §
            """)
    void aLineInAStateIsAnActionATransitionOrADescription(String line, String expected, String warning) {
        FlatModel read = read("[*] --> A¶A --> B : Door opened¶B --> C : on¶B : " + line);
        List<StateTransition> all = read.model().transitions();

        String meaning = all.size() > 2
                ? "transition"
                : !all.get(0).outputs().isEmpty()
                        ? "entry"
                        : all.get(1).outputs().isEmpty() ? "nothing" : "exit";
        assertThat(meaning).isEqualTo(expected);
        assertWarning(read, warning);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', quoteCharacter = '¬', textBlock = """
            @startuml¶state Idle¶[*] --> Idle¶state Busy {¶Idle --> Load : go¶}¶Busy --> Failed : crash § Idle -go-> Load, Load -crash-> Failed §
            state Idle¶[*] --> Idle¶state Busy {¶Idle --> Load : go¶}¶Busy --> Failed : crash § Idle -go-> Load, Load -crash-> Failed § as PlantUML draws it
            stateDiagram¶state Idle¶[*] --> Idle¶state Busy {¶Idle --> Load : go¶}¶Busy --> F : x § Idle -go-> Load, Idle -x-> F, Load -x-> F §
            stateDiagram¶state Dev {¶[*] --> Low¶Low --> High : up¶state On {¶Low¶High¶}¶On --> Off : kill¶} § Low -up-> High, Low -kill-> Off, High -kill-> Off §
            state Dev {¶[*] --> Low¶Low --> High : up¶state On {¶Low¶High¶}¶On --> Off : kill¶} § Low -up-> High, Low -kill-> Off, High -kill-> Off §
            ` made by a tool¶A --> Z¶@startuml¶[*] --> A¶A --> B : go¶@enduml¶B --> C : after § A -go-> B §
            @startuml¶!define DONE Finished¶!$e = "stop"¶[*] --> A¶A --> DONE : $e¶Finished --> A : again § A -stop-> Finished, Finished -again-> A §
            @startuml¶[*] --> A¶A --> B : card \\¶  accepted § A -card accepted-> B §
            [*] --> A¶A --> A : \\¶A --> B : x § A -\\-> A, A -x-> B §
            [*] --> A¶state P {¶X --> Y : on¶}¶A --> P : go § A -go-> X, X -on-> Y § 'P' has no [*] inside, so it is read as starting in X
            stateDiagram¶[*] --> Header¶Header¶Title¶Header --> Title : next § Header -next-> Title §
            [*] --> P¶state P { [*] --> X X --> Y : go; Y --> X : back }¶P --> Q : out § X -go-> Y, X -out-> Q, Y -back-> X, Y -out-> Q §
            @startuml¶frame F {¶state P begin¶[*] --> X¶X --> Y : go¶end state¶} § X -go-> Y §
            @startuml¶[*] --> A¶A --> B : x¶--¶[*] --> C § A, C -x-> B, C §
            """)
    void aDiagramMeansWhatItsToolDraws(String lines, String expected, String warning) {
        assertThat(String.join(", ", DiagramDesigns.transitions(lines.replace('¶', '\n'))))
                .isEqualTo(expected);
        assertWarning(read(lines), warning);
    }
}
