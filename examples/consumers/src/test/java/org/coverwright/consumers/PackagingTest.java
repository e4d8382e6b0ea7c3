package org.coverwright.consumers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.contentOf;

import java.io.IOException;
import java.io.StringReader;
import java.lang.module.ModuleFinder;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import javax.xml.xpath.XPathNodes;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.xml.sax.InputSource;

/** What would be published, built twice from copies of the sources: in two folders, time zones and languages. */
class PackagingTest {
    private static final Path ROOT = Path.of("../..");
    private static final String VERSION = Tools.VERSION;
    private static final String ADDRESS = "https://example.org/coverwright";
    private static final String EXTENSION = "junit-extension";
    private static final String ENGINE = "test-engine";

    @TempDir
    static Path first;

    @TempDir
    static Path second;

    @BeforeAll
    static void buildTwice() throws IOException, InterruptedException {
        Process one = build(first, Map.of("TZ", "UTC"));
        Process other = build(
                second,
                Map.of(
                        "TZ",
                        "Asia/Kolkata",
                        "MAVEN_OPTS",
                        "-Duser.language=tr -Duser.country=TR -Dfile.encoding=Cp1254"));
        assertThat(one.waitFor()).as(() -> log(first)).isZero();
        assertThat(other.waitFor()).as(() -> log(second)).isZero();
    }

