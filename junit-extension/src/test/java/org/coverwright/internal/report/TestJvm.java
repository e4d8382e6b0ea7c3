package org.coverwright.internal.report;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** Runs a fixture in a JVM of its own, which Coverwright takes for a fork of one Gradle task. */
final class TestJvm {
    private TestJvm() {}

    public static void main(String[] classNames) {
        LauncherFactory.create()
                .execute(LauncherDiscoveryRequestBuilder.request()
                        .selectors(DiscoverySelectors.selectClass(classNames[0]))
                        .build());
    }

    /** @param build a folder that stands for one build: JVMs that are given the same are forks of one run */
    static Process start(Class<?> fixture, Path build, Path reports) throws IOException {
        Path worker = Files.createDirectories(build.resolve("tmp/test/work"));
        Files.createDirectories(build.resolve("test-results/test/binary"));
        return new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        "-Dorg.gradle.test.worker=1",
                        "-Dorg.gradle.internal.worker.tmpdir=" + worker,
                        "-Dcoverwright.report.dir=" + reports,
                        TestJvm.class.getName(),
                        fixture.getName())
                .redirectErrorStream(true)
                .start();
    }

    /** Returns what it printed. */
    static String run(Class<?> fixture, Path build, Path reports) throws IOException, InterruptedException {
        Process jvm = start(fixture, build, reports);
        String console = new String(jvm.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        jvm.waitFor();
        return console;
    }
}
