package org.coverwright.internal.structure.probe;

import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The flags that one case, or code outside any case, has set. There is one array for each method that was entered, so
 * the data does not grow with the number of calls. Any thread may write to it.
 */
public final class ProbeData {
    // Open addressing, at most half full. Readers take no lock: an entry is immutable, and a miss is checked again.
    private volatile @Nullable Entry[] table = new Entry[8];
    private int size;

    private static final class Entry {
        final int method;
        final byte[] flags;

        Entry(int method, byte[] flags) {
            this.method = method;
            this.flags = flags;
        }
    }

    byte[] flags(int method, int count) {
        @Nullable Entry[] entries = table;
        Entry entry = entries[slot(entries, method)];
        return entry != null && entry.method == method ? entry.flags : add(method, count);
    }

    private static int slot(@Nullable Entry[] entries, int method) {
        int mask = entries.length - 1;
        int at = ((method * 0x9E3779B9) >>> 12) & mask;
        for (Entry entry = entries[at]; entry != null && entry.method != method; entry = entries[at]) {
            at = (at + 1) & mask;
        }
        return at;
    }

    private synchronized byte[] add(int method, int count) {
        @Nullable Entry[] entries = table;
        Entry known = entries[slot(entries, method)];
        if (known != null) {
            return known.flags;
        }
        if (2 * (size + 1) > entries.length) {
            @Nullable Entry[] larger = new Entry[2 * entries.length];
            for (Entry each : entries) {
                if (each != null) {
                    larger[slot(larger, each.method)] = each;
                }
            }
            entries = larger;
        }
        var entry = new Entry(method, new byte[count]);
        entries[slot(entries, method)] = entry;
        size++;
        table = entries;
        return entry.flags;
    }

    /** Passes each entered method's number and flags to the visitor. */
    public synchronized void forEach(BiConsumer<Integer, byte[]> visitor) {
        for (Entry entry : table) {
            if (entry != null) {
                visitor.accept(entry.method, entry.flags);
            }
        }
    }
}
