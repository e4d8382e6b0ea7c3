package org.coverwright.internal.junit.structure;

import java.security.CodeSource;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.coverwright.internal.structure.model.ClassStructure;
import org.junit.platform.commons.support.ReflectionSupport;

/** Finds the classes to measure in a package: the code under test, without the tests that share the package. */
final class PackageClasses {
    private static final Pattern TEST_OUTPUT = Pattern.compile("(test-classes|/test|/test/classes|-tests\\.jar)/?$");

    private static final Pattern PACKAGE_NAME =
            Pattern.compile("\\p{javaJavaIdentifierPart}+(\\.\\p{javaJavaIdentifierPart}+)*");

    private PackageClasses() {}

    /** The top-level classes of the package and of those below it. */
    static List<Class<?>> in(String packageName, Set<String> testClasses) {
        if (!PACKAGE_NAME.matcher(packageName).matches()) {
            return List.of();
        }
        List<Class<?>> found =
                ReflectionSupport.findAllClassesInPackage(
                                packageName, type -> true, name -> !name.endsWith("package-info"))
                        .stream()
                        .filter(type -> ClassStructure.isWithin(
                                type.getName().replace('.', '$'), packageName.replace('.', '$')))
                        .filter(type -> !type.getName().contains("$") || type.getEnclosingClass() == null)
                        .filter(type -> !type.isSynthetic())
                        .filter(type ->
                                testClasses.stream().noneMatch(test -> ClassStructure.isWithin(test, type.getName())))
                        .toList();
        List<Class<?>> main =
                found.stream().filter(type -> !liesAmongTests(type)).toList();
        return main.isEmpty() ? found : main;
    }

    private static boolean liesAmongTests(Class<?> type) {
        return Optional.ofNullable(type.getProtectionDomain().getCodeSource())
                .map(CodeSource::getLocation)
                .filter(location -> TEST_OUTPUT.matcher(location.getPath()).find())
                .isPresent();
    }
}
