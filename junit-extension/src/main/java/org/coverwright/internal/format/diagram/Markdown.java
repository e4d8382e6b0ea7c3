package org.coverwright.internal.format.diagram;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.coverwright.internal.design.Names;
import org.coverwright.internal.design.Source;
import org.coverwright.internal.design.Text;

/** Finds the state diagram among the fenced blocks of a Markdown page. */
public final class Markdown {
    private static final Pattern FENCE = Pattern.compile("\\s*+(`{3,}+|~{3,}+)\\s*+\\{?\\.?([\\w-]*+).*");
    private static final Pattern HEADING = Pattern.compile(" {0,3}#{1,6}\\s++(.*)");

    private Markdown() {}

    /** @param start the number of lines before its first */
    private record Block(String heading, int start, String text) {}

    /**
     * The diagram, after as many empty lines as keep its line numbers.
     *
     * @param heading the heading nearest above the wanted diagram, or empty if the page has only one
     */
    public static Source diagramIn(Source page, String heading) {
        List<Block> all = blocks(page.text().lines().toList());
        List<Block> wanted = all.stream()
                .filter(block -> heading.isEmpty() || slug(block.heading()).equals(slug(heading)))
                .toList();
        if (wanted.size() == 1) {
            return new Source("\n".repeat(wanted.get(0).start()) + wanted.get(0).text(), page.place());
        }
        String where = heading.isEmpty() ? "the page" : "the section " + Text.quote(heading);
        throw page.place()
                .error(
                        where + " has " + (wanted.isEmpty() ? "no state diagram" : wanted.size() + " state diagrams"),
                        all.isEmpty()
                                ? "Put one in a block fenced with ```mermaid or ```plantuml."
                                : "Add # and the heading above one diagram to the file's name. The headings are: "
                                        + Text.list(
                                                all.stream().map(Block::heading).toList()) + ".");
    }

    public static boolean hasFencedBlock(Source source) {
        return source.text().lines().anyMatch(line -> FENCE.matcher(line).matches());
    }

    private static String slug(String heading) {
        return Names.fold(heading.replaceAll("[^\\p{L}\\p{N}]", ""));
    }

    private static List<Block> blocks(List<String> lines) {
        var blocks = new ArrayList<Block>();
        String heading = "";
        for (int i = 0; i < lines.size(); i++) {
            Matcher title = HEADING.matcher(lines.get(i));
            Matcher fence = FENCE.matcher(lines.get(i));
            if (title.matches()) {
                heading = title.group(1).strip();
            } else if (fence.matches()) {
                int start = ++i;
                while (i < lines.size() && !lines.get(i).strip().startsWith(fence.group(1))) {
                    i++;
                }
                List<String> body = lines.subList(start, i);
                if (isStateDiagram(fence.group(2).toLowerCase(Locale.ROOT), body)) {
                    blocks.add(new Block(heading, start, String.join("\n", body)));
                }
            }
        }
        return blocks;
    }

    private static boolean isStateDiagram(String language, List<String> body) {
        return switch (language) {
            case "mermaid", "mmd" -> body.stream().anyMatch(line -> line.strip().startsWith("stateDiagram"));
            case "plantuml", "puml", "uml" -> body.stream().anyMatch(line -> line.contains("[*]"));
            default -> false;
        };
    }
}
