package org.coverwright.javadoc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.coverwright.OrderedType;
import org.coverwright.testing.PublicApi;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Compiles and runs the example in each public type's Javadoc, as the body of a test class that extends {@link Subjects}. */
class JavadocTest {
    private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
    private static final Pattern EXAMPLE = Pattern.compile("<pre>\\{@code\\R(.*?)}</pre>", Pattern.DOTALL);
    private static final String HEADER = """
            package examples;

            import static org.coverwright.assertj.CoverwrightAssertions.assertThat;
            import static org.coverwright.javadoc.Subjects.Browser.*;
            import static org.coverwright.javadoc.Subjects.Event.*;
            import static org.coverwright.javadoc.Subjects.Os.*;
            import static org.coverwright.javadoc.Subjects.QuoteMode.*;
            import static org.coverwright.javadoc.Subjects.State.*;
            import static org.coverwright.javadoc.Subjects.Tier.*;
            import static org.junit.jupiter.api.Assertions.*;

            import jakarta.validation.Valid;
            import jakarta.validation.constraints.*;
            import java.io.*;
            import java.math.*;
            import java.time.*;
            import java.util.*;
            import org.coverwright.*;
            import org.coverwright.javadoc.*;
            import org.junit.jupiter.api.*;
            import org.junit.jupiter.params.*;
            import org.junit.jupiter.params.provider.*;
            """;

    private static final Map<String, List<String>> EXAMPLES = new HashMap<>();
    private static URLClassLoader loader;

    @BeforeAll
    static void compileTheExamples(@TempDir Path folder) throws IOException {
        readExamples();
        var arguments = new ArrayList<>(List.of("-parameters", "-d", folder.toString()));
        for (Class<?> type : PublicApi.types()) {
            List<String> examples = EXAMPLES.get(nameOf(type));
            assertThat(examples).as("The examples in the Javadoc of %s", type).isNotEmpty();
            for (int i = 0; i < examples.size(); i++) {
                String name = className(type, i);
                String source = HEADER + "public class " + name + " extends Subjects {\n" + examples.get(i) + "}\n";
                arguments.add(Files.writeString(folder.resolve(name + ".java"), source)
                        .toString());
            }
        }
        javac(arguments);
        Path services = Files.createDirectories(folder.resolve("META-INF/services"));
        Files.writeString(
                services.resolve(OrderedType.class.getName()),
                "examples." + className(OrderedType.class, 0) + "$MoneyType");
        loader = new URLClassLoader(new URL[] {folder.toUri().toURL()}, JavadocTest.class.getClassLoader());
    }

    @AfterAll
    static void close() throws IOException {
        if (loader != null) {
            loader.close();
        }
    }

    @TestFactory
    Stream<DynamicTest> eachExamplePasses() {
        return PublicApi.types().stream()
                .map(type -> dynamicTest(nameOf(type), () -> {
                    for (int i = 0; i < EXAMPLES.get(nameOf(type)).size(); i++) {
                        Run run = Run.of(loader.loadClass("examples." + className(type, i)));

                        assertThat(run.failures()).as(nameOf(type)).isEmpty();
                        assertThat(run.aborts())
                                .as(nameOf(type))
                                .allMatch(each -> each.getMessage().contains("Known failure: "));
                        assertThat(run.passed()).as(nameOf(type)).isNotEmpty();
                    }
                }));
    }

    @Test
    void theCommentsAreWellFormed(@TempDir Path folder) throws IOException {
        var arguments = new ArrayList<>(List.of("-Xdoclint:all,-missing", "-Werror", "-d", folder.toString()));
        sources().forEach(source -> arguments.add(source.toString()));
        arguments.add(
                PublicApi.SOURCES.resolve("org/coverwright/package-info.java").toString());

        javac(arguments);
    }

    private static void javac(List<String> arguments) {
        var messages = new ByteArrayOutputStream();
        String[] all = Stream.concat(
                        Stream.of("-proc:none", "-encoding", "UTF-8", "-cp", System.getProperty("java.class.path")),
                        arguments.stream())
                .toArray(String[]::new);
        assertThat(JAVAC.run(null, messages, messages, all)).as("%s", messages).isZero();
    }

    private static List<Path> sources() {
        return PublicApi.types().stream()
                .filter(type -> type.getEnclosingClass() == null)
                .map(type -> PublicApi.SOURCES.resolve(type.getName().replace('.', '/') + ".java"))
                .toList();
    }

    private static void readExamples() throws IOException {
        try (StandardJavaFileManager files = JAVAC.getStandardFileManager(null, null, StandardCharsets.UTF_8)) {
            var task = (JavacTask) JAVAC.getTask(
                    null, files, null, List.of("-proc:none"), null, files.getJavaFileObjectsFromPaths(sources()));
            var scanner = new TreePathScanner<Void, String>() {
                @Override
                public Void visitClass(ClassTree type, String outer) {
                    String comment = String.valueOf(Trees.instance(task).getDocComment(getCurrentPath()));
                    String name = outer + type.getSimpleName();
                    EXAMPLES.put(
                            name,
                            EXAMPLE.matcher(comment)
                                    .results()
                                    .map(found -> found.group(1))
                                    .toList());
                    return super.visitClass(type, name + ".");
                }
            };
            for (CompilationUnitTree unit : task.parse()) {
                scanner.scan(unit, "");
            }
        }
    }

    private static String nameOf(Class<?> type) {
        return type.getCanonicalName().substring(type.getPackageName().length() + 1);
    }

    private static String className(Class<?> type, int example) {
        return nameOf(type).replace(".", "") + "Example" + (example + 1);
    }
}
