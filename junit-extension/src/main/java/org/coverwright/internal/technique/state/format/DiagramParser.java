package org.coverwright.internal.technique.state.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.coverwright.ModelException;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.ModelSource;
import org.coverwright.internal.technique.state.chart.StateChart;
import org.coverwright.internal.technique.state.chart.StateChart.ChartNodeKind;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;

/** Reads a state diagram in Mermaid or PlantUML, with or without a header. The two agree on nearly all that matters. */
public final class DiagramParser {
    private static final String NAME = "\"[^\"]++\"|[^\\s:;,\\-\\[\\]{}<>\"#!|]++";
    private static final String CLASS = "(?::::[\\w-]++)?";
    private static final String END = "(\\[\\*]|" + NAME + ")" + CLASS;
    private static final String SHAFT =
            "-++(?:\\[[^\\]]*+])?(?:left|right|up|down|le|ri|do|[lrud])?(?:\\[[^\\]]*+])?-*+";
    private static final String DECORATION =
            "((?:\\s*+(?:<<[^<>]*+>>|\\[\\[[^\\]]*+]]|[#$](?:[^\\s:{]|:(?=\\S))*+))*+)";
    private static final Pattern ARROW =
            Pattern.compile(END + "\\s*+(" + SHAFT + ">|<" + SHAFT + ")\\s*+" + END + DECORATION + "\\s*+(?:;|:(.*))?");
    private static final Pattern DECLARATION = Pattern.compile("(?i:state)\\s++(" + NAME + ")(?:\\s++as\\s++(" + NAME
            + "))?" + CLASS + DECORATION + "\\s*+(?:;|(\\{\\s*+}?)|:(.*))?");
    private static final Pattern DESCRIPTION = Pattern.compile("(" + NAME + ")" + CLASS + "\\s*+(?:;|:(.*))?");
    private static final Pattern SECOND_ARROW = Pattern.compile("--> *+[\\p{L}\\[]");
    private static final Pattern STEREOTYPE = Pattern.compile("(?:<<|\\[\\[)\\s*+([\\w*]++)\\s*+(?:>>|]])");
    private static final Pattern HISTORY = Pattern.compile("[^:]*?\\[H\\*?].*");
    private static final Pattern STATE_ACTION =
            Pattern.compile("(?i)(?:(?:on ?)?(entry|exit|do|output|internal)\\s*+[/:]|/)(.*)");
    private static final Pattern INTERNAL = Pattern.compile(
            "[^\\s/\\[(]++(?:\\([^()]*+\\))?(?: / .+|\\s*+\\[.*]\\s*+/.+|\\s*+/.*(?:\\)|=.+|\\+\\+|--);?)");

    private final ChartDraft draft = new ChartDraft();
    private final List<String> notes;
    private int lastDeclared = -1;

    private DiagramParser(List<String> notes) {
        this.notes = new ArrayList<>(notes);
    }

    public static StateChart read(ModelSource source) {
        var statements = new DiagramStatements(source);
        var reader = new DiagramParser(statements.notes());
        statements.all().forEach(statement -> reader.read(statement.text(), statement.place()));
        return reader.draft.finish(source.place(), reader.notes, statements.warnings());
    }

    private void read(String line, ModelLocation place) {
        int declaredJustBefore = lastDeclared;
        lastDeclared = -1;
        Matcher arrow = ARROW.matcher(line);
        Matcher declaration = DECLARATION.matcher(line);
        Matcher description = DESCRIPTION.matcher(line);
        if (arrow.matches()) {
            arrow(arrow, place);
        } else if (declaration.matches()) {
            declaration(declaration, place);
        } else if (description.matches()) {
            describe(draft.claim(unquoted(description.group(1)), place), description.group(2), place);
        } else if (line.equals("{") && declaredJustBefore >= 0) {
            draft.enter(declaredJustBefore, place);
        } else if (line.equals("}")) {
            draft.leave(place);
        } else {
            throw refusal(line, place);
        }
    }

    private static ModelException refusal(String line, ModelLocation place) {
        if (line.matches("-{2,}+|\\|{2,}+")) {
            return concurrency(line, place);
        } else if (HISTORY.matcher(line).matches()) {
            return history(line, place);
        } else if (line.startsWith("!")) {
            return place.error(
                    "the preprocessor is not supported: " + DisplayText.quote(line),
                    "Write the states and arrows out.");
        }
        return place.error(
                DisplayText.quote(line) + " is neither an arrow nor a state",
                "Write From --> To : event [guard] / action. A state's name has no spaces or hyphens.");
    }