    private static Process build(Path folder, Map<String, String> environment) throws IOException {
        for (String name : List.of("pom.xml", ".mvn", "LICENSE", "NOTICE", "examples/pom.xml")) {
            copy(name, folder);
        }
        for (String module : List.of(EXTENSION, ENGINE)) {
            copy(module + "/pom.xml", folder);
            copy(module + "/src/main", folder);
        }
        var maven = new ProcessBuilder(
                "mvn",
                "--batch-mode",
                "-Dmaven.repo.local=" + System.getProperty("local.repository"),
                "-Dquick",
                "-Dmaven.test.skip",
                "-Dmaven.javadoc.skip=false",
                "-Drepository.url=" + ADDRESS,
                "--projects=" + ENGINE,
                "--also-make",
                "package");
        maven.environment().putAll(environment);
        return maven.directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("log").toFile())
                .start();
    }

    private static void copy(String name, Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(ROOT.resolve(name))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path copy = folder.resolve(ROOT.relativize(file));
                Files.createDirectories(copy.getParent());
                Files.copy(file, copy);
            }
        }
    }

    private static String log(Path folder) {
        return contentOf(folder.resolve("log").toFile());
    }

    private static Path jar(Path folder, String module, String classifier) {
        return folder.resolve(module + "/target/coverwright-" + module + "-" + VERSION + classifier + ".jar");
    }

    private static List<String> names(String module, String classifier) throws IOException {
        try (var jar = new JarFile(jar(first, module, classifier).toFile())) {
            return jar.stream()
                    .filter(entry -> !entry.isDirectory())
                    .map(ZipEntry::getName)
                    .toList();
        }
    }

    private static String text(String module, String name) throws IOException {
        try (var jar = new JarFile(jar(first, module, "").toFile())) {
            return new String(jar.getInputStream(jar.getEntry(name)).readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    /** Reads the POM inside the jar, which is all that {@code install:install-file} has. */
    private static List<String> inPom(String module, String path) throws IOException, XPathExpressionException {
        return select(text(module, "META-INF/maven/org.coverwright/coverwright-" + module + "/pom.xml"), path);
    }

    private static List<String> select(String pom, String path) throws XPathExpressionException {
        var source = new InputSource(new StringReader(pom.replaceFirst("xmlns=\"[^\"]*\"", "")));
        var found = new ArrayList<String>();
        XPathFactory.newInstance()
                .newXPath()
                .evaluateExpression("/project/" + path, source, XPathNodes.class)
                .forEach(node -> found.add(node.getTextContent()));
        return found;
    }

    @ParameterizedTest
    @ValueSource(strings = {EXTENSION, ENGINE})
    void theBytesAreReproducible(String module) {
        for (String classifier : List.of("", "-sources", "-javadoc")) {
            assertThat(jar(second, module, classifier)).hasSameBinaryContentAs(jar(first, module, classifier));
        }
    }

    /** ProGuard writes the stack maps anew. The JVM verifies a class when it links it, as listing its methods makes it do. */
    @Test
    void theJvmVerifiesEachRewrittenClass() throws IOException, ClassNotFoundException {
        var ours = new URL[] {jar(first, EXTENSION, "").toUri().toURL()};
        var withoutOurs = new ClassLoader(getClass().getClassLoader()) {
            @Override
            protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
                if (name.startsWith("org.coverwright.")) {
                    throw new ClassNotFoundException(name);
                }
                return super.loadClass(name, resolve);
            }
        };
        List<String> classes = names(EXTENSION, "").stream()
                .filter(name -> name.endsWith(".class"))
                .filter(name -> !name.matches(".*/compressors/(xz|zstandard)/.*")) // No workbook needs their libraries.
                .toList();
        assertThat(classes).hasSizeGreaterThan(2_000);
        try (var loader = new URLClassLoader(ours, withoutOurs)) {
            for (String file : classes) {
                Class<?> type = Class.forName(file.replace(".class", "").replace('/', '.'), false, loader);
                assertThatCode(type::getDeclaredMethods).as(file).doesNotThrowAnyException();
            }
        }
    }

    @Test
    void theTwoJarsTotalUnderFiveMegabytes() throws IOException {
        assertThat(Files.size(jar(first, EXTENSION, "")) + Files.size(jar(first, ENGINE, "")))
                .isLessThan(5_000_000);
    }

    @ParameterizedTest
    @CsvSource({EXTENSION + ", org.coverwright", ENGINE + ", org.coverwright.engine"})
    void eachJarIsAModuleOfOurOwnPackages(String module, String name) throws IOException {
        assertThat(ModuleFinder.of(jar(first, module, "")).findAll())
                .extracting(found -> found.descriptor().name())
                .containsExactly(name);
        assertThat(names(module, "")).allMatch(file -> file.matches("(org/coverwright|META-INF)/.*"));
        assertThat(text(module, "META-INF/LICENSE")).isEqualTo(Files.readString(ROOT.resolve("LICENSE")));
    }

    @ParameterizedTest
    @CsvSource({EXTENSION + ", byte-buddy byte-buddy-agent", ENGINE + ", coverwright-junit-extension"})
    void eachPomIsCompleteAndBringsOnlyByteBuddy(String module, String brought) throws Exception {
        assertThat(inPom(
                        module,
                        "dependencies/dependency[scope='compile' or scope='runtime'][not(optional='true')]/artifactId"))
                .containsExactly(brought.split(" "));
        assertThat(inPom(module, "parent")).isEmpty();
        assertThat(inPom(module, "url")).containsExactly(ADDRESS);
        assertThat(inPom(module, "scm/connection")).containsExactly("scm:git:" + ADDRESS);
        for (String field : List.of("name", "description", "licenses/license/name", "developers/developer/name")) {
            assertThat(inPom(module, field))
                    .as(field)
                    .singleElement()
                    .asString()
                    .isNotBlank();
        }
    }

    @Test
    void theNoticeNamesEachShadedLibraryAtItsVersion() throws Exception {
        String notice = text(EXTENSION, "META-INF/NOTICE");
        assertThat(names(EXTENSION, "").stream()
                        .filter(name -> name.contains("/shaded/"))
                        .map(name -> name.split("/")[4])
                        .distinct())
                .containsExactlyInAnyOrderElementsOf(matches("in shaded\\.(\\w+)", notice));

        String unshaded = Files.readString(first.resolve(EXTENSION + "/.flattened-pom.xml"));
        String shaded = "dependencies/dependency[scope='compile'][not(optional='true')][groupId!='net.bytebuddy']";
        List<String> artifacts = select(unshaded, shaded + "/artifactId");
        List<String> versions = select(unshaded, shaded + "/version");
        assertThat(artifacts).isNotEmpty();
        for (int i = 0; i < artifacts.size(); i++) {
            assertThat(notice).containsPattern("\\Q%s\\E.* \\Q%s\\E\\)".formatted(artifacts.get(i), versions.get(i)));
        }
    }

    private static List<String> matches(String regex, String text) {
        return Pattern.compile(regex)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    @Test
    void theApiHasSourcesAndJavadoc() throws IOException {
        List<String> types = names(EXTENSION, "").stream()
                .filter(name -> name.matches("org/coverwright/[A-Z]\\w*\\.class"))
                .toList();
        assertThat(types).contains("org/coverwright/Pairwise.class");
        assertThat(names(EXTENSION, "-sources"))
                .containsAll(types.stream()
                        .map(name -> name.replace(".class", ".java"))
                        .toList());
        assertThat(names(EXTENSION, "-javadoc"))
                .contains("org/coverwright/Pairwise.html", "org/coverwright/assertj/package-summary.html")
                .noneMatch(name -> name.contains("/internal/"));
    }
}
