package org.coverwright.internal.report;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import org.coverwright.internal.cache.PackedBytes;

/**
 * A measured class's stored result, or its section of one report file, in UTF-8. A library's sections come to many
 * megabytes, so they go from the cache to the parts and on to the reports without being decoded.
 *
 * @param packed whether the bytes are {@link PackedBytes}
 */
@SuppressWarnings("ArrayRecordComponent") // Sections are never compared.
record ClassSection(byte[] bytes, boolean packed) {
    private static final int BUFFER = 1 << 16;

    void writeTo(OutputStream out) throws IOException {
        if (packed) {
            try (InputStream plain = PackedBytes.open(bytes)) {
                // A buffer as small as transferTo's costs a library thousands of native calls.
                var buffer = new byte[BUFFER];
                for (int length = plain.read(buffer); length >= 0; length = plain.read(buffer)) {
                    out.write(buffer, 0, length);
                }
            }
        } else {
            out.write(bytes);
        }
    }

    String text() throws IOException {
        return new String(packed ? PackedBytes.unpack(bytes) : bytes, StandardCharsets.UTF_8);
    }
}
