package org.coverwright.internal.structure.probe;

import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The flags that one case, or code outside any case, has set. There is one array for each method that was entered, so
 * the data does not grow with the number of calls. Any thread may write to it.
 */
public final class ProbeData {
    // Open addressing, at most half full. Readers take no lock: an entry is immutable, and a miss is checked again.
    private volatile @Nullable MethodFlags[] table = new MethodFlags[8];
    private int size;

    private static final class MethodFlags {
        final int method;
        final byte[] flags;

        MethodFlags(int method, byte[] flags) {
            this.method = method;
            this.flags = flags;
        }
    }

    byte[] flags(int method, int count) {
        @Nullable MethodFlags[] entries = table;
        MethodFlags entry = entries[slot(entries, method)];
        return entry != null && entry.method == method ? entry.flags : add(method, count);
    }

    private static int slot(@Nullable MethodFlags[] entries, int method) {
        int mask = entries.length - 1;
        int at = ((method * 0x9E3779B9) >>> 12) & mask;
        for (MethodFlags entry = entries[at]; entry != null && entry.method != method; entry = entries[at]) {
            at = (at + 1) & mask;
        }
        return at;
    }

    private synchronized byte[] add(int method, int count) {
        @Nullable MethodFlags[] entries = table;
        MethodFlags known = entries[slot(entries, method)];
        if (known != null) {
            return known.flags;
        }
        if (2 * (size + 1) > entries.length) {
            @Nullable MethodFlags[] larger = new MethodFlags[2 * entries.length];
            for (MethodFlags each : entries) {
                if (each != null) {
                    larger[slot(larger, each.method)] = each;
                }
            }
            entries = larger;
        }
        var entry = new MethodFlags(method, new byte[count]);
        entries[slot(entries, method)] = entry;
        size++;
        table = entries;
        return entry.flags;
    }

    /** Passes each entered method's number and flags to the visitor. */
    public synchronized void forEach(BiConsumer<Integer, byte[]> visitor) {
        for (MethodFlags entry : table) {
            if (entry != null) {
                visitor.accept(entry.method, entry.flags);
            }
        }
    }
}
