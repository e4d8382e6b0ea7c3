package org.coverwright.internal.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.coverwright.testing.Run;

/**
 * The report folders under {@code format-1}, which version 0.1.0 wrote for a small shop: two shards, the {@code
 * coverage.json} of their merge, and a merge that lacked a shard. They stand for what users have kept, so never write them anew.
 */
public final class StoredReports {
    public static final Path FOLDER = Path.of("src/test/resources/org/coverwright/internal/report/format-1");

    private StoredReports() {}

    /** Merges both shards, and any further folders, into {@code out}. The result holds the command's output. */
    public static Run merged(Path out, Path... more) {
        var folders = new ArrayList<>(List.of(FOLDER.resolve("shard-1"), FOLDER.resolve("shard-2")));
        folders.addAll(List.of(more));
        var arguments = new ArrayList<>(List.of("merge", "--out", out.toString()));
        folders.forEach(folder -> arguments.add(folder.toString()));
        var console = new ByteArrayOutputStream();
        int exit = MergeCommand.run(arguments, new PrintStream(console, true, StandardCharsets.UTF_8));
        assertThat(exit)
                .as("the exit code of a merge with failures: %s", console)
                .isEqualTo(1);
        return new Run(List.of(), console.toString(StandardCharsets.UTF_8), out);
    }
}
