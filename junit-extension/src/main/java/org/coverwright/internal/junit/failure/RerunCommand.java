package org.coverwright.internal.junit.failure;

import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.coverwright.internal.junit.build.BuildTool;
import org.coverwright.internal.junit.build.SurefireExecution;
import org.coverwright.internal.junit.settings.RunSettings;
import org.coverwright.internal.result.MethodId;

/** Writes the shell command that runs one case or one method again, from the build's root folder. */
public final class RerunCommand {
    // Failsafe's default patterns for the names of its classes.
    private static final Pattern INTEGRATION_TEST = Pattern.compile("(.*\\.)?(IT[^.]*|[^.$]*(IT|ITCase)(\\$.*)?)");

    // Characters that a shell interprets between double quotes, or that cmd interprets when PowerShell passes a .cmd or
    // .bat file an unquoted argument. A test selection has a wildcard in place of each.
    private static final String UNSAFE_IN_SHELLS = "\"`!%\\\\\u201c-\u201e&|<>^\\p{Cntrl}";

    // Surefire also interprets these, to join and negate selections, and a Kotlin name may contain them.
    private static final Pattern UNSAFE_FOR_MAVEN = Pattern.compile("[" + UNSAFE_IN_SHELLS + "$,+#]");
    private static final Pattern UNSAFE_FOR_GRADLE =
            Pattern.compile("[" + UNSAFE_IN_SHELLS + "]|\\$(?![\\p{L}\\p{N}_])");

    // Makes a build tool look into a class, and select none of that class's own methods.
    private static final String NO_METHOD = "none";

    private static final ShellQuoting SHELL = ShellQuoting.THIS_SYSTEM;
    private static final Path PROJECT = Path.of("").toAbsolutePath();
    private static final String MAVEN = mavenProgram(PROJECT, SHELL);
    private static final boolean IN_MAVEN_MODULE = BuildTool.isMavenModule();
    private static final String GRADLE = gradleProgram(PROJECT, SHELL);

    private RerunCommand() {}

    /** The command for one case. If the id is empty, a caller can insert one at the end, before any closing quote. */
    public static String of(MethodId method, String caseId, RunSettings settings) {
        Stream<String> ids = Stream.concat(method.enclosingCaseIds().stream(), Stream.of(caseId));
        return selecting(method, settings) + option(RunSettings.CASE + "=" + ids.collect(Collectors.joining(",")));
    }

    /** The command for all cases of a method. */
    public static String ofMethod(MethodId method, RunSettings settings) {
        List<String> ids = method.enclosingCaseIds();
        return selecting(method, settings)
                + (ids.isEmpty() ? "" : option(RunSettings.CASE + "=" + String.join(",", ids)));
    }

    /** The command that writes a method's lock. */
    public static String ofUpdate(MethodId method, RunSettings settings) {
        return ofMethod(method, settings) + option(RunSettings.UPDATE + "=true");
    }

    private static String selecting(MethodId method, RunSettings settings) {
        return (BuildTool.isConsoleLauncher() ? console(method) : BuildTool.isGradle() ? gradle(method) : maven(method))
                + settings.designSettings().stream().map(RerunCommand::option).collect(Collectors.joining());
    }

    private static String option(String setting) {
        return BuildTool.isConsoleLauncher() ? " --config " + SHELL.quote(setting) : " " + SHELL.quote("-D" + setting);
    }

    private static String maven(MethodId method) {
        // In an IDE, only the name says which plugin would run the class.
        boolean failsafe = SurefireExecution.isRunning()
                ? SurefireExecution.isFailsafe()
                : INTEGRATION_TEST.matcher(method.outermostClass()).matches();
        var arguments = new ArrayList<String>();
        if (failsafe) {
            // The whole lifecycle, since an integration test needs what is packaged and started before it.
            arguments.addAll(List.of("verify", "-Dit.test=" + mavenSelection(method), "-Dtest=none"));
        } else {
            arguments.addAll(List.of("test", "-Dtest=" + mavenSelection(method)));
        }
        if (failsafe || IN_MAVEN_MODULE) {
            arguments.add("-Dsurefire.failIfNoSpecifiedTests=false");
        }
        if (failsafe && IN_MAVEN_MODULE) {
            arguments.add("-Dfailsafe.failIfNoSpecifiedTests=false");
        }
        // Both ! and - switch a profile off, and only the first means something to a shell.
        SurefireExecution.profiles().forEach(profiles -> arguments.add("-P" + profiles.replace('!', '-')));
        return MAVEN + " " + arguments.stream().map(SHELL::quote).collect(Collectors.joining(" "));
    }

