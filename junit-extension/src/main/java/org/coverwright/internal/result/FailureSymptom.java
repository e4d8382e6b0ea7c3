package org.coverwright.internal.result;

import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.coverwright.internal.design.TrackedArgument;
import org.coverwright.internal.util.DisplayText;

/**
 * How a case failed. Failures are alike if they have the same type and site.
 *
 * @param type the class name of the exception
 * @param site the first stack frame outside the JDK and the test libraries, as {@code Cart.java:12}; or empty
 * @param message the exception's message, whose lines end in {@code \n}
 * @param whole false if the symptom was {@linkplain #abridged abridged} or left {@linkplain #bare bare}
 * @param ownValues false if the case failed on a further input that it went on to run, as in a soak
 * @param input the name of what failed, if that is not the case itself; or empty
 * @param progress lines that say how far a walk or a scenario had come
 */
public record FailureSymptom(
        String type,
        String site,
        String message,
        boolean whole,
        boolean ownValues,
        String input,
        List<String> progress) {
    private static final int WHOLE_LENGTH = 50_000;
    private static final int BRIEF_LENGTH = 160;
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
        String message = Objects.requireNonNullElse(thrown.getMessage(), "").strip();
        return new FailureSymptom(
                thrown.getClass().getName(),
                siteOf(thrown),
                DisplayText.visibleLines(DisplayText.capInMiddle(message, WHOLE_LENGTH)),
                true,
                true,
                "",
                List.of());
    }

    /** @param tracked the failed run's arguments that know how far it came */
    public static FailureSymptom of(Throwable thrown, List<TrackedArgument> tracked) {
        FailureSymptom symptom = of(thrown);
        if (tracked.isEmpty()) {
            return symptom;
        }
        List<String> progress = tracked.stream()
                .flatMap(each -> each.progress().lines())
                .map(DisplayText::visible)
                .toList();
        return new FailureSymptom(symptom.type, symptom.site, symptom.message, true, true, "", progress);
    }

    public static String siteOf(Throwable thrown) {
        for (StackTraceElement frame : thrown.getStackTrace()) {
            String className = frame.getClassName();
            if (className.startsWith("org.junit.platform.engine.")) {
                break; // The frames below the call into the test depend on the runner.
            } else if (!isLibrary(className)) {
                return Objects.requireNonNullElse(frame.getFileName(), className) + ":"
                        + Math.max(0, frame.getLineNumber());
            }
        }
        return "";
    }

    private static boolean isLibrary(String className) {
        for (String prefix : LIBRARY_PACKAGES) {
            if (className.startsWith(prefix)) {
                return true;
            }
        }
        return false;
    }

    /** This symptom, marked as the failure of a further input instead of the case's own values. */
    public FailureSymptom onInput(String name) {
        return new FailureSymptom(type, site, message, whole, false, name, progress);
    }

    /** This symptom with only the two ends of its message, for a method that has too many to keep whole. */
    FailureSymptom abridged() {
        return new FailureSymptom(
                type, site, DisplayText.capInMiddle(message, BRIEF_LENGTH), false, ownValues, input, List.of());
    }

    /** This symptom with only what groups it, so that thousands of cases can share one. */
    FailureSymptom bare() {
        return new FailureSymptom(type, site, "", false, ownValues, "", List.of());
    }

    public boolean isBare() {
        return !whole && message.isEmpty() && input.isEmpty();
    }

    /** About how many characters it takes to store. */
    int length() {
        int length = type.length() + site.length() + message.length();
        for (String line : progress) {
            length += line.length();
        }
        return length;
    }

    /** The heading and the two ends of the message, in one line. */
    public String brief() {
        return message.isEmpty()
                ? heading()
                : heading() + ": "
                        + DisplayText.visible(DisplayText.capInMiddle(
                                message.lines().map(String::strip).collect(Collectors.joining(" ")), BRIEF_LENGTH));
    }

    /** The symptom in a few words, such as {@code IOException at Cart.java:12}. */
    public String heading() {
        return DisplayText.visible(type.substring(type.lastIndexOf('.') + 1) + (site.isEmpty() ? "" : " at " + site));
    }
}
