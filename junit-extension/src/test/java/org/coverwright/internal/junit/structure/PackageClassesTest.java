package org.coverwright.internal.junit.structure;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The class files here are empty, so a search that loaded one would find nothing. */
class PackageClassesTest {
    @TempDir
    Path folder;

    private static void fill(Path root, String... names) throws IOException {
        for (String name : names) {
            Path file = root.resolve(name + ".class");
            Files.createDirectories(file.getParent());
            Files.createFile(file);
        }
    }

    private URL root(String path, String... names) throws IOException {
        Path root = folder.resolve(path);
        if (path.endsWith(".jar")) {
            try (FileSystem jar = FileSystems.newFileSystem(root, Map.of("create", "true"))) {
                fill(jar.getPath("/"), names);
            }
        } else {
            fill(root, names);
        }
        return root.toUri().toURL();
    }

    private static Map<String, URL> find(Set<String> testClasses, URL... classPath) throws IOException {
        ClassLoader outer = Thread.currentThread().getContextClassLoader();
        try (var loader = new URLClassLoader(classPath, null)) {
            Thread.currentThread().setContextClassLoader(loader);
            return PackageClasses.in("a.b", testClasses);
        } finally {
            Thread.currentThread().setContextClassLoader(outer);
        }
    }

    @Test
    void aClassIsLeftOutIfTheCopyThatLoadsIsAmongTheTests() throws IOException {
        URL tests = root("my build/test-classes", "a/b/Fixture", "a/b/Stubbed");
        URL main =
                root("my build/classes", "a/b/Stubbed", "a/b/Twice", "a/b/c/Deep$1", "a/bc/Beside", "a/b/package-info");
        URL packed = root("lib-tests.jar", "a/b/Twice", "a/b/c/PackedFixture");

        Map<String, URL> found = find(Set.of(), tests, main, packed);

        assertThat(found).containsOnlyKeys("a.b.Twice", "a.b.c.Deep$1");
        assertThat(found.get("a.b.Twice").toString()).endsWith("/classes/a/b/Twice.class");
    }

    /** The main class of a JVM with a module path. */
    static class Fork {
        public static void main(String[] arguments) {
            System.out.print(PackageClasses.in("a.b", Set.of()).keySet());
        }
    }

    @Test
    void aModulesClassesAreFoundBehindTheTestsThatArePatchedIntoIt() throws Exception {
        root("shop.jar", "a/b/Subject", "a/b/c/Deep");
        root("test-classes", "a/b/Fixture");
        Process jvm = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "--module-path=" + folder.resolve("shop.jar"),
                        "--add-modules=shop",
                        "--patch-module=shop=" + folder.resolve("test-classes"),
                        "-cp",
                        System.getProperty("java.class.path"),
                        Fork.class.getName())
                .redirectErrorStream(true)
                .start();

        assertThat(jvm.getInputStream()).hasContent("[a.b.Subject, a.b.c.Deep]");
    }

    @Test
    void aPackageThatLiesWhollyAmongTheTestsIsMeasuredWithoutTheTestClasses() throws IOException {
        URL tests = root("test-classes", "a/b/Subject", "a/b/SubjectTest", "a/b/SubjectTest$Nested");

        assertThat(find(Set.of("a.b.SubjectTest$Nested"), tests)).containsOnlyKeys("a.b.Subject");
    }
}
