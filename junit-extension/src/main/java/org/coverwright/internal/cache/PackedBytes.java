package org.coverwright.internal.cache;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.zip.Deflater;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/** Packs large results with gzip, so that a run can pass on those that it does not need without unpacking them. */
public final class PackedBytes {
    private static final int BUFFER = 1 << 13;

    private PackedBytes() {}

    public static byte[] pack(byte[] plain) {
        var packed = new ByteArrayOutputStream();
        try (var gzip = new FastGzipStream(packed)) {
            gzip.write(plain);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return packed.toByteArray();
    }

    public static InputStream open(byte[] packed) throws IOException {
        return new GZIPInputStream(new ByteArrayInputStream(packed), BUFFER);
    }

    public static byte[] unpack(byte[] packed) throws IOException {
        try (InputStream plain = open(packed)) {
            return plain.readAllBytes();
        }
    }

    private static final class FastGzipStream extends GZIPOutputStream {
        FastGzipStream(OutputStream packed) throws IOException {
            super(packed, BUFFER);
            def.setLevel(Deflater.BEST_SPEED);
        }
    }
}
