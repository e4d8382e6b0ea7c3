package org.coverwright.internal.model.text;

import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.coverwright.internal.design.ModelLimits;
import org.coverwright.internal.util.IntList;
import org.jspecify.annotations.Nullable;

/**
 * A position in a text, from which a recursive-descent parser looks at what comes next and steps over it. Each notation
 * extends it with what lies between its tokens, its quoting and the wording of its errors.
 */
public abstract class TextScanner {
    protected final String text;
    /** The index of the first character not yet read. */
    protected int at;

    private final boolean ignoresCase;
    private int depth;
    private int @Nullable [] lineStarts;

    /** @param ignoresCase whether symbols and keywords match in either case */
    protected TextScanner(String text, boolean ignoresCase) {
        this.text = text;
        this.ignoresCase = ignoresCase;
    }

    /** Moves {@link #at} past any white space and comments. */
    protected abstract void skipGap();

    /** Steps over white space and comments, and gives the index of what follows. */
    public final int position() {
        skipGap();
        return at;
    }

    public final boolean atEnd() {
        return position() == text.length();
    }

    public final boolean sees(String symbol) {
        int start = position();
        if (start < text.length() && !symbol.isEmpty()) {
            // Most looks fail at once: ASCII characters that differ in more than the bit for case.
            int next = text.charAt(start);
            int first = symbol.charAt(0);
            if ((next | first) < 0x80 && (next | 0x20) != (first | 0x20)) {
                return false;
            }
        }
        return text.regionMatches(ignoresCase, start, symbol, 0, symbol.length());
    }

    public final boolean sees(Pattern pattern) {
        return match(pattern, true, false) != null;
    }

    /** Steps over the symbol if it comes next. */
    public final boolean takes(String symbol) {
        boolean seen = sees(symbol);
        at += seen ? symbol.length() : 0;
        return seen;
    }

    /** What the pattern matches next, or null. */
    public final @Nullable String peek(Pattern pattern) {
        return match(pattern, true, false);
    }

    /** Steps over what the pattern matches next and returns that, or returns null. */
    public final @Nullable String take(Pattern pattern) {
        return match(pattern, true, true);
    }

    /** As {@link #take}, but with no white space before the match. */
    public final @Nullable String takeAdjacent(Pattern pattern) {
        return match(pattern, false, true);
    }

    // One method, too long for the JIT to inline: in a parser's recursive methods, copies of it would use up the stack.
    private @Nullable String match(Pattern pattern, boolean afterGap, boolean stepOver) {
        Matcher matcher = pattern.matcher(text).useTransparentBounds(true);
        if (!matcher.region(afterGap ? position() : at, text.length()).lookingAt()) {
            return null;
        }
        at = stepOver ? matcher.end() : at;
        return matcher.group();
    }

    /** Goes one level deeper, and says whether that is within the limit. A callback here would use up the stack. */
    protected final boolean descend() {
        return ++depth <= ModelLimits.NESTING;
    }

    protected final void ascend() {
        depth--;
    }

    /** The line, from 1, that holds an index of the text. */
    protected final int lineOf(int index) {
        int found = Arrays.binarySearch(lineStarts(), index);
        return found >= 0 ? found + 1 : -found - 1;
    }

    /** The column of what comes next, from 0. */
    public final int column() {
        return position() - lineStarts()[lineOf(at) - 1];
    }

    private int[] lineStarts() {
        if (lineStarts == null) {
            var starts = new IntList();
            starts.add(0);
            for (int end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', end + 1)) {
                starts.add(end + 1);
            }
            lineStarts = starts.toArray();
        }
        return lineStarts;
    }
}
