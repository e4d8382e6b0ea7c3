package org.coverwright.internal.parameter.validation;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import javax.tools.ToolProvider;
import org.assertj.core.api.SoftAssertions;
import org.coverwright.testing.HibernateOracle;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compiles seeded random nested classes, and holds every case of them to Hibernate Validator. */
class RandomClassesTest {
    private static final int CLASSES = Integer.getInteger("randomClasses", 8);

    /** Constraints, and after the last space the type that they are on. */
    private static final List<String> LEAVES = List.of(
            "@Min(1) @Max(9) Integer",
            "@NotNull @Positive Long",
            "@Min(value = 3, groups = Extra.class) @Max(7) Integer",
            "@NotNull @DecimalMin(\"0.5\") @Digits(integer = 2, fraction = 1) BigDecimal",
            "@NotBlank @Size(max = 4) String",
            "@Size(min = 2, max = 3, groups = {Default.class, Extra.class}) String",
            "@Pattern(regexp = \"[A-C]{2}[0-9]\") String",
            "@NotNull @Email String",
            "@Min(2) @Max(40) String",
            "@org.hibernate.validator.constraints.Range(min = -2, max = 20) Integer",
            "@Past LocalDate",
            "@NotNull @FutureOrPresent Instant",
            "@NotNull DayOfWeek",
            "@AssertTrue Boolean",
            "String");

    /** Writes the source of one class with those that it holds. */
    private static final class ClassWriter {
        private final Random random;
        private final StringBuilder source = new StringBuilder();
        private int count;

        ClassWriter(long seed) {
            random = new Random(seed);
        }

        String object(int depth) {
            String name = "Type" + count++;
            var properties = new ArrayList<>(List.of("@Min(0) @Max(5) int low", "@Min(0) @Max(5) int high"));
            boolean ruled = random.nextInt(4) == 0;
            properties.subList(ruled ? 2 : 1, 2).clear();
            for (int i = 1 + random.nextInt(3); i > 0; i--) {
                properties.add(value(depth, true) + " p" + i);
            }
            String rule = ruled ? "@AssertTrue public boolean isRising() { return low < high; }" : "";
            source.append(
                    random.nextBoolean()
                            ? "public record %s(%s) { %s }\n".formatted(name, String.join(", ", properties), rule)
                            : "public static class %s { %s; %s }\n"
                                    .formatted(name, String.join("; ", properties), rule));
            return name;
        }

        private String value(int depth, boolean property) {
            String required = random.nextBoolean() ? "@NotNull " : "";
            String size = required + "@Size(min = " + random.nextInt(2) + ", max = 3) ";
            return switch (depth == 0 ? -1 : random.nextInt(9)) {
                case 0, 1 -> required + (random.nextInt(5) > 0 ? "@Valid " : "") + object(depth - 1);
                case 2, 3 -> size + "List<" + value(depth - 1, false) + ">";
                case 4 -> size + "Set<" + LEAVES.get(random.nextInt(10)) + ">";
                case 5 -> size + "Map<@Size(min = 1, max = 3) String, " + value(depth - 1, false) + ">";
                case 6 -> "Optional<" + value(depth - 1, false) + ">";
                case 7 -> property ? size + "@Valid " + object(depth - 1) + "[]" : value(0, false);
                default -> LEAVES.get(random.nextInt(LEAVES.size()));
            };
        }

        String testClass(String name) {
            String root = object(3);
            String groups = random.nextInt(3) == 0 ? "Extra.class, Default.class" : "Default.class";
            return """
                    import jakarta.validation.Valid;
                    import jakarta.validation.constraints.*;
                    import jakarta.validation.groups.Default;
                    import java.math.*;
                    import java.time.*;
                    import java.util.*;
                    import org.coverwright.*;

                    public class %s {
                        public interface Extra {}
                        %s
                        @Boundaries @RandomCases(count = 5)
                        public void agrees(@ValidationGroups({%s}) %s request, TestCase testCase) {
                            org.coverwright.testing.HibernateOracle.check(request, testCase, %s);
                        }
                    }
                    """.formatted(name, source, groups, root, groups);
        }
    }

    @Test
    void hibernateValidatorAgreesOnEveryCase(@TempDir Path folder) throws Exception {
        var arguments = new ArrayList<>(List.of(
                "-proc:none", "-parameters", "-cp", System.getProperty("java.class.path"), "-d", folder.toString()));
        for (int seed = 0; seed < CLASSES; seed++) {
            String source = new ClassWriter(seed * 7_919L).testClass("Seed" + seed);
            arguments.add(Files.writeString(folder.resolve("Seed" + seed + ".java"), source)
                    .toString());
        }
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(String[]::new)))
                .isZero();
        var passed = new ArrayList<String>();
        var softly = new SoftAssertions();
        try (var loader = new URLClassLoader(
                new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
            for (int seed = 0; seed < CLASSES; seed++) {
                Run run = Run.of(loader.loadClass("Seed" + seed));
                softly.assertThat(HibernateOracle.disagreements(run))
                        .as(Files.readString(folder.resolve("Seed" + seed + ".java")))
                        .isEmpty();
                passed.addAll(run.passed());
            }
        }
        softly.assertAll();
        assertThat(passed).filteredOn(name -> name.startsWith("[invalid]")).hasSizeGreaterThan(10 * CLASSES);
        assertThat(passed).filteredOn(name -> !name.startsWith("[invalid]")).hasSizeGreaterThan(10 * CLASSES);
    }
}
