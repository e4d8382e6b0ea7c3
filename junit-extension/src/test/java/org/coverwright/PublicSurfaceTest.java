package org.coverwright;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.annotation.Inherited;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Target;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.coverwright.testing.PublicApi;
import org.junit.jupiter.api.Test;

/** Holds what is released, so that a change to it is deliberate. */
class PublicSurfaceTest {
    private static final Path RELEASED = Path.of("src/test/resources/org/coverwright/public-api.txt");
    private static final Path BUILT = Path.of("target/public-api.txt");
    private static final Pattern SETTING = Pattern.compile("\"(coverwright(\\.[a-z][A-Za-z]*)+)\"");

    @Test
    void signaturesDefaultsAndSettingsAreThoseReleased() throws IOException {
        var lines = new ArrayList<String>();
        signatures()
                .map(line -> line.replaceAll("\\b(java|org)(\\.[a-z]+)+\\.", "").replace('$', '.'))
                .forEach(lines::add);
        lines.addAll(settings());
        Files.write(BUILT, lines);

        assertThat(BUILT)
                .as("If the change is meant, copy %s to %s", BUILT, RELEASED)
                .hasSameTextualContentAs(RELEASED);
    }

    @Test
    void noSignatureNamesAnInternalType() {
        assertThat(signatures()).isNotEmpty().noneMatch(line -> line.contains(".internal."));
    }

    @Test
    void onlyMachineCanBeExtended() {
        assertThat(PublicApi.types())
                .filteredOn(type -> !type.isInterface() && !Modifier.isFinal(type.getModifiers()))
                .containsExactly(Machine.class);
    }

    @Test
    void onlyWhatJUnitCreatesOrWeThrowOrATestComparesWithHasAPublicConstructor() {
        assertThat(PublicApi.types())
                .filteredOn(type -> type.getConstructors().length > 0)
                .containsExactly(CoverwrightArgumentsProvider.class, ModelException.class, Violation.class);
    }

    private static Stream<String> signatures() {
        return PublicApi.types().stream()
                .flatMap(type ->
                        Stream.concat(Stream.of(heading(type)), members(type).map(line -> "    " + line)));
    }

    private static String heading(Class<?> type) {
        var heading =
                new StringBuilder(type.toGenericString().replaceAll("^public (abstract (?!class))?(static )?", ""));
        if (type.isAnnotation()) {
            heading.append(" on ")
                    .append(Arrays.toString(type.getAnnotation(Target.class).value()));
            heading.append(type.isAnnotationPresent(Repeatable.class) ? ", repeatable" : "");
            heading.append(type.isAnnotationPresent(Inherited.class) ? ", inherited" : "");
        } else if (!type.isEnum()) {
            Stream.concat(Stream.ofNullable(type.getGenericSuperclass()), Stream.of(type.getGenericInterfaces()))
                    .filter(parent -> !parent.equals(Object.class))
                    .forEach(parent -> heading.append(" : ").append(parent.getTypeName()));
        }
        return heading.toString();
    }

    private static Stream<String> members(Class<?> type) {
        if (type.isEnum()) {
            return Stream.of(type.getEnumConstants()).map(Objects::toString);
        }
        return Stream.concat(
                        Stream.of(type.getDeclaredFields())
                                .filter(field -> PublicApi.isVisible(field.getModifiers()))
                                .map(Field::toGenericString),
                        Stream.<Executable>concat(
                                        Stream.of(type.getDeclaredConstructors()), Stream.of(type.getDeclaredMethods()))
                                .filter(member -> PublicApi.isVisible(member.getModifiers()) && !member.isSynthetic())
                                .map(PublicSurfaceTest::signature))
                .sorted();
    }

    private static String signature(Executable member) {
        String text = member.toGenericString().replace("public ", "").replace("abstract ", "");
        if (!(member instanceof Method method)) {
            return text;
        }
        text = text.replace(
                method.getDeclaringClass().getName() + "." + method.getName() + "(", method.getName() + "(");
        Object standard = method.getDefaultValue();
        if (standard instanceof Object[] array) {
            return text + " default " + Arrays.toString(array);
        } else if (standard instanceof String string) {
            return text + " default \"" + string + "\"";
        }
        return standard == null ? text : text + " default " + standard;
    }

    private static Set<String> settings() throws IOException {
        var keys = new TreeSet<String>();
        try (Stream<Path> files = Files.walk(PublicApi.SOURCES)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                SETTING.matcher(Files.readString(file)).results().forEach(key -> keys.add("setting " + key.group(1)));
            }
        }
        return keys;
    }
}
