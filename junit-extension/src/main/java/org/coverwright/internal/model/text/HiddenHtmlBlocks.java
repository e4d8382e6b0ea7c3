package org.coverwright.internal.model.text;

import java.util.BitSet;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.node.Block;
import org.commonmark.node.HtmlBlock;
import org.commonmark.parser.block.AbstractBlockParser;
import org.commonmark.parser.block.AbstractBlockParserFactory;
import org.commonmark.parser.block.BlockContinue;
import org.commonmark.parser.block.BlockStart;
import org.commonmark.parser.block.MatchedBlockParser;
import org.commonmark.parser.block.ParserState;
import org.jspecify.annotations.Nullable;

/**
 * Marks the comments, scripts, styles and templates that begin a line of a page. CommonMark's own rule would end a
 * comment around a diagram at the diagram's first arrow, {@code A --> B}, and then pair the remaining fences wrongly.
 */
final class HiddenHtmlBlocks extends AbstractBlockParserFactory {
    private static final Pattern OPENING = Pattern.compile(
            "(?i)(?:</?(?:details|div|p|summary)\\b[^<>\\n]*+>\\h*+)*+(<!--|<(script|style|template)(?=[\\s>]))");
    private static final Pattern FENCE_OR_CLOSING = Pattern.compile("(?m)(?:^|(?<=<!--))\\h*+(?:```|~~~)|-->(\\h*+$)?");

    private final String text;
    private final BitSet hidden;

    /** @param hidden gets the indexes in the text of the characters that are not shown */
    HiddenHtmlBlocks(String text, BitSet hidden) {
        this.text = text;
        this.hidden = hidden;
    }

    @Override
    public @Nullable BlockStart tryStart(ParserState state, MatchedBlockParser matched) {
        int start = state.getLine().getSourceSpan().getInputIndex() + state.getNextNonSpaceIndex();
        Matcher opening = OPENING.matcher(text).region(start, text.length());
        if (hidden.get(start) || !opening.lookingAt()) {
            return BlockStart.none();
        }
        int end = opening.group(2) == null ? endOfComment(opening.start(1)) : endOfElement(opening);
        hidden.set(opening.start(1), end);
        int lineEnd = state.getLine().getSourceSpan().getInputIndex()
                + state.getLine().getContent().length();
        // What follows on the same line is parsed as usual, since it may hold another comment.
        return end <= lineEnd
                ? BlockStart.none()
                : BlockStart.of(new HiddenBlockParser(end)).atIndex(state.getIndex());
    }

    /** Within a fenced block, only an arrow that ends its line closes the comment. One never closed hides the rest. */
    private int endOfComment(int start) {
        Matcher next = FENCE_OR_CLOSING.matcher(text).region(start + "<!".length(), text.length());
        next.useTransparentBounds(true).useAnchoringBounds(false);
        boolean fenced = false;
        while (next.find()) {
            if (!next.group().startsWith("-->")) {
                fenced = !fenced;
            } else if (!fenced || next.group(1) != null) {
                return next.start() + "-->".length();
            }
        }
        return text.length();
    }

    private int endOfElement(Matcher opening) {
        Matcher closing = Pattern.compile("(?i)</" + opening.group(2).toLowerCase(Locale.ROOT) + ">")
                .matcher(text);
        return closing.find(opening.end()) ? closing.end() : text.length();
    }

    /** Takes the lines up to the one that holds an index of the text. */
    private static final class HiddenBlockParser extends AbstractBlockParser {
        private final Block block = new HtmlBlock();
        private final int end;

        HiddenBlockParser(int end) {
            this.end = end;
        }

        @Override
        public Block getBlock() {
            return block;
        }

        @Override
        public @Nullable BlockContinue tryContinue(ParserState state) {
            return state.getLine().getSourceSpan().getInputIndex() < end
                    ? BlockContinue.atIndex(state.getIndex())
                    : BlockContinue.none();
        }
    }
}
