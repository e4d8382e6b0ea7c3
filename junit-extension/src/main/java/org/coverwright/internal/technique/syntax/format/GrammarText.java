package org.coverwright.internal.technique.syntax.format;

import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.coverwright.ModelException;
import org.coverwright.internal.design.ModelLimits;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.ModelSource;
import org.coverwright.internal.model.text.TextScanner;
import org.coverwright.internal.technique.syntax.CharacterSet;
import org.coverwright.internal.technique.syntax.GrammarElement;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;

/** The scanner for ABNF and EBNF. It adds comments, quoted text, code points and error messages. */
final class GrammarText extends TextScanner {
    private static final Pattern BLANKS = Pattern.compile("[\\s\\h\\v]++");
    private static final Pattern QUOTED = Pattern.compile("\"[^\"\\r\\n]*+\"|'[^'\\r\\n]*+'");

    private final ModelLocation place;
    private final List<CommentSyntax> comments;

    private final NavigableMap<Integer, String> commentsByStart = new TreeMap<>();

    /**
     * @param close null for the end of the line
     * @param only what must match where the comment opens, if its sign may also mean something else
     */
    record CommentSyntax(
            String open, @Nullable String close, @Nullable Pattern only) {
        /** For notations in which # has other uses: only at the start of a line, and not right before a word. */
        static final CommentSyntax HASH_LINE = new CommentSyntax("#", null, Pattern.compile("(?<![^\\n])#(?![\\w(])"));

        CommentSyntax(String open, @Nullable String close) {
            this(open, close, null);
        }
    }

    GrammarText(ModelSource source, CommentSyntax... comments) {
        super(source.text().replace("\r\n", "\n").replace('\r', '\n'), false);
        this.place = source.place();
        this.comments = List.of(comments);
    }

    @Override
    protected void skipGap() {
        int before;
        do {
            before = at;
            takeAdjacent(BLANKS);
            comments.forEach(this::skip);
        } while (at > before);
    }

    private void skip(CommentSyntax comment) {
        if (text.startsWith(comment.open(), at)
                && (comment.only() == null
                        || comment.only()
                                .matcher(text)
                                .useTransparentBounds(true)
                                .region(at, text.length())
                                .lookingAt())) {
            String close = Objects.requireNonNullElse(comment.close(), "\n");
            int end = text.indexOf(close, at + comment.open().length());
            if (end < 0 && comment.close() != null) {
                throw errorAt(at, "a comment is never closed", "End it with " + close + ".");
            }
            commentsByStart.put(
                    at,
                    text.substring(at + comment.open().length(), end < 0 ? text.length() : end)
                            .strip());
            at = end < 0 ? text.length() : end + close.length();
        }
    }

    /** The index after what was last read, before any white space. */
    int mark() {
        return at;
    }

    /** The texts of the comments between the mark and what comes next. */
    List<String> commentsSince(int mark) {
        return List.copyOf(commentsByStart.subMap(mark, position()).values());
    }

    /** Whether a match of the first pattern comes next, and after any comments one of the second. */
    boolean sees(Pattern first, Pattern second) {
        int start = position();
        boolean seen = take(first) != null && sees(second);
        at = start;
        return seen;
    }

    /** What stands between the quotes that come next, or null. */
    @Nullable
    String takeQuoted() {
        String quoted = take(QUOTED);
        if (quoted == null && !atEnd() && "\"'".indexOf(text.charAt(at)) >= 0) {
            throw error("a quote is not closed on its line", "Close it. A backslash does not escape a quote here.");
        }
        return quoted == null ? null : quoted.substring(1, quoted.length() - 1);
    }

    /** Parses a repeat count. One beyond an int's range becomes {@code HUGE} instead of wrapping around. */
    static int count(String digits) {
        String significant = digits.replaceFirst("^0+(?=.)", "");
        return significant.length() > 10
                ? GrammarElement.Repetition.HUGE
                : (int) Math.min(Long.parseLong(significant), GrammarElement.Repetition.HUGE);
    }

    int codePoint(String digits, int radix, int start) {
        try {
            int point = Integer.parseInt(digits, radix);
            if (Character.isValidCodePoint(point)) {
                return point;
            }
        } catch (NumberFormatException e) {
            throw noCharacter(digits, radix, start);
        }
        throw noCharacter(digits, radix, start);
    }

    private ModelException noCharacter(String digits, int radix, int start) {
        return errorAt(
                start,
                DisplayText.quote(digits) + " is not a code point in base " + radix,
                "Write one from 0 to hexadecimal 10FFFF.");
    }

    CharacterSet range(int first, int last, int start) {
        if (first > last) {
            throw errorAt(start, "a range runs backwards", "Write its lower end first.");
        }
        return CharacterSet.of(first, last);
    }

    /** Reads the inside of brackets, within the limit on nesting, and then the closing one. */
    GrammarElement bracketed(Supplier<GrammarElement> reading, String close) {
        int start = at - 1;
        if (!descend()) {
            throw error("brackets nest deeper than " + ModelLimits.NESTING, "Write the rule flatter, or split it.");
        }
        GrammarElement inside = reading.get();
        ascend();
        if (!takes(close)) {
            throw error("expected " + close, "Close the bracket that opens on line " + lineOf(start) + ".");
        }
        return inside;
    }

    /** The line of what comes next. */
    ModelLocation place() {
        return placeOf(position());
    }

    ModelLocation placeOf(int index) {
        return place.line(lineOf(index));
    }

    ModelException error(String problem, String remedy) {
        return errorAt(position(), problem, remedy);
    }

    ModelException errorAt(int index, String problem, String remedy) {
        if (index == text.length()) {
            return place.line(lineOf(text.stripTrailing().length())).error(problem + " at the end", remedy);
        }
        int end = text.indexOf('\n', index);
        String rest = text.substring(index, end < 0 ? text.length() : end).strip();
        boolean typographic = "\u2018\u2019\u201C\u201D".indexOf(text.charAt(index)) >= 0;
        return place.line(lineOf(index))
                .error(
                        problem + " at " + DisplayText.quote(DisplayText.cap(rest, 40)),
                        typographic ? "Replace the typographic quotes with straight ones." : remedy);
    }
}
