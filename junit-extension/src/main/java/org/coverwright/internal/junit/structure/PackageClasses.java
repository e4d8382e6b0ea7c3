package org.coverwright.internal.junit.structure;

import java.net.URL;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.coverwright.internal.structure.model.ClassStructure;
import org.junit.platform.commons.support.ReflectionSupport;

/** Finds the classes to measure in a package, without loading them: the code under test, and not the tests beside it. */
final class PackageClasses {
    private static final Pattern TEST_OUTPUT = Pattern.compile("(test-classes|/test|/test/classes|-tests\\.jar!)/$");

    private static final Pattern PACKAGE_NAME =
            Pattern.compile("\\p{javaJavaIdentifierPart}+(\\.\\p{javaJavaIdentifierPart}+)*");

    private PackageClasses() {}

    /** The class loader in which JUnit looks for packages. */
    static ClassLoader loader() {
        ClassLoader context = Thread.currentThread().getContextClassLoader();
        return context == null ? ClassLoader.getSystemClassLoader() : context;
    }

    /** The binary names of the classes in the package and in those below it, nested classes included. */
    static List<String> in(String packageName, Set<String> testClasses) {
        if (!PACKAGE_NAME.matcher(packageName).matches()) {
            return List.of();
        }
        var names = new TreeSet<String>();
        // JUnit loads only the classes whose names pass the filter.
        ReflectionSupport.findAllClassesInPackage(packageName, type -> false, name -> {
            if (!name.endsWith("package-info") && isIn(packageName, name)) {
                names.add(name);
            }
            return false;
        });
        for (String test : testClasses) {
            for (int end = test.length(); end > 0; end = test.lastIndexOf('$', end - 1)) {
                names.remove(test.substring(0, end));
            }
        }
        var main = new ArrayList<String>();
        var amongTests = new HashMap<String, Boolean>();
        var testOutputs = new HashMap<String, Boolean>();
        for (String name : names) {
            int dollar = name.indexOf('$');
            Boolean ofOuter = dollar < 0 ? null : amongTests.get(name.substring(0, dollar));
            boolean test = ofOuter != null
                    ? ofOuter
                    : testOutputs.computeIfAbsent(rootOf(name), TEST_OUTPUT.asPredicate()::test);
            amongTests.put(name, test);
            if (!test) {
                main.add(name);
            }
        }
        return main.isEmpty() ? List.copyOf(names) : main;
    }

    static boolean isIn(String packageName, String className) {
        return ClassStructure.isWithin(className.replace('.', '$'), packageName.replace('.', '$'));
    }

    /** The address of the folder or jar that holds the class, ending in a slash. Empty if that is not known. */
    private static String rootOf(String className) {
        URL file = loader().getResource(className.replace('.', '/') + ".class");
        String path = file == null ? "" : file.getPath();
        int end = path.lastIndexOf('/');
        for (int dot = className.indexOf('.'); dot >= 0; dot = className.indexOf('.', dot + 1)) {
            end = path.lastIndexOf('/', end - 1);
        }
        return path.substring(0, end + 1);
    }
}
