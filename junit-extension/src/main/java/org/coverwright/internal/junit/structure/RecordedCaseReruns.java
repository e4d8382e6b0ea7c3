package org.coverwright.internal.junit.structure;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.coverwright.internal.junit.failure.RerunCommand;
import org.coverwright.internal.junit.settings.RunSettings;
import org.coverwright.internal.result.MethodId;

/** Provides the command that reruns each recorded test, and caches it for each method. */
public final class RecordedCaseReruns {
    private final RunSettings settings;
    private final Map<MethodId, String> methodCommands = new ConcurrentHashMap<>();
    private final Map<MethodId, String> caseCommands = new ConcurrentHashMap<>();
    private final Map<String, GeneratedTest> generated = new ConcurrentHashMap<>();

    /** Where a generated test comes from. */
    public enum TestOrigin {
        DESIGNED,
        /** A search kept its input. */
        FOUND,
        /** It is the search itself, which is no case. */
        SEARCH
    }

    record GeneratedTest(String caseId, TestOrigin origin) {}

    RecordedCaseReruns(RunSettings settings) {
        this.settings = settings;
    }

    /** Notes that a test is a generated case, which can be run without the others of its method. */
    public void registerCase(String uniqueId, String caseId, TestOrigin origin) {
        generated.put(RecordedCase.idOf(uniqueId), new GeneratedTest(caseId, origin));
    }

    /** The id is empty for a test that is not generated. */
    GeneratedTest generatedAs(RecordedCase each) {
        return generated.getOrDefault(each.id(), new GeneratedTest("", TestOrigin.DESIGNED));
    }

    /** Empty for a test that has no method. */
    String of(RecordedCase each) {
        MethodId method = each.method();
        if (method == null) {
            return "";
        }
        String caseId = generatedAs(each).caseId();
        return caseId.isEmpty()
                ? methodCommands.computeIfAbsent(method, key -> RerunCommand.ofMethod(key, settings))
                : caseCommands
                        .computeIfAbsent(method, key -> RerunCommand.of(key, "", settings))
                        .replaceFirst("\"?$", caseId + "$0");
    }
}
