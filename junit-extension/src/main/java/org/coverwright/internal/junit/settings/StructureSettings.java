package org.coverwright.internal.junit.settings;

import java.io.File;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.structure.AnalysisSettings;
import org.coverwright.internal.util.DisplayText;

/** The {@code coverwright.structure.*} configuration parameters. */
public record StructureSettings(RunSettings run) {
    public static final String PACKAGES = "coverwright.structure.packages";
    static final String SOURCES = "coverwright.structure.sources";
    static final String CLASS_PATH = "coverwright.structure.classPath";
    static final String ENCODING = "coverwright.structure.encoding";
    static final String CACHE = "coverwright.structure.cache";

    private List<String> list(String key, String separators) {
        return run.get(key).stream()
                .flatMap(Pattern.compile("[" + separators + "]")::splitAsStream)
                .map(String::strip)
                .filter(each -> !each.isEmpty())
                .toList();
    }

    /** The packages to measure. Each includes its sub-packages, with or without a final {@code .*}. */
    public List<String> packages() {
        return list(PACKAGES, ",;\\s").stream()
                .map(name -> name.replaceFirst("\\.[.*]*$", ""))
                .distinct()
                .toList();
    }

    public AnalysisSettings analysisSettings() {
        var roots = new ArrayList<Path>();
        for (String root : list(SOURCES, "," + File.pathSeparator)) {
            roots.add(path(SOURCES, root));
            if (!Files.isDirectory(path(SOURCES, root))) {
                throw new ModelLocation(SOURCES)
                        .error(
                                DisplayText.quote(root) + " is no folder",
                                "Name the folders in which packages start, absolute or from "
                                        + Path.of("").toAbsolutePath() + ".");
            }
        }
        var classPath = new ArrayList<Path>();
        for (String entry : list(CLASS_PATH, "," + File.pathSeparator)) {
            classPath.add(path(CLASS_PATH, entry));
            if (!Files.exists(path(CLASS_PATH, entry))) {
                throw new ModelLocation(CLASS_PATH)
                        .error(
                                DisplayText.quote(entry) + " does not exist",
                                "Name jars or folders of classes, absolute or from "
                                        + Path.of("").toAbsolutePath() + ".");
            }
        }
        return new AnalysisSettings(
                roots,
                Path.of(""),
                classPath,
                encoding(),
                path(CACHE, run.get(CACHE).orElse(run.reportDir() + "/analysis")));
    }

    private static Path path(String key, String text) {
        try {
            return Path.of(text);
        } catch (InvalidPathException e) {
            throw new ModelLocation(key).error(DisplayText.quote(text) + " is no path", "Name a folder.", e);
        }
    }

    private Charset encoding() {
        String name = run.get(ENCODING).orElse("UTF-8");
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException e) {
            throw new ModelLocation(ENCODING)
                    .error(DisplayText.quote(name) + " is no encoding", "Write one such as windows-1252.", e);
        }
    }
}
