package org.coverwright.internal.junit.structure;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.module.ModuleReader;
import java.lang.module.ResolvedModule;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.coverwright.internal.structure.model.ClassStructure;
import org.junit.platform.commons.support.ReflectionSupport;

/** Finds the classes to measure in a package, without loading them: the code under test, and not the tests beside it. */
final class PackageClasses {
    private static final Pattern TEST_OUTPUT = Pattern.compile("(test-classes|/test|/test/classes|-tests\\.jar!)/$");

    private static final String CLASS_FILE = ".class";
    private static final Pattern PACKAGE_NAME =
            Pattern.compile("\\p{javaJavaIdentifierPart}+(\\.\\p{javaJavaIdentifierPart}+)*");

    private PackageClasses() {}

    /** The class loader in which JUnit looks for packages. */
    static ClassLoader loader() {
        ClassLoader context = Thread.currentThread().getContextClassLoader();
        return context == null ? ClassLoader.getSystemClassLoader() : context;
    }

    /** The class files in the package and in those below it, those of nested classes included, by binary name. */
    static SortedMap<String, URL> in(String packageName, Set<String> testClasses) {
        var all = new TreeMap<String, URL>();
        if (!PACKAGE_NAME.matcher(packageName).matches()) {
            return all;
        }
        try {
            addFromClassPath(packageName, all);
            addFromModules(packageName, all);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        all.keySet().removeIf(name -> name.endsWith("package-info"));
        for (String test : testClasses) {
            for (int end = test.length(); end > 0; end = test.lastIndexOf('$', end - 1)) {
                all.remove(test.substring(0, end));
            }
        }
        var amongTests = new HashMap<String, Boolean>();
        var main = new TreeMap<>(all);
        main.entrySet()
                .removeIf(each -> amongTests.computeIfAbsent(
                        rootOf(each.getValue(), each.getKey()),
                        root -> TEST_OUTPUT.matcher(root).find()));
        return main.isEmpty() ? all : main;
    }

    private static void addFromClassPath(String packageName, Map<String, URL> files) throws IOException {
        // Asking the tests' own loader for each class would search the JDK's modules and the whole class path each
        // time.
        try (var roots = new URLClassLoader(rootsWith(packageName), null)) {
            // JUnit loads only the classes whose names pass the filter.
            ReflectionSupport.findAllClassesInPackage(packageName, type -> false, name -> {
                if (isIn(packageName, name)) {
                    String path = name.replace('.', '/') + CLASS_FILE;
                    URL near = roots.findResource(path);
                    URL file = near == null ? loader().getResource(path) : near;
                    if (file != null) {
                        files.put(name, file);
                    }
                }
                return false;
            });
        }
    }

    /** Where a build has patched the tests into a module, JUnit finds only the tests' folder. */
    private static void addFromModules(String packageName, Map<String, URL> files) throws IOException {
        String folder = packageName.replace('.', '/') + "/";
        for (ResolvedModule module : ModuleLayer.boot().configuration().modules()) {
            if (loader().equals(ModuleLayer.boot().findLoader(module.name()))
                    && module.reference().descriptor().packages().stream().anyMatch(each -> isIn(packageName, each))) {
                try (ModuleReader reader = module.reference().open();
                        Stream<String> paths = reader.list()) {
                    for (String path : paths.filter(each -> each.startsWith(folder) && each.endsWith(CLASS_FILE))
                            .toList()) {
                        String name = path.substring(0, path.length() - CLASS_FILE.length())
                                .replace('/', '.');
                        files.put(name, reader.find(path).orElseThrow().toURL());
                    }
                }
            }
        }
    }

    static boolean isIn(String packageName, String className) {
        return ClassStructure.isWithin(className.replace('.', '$'), packageName.replace('.', '$'));
    }

    /** The folders and jars that have the package, in the order in which the loader searches them. */
    private static URL[] rootsWith(String packageName) throws IOException {
        var roots = new LinkedHashMap<String, URL>();
        String path = packageName.replace('.', '/');
        // A module answers only to the name with a slash.
        for (String spelling : List.of(path + "/", path)) {
            for (URL folder : Collections.list(loader().getResources(spelling))) {
                String root = rootOf(folder, packageName);
                roots.putIfAbsent(root, new URL(folder, root));
            }
        }
        return roots.values().toArray(URL[]::new);
    }

    /** The address of the folder or jar that holds the class or package of this name, ending in a slash. */
    private static String rootOf(URL place, String name) {
        String address = place.toString();
        int end = address.lastIndexOf('/', address.length() - 2);
        for (int dot = name.indexOf('.'); dot >= 0; dot = name.indexOf('.', dot + 1)) {
            end = address.lastIndexOf('/', end - 1);
        }
        return address.substring(0, end + 1);
    }
}
