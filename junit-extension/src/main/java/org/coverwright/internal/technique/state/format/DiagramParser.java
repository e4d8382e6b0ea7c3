package org.coverwright.internal.technique.state.format;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.coverwright.ModelException;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.ModelSource;
import org.coverwright.internal.technique.state.chart.StateChart;
import org.coverwright.internal.technique.state.chart.StateChart.ChartNodeKind;
import org.coverwright.internal.technique.state.format.StateNesting.StateMention;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;

/** Reads a state diagram in Mermaid or PlantUML, with or without a header. The two agree on nearly all that matters. */
public final class DiagramParser {
    private static final String NAME = "\"[^\"]++\"|[^\\s:;,\\-\\[\\]{}<>\"#!|]++";
    private static final String CLASS = "(?::::[\\w-]++)?";
    private static final String HISTORY = "\\[[Hh]\\*?]";
    private static final String END = "\\[\\*]|" + HISTORY + "|(?:" + NAME + ")(?:" + HISTORY + ")?";
    private static final String SHAFT =
            "-++(?:\\[[^\\]]*+])?(?i:left|right|up|down|le|ri|do|[lrud])?(?:\\[[^\\]]*+])?-*+";
    private static final String BACKWARD_SHAFT =
            "-*+(?:\\[[^\\]]*+])?(?i:(?:left|right|up|down|le|ri|do|[lrud])(?=[-\\[]))?(?:\\[[^\\]]*+])?-*+(?<=-)";
    private static final String DECORATION = "(?:\\s*+(?:<<[^<>]*+>>|\\[\\[[^\\]]*+]]|[#$](?:[^\\s:{]|:(?=\\S))*+))*+";
    private static final Pattern ARROW = Pattern.compile("(?<left>" + END + ")" + CLASS
            + "(?<leftStyle>(?:\\s*+<<[^<>]*+>>)?)(?:\\s*+#\\w++)?\\s*+"
            + "(?<shaft>x?" + SHAFT + ">(?:o ++(?=[^\\s:;<#]))?|(?:o ++)?<" + BACKWARD_SHAFT
            + "(?:x ++(?=[^\\s:;<#]))?)\\s*+"
            + "(?<right>" + END + ")" + CLASS + "(?<rightStyle>" + DECORATION + ")\\s*+(?:;|:(?<label>.*))?");
    private static final Pattern DECLARATION = Pattern.compile("(?i:state|frame)\\s++(?<first>" + NAME
            + ")(?:\\s*+(?i:as)\\b\\s*+(?<second>" + NAME + "))?" + CLASS + "(?<style>" + DECORATION
            + ")\\s*+(?:;|(?<opening>\\{|(?i:begin))|:(?<text>.*))?");
    private static final Pattern DESCRIPTION = Pattern.compile("(" + NAME + ")" + CLASS + "\\s*+(?:;|:(.*))?");
    private static final Pattern CLOSING = Pattern.compile("};?|(?i:end state)|endstate");
    private static final Pattern DIVIDER = Pattern.compile("-{2,}+|\\|{2,}+");
    private static final Pattern SECOND_ARROW = Pattern.compile("--> *+[\\p{L}\\[]");
    private static final Pattern STEREOTYPE = Pattern.compile("(?:<<|\\[\\[)\\s*+([\\w*]++)\\s*+(?:>>|]])");
    private static final Pattern NAMED_HISTORY = Pattern.compile("(.*)(" + HISTORY + ")");
    private static final Pattern BAR = Pattern.compile("={2,}+([^=]++)={2,}+");

    private final DoubtfulReadings doubts = new DoubtfulReadings();
    private final StateNesting nesting;
    private final ChartDraft draft;
    private final StateDescriptions descriptions;
    private int lastDeclared = -1;

    private DiagramParser(DiagramDialect dialect) {
        this.nesting = new StateNesting(dialect, doubts);
        this.draft = new ChartDraft(nesting, doubts);
        this.descriptions = new StateDescriptions(draft, doubts);
    }

    public static StateChart read(ModelSource source) {
        var statements = new DiagramStatements(source);
        var reader = new DiagramParser(statements.dialect());
        statements.all().forEach(statement -> reader.read(statement.text(), statement.place()));
        reader.descriptions.finish();
        return reader.draft.finish(source.place(), statements.notes(), statements.unread());
    }

    private void read(String line, ModelLocation place) {
        int declaredJustBefore = lastDeclared;
        lastDeclared = -1;
        Matcher arrow = ARROW.matcher(line);
        if (arrow.matches()) {
            arrow(arrow, place);
            return;
        }
        Matcher declaration = DECLARATION.matcher(line);
        Matcher description = DESCRIPTION.matcher(line);
        if (declaration.matches()) {
            declaration(declaration, place);
        } else if (CLOSING.matcher(line).matches()) {
            nesting.leave(place);
        } else if (description.matches()) {
            String text = description.group(2);
            StateMention mention = text == null ? StateMention.DECLARED : StateMention.DESCRIBED;
            describe(nesting.state(unquoted(description.group(1)), mention, place), text, place);
        } else if (line.equals("{") && declaredJustBefore >= 0) {
            nesting.enter(declaredJustBefore, place);
        } else if (DIVIDER.matcher(line).matches()) {
            nesting.divide(place);
        } else {
            throw refusal(line, place);
        }
    }

