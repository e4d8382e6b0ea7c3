package org.coverwright.internal.technique.state.format;

import java.util.List;
import org.coverwright.internal.design.ModelSource;
import org.coverwright.internal.design.NameMatcher;
import org.coverwright.internal.model.text.MarkdownPage;
import org.coverwright.internal.model.text.MarkdownPage.CodeBlock;
import org.coverwright.internal.util.DisplayText;

/** Finds the state diagram among the fenced blocks of a Markdown page. */
public final class DiagramBlocks {
    private DiagramBlocks() {}

    /**
     * The diagram's text, preceded by empty lines so that its line numbers are those of the page.
     *
     * @param heading the heading nearest above the wanted diagram, or empty if the page has only one
     */
    public static ModelSource diagramIn(ModelSource page, String heading) {
        List<CodeBlock> all = new MarkdownPage(page.text())
                .codeBlocks().stream().filter(DiagramBlocks::isStateDiagram).toList();
        List<CodeBlock> wanted = all.stream()
                .filter(block -> heading.isEmpty() || slug(block.heading()).equals(slug(heading)))
                .toList();
        if (wanted.size() == 1) {
            return new ModelSource(withHeader(wanted.get(0)), page.place());
        }
        String where = heading.isEmpty() ? "the page" : "the section " + DisplayText.quote(heading);
        throw page.place()
                .error(
                        where + " has " + (wanted.isEmpty() ? "no state diagram" : wanted.size() + " state diagrams"),
                        all.isEmpty()
                                ? "Put one in a block fenced with ```mermaid or ```plantuml."
                                : "Add # and the heading above one diagram to the file's name. The headings are: "
                                        + DisplayText.list(all.stream()
                                                .map(CodeBlock::heading)
                                                .toList()) + ".");
    }

    /** A block's fence may stand for PlantUML's header, and then that takes the fence's line. */
    private static String withHeader(CodeBlock block) {
        return block.language().startsWith("m") || block.text().contains("@startuml")
                ? block.textInPlace()
                : "\n".repeat(block.linesBefore() - 1) + "@startuml\n" + block.text();
    }

    public static boolean hasFencedBlock(ModelSource source) {
        return source.text()
                .lines()
                .map(String::strip)
                .anyMatch(line -> line.startsWith("```") || line.startsWith("~~~"));
    }

    private static String slug(String heading) {
        return NameMatcher.fold(heading.replaceAll("[^\\p{L}\\p{N}]", ""));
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
