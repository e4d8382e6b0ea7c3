package org.coverwright.benchmarks;

import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.tools.ToolProvider;
import org.coverwright.internal.report.ReportFolder;
import org.coverwright.internal.result.MethodResult;
import org.coverwright.internal.result.ResultStatus;
import org.coverwright.internal.result.RunResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.LauncherSession;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/**
 * What the reports cost for 500 pairwise methods of 10 parameters and 200 cases, of which every tenth has failures. The
 * suite really runs, and writing is all that happens after its last test. It needs {@code chromium} on the PATH.
 */
public final class ReportBenchmark {
    private static final int METHODS = 500;
    private static final int[] SIZES = {20, 10, 5, 4, 4, 3, 3, 2, 2, 2};
    private static final int ROUNDS = 5;
    private static final int FEW_FORKS = 100;

    private ReportBenchmark() {}

    public static void main(String[] arguments) throws IOException, InterruptedException, ClassNotFoundException {
        Path work = Files.createTempDirectory("report-benchmark");
        Path reports = work.resolve("reports");
        boolean met = write(compile(work), reports);
        RunResult results = ReportFolder.read(reports);
        long cases = results.methods().stream()
                .mapToLong(method -> method.count(ResultStatus.PASSED) + method.count(ResultStatus.FAILED))
                .sum();
        if (results.methods().size() != METHODS || cases < 100_000) {
            throw new IllegalStateException("Only " + cases + " cases ran");
        }
        Path page = reports.resolve("index.html");
        met &= within("page, MB", Files.size(page) / 1e6, 20);
        met &= open(page, work);
        met &= fork(results, work.resolve("forks"));
        System.out.println("The page is " + page);
        System.exit(met ? 0 : 1);
    }

    private static Class<?> compile(Path work) throws IOException, ClassNotFoundException {
        String parameters = IntStream.range(0, SIZES.length)
                .mapToObj(i -> IntStream.range(0, SIZES[i])
                        .mapToObj(value -> "\"value" + value + "\"")
                        .collect(Collectors.joining(", ", "@Values({", "}) String parameter" + i)))
                .collect(Collectors.joining(", "));
        var source = new StringBuilder("import org.coverwright.*; class Suite {\n");
        for (int method = 0; method < METHODS; method++) {
            String body = method % 10 == 0
                    ? "if (parameter0.equals(\"value7\") && parameter2.equals(\"value1\")) throw new AssertionError();"
                    : "";
            source.append("@Pairwise void method" + method + "(" + parameters + ") { " + body + " }\n");
        }
        Path file = Files.writeString(work.resolve("Suite.java"), source.append('}'));
        if (ToolProvider.getSystemJavaCompiler().run(null, null, null, "-proc:none", "-parameters", file.toString())
                != 0) {
            throw new IllegalStateException("The suite does not compile");
        }
        return new URLClassLoader(new URL[] {work.toUri().toURL()}).loadClass("Suite");
    }

    private static boolean write(Class<?> suite, Path reports) {
        var system = (OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();
        var threads = ManagementFactory.getThreadMXBean();
        PrintStream console = System.out;
        System.setOut(new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8));
        long start;
        long startCpu;
        long startOwn;
        try (LauncherSession session = LauncherFactory.openSession()) {
            session.getLauncher()
                    .execute(LauncherDiscoveryRequestBuilder.request()
                            .selectors(DiscoverySelectors.selectClass(suite))
                            .configurationParameter("coverwright.report.dir", reports.toString())
                            .build());
            start = System.nanoTime();
            startCpu = system.getProcessCpuTime();
            startOwn = threads.getCurrentThreadCpuTime();
        } finally {
            System.setOut(console);
        }
        double seconds = secondsSince(start);
        return within(
                String.format(
                        Locale.ROOT,
                        "writing, s (CPU: its thread %.2f, all %.2f)",
                        (threads.getCurrentThreadCpuTime() - startOwn) / 1e9,
                        (system.getProcessCpuTime() - startCpu) / 1e9),
                seconds,
                3);
    }

    /** From the start of navigation until the page has loaded and its script has run, by the browser's clock. */
    private static boolean open(Path page, Path work) throws IOException, InterruptedException {
        Path frame = Files.writeString(work.resolve("frame.html"), """
                <iframe src="%s" width="1200" height="800" onload="document.title = 'took ' + performance.now()"></iframe>
                """.formatted(page.toUri()));
        double[] seconds = new double[ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            Process browser = new ProcessBuilder(
                            "chromium",
                            "--headless",
                            "--no-sandbox",
                            "--disable-gpu",
                            "--disable-dev-shm-usage",
                            "--disable-background-networking",
                            "--host-resolver-rules=MAP * ~NOTFOUND",
                            "--user-data-dir=" + work.resolve("profile"),
                            "--dump-dom",
                            frame.toUri().toString())
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            String dom = new String(browser.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            browser.waitFor();
            seconds[round] = Double.parseDouble(dom.replaceAll("(?s).*<title>took ([\\d.]+)</title>.*", "$1")) / 1e3;
        }
        return within("opening, s", median(seconds), 2);
    }

    /** Each fork brings one class, and leaves whole reports. The two sizes take turns. */
    private static boolean fork(RunResult results, Path path) throws IOException {
        double[] few = new double[ROUNDS];
        double[] many = new double[ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            few[round] = merges(results, FEW_FORKS, new ReportFolder(path, "few" + round));
            many[round] = merges(results, METHODS, new ReportFolder(path, "many" + round));
        }
        System.out.printf(
                Locale.ROOT,
                "all merges together take %.2f s for %d classes and %.2f s for %d%n",
                median(few),
                FEW_FORKS,
                median(many),
                METHODS);
        return within(
                "growth of the merges / growth of the classes", median(many) / median(few) * FEW_FORKS / METHODS, 1.2);
    }

    private static double merges(RunResult results, int forks, ReportFolder folder) throws IOException {
        // Deleting the last round's files is no part of merging.
        Files.delete(folder.begin(List.of()).file());
        double seconds = 0;
        for (MethodResult method : results.methods().subList(0, forks)) {
            var own = new RunResult(List.of(method), List.of(), results.shards(), results.minimum(), List.of());
            long start = System.nanoTime();
            folder.finish(folder.begin(List.of(method.id().shortName())), own);
            seconds += secondsSince(start);
        }
        return seconds;
    }

    private static double secondsSince(long start) {
        return (System.nanoTime() - start) / 1e9;
    }

    private static double median(double[] values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }

    private static boolean within(String what, double figure, double target) {
        System.out.printf(
                Locale.ROOT, "%-50s %6.2f (target %.1f)%s%n", what, figure, target, figure <= target ? "" : " MISSED");
        return figure <= target;
    }
}
