package org.coverwright.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Gives each test an empty project of its own, in which its fixtures have the lock {@value #NAME}. */
public final class LockFolder implements BeforeEachCallback, AfterEachCallback {
    public static final String NAME = "cases.csv";
    public static final String[] UPDATE = {"coverwright.update", "true"};

    private String original;
    private Path file;

    @Override
    public void beforeEach(ExtensionContext context) throws IOException {
        Path project = Path.of("target/locks", UUID.randomUUID().toString()).toAbsolutePath();
        String folder = context.getRequiredTestClass().getPackageName().replace('.', '/');
        file = Files.createDirectories(project.resolve("src/test/resources").resolve(folder))
                .resolve(NAME);
        original = System.setProperty("basedir", project.toString());
    }

    @Override
    public void afterEach(ExtensionContext context) {
        if (original == null) {
            System.clearProperty("basedir");
        } else {
            System.setProperty("basedir", original);
        }
    }

    public Path file() {
        return file;
    }

    public String text() {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public List<String> lines() {
        return text().lines().toList();
    }

    public void write(String text) {
        try {
            Files.writeString(file, text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
