package org.coverwright.internal.structure.source;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.coverwright.internal.util.DisplayText;

/** A source file's text, with the marker calls and other text that are to be inserted into it. */
final class SourceInsertions {
    private static final int EXCERPT_LENGTH = 160;
    private static final Pattern SPACE = Pattern.compile("\\s+");

    private final String text;
    private final CompilationUnitTree unit;
    private final WrittenTrees written;
    private final SortedMap<Integer, String> insertions = new TreeMap<>();
    private final List<SourceMark> marks = new ArrayList<>();
    private final List<MarkedSource.ExemptVariable> variables = new ArrayList<>();
    private int ids;

    private boolean muted;

    SourceInsertions(String text, WrittenTrees written) {
        this.text = text;
        this.written = written;
        unit = written.unit();
    }

    int start(Tree tree) {
        return written.spanOf(tree).start();
    }

    int end(Tree tree) {
        return written.spanOf(tree).end();
    }

    /** False for a tree that the compiler or Lombok added, such as a default constructor. */
    boolean isWritten(Tree tree) {
        return written.contains(tree);
    }

    /** Runs some marking, which inserts nothing if its code is excluded. */
    void unless(boolean excluded, Runnable marking) {
        boolean before = muted;
        muted |= excluded;
        marking.run();
        muted = before;
    }

    int line(Tree tree) {
        return (int) unit.getLineMap().getLineNumber(start(tree));
    }

    int lastLine(Tree tree) {
        return (int) unit.getLineMap().getLineNumber(Math.max(start(tree), end(tree) - 1));
    }

    String excerpt(Tree tree) {
        return excerpt(start(tree), end(tree));
    }

    String excerpt(int start, int end) {
        String flat = SPACE.matcher(text.substring(start, end)).replaceAll(" ").strip();
        return DisplayText.visible(DisplayText.cap(flat, EXCERPT_LENGTH));
    }

    String firstLineOf(Tree tree) {
        int end = start(tree);
        int limit = end(tree);
        while (end < limit && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
            end++;
        }
        return excerpt(start(tree), end);
    }

    /** The position after the semicolon that follows an expression, past any comments. */
    int afterSemicolon(Tree expression) {
        int at = end(expression);
        while (text.charAt(at) != ';') {
            if (text.startsWith("/*", at)) {
                at = text.indexOf("*/", at + 2) + 2;
            } else if (text.startsWith("//", at)) {
                while (text.charAt(at) != '\n' && text.charAt(at) != '\r') {
                    at++;
                }
            } else {
                at++;
            }
        }
        return at + 1;
    }

    /** Text inserted at one position comes out in the order of these calls. */
    void insert(int position, String inserted) {
        if (!muted) {
            insertions.merge(position, inserted, String::concat);
        }
    }

    int add(SourceMark mark) {
        marks.add(mark);
        return marks.size() - 1;
    }

    /** Registers the mark, and returns the text of its marker call, without a semicolon. */
    String call(SourceMark mark) {
        return MarkerMethod.AT.opening() + '"' + add(mark) + "\")";
    }

    void mark(int position, SourceMark mark) {
        insert(position, " " + call(mark) + ";");
    }

    void exempt(CharSequence variable, Tree within, MarkedSource.ExemptionReason role) {
        variables.add(new MarkedSource.ExemptVariable(variable.toString(), line(within), lastLine(within), role));
    }

    int nextId() {
        return ids++;
    }

    MarkedSource finish(ExcludedTrees excluded) {
        var marked = new StringBuilder();
        int copied = 0;
        for (Map.Entry<Integer, String> insertion : insertions.entrySet()) {
            marked.append(text, copied, insertion.getKey()).append(insertion.getValue());
            copied = insertion.getKey();
        }
        return new MarkedSource(
                marked.append(text, copied, text.length()).toString(),
                marks,
                variables,
                excluded.listed(),
                excluded.lines());
    }
}
