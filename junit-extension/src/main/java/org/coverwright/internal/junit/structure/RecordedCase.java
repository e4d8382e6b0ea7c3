package org.coverwright.internal.junit.structure;

import java.util.regex.Pattern;
import org.coverwright.internal.result.MethodId;
import org.coverwright.internal.structure.probe.ProbeData;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;

/** A test, and the data that probes record while it runs. */
public record RecordedCase(String id, @Nullable MethodId method, String name, ProbeData probeData) {
    private static final Pattern ENGINE = Pattern.compile("^\\[engine:[^\\]]*]/");
    private static final int NAME_LENGTH = 300;

    static RecordedCase of(String uniqueId, @Nullable MethodId method, String displayName) {
        boolean wholeMethod = uniqueId.startsWith("[method:", uniqueId.lastIndexOf("/[") + 1);
        String name = method == null ? displayName : method.shortName() + (wholeMethod ? "" : "(" + displayName + ")");
        return new RecordedCase(
                idOf(uniqueId), method, DisplayText.visible(DisplayText.cap(name, NAME_LENGTH)), new ProbeData());
    }

    static String idOf(String uniqueId) {
        return ENGINE.matcher(uniqueId).replaceFirst("");
    }
}
