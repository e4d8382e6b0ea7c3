package org.coverwright;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.coverwright.testing.Designs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every technique that takes a file names the formats that none of them reads. */
class ForeignFormatsTest {
    private static final String FILE = "target/foreign-model.txt";
    private static final String XML_FILE = "target/foreign-model.xml";

    static class Readers {
        @Pairwise(file = FILE)
        void pict(TestCase testCase) {}

        @Syntax(file = FILE)
        void grammar(String text) {}

        @EachChoice
        void matching(@Matching(file = FILE) String text) {}

        @StateTransitions(file = FILE)
        void states(Walk<String, String> walk) {}

        @DecisionTable(file = FILE)
        void table(boolean a) {}

        @DecisionTable(file = XML_FILE)
        void dmn(boolean a) {}

        @CauseEffect(file = FILE)
        void graph(boolean a) {}

        @ClassificationTree(file = FILE)
        void tree(TestCase testCase) {}

        @Scenarios(file = FILE)
        void useCase(Scenario scenario) {}

        @Syntax("grammar Sum;\nsum : INT ('+' INT)* ;")
        void pasted(String text) {}
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            SCXML       | <?xml version="1.0"?>¶<!-- A door. -->¶<scxml initial="a"><state id="a"/></scxml>
            GraphWalker | <graphml xmlns="http://graphml.graphdrawing.org/xmlns"><graph/></graphml>
            GraphWalker | {¶"models": [{"name": "m", "vertices": [{"id": "a"}], "edges": []}]}
            ACTS        | -- a comment¶[System]¶Name: s¶¶[Parameter]¶a (int) : 1, 2
            ACTS        | <System name="s">¶<Parameters><Parameter name="a"/></Parameters></System>
            ANTLR       | /* A licence. */¶// more¶lexer grammar Sums;¶INT : [0-9]+ ;
            Bison       | %token NUM¶%%¶sum: NUM ;
            Graphviz    | digraph door {¶a -> b¶}
            XState      | {"id": "door", "states": {"open": {}}}
            CTWedge     | Model phone¶Parameters:¶a : Boolean
            PEG         | Sum <- [0-9]+
            PDF         | %PDF-1.7
            """)
    void namesTheFormat(String format, String text) throws IOException {
        var methods =
                new ArrayList<>(List.of("pict", "grammar", "matching", "states", "table", "graph", "tree", "useCase"));
        if (text.startsWith("<")) {
            methods.add("dmn");
        }
        for (String file : List.of(FILE, XML_FILE)) {
            Files.writeString(Path.of(file), "\uFEFF" + text.replace("¶", "\r\n"));
        }
        for (String method : methods) {
            assertThatThrownBy(() -> Designs.of(Readers.class, method), method)
                    .isInstanceOf(ModelException.class)
                    .hasMessageContainingAll("foreign-model", format, "does not read");
        }
    }

    @Test
    void namesTheFormatOfAPastedText() {
        assertThatThrownBy(() -> Designs.of(Readers.class, "pasted")).hasMessageContaining("ANTLR");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            grammar | grammar = "a" ;
            grammar | <System> ::= <scxml> ¶<scxml> ::= "a"
            grammar | <scxml> ::= "a"
            grammar | <graphml> ::= a b
            pict    | Model: a, b¶Parameters: 1, 2
            """)
    void readsOurOwnFormatsWhoseNamesLookForeign(String method, String text) throws IOException {
        Files.writeString(Path.of(FILE), text.replace("¶", "\n"));

        assertThat(Designs.of(Readers.class, method).cases()).isNotEmpty();
    }
}
