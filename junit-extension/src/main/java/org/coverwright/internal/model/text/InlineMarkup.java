package org.coverwright.internal.model.text;

import java.util.Set;
import java.util.regex.Pattern;
import org.commonmark.ext.gfm.strikethrough.internal.StrikethroughDelimiterProcessor;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;

/**
 * Turns a cell's or a heading's Markdown into the text that the page shows. Three things that a model needs stay as
 * typed: text in double quotes, the stars of {@code 2*a + 3*b}, and brackets that are no formatting, as in {@code <none>}.
 */
public final class InlineMarkup {
    private static final Parser PARSER = Parser.builder()
            .enabledBlockTypes(Set.of())
            // Not through StrikethroughExtension, which would keep all of commonmark's renderers in our jar.
            .customDelimiterProcessor(new StrikethroughDelimiterProcessor(/* requireTwoTildes= */ true))
            .build();
    private static final Pattern MARKUP = Pattern.compile("[*_`~<&\\\\\\[]");
    private static final Pattern CODE_OR_QUOTED = Pattern.compile("`[^`]*+`|\"(?:[^\"\\\\]++|\\\\.)*+\"");
    private static final Pattern IN_QUOTES = Pattern.compile("\\\\[*_`~<>\\[\\]]|\\\\.|[*_`~<\\[]|&(?![lg]t;)");
    private static final Pattern LINE_BREAK = Pattern.compile("(?i)</?br\\s*+/?>");
    private static final Pattern FORMATTING = Pattern.compile(
            "(?i)</?(?:a|b|code|del|em|font|i|ins|kbd|mark|nobr|s|small|span|strong|sub|sup|tt|u)(?:\\s++[\\w-]++=[^<>]*+)?>");

    private InlineMarkup() {}

    public static String shownText(String markdown) {
        if (!MARKUP.matcher(markdown).find()) {
            return markdown;
        }
        var escaped = new StringBuilder();
        var matcher = CODE_OR_QUOTED.matcher(markdown);
        while (matcher.find()) {
            matcher.appendReplacement(escaped, "");
            escaped.append(matcher.group().startsWith("`") ? matcher.group() : escape(matcher.group()));
        }
        return PARSER.parse(matcher.appendTail(escaped).toString()).getFirstChild() instanceof Paragraph paragraph
                ? shownText(paragraph)
                : markdown;
    }

    /** Escapes quoted text so that it is shown as typed. Markdown's own escapes keep their meaning. */
    private static String escape(String quoted) {
        return IN_QUOTES.matcher(quoted).replaceAll(match -> {
            String found = match.group();
            if (found.length() == 1) {
                return "\\\\$0";
            }
            return switch (found.charAt(1)) {
                case '*', '_', '`', '~', '<', '>', '[', ']' -> "$0";
                case '\\' -> "$0$0";
                default -> "\\\\$0";
            };
        });
    }

    static String shownText(Node parent) {
        var collector = new TextCollector();
        parent.accept(collector);
        return collector.shown.toString().strip();
    }

    private static final class TextCollector extends AbstractVisitor {
        private final StringBuilder shown = new StringBuilder();

        @Override
        public void visit(Text text) {
            shown.append(text.getLiteral());
        }

        @Override
        public void visit(Code code) {
            shown.append(code.getLiteral());
        }

        @Override
        public void visit(HtmlInline html) {
            String tag = html.getLiteral();
            if (LINE_BREAK.matcher(tag).matches()) {
                shown.append(shown.isEmpty() || shown.charAt(shown.length() - 1) == ' ' ? "" : " ");
            } else if (!tag.startsWith("<!--") && !FORMATTING.matcher(tag).matches()) {
                shown.append(tag);
            }
        }

        @Override
        public void visit(Emphasis emphasis) {
            String times = followsOperand() ? emphasis.getOpeningDelimiter() : "";
            shown.append(times);
            visitChildren(emphasis);
            shown.append(times);
        }

        private boolean followsOperand() {
            char last = shown.isEmpty() ? ' ' : shown.charAt(shown.length() - 1);
            return Character.isLetterOrDigit(last) || last == ')';
        }
    }
}
