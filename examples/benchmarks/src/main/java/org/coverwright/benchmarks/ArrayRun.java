package org.coverwright.benchmarks;

import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.design.ModelLimits;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.ModelSource;
import org.coverwright.internal.design.ParameterValue;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.technique.combination.ArrayRequest;
import org.coverwright.internal.technique.combination.CombinationDesigner;
import org.coverwright.internal.technique.combination.pict.PictModel;

/**
 * Generates one covering array, and prints a line with the JVM's CPU seconds and peak megabytes, then the rows. The
 * arguments are a PICT file, the strength, and {@code default}, {@code thorough} or {@code coffee4j}.
 */
public final class ArrayRun {
    record ArrayCost(int rows, double seconds, long megabytes, String table) {}

    private ArrayRun() {}

    public static void main(String[] arguments) throws IOException {
        String text = Files.readString(Path.of(arguments[0]));
        int strength = Integer.parseInt(arguments[1]);
        String rows = arguments[2].equals("coffee4j")
                ? Coffee4jArray.rows(text, strength)
                : rows(design(text, strength, arguments[2].equals("thorough")));
        long nanoseconds = ((OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean()).getProcessCpuTime();
        System.out.println(nanoseconds / 1e9 + " " + peakMegabytes());
        System.out.print(rows);
    }

    static ArrayCost inFreshJvm(Path model, int strength, String tool) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx900m",
                        "-cp",
                        System.getProperty("java.class.path"),
                        ArrayRun.class.getName(),
                        model.toString(),
                        String.valueOf(strength),
                        tool)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        String[] output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8).split("\\R", 2);
        if (process.waitFor() != 0) {
            throw new IllegalStateException(tool + " failed on " + model);
        }
        String[] cost = output[0].split(" ", -1);
        return new ArrayCost(
                (int) output[1].lines().count() - 1, Double.parseDouble(cost[0]), Long.parseLong(cost[1]), output[1]);
    }

    static Design design(String text, int strength, boolean thorough) {
        var place = new ModelLocation("model");
        var pict = new PictModel(new ModelSource(text, place), strength, (name, at) -> Optional.empty());
        ArrayRequest request = pict.request(new InputModel(place, pict.parameters(), List.of(), List.of()));
        var options = new DesignOptions(0, 1, thorough, ModelLimits.CASES, System.err::println);
        return pict.finish(CombinationDesigner.design(request, options), request);
    }

    private static String rows(Design design) {
        var table = new StringBuilder();
        for (ParameterValue input : design.cases().get(0).inputs()) {
            table.append(input.parameter()).append('\t');
        }
        for (Case each : design.cases()) {
            table.setCharAt(table.length() - 1, '\n');
            for (ParameterValue input : each.inputs()) {
                table.append(input.value().sample()).append('\t');
            }
        }
        table.setCharAt(table.length() - 1, '\n');
        return table.toString();
    }

    /** The resident size where the system tells it, and otherwise the heap's. */
    private static long peakMegabytes() throws IOException {
        Path status = Path.of("/proc/self/status");
        for (String line : Files.exists(status) ? Files.readAllLines(status) : List.<String>of()) {
            if (line.startsWith("VmHWM")) {
                return Long.parseLong(line.replaceAll("\\D", "")) >> 10;
            }
        }
        return Runtime.getRuntime().totalMemory() >> 20;
    }
}
