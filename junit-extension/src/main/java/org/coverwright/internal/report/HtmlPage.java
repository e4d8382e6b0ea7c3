package org.coverwright.internal.report;

import static java.util.Objects.requireNonNull;

import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.Template;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.coverwright.internal.report.page.ClassEntry;
import org.coverwright.internal.report.page.OverviewEntry;
import org.coverwright.internal.result.MethodResult;
import org.coverwright.internal.structure.result.ClassCoverage;

/**
 * Writes {@code index.html}: one file that works offline. The overview's entries are plain HTML, which the script groups.
 * Each carries the data from which the script draws that entry's view when it is opened.
 */
final class HtmlPage implements AppendableFormat {
    private final Template frame = Mustache.compiler().compile(resource("page.mustache"));
    private final Template entry = Mustache.compiler().compile(resource("entry.mustache"));
    // The build joins these from the files in src/main/page.
    private final String style = resource("page.css");
    private final String script = resource("page.js");
    /** The script's hash for the Content Security Policy, which lets only this script run and nothing be fetched. */
    private final String digest = Base64.getEncoder()
            .encodeToString(HexFormat.of().parseHex(resource("page.js.SHA-256").strip()));

    static String resource(String name) {
        try (InputStream bytes = requireNonNull(HtmlPage.class.getResourceAsStream(name))) {
            return new String(bytes.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public String fileName() {
        return "index.html";
    }

    @Override
    public String section(MethodResult result) {
        return entry.execute(
                OverviewEntry.of(result, MethodFigures.headline(result)).fields());
    }

    @Override
    public String section(ClassCoverage coverage) {
        return entry.execute(ClassEntry.of(coverage).fields());
    }

    @Override
    public String separator() {
        return "";
    }

    @Override
    public String frame(String methods, List<String> classes, List<String> problems) {
        return frame.execute(Map.ofEntries(
                Map.entry("methods", methods),
                Map.entry("classes", classes),
                Map.entry("problems", problems),
                Map.entry("style", style),
                Map.entry("script", script),
                Map.entry("digest", digest)));
    }
}
