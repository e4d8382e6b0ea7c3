package org.coverwright.internal.report;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/**
 * A table of {@code summary.md}, cut to size because GitHub drops a job summary of more than 1 MiB whole.
 *
 * @param shown the rows that fit, the most urgent first
 * @param count the number of all rows
 */
record SummaryTable(List<SummaryRow> shown, int count) {
    static final SummaryTable NONE = new SummaryTable(List.of(), 0);

    private static final int MOST_ROWS = 1_000;
    private static final int MOST_STORY_BYTES = 400_000;

    SummaryTable plus(List<SummaryRow> more) {
        var all = new ArrayList<>(shown);
        all.addAll(more);
        var fitted = new ArrayList<SummaryRow>();
        int room = MOST_STORY_BYTES;
        for (MethodVerdict verdict : MethodVerdict.values()) {
            for (SummaryRow row : all) {
                if (row.verdict() == verdict && fitted.size() < MOST_ROWS) {
                    int bytes = row.story().getBytes(StandardCharsets.UTF_8).length;
                    fitted.add(bytes <= room ? row : row.withStoryUntold());
                    room -= bytes <= room ? bytes : 0;
                }
            }
        }
        return new SummaryTable(fitted, count + more.size());
    }

    /** The table as one fork leaves it for the next. Each fork reads and writes all of it, for which JSON is too slow. */
    byte[] toBytes() throws IOException {
        var bytes = new ByteArrayOutputStream();
        var out = new DataOutputStream(bytes);
        out.writeInt(count);
        for (SummaryRow row : shown) {
            write(row.verdict().name(), out);
            write(row.coverage(), out);
            out.writeByte(row.names().size());
            for (String name : row.names()) {
                write(name, out);
            }
            write(row.story(), out);
            out.writeBoolean(row.untold());
        }
        return bytes.toByteArray();
    }

    static SummaryTable fromBytes(byte[] bytes) throws IOException {
        var in = new DataInputStream(new ByteArrayInputStream(bytes));
        int count = in.readInt();
        var shown = new ArrayList<SummaryRow>();
        while (in.available() > 0) {
            MethodVerdict verdict = MethodVerdict.valueOf(read(in));
            String coverage = read(in);
            var names = new ArrayList<String>();
            for (int left = in.readByte(); left > 0; left--) {
                names.add(read(in));
            }
            shown.add(new SummaryRow(verdict, coverage, names, read(in), in.readBoolean()));
        }
        return new SummaryTable(shown, count);
    }

    // writeUTF refuses more than 64 KB.
    private static void write(String text, DataOutputStream out) throws IOException {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        out.writeInt(bytes.length);
        out.write(bytes);
    }

    private static String read(DataInputStream in) throws IOException {
        return new String(in.readNBytes(in.readInt()), StandardCharsets.UTF_8);
    }
}
