package org.coverwright.internal.cache;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.coverwright.internal.design.FaultLog;
import org.coverwright.internal.util.StableHash;

/**
 * A folder with the latest result under each name. A failure to read or write only costs making the result again.
 */
public record FileCache(Path folder) {
    private static final int BUFFER = 1 << 16;

    /** The pieces that were stored under this name, if they were stored with this key. */
    public Optional<List<byte[]>> read(String name, String key) {
        try (var zip = new ZipInputStream(new BufferedInputStream(Files.newInputStream(file(name)), BUFFER))) {
            var pieces = new ArrayList<byte[]>();
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                if (!entry.getName().startsWith(key + "/")) {
                    break;
                } else if (entry.getName().endsWith("/end")) {
                    return Optional.of(pieces);
                }
                pieces.add(zip.readAllBytes());
            }
        } catch (IOException | IllegalArgumentException e) {
            FaultLog.debug("read the cached " + name, e);
        }
        return Optional.empty();
    }

    public void write(String name, String key, List<byte[]> pieces) {
        try {
            // The file is replaced in one step, because other forks may be reading it.
            Path draft = Files.createTempFile(Files.createDirectories(folder), "entry", ".draft");
            try (var zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(draft), BUFFER))) {
                zip.setLevel(Deflater.BEST_SPEED);
                for (int i = 0; i < pieces.size(); i++) {
                    zip.putNextEntry(new ZipEntry(key + "/" + i));
                    zip.write(pieces.get(i));
                }
                zip.putNextEntry(new ZipEntry(key + "/end"));
            }
            Files.move(draft, file(name), StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            FaultLog.debug("cache the " + name, e);
        }
    }

    // Files are named by digest, since names may differ only in case or have letters that the file system lacks.
    private Path file(String name) {
        return folder.resolve(StableHash.of(List.of(name)) + ".zip");
    }
}
