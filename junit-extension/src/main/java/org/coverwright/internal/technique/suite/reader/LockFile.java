package org.coverwright.internal.technique.suite.reader;

import java.io.IOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.security.CodeSource;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.ModelSource;
import org.coverwright.internal.parameter.ModelFiles;
import org.coverwright.internal.parameter.TestDeclaration;
import org.coverwright.internal.util.DisplayText;

/**
 * A lock's file, as it was when its method was designed.
 *
 * @param path where an update writes it
 * @param source has an empty text if there is no file
 */
public record LockFile(Path path, ModelSource source) {
    private static final ModelLocation PLACE = new ModelLocation("@LockedCases");
    private static final String TESTS = "src/test";
    private static final List<String> BUILD_COPIES = List.of("target/test-classes", "build/resources/test");

    /** Reads the lock among the sources. Where there are none, as when the tests run from a jar, it reads the class path. */
    static LockFile find(String name, TestDeclaration method) {
        var place = new ModelLocation(DisplayText.visible(name));
        Path given = pathOf(name);
        if (given.isAbsolute()) {
            return new LockFile(given, new ModelSource(textAt(given, place), place));
        }
        Path project = projectOf(method.testClass());
        Path resources = project.resolve(TESTS).resolve("resources");
        List<Path> paths = Stream.of(
                        method.testClass().getPackageName(),
                        method.declaringClass().getPackageName(),
                        "")
                .map(each ->
                        resources.resolve(each.replace('.', '/')).resolve(given).normalize())
                .toList();
        if (!paths.get(0).startsWith(resources)) {
            throw PLACE.error(DisplayText.quote(name) + " lies outside " + resources, "Give a name within it.");
        }
        Path path = paths.stream()
                .filter(each -> each.startsWith(resources) && Files.exists(each))
                .findFirst()
                .orElse(paths.get(0));
        boolean elsewhere = !Files.exists(path)
                && ModelFiles.resource(name, method)
                        .filter(url -> !isCopyOfDeletedSource(url, project))
                        .isPresent();
        return new LockFile(
                path, elsewhere ? ModelFiles.find(name, method).text() : new ModelSource(textAt(path, place), place));
    }

    private static Path pathOf(String name) {
        try {
            if (!name.isBlank()) {
                return Path.of(name);
            }
        } catch (InvalidPathException e) {
            throw PLACE.error(DisplayText.quote(name) + " is no file's name", "Change it.", e);
        }
        throw PLACE.error("the name is empty", "Name a file, such as \"checkout.csv\".");
    }

    /** Maven's module or the working folder if it has tests, and else the nearest such folder around the classes. */
    private static Path projectOf(Class<?> testClass) {
        Path working = Path.of(System.getProperty("basedir", "")).toAbsolutePath();
        Optional<Path> classes = Optional.ofNullable(
                        testClass.getProtectionDomain().getCodeSource())
                .map(CodeSource::getLocation)
                .flatMap(LockFile::fileOf);
        return Stream.concat(
                        Stream.of(working), Stream.iterate(classes.orElse(null), Objects::nonNull, Path::getParent))
                .filter(folder -> Files.isDirectory(folder.resolve(TESTS)))
                .findFirst()
                .orElse(working);
    }

    /** A build leaves its copy of a resource in place when the source is deleted. */
    private static boolean isCopyOfDeletedSource(URL resource, Path project) {
        return Files.isDirectory(project.resolve(TESTS))
                && fileOf(resource)
                        .filter(file -> BUILD_COPIES.stream().anyMatch(each -> file.startsWith(project.resolve(each))))
                        .isPresent();
    }

    private static Optional<Path> fileOf(URL url) {
        try {
            return url.getProtocol().equals("file") ? Optional.of(Path.of(url.toURI())) : Optional.empty();
        } catch (URISyntaxException | IllegalArgumentException noLocalFile) {
            return Optional.empty();
        }
    }

    private static String textAt(Path path, ModelLocation place) {
        return Files.notExists(path) ? "" : ModelFiles.at(path, place).text().text();
    }

    boolean isMissing() {
        return source.text().isBlank();
    }

    /**
     * Puts the text in the file's place in one step, so that a process that is killed leaves the old file whole.
     *
     * @param announce is run first, unless the file has that text already
     */
    void replaceWith(String text, Runnable announce) {
        synchronized (LockFile.class) {
            String present = textAt(path, source.place());
            if (present.equals(text)) {
                return;
            } else if (Files.exists(path) && !present.equals(source.text())) {
                throw source.place()
                        .error(
                                "the file has changed since it was read, so it is not updated",
                                "Run the update again. If another test names this lock too, give each its own.");
            }
            announce.run();
            try {
                // Without the mark, a spreadsheet takes the file to be in a local code page.
                write(text.chars().allMatch(each -> each < 0x80) ? text : '\uFEFF' + text);

            } catch (IOException e) {
                throw source.place().error(path + " cannot be written: " + e, "Check its folder's permissions.", e);
            }
        }
    }

    private void write(String text) throws IOException {
        Path target = Files.exists(path) ? path.toRealPath() : path;
        Files.createDirectories(target.getParent());
        Path draft = target.resolveSibling(".coverwright-" + UUID.randomUUID() + ".tmp");
        try {
            if (Files.exists(target)) {
                Files.copy(target, draft, StandardCopyOption.COPY_ATTRIBUTES); // For the permissions.
            }
            Files.write(
                    draft,
                    text.getBytes(StandardCharsets.UTF_8),
                    StandardOpenOption.CREATE,
                    StandardOpenOption.TRUNCATE_EXISTING,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.DSYNC);
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
