package org.coverwright.consumers;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.regex.Pattern;

/** What a command printed, and how it ended. */
record Output(int exit, String text) {
    /** Surefire's closing count. */
    String totals() {
        return last("Tests run: \\d+, Failures: \\d+, Errors: \\d+, Skipped: \\d+(, Flakes: \\d+)?$");
    }

    /** The console launcher's closing counts. */
    String summary() {
        return last("\\d+ tests successful") + ", " + last("\\d+ tests failed");
    }

    String rerunCommand() {
        return last("(?<=Rerun: ).*-?coverwright.case=\\w+\"?");
    }

    Output succeeded() {
        assertThat(exit).as(text).isZero();
        return this;
    }

    Output failed() {
        assertThat(exit).as(text).isNotZero();
        return this;
    }

    String last(String regex) {
        List<String> found = Pattern.compile(regex, Pattern.MULTILINE)
                .matcher(text)
                .results()
                .map(match -> match.group())
                .toList();
        assertThat(found).as("%s in:%n%s", regex, text).isNotEmpty();
        return found.get(found.size() - 1);
    }
}
