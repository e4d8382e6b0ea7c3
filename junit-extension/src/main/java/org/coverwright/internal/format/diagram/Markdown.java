package org.coverwright.internal.format.diagram;

import java.util.List;
import org.coverwright.internal.design.Names;
import org.coverwright.internal.design.Source;
import org.coverwright.internal.design.Text;
import org.coverwright.internal.format.markdown.MarkdownPage;
import org.coverwright.internal.format.markdown.MarkdownPage.CodeBlock;

/** Finds the state diagram among the fenced blocks of a Markdown page. */
public final class Markdown {
    private Markdown() {}

    /**
     * The diagram, after as many empty lines as keep its line numbers.
     *
     * @param heading the heading nearest above the wanted diagram, or empty if the page has only one
     */
    public static Source diagramIn(Source page, String heading) {
        List<CodeBlock> all = new MarkdownPage(page.text())
                .codeBlocks().stream().filter(Markdown::isStateDiagram).toList();
        List<CodeBlock> wanted = all.stream()
                .filter(block -> heading.isEmpty() || slug(block.heading()).equals(slug(heading)))
                .toList();
        if (wanted.size() == 1) {
            return new Source(wanted.get(0).textInPlace(), page.place());
        }
        String where = heading.isEmpty() ? "the page" : "the section " + Text.quote(heading);
        throw page.place()
                .error(
                        where + " has " + (wanted.isEmpty() ? "no state diagram" : wanted.size() + " state diagrams"),
                        all.isEmpty()
                                ? "Put one in a block fenced with ```mermaid or ```plantuml."
                                : "Add # and the heading above one diagram to the file's name. The headings are: "
                                        + Text.list(all.stream()
                                                .map(CodeBlock::heading)
                                                .toList()) + ".");
    }

    public static boolean hasFencedBlock(Source source) {
        return source.text()
                .lines()
                .map(String::strip)
                .anyMatch(line -> line.startsWith("```") || line.startsWith("~~~"));
    }

    private static String slug(String heading) {
        return Names.fold(heading.replaceAll("[^\\p{L}\\p{N}]", ""));
    }

    private static boolean isStateDiagram(CodeBlock block) {
        return switch (block.language()) {
            case "mermaid", "mmd" ->
                block.text().lines().anyMatch(line -> line.strip().startsWith("stateDiagram"));
            case "plantuml", "puml", "uml" -> block.text().lines().anyMatch(line -> line.contains("[*]"));
            default -> false;
        };
    }
}
