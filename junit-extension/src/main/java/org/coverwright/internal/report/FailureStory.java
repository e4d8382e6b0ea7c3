package org.coverwright.internal.report;

import java.util.ArrayList;
import java.util.List;
import org.coverwright.internal.result.FailureEvidence;
import org.coverwright.internal.result.FailureGroup;
import org.coverwright.internal.result.FailureSymptom;
import org.coverwright.internal.result.MethodResult;
import org.coverwright.internal.result.SmallestFailure;
import org.coverwright.internal.util.DisplayText;

/**
 * Tells a group of like failures in lines of plain text, for the console and {@code summary.md}: the cause or the
 * suspects, the smallest case, its message, its failing step, and the command that reruns it.
 */
final class FailureStory {
    private static final int SUSPECTS = 3;
    private static final String INDENT = "  ";

    private final MethodResult result;
    private final FailureGroup group;
    private final List<String> lines = new ArrayList<>();

    private FailureStory(MethodResult result, FailureGroup group) {
        this.result = result;
        this.group = group;
    }

    /** The stories of the first {@code most} of these groups, and the number of the rest. */
    static List<String> lines(MethodResult result, List<FailureGroup> groups, int most) {
        var lines = new ArrayList<String>();
        groups.stream().limit(most).forEach(group -> lines.addAll(new FailureStory(result, group).tell()));
        if (groups.size() > most) {
            lines.add("and " + DisplayText.count(groups.size() - most, "more kind") + " of failure, in the report");
        }
        return lines;
    }

    private List<String> tell() {
        String noun = group.knownReason() != null ? "known failure" : group.flaky() ? "flaky failure" : "failure";
        lines.add(DisplayText.count(group.cases().size(), noun)
                + (group.knownReason() == null ? "" : " (" + DisplayText.visible(group.knownReason()) + ")") + ": "
                + group.symptom().heading());
        boolean explained = tellCauses() || tellSuspects();
        SmallestFailure smallest = group.smallest();
        FailureSymptom symptom = group.symptom();
        String name = symptom.input().isEmpty() ? nameOf(group.example()) : symptom.input();
        add(smallest == null ? "case: " + name : "smallest case: " + smallest.name());
        tellMessage(group.toldSymptom().message());
        group.toldSymptom().progress().forEach(this::add);
        if (smallest != null) {
            if (!name.endsWith(": " + smallest.name()) && !name.equals(smallest.name())) {
                add("first seen in: " + name);
                symptom.progress().stream().limit(1).forEach(step -> add(INDENT + step));
            }
            add(smallest.finding());
        } else if (!explained) {
            List<String> others = group.cases().stream()
                    .filter(index -> index != group.example())
                    .limit(MethodDetails.EXAMPLES)
                    .map(this::nameOf)
                    .toList();
            MethodDetails.examples("also in", others, group.cases().size() - 1).ifPresent(this::add);
        }
        if (!result.rerun(group.example()).isEmpty()) {
            add("rerun: " + result.rerun(group.example()));
        }
        return lines;
    }

    private String nameOf(int index) {
        return result.cases().get(index).name();
    }

    /** Returns whether a cause was confirmed. */
    private boolean tellCauses() {
        for (FailureEvidence.CauseVerdict verdict : group.verdicts()) {
            String runs = DisplayText.count(verdict.extraRuns(), "extra run");
            String cause = verdict.cause().isEmpty()
                    ? "none of the values; it failed with all that were tried"
                    : String.join(", ", verdict.cause());
            add(
                    verdict.isConfirmed()
                            ? "cause, confirmed by " + runs + ": " + cause
                            : "no cause confirmed by " + runs + ": " + verdict.doubt());
        }
        return group.verdicts().stream().anyMatch(FailureEvidence.CauseVerdict::isConfirmed);
    }

    /** Returns whether a suspect is in all the failures. Those in fewer are then bystanders, and are left out. */
    private boolean tellSuspects() {
        int failures = group.cases().size();
        List<FailureGroup.SuspectValues> inAll = group.suspects().stream()
                .filter(suspect -> suspect.failures() == failures)
                .toList();
        (inAll.isEmpty() ? group.suspects() : inAll).stream().limit(SUSPECTS).forEach(suspect -> {
            String share = failures == 1 ? "" : ", in " + DisplayText.count(suspect.failures()) + " of them";
            add("suspect" + share + ": " + String.join(", ", suspect.values()));
        });
        return !inAll.isEmpty();
    }

    private void tellMessage(String message) {
        if (message.contains("\n")) {
            add("message:");
            message.lines().forEach(line -> add(INDENT + line));
        } else if (!message.isEmpty()) {
            add("message: " + message);
        }
    }

    private void add(String line) {
        lines.add(INDENT + line);
    }
}
