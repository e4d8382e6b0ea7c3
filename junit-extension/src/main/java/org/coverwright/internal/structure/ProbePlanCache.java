package org.coverwright.internal.structure;

import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Optional;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.coverwright.internal.design.FaultLog;
import org.coverwright.internal.structure.plan.ProbePlan;
import org.coverwright.internal.util.StableHash;

/** Keeps each class's latest probe plan between runs. A failure to read or write only costs a new analysis. */
record ProbePlanCache(Path folder) {
    private static final Gson GSON = new Gson();

    Optional<ProbePlan> read(String className, String fingerprint) {
        try (InputStream bytes = Files.newInputStream(file(className));
                var text = new InputStreamReader(new GZIPInputStream(bytes), StandardCharsets.UTF_8)) {
            return Optional.ofNullable(GSON.fromJson(text, ProbePlan.class))
                    .filter(plan -> plan.structure() != null
                            && fingerprint.equals(plan.structure().fingerprint()));
        } catch (IOException | JsonParseException e) {
            FaultLog.debug("read a cached analysis of " + className, e);
            return Optional.empty();
        }
    }

    /** Returns whether the plan was stored. */
    boolean write(String className, ProbePlan plan) {
        try {
            // The file is replaced in one step, because other forks may be reading it.
            Path draft = Files.createTempFile(Files.createDirectories(folder), "plan", ".draft");
            try (var text = new BufferedWriter(new OutputStreamWriter(
                    new GZIPOutputStream(Files.newOutputStream(draft)), StandardCharsets.UTF_8))) {
                GSON.toJson(plan, text);
            }
            Files.move(draft, file(className), StandardCopyOption.ATOMIC_MOVE);
            return true;
        } catch (IOException | JsonParseException e) {
            FaultLog.debug("cache the analysis of " + className, e);
            return false;
        }
    }

    // Files are named by digest, since class names may differ only in case or have letters that the file system lacks.
    private Path file(String className) {
        return folder.resolve(StableHash.of(List.of(className)) + ".json.gz");
    }
}
