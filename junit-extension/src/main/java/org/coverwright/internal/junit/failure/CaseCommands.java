package org.coverwright.internal.junit.failure;

import org.coverwright.internal.junit.settings.RunSettings;
import org.coverwright.internal.result.MethodId;
import org.coverwright.internal.result.PageDetail;
import org.jspecify.annotations.Nullable;

/** The rerun commands of one method's cases. What they share is worked out once, since thousands of cases may fail. */
public final class CaseCommands {
    private final MethodId method;
    private final RunSettings settings;
    private volatile @Nullable String withoutId;

    public CaseCommands(MethodId method, RunSettings settings) {
        this.method = method;
        this.settings = settings;
    }

    public String of(String caseId) {
        String command = withoutId;
        if (command == null) {
            command = RerunCommand.of(method, "", settings);
            withoutId = command;
        }
        return PageDetail.withCaseId(command, caseId);
    }
}
