package org.coverwright.consumers;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A copy of one of the outside projects, set up for one tool and one of our jars. */
record Project(Path folder, Map<String, String> environment) {
    static final String ENGINE = "coverwright-test-engine";
    static final String EXTENSION = "coverwright-junit-extension";

    /** The project that the manual starts with. It needs none of the properties. */
    static final String FIRST = "../../first-project";

    private static final String QUICK_START = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC";

    /** @param properties further ones, as {@code key=value} */
    static Project maven(String name, Path folder, String artifact, List<String> properties) throws IOException {
        copy(name, folder);
        Files.write(
                Files.createDirectories(folder.resolve(".mvn")).resolve("maven.config"),
                Stream.concat(
                                Stream.of("--batch-mode", "--no-transfer-progress"),
                                withOurs(artifact, properties).map(property -> "-D" + property))
                        .toList());
        return new Project(folder, Map.of("JAVA_TOOL_OPTIONS", QUICK_START));
    }

    static Project maven(String name, Path folder, String artifact, String junit, String surefire) throws IOException {
        return maven(name, folder, artifact, List.of("junit.version=" + junit, "surefire.version=" + surefire));
    }

    /** @param daemons where its daemons are registered, apart from the user's own */
    static Project gradle(String name, Path folder, String artifact, String junit, Path daemons) throws IOException {
        copy(name, folder);
        Files.write(
                folder.resolve("gradle.properties"),
                withOurs(artifact, List.of("junit.version=" + junit))
                        .map(property -> "systemProp." + property)
                        .toList(),
                StandardOpenOption.CREATE,
                StandardOpenOption.APPEND);
        return new Project(
                folder,
                Map.of(
                        "PATH",
                        Tools.gradle().getParent() + File.pathSeparator + System.getenv("PATH"),
                        "GRADLE_OPTS",
                        QUICK_START + " -Dorg.gradle.daemon.registry.base=" + daemons));
    }

    /** With jars in {@code lib}, and its Java compiled into {@code classes}. */
    static Project bare(String name, Path folder, String artifact, String console) throws Exception {
        copy(name, folder);
        Path lib = Files.createDirectory(folder.resolve("lib"));
        for (Path jar : Tools.jars(artifact, console)) {
            Files.copy(jar, lib.resolve(jar.getFileName()));
        }
        var project = new Project(folder, Map.of("JAVA_TOOL_OPTIONS", QUICK_START));
        project.shell("javac -g -encoding UTF-8 -cp 'lib/*' -d classes $(find src -name '*.java')")
                .succeeded();
        return project;
    }

    private static Stream<String> withOurs(String artifact, List<String> properties) {
        return Stream.concat(
                Stream.of(
                        "maven.repo.local=" + Tools.REPOSITORY,
                        "ours.version=" + Tools.VERSION,
                        "ours.artifact=" + artifact),
                properties.stream());
    }

    private static void copy(String name, Path folder) throws IOException {
        Path template = Path.of("projects", name).normalize();
        try (Stream<Path> files = Files.walk(template)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path copy = folder.resolve(template.relativize(file));
                Files.createDirectories(copy.getParent());
                Files.copy(file, copy);
            }
        }
    }

    /** Adds the files of another folder under {@code projects}. */
    Project with(String name) throws IOException {
        copy(name, folder);
        return this;
    }

    void edit(String file, String text, String replacement) throws IOException {
        Path path = folder.resolve(file);
        assertThat(path).content().contains(text);
        Files.writeString(path, Files.readString(path).replace(text, replacement));
    }

    /** Runs a command line as a user who pastes it into a shell would. */
    Output shell(String command) throws IOException, InterruptedException {
        return run(new ProcessBuilder("sh", "-c", command));
    }

    /** The same in PowerShell. It exits with 1 if the command fails. */
    Output powerShell(String command) throws IOException, InterruptedException {
        var builder = new ProcessBuilder(Tools.powerShell().toString(), "-NoProfile", "-Command", command);
        builder.environment().put("POWERSHELL_TELEMETRY_OPTOUT", "1");
        builder.environment().put("POWERSHELL_UPDATECHECK", "Off");
        return run(builder);
    }

    private Output run(ProcessBuilder builder) throws IOException, InterruptedException {
        builder.directory(folder.toFile()).redirectErrorStream(true);
        builder.environment().putAll(environment);
        Process process = builder.start();
        process.getOutputStream().close();
        String text = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        return new Output(process.waitFor(), text);
    }

    Report report() throws IOException {
        return report("target/coverwright");
    }

    Report report(String reportDir) throws IOException {
        return new Report(Files.readString(folder.resolve(reportDir).resolve("coverage.json")));
    }
}
