package org.coverwright.internal.junit.structure;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.coverwright.internal.result.MethodId;

/** Knows the command that runs each recorded case again. */
public final class RerunCommands {
    private final Function<MethodId, String> ofMethod;
    private final Function<MethodId, String> ofCase;
    private final Map<MethodId, String> methodCommands = new ConcurrentHashMap<>();
    private final Map<MethodId, String> caseCommands = new ConcurrentHashMap<>();
    private final Map<String, String> caseIds = new ConcurrentHashMap<>();

    /** @param ofCase gives the command for one generated case, but for the case's id, which goes before any closing quote */
    public RerunCommands(Function<MethodId, String> ofMethod, Function<MethodId, String> ofCase) {
        this.ofMethod = ofMethod;
        this.ofCase = ofCase;
    }

    /** Notes that a test is a generated case, which can be run without the others of its method. */
    public void isCase(String uniqueId, String caseId) {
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
                ? methodCommands.computeIfAbsent(method, ofMethod)
                : caseCommands.computeIfAbsent(method, ofCase).replaceFirst("\"?$", caseId + "$0");
    }
}
