package org.coverwright.internal.model.text;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.LinkReferenceDefinition;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.SourceSpan;
import org.commonmark.node.ThematicBreak;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;

/**
 * What a Markdown page shows, with the line numbers of its source. Comments, scripts and link definitions are not shown,
 * so no model is read from them.
 *
 * <p>The page is given as lines and not as tables and lists, because models go beyond Markdown's: a bar in quotes
 * stays in its cell, and {@code 2a1.} numbers a step. Indenting a line does not make it code.
 */
public final class MarkdownPage {
    // MkDocs indents the fences in its tabs and notes further than CommonMark allows.
    private static final Pattern FENCE_INDENT = Pattern.compile("^\\h++(?=```|~~~)");
    private static final Pattern LANGUAGE = Pattern.compile("(?s)\\{?\\.?([\\w-]*+).*");

    private final String text;
    private final BitSet hidden = new BitSet();
    private final List<CodeBlock> codeBlocks = new ArrayList<>();
    private final BitSet codeLines = new BitSet();

    /**
     * A fenced block.
     *
     * @param heading the nearest heading above it, or empty
     * @param language in lower case, or empty
     * @param linesBefore the number of the page's lines before the first of its text
     */
    public record CodeBlock(String heading, String language, int linesBefore, String text) {
        /** The block's text, preceded by empty lines so that it keeps its line numbers. */
        public String textInPlace() {
            return "\n".repeat(linesBefore) + text;
        }
    }

    public MarkdownPage(String source) {
        this.text = source.lines()
                .map(line -> FENCE_INDENT.matcher(line).replaceFirst(""))
                .collect(Collectors.joining("\n"));
        Parser.builder()
                .enabledBlockTypes(Set.of(
                        Heading.class, FencedCodeBlock.class, BlockQuote.class, ListBlock.class, ThematicBreak.class))
                .customBlockParserFactory(new HiddenHtmlBlocks(text, hidden))
                .includeSourceSpans(IncludeSourceSpans.BLOCKS_AND_INLINES)
                .build()
                .parse(text)
                .accept(new PageVisitor());
    }

    public List<CodeBlock> codeBlocks() {
        return List.copyOf(codeBlocks);
    }

    /** Each line of the source, without hidden text and without fences. Inline markup is still there. */
    public List<String> shownLines() {
        var shown = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            if (!hidden.get(i) || text.charAt(i) == '\n') {
                shown.append(text.charAt(i));
            }
        }
        return List.of(shown.toString().split("\n", -1));
    }

    /** Whether the line with this index, from 0, is part of a fenced block. */
    public boolean isCode(int line) {
        return codeLines.get(line);
    }

    private void hide(SourceSpan span) {
        hidden.set(span.getInputIndex(), span.getInputIndex() + span.getLength());
    }

    private final class PageVisitor extends AbstractVisitor {
        private String heading = "";

        private boolean isShown(Node node) {
            return !hidden.get(node.getSourceSpans().get(0).getInputIndex());
        }

        @Override
        public void visit(Heading node) {
            // Text over a line of dashes is a heading too, but is as often a paragraph over a rule.
            if (isShown(node) && node.getSourceSpans().size() == 1) {
                heading = InlineMarkup.shownText(node);
            }
            visitChildren(node);
        }

        @Override
        public void visit(FencedCodeBlock node) {
            if (!isShown(node)) {
                return;
            }
            List<SourceSpan> spans = node.getSourceSpans();
            SourceSpan last = spans.get(spans.size() - 1);
            int opening = spans.get(0).getLineIndex();
            String info = Objects.requireNonNullElse(node.getInfo(), "");
            String language = LANGUAGE.matcher(info).replaceFirst("$1").toLowerCase(Locale.ROOT);
            codeBlocks.add(new CodeBlock(heading, language, opening + 1, node.getLiteral()));
            codeLines.set(opening, last.getLineIndex() + 1);
            hide(spans.get(0));
            if (node.getClosingFenceLength() != null) {
                hide(last);
            }
        }

        @Override
        public void visit(HtmlInline node) {
            List<SourceSpan> spans = node.getSourceSpans();
            if (node.getLiteral().startsWith("<!--") && !(spans.size() > 1 && isInTableCell(spans.get(0)))) {
                spans.forEach(MarkdownPage.this::hide);
            }
        }

        /** Whether a comment opens in a table cell. Such a comment cannot close in a later row. */
        private boolean isInTableCell(SourceSpan span) {
            int start = span.getInputIndex();
            return text.substring(start - span.getColumnIndex(), start).contains("|")
                    && text.substring(start, start + span.getLength()).contains("|");
        }

        @Override
        public void visit(LinkReferenceDefinition node) {
            node.getSourceSpans().forEach(MarkdownPage.this::hide);
        }
    }
}
