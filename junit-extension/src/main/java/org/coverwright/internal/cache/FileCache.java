package org.coverwright.internal.cache;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.coverwright.internal.design.FaultLog;

/**
 * A folder with the latest result under each name. A failure to read or write only costs making the result again.
 *
 * <p>A file is a seal and then the result's pieces, each after its length. The seal is a digest of the name, the key and
 * the pieces, so a file that is stale, cut short or damaged does not match it.
 */
public record FileCache(Path folder) {
    private static final int SEAL_BYTES = Long.BYTES;

    /** The pieces that were stored under this name, if they were stored with this key. */
    public Optional<List<byte[]>> read(String name, String key) {
        if (!file(name).toFile().isFile()) {
            return Optional.empty();
        }
        ByteBuffer content;
        try (var file = new FileInputStream(file(name).toFile())) {
            content = ByteBuffer.wrap(file.readAllBytes());
        } catch (IOException e) {
            FaultLog.debug("read the cached " + name, e);
            return Optional.empty();
        }
        if (content.remaining() < SEAL_BYTES) {
            return Optional.empty();
        }
        long seal = content.getLong();
        var pieces = new ArrayList<byte[]>();
        while (content.remaining() >= Integer.BYTES) {
            int length = content.getInt();
            if (length < 0 || length > content.remaining()) {
                return Optional.empty();
            }
            var piece = new byte[length];
            content.get(piece);
            pieces.add(piece);
        }
        return seal == sealOf(name, key, pieces) ? Optional.of(pieces) : Optional.empty();
    }

    public void write(String name, String key, List<byte[]> pieces) {
        try {
            var bytes = new ByteArrayOutputStream();
            var content = new DataOutputStream(bytes);
            content.writeLong(sealOf(name, key, pieces));
            for (byte[] piece : pieces) {
                content.writeInt(piece.length);
                content.write(piece);
            }
            // The file is replaced in one step, because other forks may be reading it.
            Path draft = Files.createTempFile(Files.createDirectories(folder), "entry", ".draft");
            Files.move(Files.write(draft, bytes.toByteArray()), file(name), StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            FaultLog.debug("cache the " + name, e);
        }
    }

    private static long sealOf(String name, String key, List<byte[]> pieces) {
        ContentDigest digest = new ContentDigest().add(name).add(key);
        for (byte[] piece : pieces) {
            digest.add(piece);
        }
        return Long.parseUnsignedLong(digest.hex(), 16);
    }

    /** Files are named by digest, since names may differ only in case or have letters that the file system lacks. */
    public Path file(String name) {
        return folder.resolve(new ContentDigest().add(name).hex() + ".bin");
    }
}