    static String mavenSelection(MethodId method) {
        String own = safeForMaven(method.className());
        String name = safeForMaven(method.method());
        if (!method.isInInheritedClass()) {
            return method.isClass() ? own : own + "#" + name;
        }
        // Surefire finds tests from the outermost class, and then keeps those whose own class and method are named.
        String outermost = safeForMaven(method.outermostClass());
        return method.isClass()
                ? outermost + "#" + NO_METHOD + "," + own + "*#*"
                : outermost + "#" + name + "," + own + "#" + name;
    }

    private static String safeForMaven(String name) {
        return UNSAFE_FOR_MAVEN.matcher(name).replaceAll("?");
    }

    /** The Maven wrapper of the outermost enclosing project, or {@code mvn} if that project has none. */
    static String mavenProgram(Path project, ShellQuoting shell) {
        return foldersAround(project)
                .takeWhile(folder -> Files.exists(folder.resolve("pom.xml")))
                .reduce((inner, outer) -> outer)
                .flatMap(root -> wrapper(root, "mvnw", ".cmd", shell))
                .orElse("mvn");
    }

    private static String gradle(MethodId method) {
        String task = BuildTool.gradleTaskFolder()
                .map(folder -> gradleTask(folder, PROJECT))
                .orElse("test");
        // Like Surefire, Gradle needs the outermost class to find an inherited one.
        var outermost = new MethodId(method.outermostClass(), method.isClass() ? NO_METHOD : method.method(), "");
        return GRADLE + " " + task
                + (method.isInInheritedClass() ? " --tests " + SHELL.quote(gradleSelection(outermost)) : "")
                + " --tests " + SHELL.quote(gradleSelection(method));
    }

    static String gradleSelection(MethodId method) {
        return UNSAFE_FOR_GRADLE
                .matcher(method.className() + (method.isClass() ? "" : "." + method.method()))
                .replaceAll("*");
    }

    static String gradleProgram(Path project, ShellQuoting shell) {
        return wrapper(gradleRoot(project).orElse(project), "gradlew", ".bat", shell)
                .orElse("gradle");
    }

    /** The arguments that run the task in this project only. In another project, Gradle would fail to find the test. */
    static String gradleTask(Path taskFolder, Path project) {
        String task = taskFolder.getFileName().toString();
        Optional<Path> root = gradleRoot(project).filter(found -> taskFolder.startsWith(project));
        if (root.isEmpty()) {
            return SHELL.quote(task);
        }
        String folder = root.get().relativize(project).toString().replace(File.separatorChar, '/');
        return folder.isEmpty() ? SHELL.quote(":" + task) : "-p " + SHELL.quote(folder) + " " + SHELL.quote(task);
    }

    private static Optional<Path> gradleRoot(Path project) {
        return foldersAround(project)
                .filter(folder -> Files.exists(folder.resolve("settings.gradle"))
                        || Files.exists(folder.resolve("settings.gradle.kts")))
                .findFirst();
    }

    private static Stream<Path> foldersAround(Path project) {
        return Stream.iterate(project, Objects::nonNull, Path::getParent);
    }

    private static Optional<String> wrapper(Path root, String name, String windowsSuffix, ShellQuoting shell) {
        boolean present = shell == ShellQuoting.WINDOWS
                ? Files.exists(root.resolve(name + windowsSuffix))
                : Files.isExecutable(root.resolve(name));
        return present ? Optional.of(shell.script(name)) : Optional.empty();
    }

    private static String console(MethodId method) {
        var classPath = new ArrayList<>(List.of(System.getProperty("java.class.path")));
        // Add the entries of the console launcher's --class-path option.
        if (Thread.currentThread().getContextClassLoader() instanceof URLClassLoader loader) {
            for (URL entry : loader.getURLs()) {
                classPath.add(URLDecoder.decode(entry.getPath().replace("+", "%2B"), StandardCharsets.UTF_8));
            }
        }
        // Not every version of the launcher can select a method of an inherited class.
        boolean wholeClass = method.isClass() || method.isInInheritedClass();
        return Stream.of(
                        "java",
                        "-cp",
                        String.join(File.pathSeparator, classPath),
                        BuildTool.CONSOLE_LAUNCHER,
                        "execute",
                        // Without this, the outer class of a nested test must be named like a test.
                        // It is one argument, because on Windows java would expand a lone .* to file names.
                        "--include-classname=.*",
                        wholeClass ? "-c" : "-m",
                        wholeClass
                                ? method.outermostClass()
                                : method.className() + "#" + method.method() + "(" + method.parameterTypes() + ")")
                .map(SHELL::quote)
                .collect(Collectors.joining(" "));
    }
}
