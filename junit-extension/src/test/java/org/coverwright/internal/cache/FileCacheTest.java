package org.coverwright.internal.cache;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileCacheTest {
    private static final List<byte[]> PIECES = List.of(new byte[] {1, 2, 3}, new byte[0], new byte[] {0, 0, 0, 0});

    @TempDir
    Path folder;

    @Test
    void aResultIsReadOnlyUnderItsNameAndKey() throws IOException {
        var cache = new FileCache(folder);
        cache.write("name", "key", PIECES);
        Files.copy(cache.file("name"), cache.file("other"));

        assertThat(cache.read("name", "key").orElseThrow()).containsExactlyElementsOf(PIECES);
        assertThat(cache.read("name", "later key")).isEmpty();
        assertThat(cache.read("other", "key")).isEmpty();
        assertThat(cache.read("missing", "key")).isEmpty();
    }

    @Test
    void aFileThatIsCutOrChangedAnywhereGivesNothing() throws IOException {
        var cache = new FileCache(folder);
        cache.write("name", "key", PIECES);
        byte[] whole = Files.readAllBytes(cache.file("name"));

        for (int at = 0; at < whole.length; at++) {
            Files.write(cache.file("name"), Arrays.copyOf(whole, at));
            assertThat(cache.read("name", "key")).as("cut at %d", at).isEmpty();
            for (int bit = 0; bit < Byte.SIZE; bit++) {
                byte[] changed = whole.clone();
                changed[at] ^= (byte) (1 << bit);
                Files.write(cache.file("name"), changed);
                assertThat(cache.read("name", "key")).as("changed at %d", at).isEmpty();
            }
        }
    }
}
