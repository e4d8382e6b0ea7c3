package org.coverwright.internal.result;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.coverwright.internal.util.ListEdits;

/**
 * What is known of a method's failures, in a form that can be merged across shards. Empty while nothing has failed.
 *
 * @param symptoms by the index of the case, known failures included
 * @param verdicts by the index of the case that extra runs examined
 * @param smallest by the index of the case that was shrunk
 * @param skipReasons by the index of a case that an assumption or a condition stopped
 * @param classFailures how the test class failed outside any case, as in {@code @AfterAll}
 * @param methodFailures the messages with which the method failed outside any case, as for a stale lock
 */
public record FailureEvidence(
        Map<Integer, FailureSymptom> symptoms,
        Map<Integer, CauseVerdict> verdicts,
        Map<Integer, SmallestFailure> smallest,
        Map<Integer, String> skipReasons,
        List<String> classFailures,
        List<String> methodFailures) {

    public static final FailureEvidence NONE = outsideCases(List.of(), List.of());

    /**
     * What extra runs showed about a failing case.
     *
     * @param cause the values that make the case fail, as {@code name=value}; empty if it fails with any values
     * @param doubt why no cause was confirmed, or empty if a cause was confirmed
     */
    public record CauseVerdict(List<String> cause, int extraRuns, String doubt) {

        public boolean isConfirmed() {
            return doubt.isEmpty();
        }
    }

    static FailureEvidence outsideCases(List<String> classFailures, List<String> methodFailures) {
        return new FailureEvidence(Map.of(), Map.of(), Map.of(), Map.of(), classFailures, methodFailures);
    }

    FailureEvidence merge(FailureEvidence other) {
        return new FailureEvidence(
                union(symptoms, other.symptoms),
                union(verdicts, other.verdicts),
                union(smallest, other.smallest),
                union(skipReasons, other.skipReasons),
                ListEdits.union(classFailures, other.classFailures),
                ListEdits.union(methodFailures, other.methodFailures));
    }

    private static <T> Map<Integer, T> union(Map<Integer, T> first, Map<Integer, T> second) {
        var union = new TreeMap<>(second);
        union.putAll(first);
        return union;
    }
}
