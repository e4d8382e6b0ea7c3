package org.coverwright.internal.junit.build;

import java.io.File;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.coverwright.internal.design.FaultLog;
import org.coverwright.internal.junit.platform.JupiterIds;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.FilterResult;
import org.junit.platform.engine.discovery.ClassNameFilter;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.EngineFilter;
import org.junit.platform.launcher.LauncherDiscoveryRequest;
import org.junit.platform.launcher.PostDiscoveryFilter;
import org.junit.platform.launcher.TestPlan;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** Finds the tests that a build tool's run may reach, including those that this JVM was not given. */
public final class RunExtent {
    private RunExtent() {}

    /** A folder that all forks of one Surefire execution or Gradle task share, and that the next one starts anew. */
    public static Optional<Path> sharedFolder() {
        return SurefireExecution.forksFolder().or(BuildTool::gradleResults).filter(Files::isDirectory);
    }

    /**
     * All Jupiter tests that the run may reach. Empty if it may go on in another module, which this JVM cannot see.
     *
     * @param testClass any class of the run
     * @param filters those that the build tool gave this JVM's request
     */
    public static Optional<TestPlan> of(Class<?> testClass, List<PostDiscoveryFilter> filters) {
        String selection = SurefireExecution.isRunning()
                ? System.getProperty(SurefireExecution.isFailsafe() ? "it.test" : "test")
                : null;
        boolean namesThisModule = BuildTool.isGradle()
                ? filters.stream()
                        .anyMatch(filter -> !filter.getClass().getName().contains("TagFilter"))
                : !SurefireExecution.isRunning() || namesOneClass(selection);
        Set<Path> folders = testFolders(testClass);
        if (folders.isEmpty() || (!namesThisModule && isOneOfSeveralModules())) {
            return Optional.empty();
        }
        var request = LauncherDiscoveryRequestBuilder.request()
                .selectors(DiscoverySelectors.selectClasspathRoots(folders))
                .filters(EngineFilter.includeEngines(JupiterIds.ENGINE));
        // Without a selection, Failsafe or another execution of Surefire may run any test of the module.
        if (selection != null || !SurefireExecution.isRunning()) {
            request.filters(filters.toArray(PostDiscoveryFilter[]::new));
        }
        Set<String> selected = selection == null ? Set.of() : SurefireExecution.classes();
        if (!selected.isEmpty()) {
            request.filters((ClassNameFilter)
                    name -> FilterResult.includedIf(selected.contains(name) || selected.contains(topLevel(name))));
        }
        return discover(request.build());
    }

    private static Optional<TestPlan> discover(LauncherDiscoveryRequest request) {
        LauncherConfig unobserved = LauncherConfig.builder()
                .enableLauncherSessionListenerAutoRegistration(false)
                .enableLauncherDiscoveryListenerAutoRegistration(false)
                .enablePostDiscoveryFilterAutoRegistration(false)
                .enableTestExecutionListenerAutoRegistration(false)
                .build();
        try {
            return Optional.of(LauncherFactory.create(unobserved).discover(request));
        } catch (RuntimeException | LinkageError e) {
            FaultLog.debug("find the run's other tests", e);
            return Optional.empty();
        }
    }

    /** Whether Surefire's {@code -Dtest} is neither a list nor a pattern of classes. A rerun command has ? for $. */
    public static boolean namesOneClass(@Nullable String selection) {
        return selection != null && selection.matches("[^,*!%#]*(#[^,]*)?");
    }

    private static String topLevel(String className) {
        return className.replaceFirst("\\$.*", "");
    }

    private static boolean isOneOfSeveralModules() {
        Path module = Path.of("").toAbsolutePath();
        List<String> buildFiles =
                BuildTool.isGradle() ? List.of("settings.gradle", "settings.gradle.kts") : List.of("pom.xml");
        Stream<Path> around = Stream.iterate(module.getParent(), Objects::nonNull, Path::getParent);
        return around.anyMatch(
                        folder -> buildFiles.stream().map(folder::resolve).anyMatch(Files::exists))
                || (BuildTool.isGradle() && hasSubprojects(module));
    }

    private static boolean hasSubprojects(Path project) {
        return Stream.ofNullable(project.toFile().listFiles(File::isDirectory))
                .flatMap(Stream::of)
                .anyMatch(child -> !child.getName().equals("buildSrc") && new File(child, "src").isDirectory());
    }

    /** The class's folder, and those of the same name on the class path: Gradle has one for each language. */
    private static Set<Path> testFolders(Class<?> testClass) {
        return classFolderOf(testClass).stream()
                .flatMap(own -> Stream.concat(
                        Stream.of(own),
                        Stream.of(System.getProperty("java.class.path", "").split(File.pathSeparator))
                                .map(Path::of)
                                .filter(entry -> Files.isDirectory(entry) && entry.endsWith(own.getFileName()))))
                .collect(Collectors.toSet());
    }

    /** The folder of class files that the class came from. Empty for one from a jar. */
    public static Optional<Path> classFolderOf(Class<?> type) {
        CodeSource source = type.getProtectionDomain().getCodeSource();
        try {
            return source == null
                            || source.getLocation() == null
                            || !source.getLocation().getProtocol().equals("file")
                    ? Optional.empty()
                    : Optional.of(Path.of(source.getLocation().toURI())).filter(Files::isDirectory);
        } catch (URISyntaxException | IllegalArgumentException e) {
            FaultLog.debug("find the folder of " + type.getName(), e);
            return Optional.empty();
        }
    }
}