    private static ModelException concurrency(String text, ModelLocation place) {
        return place.error(
                "concurrent regions, forks and joins are not supported: " + DisplayText.quote(text),
                "Give each region a diagram and a test of its own, or keep one region's state in a variable.");
    }

    private static ModelException history(String text, ModelLocation place) {
        return place.error(
                "history states are not supported: " + DisplayText.quote(text),
                "Keep the last state in a variable, and return through a choice.");
    }

    private void arrow(Matcher parts, ModelLocation place) {
        boolean backward = parts.group(2).startsWith("<");
        String tail = parts.group(backward ? 3 : 1);
        String head = parts.group(backward ? 1 : 3);
        // PlantUML does not draw a hidden arrow, which only steers the layout.
        if (parts.group(2).contains("hidden")) {
            return;
        }
        boolean initial = tail.equals(StateChart.END);
        int from = initial ? draft.terminal(ChartNodeKind.INITIAL, place) : draft.claim(unquoted(tail), place);
        int to;
        if (head.equals(StateChart.END)) {
            to = draft.terminal(ChartNodeKind.FINAL, place);
        } else {
            to = initial ? draft.claim(unquoted(head), place) : draft.mention(unquoted(head), place);
        }
        stereotypes(to, parts.group(4), place);
        String label = parts.group(5) == null ? "" : String.join(" ", TransitionLabel.linesOf(parts.group(5)));
        if (SECOND_ARROW.matcher(label).find()) {
            throw place.error(
                    "the label " + DisplayText.quote(label) + " holds another arrow", "Write one arrow on each line.");
        }
        draft.link(
                from,
                to,
                TransitionLabel.parse(label.endsWith(";") ? label.substring(0, label.length() - 1) : label, place),
                false,
                place);
    }

    private void declaration(Matcher parts, ModelLocation place) {
        boolean aliasIsName = parts.group(2) != null && !parts.group(2).startsWith("\"");
        int node = draft.claim(unquoted(parts.group(aliasIsName ? 2 : 1)), place);
        stereotypes(node, parts.group(3), place);
        describe(node, parts.group(5), place);
        if (parts.group(4) == null) {
            lastDeclared = node;
        } else if (!parts.group(4).endsWith("}")) {
            draft.enter(node, place);
        }
    }

    private void stereotypes(int node, String decoration, ModelLocation place) {
        for (Matcher each = STEREOTYPE.matcher(decoration); each.find(); ) {
            switch (each.group(1).toLowerCase(Locale.ROOT)) {
                case "choice", "junction", "entrypoint", "exitpoint" -> draft.setKind(node, ChartNodeKind.CHOICE);
                case "start" -> draft.setKind(node, ChartNodeKind.INITIAL);
                case "end" -> draft.setKind(node, ChartNodeKind.FINAL);
                case "fork", "join" -> throw concurrency(each.group(), place);
                case "history", "history*" -> throw history(each.group(), place);
                default -> {
                    // Any other stereotype only selects a style.
                }
            }
        }
    }

    private void describe(int node, @Nullable String description, ModelLocation place) {
        for (String line : description == null ? List.<String>of() : TransitionLabel.linesOf(description)) {
            Matcher action = STATE_ACTION.matcher(line);
            if (action.matches()) {
                String moment =
                        Objects.requireNonNullElse(action.group(1), "do").toLowerCase(Locale.ROOT);
                String text = action.group(2).strip();
                if (moment.equals("internal")) {
                    internal(node, text, place);
                } else {
                    draft.addAction(
                            node, moment.equals("output") ? "do" : moment, new StateChart.ChartAction(text, place));
                }
            } else if (INTERNAL.matcher(line).matches()) {
                internal(node, line, place);
            } else if (line.contains("/")) {
                notes.add(place + ": " + DisplayText.quote(line)
                        + " is read as a description. If it is an internal transition, put 'internal:' before it.");
            }
        }
    }

    private void internal(int node, String text, ModelLocation place) {
        TransitionLabel label = TransitionLabel.parse(text, place);
        if (label.action().equals("defer")) {
            throw place.error(
                    "deferred events are not supported: " + DisplayText.quote(text), "Keep the event in a variable.");
        }
        draft.link(node, node, label, true, place);
    }

    private static String unquoted(String name) {
        return name.startsWith("\"") ? name.substring(1, name.length() - 1) : name;
    }
}
