package org.coverwright.internal.parameter;

import java.util.List;
import java.util.regex.Pattern;
import org.coverwright.internal.design.ModelLocation;

/** Recognises the files of other tools by how they start, so that none gets a syntax error or is misread as one of ours. */
final class ForeignFormats {
    /** Up to the name of the root element. BNF starts with an angle bracket too. */
    private static final String XML =
            "(?:\\s++|<\\?.*?\\?>|<!--.*?-->|<!DOCTYPE[^>]*+>)*+<(?![^<>]*+>\\s*+:*+=)(?:[\\w.-]++:)?";

    private static final String COMMENTS = "(?:\\s++|//[^\\r\\n]*+|/\\*.*?\\*/)*+";
    private static final String STATES =
            "Write the machine as a Mermaid or PlantUML state diagram, for @StateTransitions.";
    private static final String PARAMETERS = "Write its parameters and constraints as a PICT file, for @Pairwise.";
    private static final String GRAMMAR = "Write its rules in ABNF, BNF or EBNF, for @Syntax.";
    private static final String TEXT = "Save the model as plain text, in the notation of its technique.";

    private record ForeignFormat(String name, Pattern start, String remedy) {
        ForeignFormat(String name, String start, String remedy) {
            this(name, Pattern.compile(start, Pattern.DOTALL), remedy);
        }
    }

    private static final List<ForeignFormat> MARKUP = List.of(
            new ForeignFormat("an SCXML statechart", XML + "scxml[\\s>/]", STATES),
            new ForeignFormat("a GraphML model, as for GraphWalker or yEd", XML + "graphml[\\s>/]", STATES),
            new ForeignFormat("a draw.io drawing", XML + "(?:mxfile|mxGraphModel)[\\s>]", STATES),
            new ForeignFormat("a UML model in XMI", XML + "XMI[\\s>]", STATES),
            new ForeignFormat("an ACTS model", XML + "System[\\s>](?=.*?<Parameters>)", PARAMETERS));

    private static final List<ForeignFormat> OTHERS = List.of(
            new ForeignFormat(
                    "a GraphWalker model", "\\s*+\\{\\s*+\"(?=.*?\\b(?:vertices|edges)\"\\s*+:\\s*+\\[)", STATES),
            new ForeignFormat("an XState machine", "\\s*+\\{\\s*+\"(?=.*?\\bstates\"\\s*+:\\s*+\\{)", STATES),
            new ForeignFormat(
                    "a Graphviz graph",
                    COMMENTS + "(?:strict\\h++)?digraph\\b\\h*+(?:\\w++|\"[^\"]*+\")?\\s*+\\{",
                    STATES),
            new ForeignFormat(
                    "an ACTS model", "(?:\\s++|--[^\\r\\n]*+)*+\\[(?i:System|Parameter)]\\h*+(?:--|\\R)", PARAMETERS),
            new ForeignFormat(
                    "a CTWedge model", COMMENTS + "Model\\h++\\w++" + COMMENTS + "Parameters\\h*+:", PARAMETERS),
            new ForeignFormat(
                    "an ANTLR grammar", COMMENTS + "(?:(?:lexer|parser|tree)\\s++)?grammar\\s++\\w++\\s*+;", GRAMMAR),
            new ForeignFormat(
                    "a Yacc or Bison grammar",
                    COMMENTS
                            + "%(?:\\{\\s|(?:token|start|union|left|right|type|define|code|require)\\b)(?=.*?[\\r\\n]%%)",
                    GRAMMAR),
            new ForeignFormat(
                    "a JavaCC grammar",
                    COMMENTS + "(?:options\\s*+\\{[^}]*+}" + COMMENTS + ")?PARSER_BEGIN\\s*+\\(",
                    GRAMMAR),
            new ForeignFormat("a PEG grammar", "(?:\\s++|#[^\\r\\n]*+)*+\\w++\\h*+<-\\h++['\"\\[(\\w!&]", GRAMMAR),
            new ForeignFormat("a PDF document", "%PDF-", TEXT),
            new ForeignFormat("a zip archive, such as an Office document", "PK\\x03\\x04", TEXT));

    private ForeignFormats() {}

    /** Throws if the text is in a format that no technique reads. */
    static void refuse(String text, ModelLocation place) {
        refuseXml(text, place);
        refuse(OTHERS, text, place);
    }

    /** As {@link #refuse}, for a file that goes to a library as bytes, which may be XML or an archive. */
    static void refuseXml(String text, ModelLocation place) {
        refuse(MARKUP, text, place);
    }

    private static void refuse(List<ForeignFormat> formats, String text, ModelLocation place) {
        for (ForeignFormat format : formats) {
            if (format.start().matcher(text).lookingAt()) {
                throw place.error(
                        "this is " + format.name() + ", a format that Coverwright does not read", format.remedy());
            }
        }
    }
}
