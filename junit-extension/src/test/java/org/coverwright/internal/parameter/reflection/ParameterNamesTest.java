package org.coverwright.internal.parameter.reflection;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import javax.tools.ToolProvider;
import org.coverwright.internal.design.Case;
import org.coverwright.testing.Designs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ParameterNamesTest {
    private static final String SOURCE = """
            public class Sample {
                @org.coverwright.Pairwise
                @org.coverwright.Constraint("first || second")
                void named(long wide, boolean first, double wider, boolean second) { int local = 0; }

                @org.coverwright.Pairwise
                void unnamed(boolean first, boolean second) {}
            }
            """;

    private static void withSample(Path folder, String flag, Consumer<Class<?>> check) throws Exception {
        Path file = Files.writeString(folder.resolve("Sample.java"), SOURCE);
        String classPath = System.getProperty("java.class.path");
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, flag, "-proc:none", "-cp", classPath, file.toString()))
                .isZero();
        try (var loader =
                new URLClassLoader(new URL[] {folder.toUri().toURL()}, ParameterNamesTest.class.getClassLoader())) {
            check.accept(loader.loadClass("Sample"));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"-g", "-parameters"})
    void namesComeFromEitherTable(String flag, @TempDir Path folder) throws Exception {
        withSample(
                folder,
                flag,
                sample -> assertThat(Designs.of(sample, "named").cases())
                        .extracting(Case::describe)
                        .containsExactlyInAnyOrder(
                                "first=true, second=true", "first=true, second=false", "first=false, second=true"));
    }

    @Test
    void withoutNamesPositionsAreShownButNeverBound(@TempDir Path folder) throws Exception {
        withSample(folder, "-g:none", sample -> {
            assertThat(Designs.of(sample, "unnamed").cases())
                    .extracting(Case::describe)
                    .contains("arg0=true, arg1=false");
            assertThatThrownBy(() -> Designs.of(sample, "named"))
                    .hasMessageContaining("keeps no parameter names")
                    .hasMessageContaining("-parameters");
        });
    }
}
