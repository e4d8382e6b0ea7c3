package org.coverwright.internal.util;

import java.util.HexFormat;

/** Hashes texts to the same short id in every JVM and every release. */
public final class StableHash {
    private StableHash() {}

    /**
     * A hash of the parts, as twelve hex digits. Case ids are made with it, so it must never change. It multiplies and
     * folds each UTF-16 unit into 64 bits: a cryptographic hash would cost a new JVM more than running the case.
     */
    public static String of(Iterable<String> parts) {
        long hash = 1;
        for (String part : parts) {
            hash = mix(hash, ~part.length());
            for (int i = 0; i < part.length(); i++) {
                hash = mix(hash, part.charAt(i));
            }
        }
        return HexFormat.of().toHexDigits(mix(hash, 0) >>> 16, 12);
    }

    private static long mix(long hash, int unit) {
        long product = (hash + unit) * 0x9E3779B97F4A7C15L;
        return product ^ (product >>> 29);
    }
}
