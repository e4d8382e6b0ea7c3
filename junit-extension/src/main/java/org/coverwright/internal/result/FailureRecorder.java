package org.coverwright.internal.result;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.coverwright.internal.design.StepTrace;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;

/** Gathers the {@link FailureEvidence} of one {@link CoverageTally}, under that tally's lock. */
final class FailureRecorder {
    /** How many characters of a method's symptoms are kept whole. The first of each kind is whole beyond that too. */
    private static final int MOST_CHARACTERS = 1_000_000;

    private static final int REASON_LENGTH = 300;

    private final Map<Integer, FailureSymptom> symptoms = new HashMap<>();
    private final Map<Integer, FailureEvidence.CauseVerdict> verdicts = new HashMap<>();
    private final Map<Integer, SmallestFailure> smallest = new HashMap<>();
    private final Map<Integer, String> skipReasons = new HashMap<>();
    private final Set<List<String>> kinds = new HashSet<>();
    private final Map<FailureSymptom, FailureSymptom> bare = new HashMap<>();
    private final List<String> methodFailures = new ArrayList<>();
    private long characters;
    private String whyUnconfirmed = "";

    void symptom(int index, FailureSymptom symptom, @Nullable StepTrace trace, @Nullable String knownReason) {
        characters += symptom.length();
        boolean first = kinds.add(FailureGroup.kindOf(symptom, trace, knownReason));
        if (first || characters <= MOST_CHARACTERS) {
            symptoms.putIfAbsent(index, symptom);
        } else if (symptoms.size() < CriterionResult.LISTED) {
            symptoms.putIfAbsent(index, symptom.abridged());
        } else {
            symptoms.putIfAbsent(index, bare.computeIfAbsent(symptom.bare(), shared -> shared));
        }
    }

    void verdict(int index, FailureEvidence.CauseVerdict verdict) {
        verdicts.put(index, verdict);
    }

    void smallest(int index, SmallestFailure failure) {
        smallest.putIfAbsent(index, failure);
    }

    void skipped(int index, String reason) {
        skipReasons.putIfAbsent(index, DisplayText.visible(DisplayText.capInMiddle(reason.strip(), REASON_LENGTH)));
    }

    void methodFailed(String message) {
        methodFailures.add(message);
    }

    void cannotConfirm(String reason) {
        whyUnconfirmed = reason;
    }

    FailureEvidence evidence() {
        var all = new TreeMap<>(verdicts);
        if (!whyUnconfirmed.isEmpty()) {
            symptoms.keySet()
                    .forEach(index -> all.put(index, new FailureEvidence.CauseVerdict(List.of(), 0, whyUnconfirmed)));
        }
        return new FailureEvidence(
                new TreeMap<>(symptoms),
                all,
                new TreeMap<>(smallest),
                new TreeMap<>(skipReasons),
                List.of(),
                List.copyOf(methodFailures));
    }
}
