package org.coverwright.damage;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Random;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import org.coverwright.internal.util.DisplayText;

/**
 * Feeds mutants to every parser, in a JVM of its own so that the heap is small and a hang can be ended. It prints
 * {@code name: read refused} for each subject, and a {@code FAULT} that names the saved input for all else.
 */
final class DamageRun {
    /** Processor time, which a busy machine does not stretch. */
    private static final Duration CAP = Duration.ofSeconds(10);

    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    private final Path folder;
    private final long seed;

    private DamageRun(Path folder, long seed) {
        this.folder = folder;
        this.seed = seed;
    }

    /** The arguments are a folder to work in, a seed, a factor for the rounds, and a pattern for the subjects' names. */
    public static void main(String[] arguments) throws Exception {
        var run = new DamageRun(Files.createDirectories(Path.of(arguments[0])), Long.parseLong(arguments[1]));
        var subjects = new ArrayList<>(new ModelSubjects(run.folder).all());
        subjects.addAll(PartSubjects.in(run.folder));
        for (DamageTarget subject : subjects) {
            if (subject.name().matches(arguments[3])) {
                run.damage(subject, subject.rounds() * Integer.parseInt(arguments[2]));
            }
        }
    }

    private void damage(DamageTarget subject, int rounds) throws Exception {
        if (!subject.reader().reads(subject.sample())) {
            System.out.println("FAULT: " + subject.name() + " refuses its own sample");
        }
        var mutator = new Mutator(new Random(seed * 31 + subject.name().hashCode()));
        int read = 0;
        int refused = 0;
        for (int round = 0; round < rounds; round++) {
            String mutant = mutator.damage(subject.sample());
            while (mutant.equals(subject.sample())) {
                mutant = mutator.damage(subject.sample());
            }
            try {
                if (reads(subject, mutant, round)) {
                    read++;
                } else {
                    refused++;
                }
            } catch (ExecutionException e) {
                fault(
                        subject,
                        mutant,
                        round,
                        e.getCause().toString(),
                        e.getCause().getStackTrace());
            }
        }
        System.out.println(subject.name() + ": " + read + " " + refused);
    }

    private boolean reads(DamageTarget subject, String mutant, int round)
            throws ExecutionException, InterruptedException, IOException {
        var reading = new FutureTask<>(() -> subject.reader().reads(mutant));
        var thread = new Thread(reading);
        thread.start();
        while (true) {
            try {
                return reading.get(200, TimeUnit.MILLISECONDS);
            } catch (TimeoutException e) {
                if (THREADS.getThreadCpuTime(thread.getId()) > CAP.toNanos()) {
                    fault(subject, mutant, round, "no end after " + CAP.toSeconds() + " s", thread.getStackTrace());
                    Runtime.getRuntime().halt(1);
                }
            }
        }
    }

    private void fault(DamageTarget subject, String mutant, int round, String what, StackTraceElement[] stack)
            throws IOException {
        Path saved = folder.resolve(subject.name() + "-" + seed + "-" + round + ".txt");
        Files.write(saved, mutant.getBytes(StandardCharsets.UTF_8));
        System.out.println("FAULT: " + saved + ": " + DisplayText.quote(what));
        Stream.of(stack)
                .filter(frame -> frame.getClassName().startsWith("org.coverwright."))
                .limit(6)
                .forEach(frame -> System.out.println("    at " + frame));
    }
}
