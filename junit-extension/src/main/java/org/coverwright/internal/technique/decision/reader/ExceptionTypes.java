package org.coverwright.internal.technique.decision.reader;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.parameter.ValueSlot;
import org.coverwright.internal.parameter.method.TestMethod;
import org.coverwright.internal.util.DisplayText;

/** Finds the exception that a table names. A class file keeps no imports, so a simple name is looked for near the test. */
final class ExceptionTypes {

    private static final List<String> USUAL_PACKAGES = List.of(
            "java.lang",
            "java.util",
            "java.io",
            "java.time",
            "java.time.format",
            "java.text",
            "java.net",
            "java.nio.file",
            "java.sql",
            "java.util.concurrent");

    private final TestMethod method;
    private final Set<String> prefixes = new LinkedHashSet<>();
    private final Map<String, Class<? extends Throwable>> found = new HashMap<>();

    ExceptionTypes(TestMethod method) {
        this.method = method;
        for (Class<?> declared :
                method.isClass() ? new Class<?>[0] : method.method().getExceptionTypes()) {
            if (declared != Throwable.class) {
                found.put(declared.getSimpleName(), declared.asSubclass(Throwable.class));
            }
        }
        addSurroundings(method.testClass());
        addSurroundings(method.declaringClass());
        prefixes.add("");
        USUAL_PACKAGES.forEach(name -> prefixes.add(name + "."));
        method.signature().parameters().stream().flatMap(ValueSlot::tree).forEach(slot -> addSurroundings(slot.type()));
    }

    private void addSurroundings(Class<?> type) {
        for (Class<?> around = type; around != null; around = around.getEnclosingClass()) {
            prefixes.add(around.getName() + "$");
        }
        prefixes.add(type.getPackageName() + ".");
    }

    Class<? extends Throwable> named(String name, ModelLocation place) {
        return found.computeIfAbsent(
                name,
                key -> prefixes.stream()
                        .flatMap(prefix -> spellings(prefix, name))
                        .flatMap(this::load)
                        .findFirst()
                        .orElseThrow(() -> place.error(
                                "there is no exception named " + DisplayText.quote(name)
                                        + " near the test or in java.lang",
                                "Write its full name, or declare it in the method's throws clause.")));
    }

    /** The binary names that the name would have as a top-level class and as a nested class. */
    private static Stream<String> spellings(String prefix, String name) {
        return Stream.of(prefix + name, prefix + name.replaceAll("(?<!\\w)(\\p{Lu}\\w*+)\\.", "$1\\$"));
    }

    private Stream<Class<? extends Throwable>> load(String name) {
        try {
            Class<?> type = Class.forName(name, false, method.testClass().getClassLoader());
            return Throwable.class.isAssignableFrom(type)
                    ? Stream.of(type.asSubclass(Throwable.class))
                    : Stream.empty();
        } catch (ClassNotFoundException | NoClassDefFoundError e) {
            return Stream.empty();
        }
    }
}
