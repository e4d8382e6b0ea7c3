package org.coverwright.internal.report;

import static java.util.Objects.requireNonNull;

import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.Template;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.coverwright.internal.report.page.ClassEntry;
import org.coverwright.internal.report.page.OverviewEntry;
import org.coverwright.internal.result.MethodResult;
import org.coverwright.internal.structure.result.ClassCoverage;

/**
 * Writes {@code index.html}: one file that works offline. The overview's entries are plain HTML, which the script groups.
 * Each carries the data from which the script draws that entry's view when it is opened.
 */
final class HtmlPage implements AppendableFormat {
    private static final List<String> STYLES = List.of("page.css", "figures.css", "state-chart.css");
    private static final List<String> SCRIPTS = List.of(
            "dom.js",
            "text.js",
            "address.js",
            "packed.js",
            "grid.js",
            "results.js",
            "inspector.js",
            "method-panels.js",
            "matrix.js",
            "curve.js",
            "layout.js",
            "diagram.js",
            "nested-layout.js",
            "zoom-frame.js",
            "walk-tracer.js",
            "state-chart.js",
            "figures.js",
            "paths.js",
            "steps.js",
            "failures.js",
            "insight.js",
            "download.js",
            "method.js",
            "structure.js",
            "search.js",
            "overview.js",
            "views.js");

    private final Template frame = Mustache.compiler().compile(resource("page.mustache"));
    private final Template entry = Mustache.compiler().compile(resource("entry.mustache"));

    static String resource(String name) {
        try (InputStream bytes = requireNonNull(HtmlPage.class.getResourceAsStream(name))) {
            return new String(bytes.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String joined(List<String> names) {
        return names.stream().flatMap(name -> resource("page/" + name).lines()).collect(Collectors.joining("\n"));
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
        String script = "'use strict';\n" + joined(SCRIPTS);
        return frame.execute(Map.ofEntries(
                Map.entry("methods", methods),
                Map.entry("classes", classes),
                Map.entry("problems", problems),
                Map.entry("style", joined(STYLES)),
                Map.entry("script", script),
                Map.entry("digest", digest(script))));
    }

    /** The script's hash for the Content Security Policy, which lets only this script run and nothing be fetched. */
    private static String digest(String script) {
        try {
            byte[] digest = MessageDigest.getInstance("SHA-256").digest(script.getBytes(StandardCharsets.UTF_8));
            return Base64.getEncoder().encodeToString(digest);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JDK has SHA-256", e);
        }
    }
}
