package org.coverwright.internal.report;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Collection;
import java.util.List;
import org.coverwright.internal.util.DisplayText;

/**
 * The file that a session keeps in the report folder until its results are written. If the JVM is killed, the file
 * stays and tells what is missing. It is named {@code RUN-TIME-PID.running}, and lists the methods that were to run.
 */
public record SessionMarker(Path file) {
    static final String ENDING = ".running";
    private static final int MOST_METHODS_NAMED = 12;

    static SessionMarker create(RunFiles run) throws IOException {
        return new SessionMarker(Files.createFile(
                run.workFile(System.nanoTime() + "-" + ProcessHandle.current().pid() + ENDING)));
    }

    /** @param methods each as {@code CheckoutTest.checkout} */
    void add(Collection<String> methods) throws IOException {
        Files.write(
                file,
                methods.stream().map(DisplayText::visible).toList(),
                StandardOpenOption.CREATE,
                StandardOpenOption.APPEND);
    }

    /** Whether the JVM that made this marker has ended. */
    boolean isAbandoned() {
        String name = file.getFileName().toString();
        return !BuildProcess.isAlive(
                Long.parseLong(name.substring(name.lastIndexOf('-') + 1, name.length() - ENDING.length())));
    }

    /** The warning that a report shows while the session's results are missing from it. */
    String problem() throws IOException {
        // readAllLines would throw on a character that was cut in half when the JVM was killed.
        List<String> methods = new String(Files.readAllBytes(file), StandardCharsets.UTF_8)
                .lines()
                .distinct()
                .toList();
        String problem = "A test JVM did not finish, so its results are missing from this report.";
        if (methods.isEmpty()) {
            return problem;
        } else if (methods.size() <= MOST_METHODS_NAMED) {
            return problem + " It was to run " + DisplayText.list(methods) + ".";
        }
        List<String> classes = methods.stream()
                .map(name -> name.replaceFirst("\\.[^.]*$", ""))
                .distinct()
                .toList();
        return problem + " It was to run " + DisplayText.count(methods.size(), "method") + " of "
                + DisplayText.list(classes) + ".";
    }
}
