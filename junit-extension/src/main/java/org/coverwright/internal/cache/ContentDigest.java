package org.coverwright.internal.cache;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;

/**
 * A 64-bit digest of a sequence of texts and files, which shows that one of them has changed. It is two different
 * checksums, because the processor computes those at full speed even in a JVM that has just started.
 */
public final class ContentDigest {
    private final CRC32 first = new CRC32();
    private final CRC32C second = new CRC32C();

    public ContentDigest add(String text) {
        return add(text.getBytes(StandardCharsets.UTF_8));
    }

    public ContentDigest add(byte[] bytes) {
        update(ByteBuffer.allocate(Integer.BYTES).putInt(bytes.length).array());
        update(bytes);
        return this;
    }

    private void update(byte[] bytes) {
        first.update(bytes);
        second.update(bytes);
    }

    /** The digest of what has been added, as 16 hex digits. */
    public String hex() {
        return HexFormat.of().toHexDigits(first.getValue() << Integer.SIZE | second.getValue());
    }
}