    private static ModelException refusal(String line, ModelLocation place) {
        if (line.startsWith("!")) {
            return place.error(
                    "the preprocessor is not supported beyond constants: " + DisplayText.quote(line),
                    "Write the states and arrows out.");
        } else if (line.matches("(?i)(?:remove|restore) [^-]*+")) {
            return place.error(
                    "removing states from the picture is not supported: " + DisplayText.quote(line),
                    "Delete the states themselves, or this line.");
        }
        return place.error(
                DisplayText.quote(line) + " is neither an arrow nor a state",
                "Write From --> To : event [guard] / action. A state's name has no spaces or hyphens.");
    }

    private void arrow(Matcher parts, ModelLocation place) {
        boolean backward = parts.group("shaft").contains("<");
        String tail = backward ? "right" : "left";
        String head = backward ? "left" : "right";
        boolean initial = parts.group(tail).equals(StateChart.END);
        int from = end(parts.group(tail), StateMention.ARROW_TAIL, place);
        int to = end(parts.group(head), initial ? StateMention.STARTED_IN : StateMention.ARROW_HEAD, place);
        stereotypes(from, parts.group(backward ? "rightStyle" : "leftStyle"));
        stereotypes(to, parts.group(backward ? "leftStyle" : "rightStyle"));
        // PlantUML does not draw a hidden arrow, which only steers the layout.
        if (parts.group("shaft").contains("hidden")) {
            return;
        }
        String written = parts.group("label");
        String label = written == null ? "" : String.join(" ", LabelMarkup.linesOf(written));
        if (label.contains("-->") && SECOND_ARROW.matcher(label).find()) {
            throw place.error(
                    "the label " + DisplayText.quote(label) + " holds another arrow", "Write one arrow on each line.");
        }
        String text = label.endsWith(";") ? label.substring(0, label.length() - 1) : label;
        draft.link(
                draft.reserveLink(),
                new ChartDraft.ArrowDraft(from, to, text, TransitionLabel.parse(text, place, doubts), false, place));
    }

    /** The node at one end of an arrow. */
    private int end(String written, StateMention mention, ModelLocation place) {
        if (!written.endsWith("]") && !written.endsWith("=")) {
            return nesting.state(unquoted(written), mention, place);
        }
        Matcher history = NAMED_HISTORY.matcher(written);
        Matcher bar = BAR.matcher(written);
        if (written.equals(StateChart.END)) {
            return nesting.symbol(
                    mention == StateMention.ARROW_TAIL ? ChartNodeKind.INITIAL : ChartNodeKind.FINAL, written, place);
        } else if (history.matches()) {
            String symbol = history.group(2).toUpperCase(Locale.ROOT);
            ChartNodeKind kind = symbol.contains("*") ? ChartNodeKind.DEEP_HISTORY : ChartNodeKind.SHALLOW_HISTORY;
            return history.group(1).isEmpty()
                    ? nesting.symbol(kind, symbol, place)
                    : nesting.historyOf(
                            nesting.state(unquoted(history.group(1)), StateMention.ARROW_HEAD, place),
                            kind,
                            symbol,
                            place);
        } else if (bar.matches()) {
            int node = nesting.state(bar.group(1), mention, place);
            draft.node(node).kind = ChartNodeKind.FORK;
            return node;
        }
        return nesting.state(unquoted(written), mention, place);
    }

    private void declaration(Matcher parts, ModelLocation place) {
        String first = parts.group("first");
        String second = parts.group("second");
        boolean aliasIsName = second != null && !second.startsWith("\"");
        int node = nesting.state(unquoted(aliasIsName ? second : first), StateMention.DECLARED, place);
        if (second != null) {
            draft.node(node).title = String.join(" ", LabelMarkup.linesOf(unquoted(aliasIsName ? first : second)));
        }
        stereotypes(node, parts.group("style"));
        describe(node, parts.group("text"), place);
        if (parts.group("opening") == null) {
            lastDeclared = node;
        } else {
            nesting.enter(node, place);
        }
    }

    private void stereotypes(int node, String decoration) {
        if (decoration.isEmpty()) {
            return;
        }
        for (Matcher each = STEREOTYPE.matcher(decoration); each.find(); ) {
            draft.node(node).kind = switch (each.group(1).toLowerCase(Locale.ROOT)) {
                case "choice",
                        "junction",
                        "entrypoint",
                        "exitpoint",
                        "inputpin",
                        "outputpin",
                        "expansioninput",
                        "expansionoutput" -> ChartNodeKind.CHOICE;
                case "start" -> ChartNodeKind.INITIAL;
                case "end" -> ChartNodeKind.FINAL;
                case "fork" -> ChartNodeKind.FORK;
                case "join" -> ChartNodeKind.JOIN;
                case "history" -> ChartNodeKind.SHALLOW_HISTORY;
                case "history*" -> ChartNodeKind.DEEP_HISTORY;
                // Any other stereotype only selects a style.
                default -> draft.node(node).kind;
            };
        }
    }

    private void describe(int node, @Nullable String description, ModelLocation place) {
        if (description != null) {
            descriptions.read(node, description, place);
        }
    }

    private static String unquoted(String name) {
        return name.startsWith("\"") ? name.substring(1, name.length() - 1) : name;
    }
}
