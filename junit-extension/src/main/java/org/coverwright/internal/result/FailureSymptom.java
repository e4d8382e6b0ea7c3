package org.coverwright.internal.result;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.coverwright.internal.util.DisplayText;

/**
 * How a case failed. Failures are alike if they have the same type and site.
 *
 * @param type the class name of the exception
 * @param site the first stack frame outside the JDK and the test libraries, as {@code Cart.java:12}; or empty
 * @param message the start of the exception's message
 * @param ownValues false if the case failed on a further input that it went on to run, as in a soak
 * @param smallest the values of the smallest input that was found to fail alike; or empty
 */
public record FailureSymptom(String type, String site, String message, boolean ownValues, String smallest) {

    private static final int MESSAGE_LENGTH = 160;
    private static final List<String> LIBRARY_PACKAGES = List.of(
            "java.",
            "jdk.",
            "sun.",
            "org.junit.",
            "junit.",
            "org.opentest4j.",
            "org.assertj.",
            "org.hamcrest.",
            "org.mockito.",
            "com.google.common.truth.",
            "org.coverwright.internal.",
            "org.coverwright.assertj.",
            "org.apache.maven.surefire.",
            "org.gradle.",
            "worker.org.gradle.",
            "com.intellij.",
            "org.eclipse.jdt.");

    public static FailureSymptom of(Throwable thrown) {
        String site = Arrays.stream(thrown.getStackTrace())
                // The frames below the call into the test depend on the runner, so they are ignored.
                .takeWhile(frame -> !frame.getClassName().startsWith("org.junit.platform.engine."))
                .filter(frame -> LIBRARY_PACKAGES.stream().noneMatch(frame.getClassName()::startsWith))
                .findFirst()
                .map(frame -> Objects.requireNonNullElse(frame.getFileName(), frame.getClassName()) + ":"
                        + Math.max(0, frame.getLineNumber()))
                .orElse("");
        String message = Objects.requireNonNullElse(thrown.getMessage(), "");
        return new FailureSymptom(thrown.getClass().getName(), site, startOf(message), true, "");
    }

    private static String startOf(String text) {
        return DisplayText.visible(DisplayText.cap(text.strip(), MESSAGE_LENGTH).replaceAll("\\s*\\R\\s*", " "));
    }

    /** This symptom, marked as the failure of a further input instead of the case's own values. */
    public FailureSymptom onInput(String input) {
        return new FailureSymptom(type, site, (message + " (" + startOf(input) + ")").strip(), false, smallest);
    }

    /** The symptom in a few words, such as {@code IOException at Cart.java:12}. */
    public String heading() {
        return DisplayText.visible(type.substring(type.lastIndexOf('.') + 1) + (site.isEmpty() ? "" : " at " + site));
    }
}
