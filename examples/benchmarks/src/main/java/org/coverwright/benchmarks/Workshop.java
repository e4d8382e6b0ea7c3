package org.coverwright.benchmarks;

import static java.util.Objects.requireNonNull;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** A folder in which the structure benchmarks run other programs and read what they write. */
record Workshop(Path folder) {
    static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    /** Runs a command in the folder, with its output going to the file {@code log}. */
    void run(String log, List<String> command) throws IOException, InterruptedException {
        Path output = folder.resolve(log);
        int status = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start()
                .waitFor();
        if (status != 0) {
            throw new IllegalStateException(command.get(0) + " ended with status " + status + "; see " + output);
        }
    }

    /** Has Maven copy the dependencies of a POM among our resources into {@code lib}. */
    void fetch(String resource) throws IOException, InterruptedException {
        try (InputStream pom = requireNonNull(Workshop.class.getResourceAsStream(resource))) {
            Files.copy(pom, folder.resolve("pom.xml"));
        }
        run(
                "fetch.log",
                List.of(
                        "mvn",
                        "-B",
                        "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy-dependencies",
                        "-DoutputDirectory=lib"));
    }

    void unpack(String jar, String target) throws IOException {
        try (FileSystem zip = FileSystems.newFileSystem(folder.resolve(jar));
                Stream<Path> files = Files.walk(zip.getPath("/"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path copy = folder.resolve(target + file);
                Files.createDirectories(copy.getParent());
                Files.copy(file, copy, StandardCopyOption.REPLACE_EXISTING);
            }
        }
    }

    JsonObject json(String file) throws IOException {
        try (Reader text = Files.newBufferedReader(folder.resolve(file))) {
            return JsonParser.parseReader(text).getAsJsonObject();
        }
    }

    static List<JsonObject> objects(JsonObject parent, String array) {
        return parent.getAsJsonArray(array).asList().stream()
                .map(JsonElement::getAsJsonObject)
                .toList();
    }

    /** The entry of one kind in an object's {@code coverage} array. */
    static Optional<JsonObject> kind(JsonObject parent, String kind) {
        return objects(parent, "coverage").stream()
                .filter(each -> each.get("kind").getAsString().equals(kind))
                .findFirst();
    }

    static boolean report(boolean met, String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values) + (met ? "" : "  MISSED"));
        return met;
    }
}
