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
    private final Map<String, String> caseIds = new ConcurrentHashMap<>();

    RecordedCaseReruns(RunSettings settings) {
        this.settings = settings;
    }

    /** Notes that a test is a generated case, which can be run without the others of its method. */
    public void registerCase(String uniqueId, String caseId) {
        caseIds.put(RecordedCase.idOf(uniqueId), caseId);
    }

    /** Empty for a test that has no method. */
    String of(RecordedCase each) {
        MethodId method = each.method();
        if (method == null) {
            return "";
        }
        String caseId = caseIds.get(each.id());
        return caseId == null
                ? methodCommands.computeIfAbsent(method, key -> RerunCommand.ofMethod(key, settings))
                : caseCommands
                        .computeIfAbsent(method, key -> RerunCommand.of(key, "", settings))
                        .replaceFirst("\"?$", caseId + "$0");
    }
}
