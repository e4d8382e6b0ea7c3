package org.coverwright.internal.junit.session;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * A file in which the forks of one run share what they know of the ids in {@code coverwright.case}, one fact per line.
 */
final class CaseIdLedger {
    private static final String RAN = "ran ";
    private static final String MATCHED = "matched ";
    private static final String POSSIBLE = "possible ";
    private static final String REPORTED = "reported ";
    private static final String SURVEYED = "surveyed";

    private final Set<String> facts = new LinkedHashSet<>();

    private CaseIdLedger() {}

    /**
     * Reads the ledger, lets the function add to it, and writes it back, while other forks wait.
     *
     * @param folder one that lasts for one run; without it the ledger starts empty and is not kept
     */
    static <T> T update(Optional<Path> folder, Function<CaseIdLedger, T> change) {
        var ledger = new CaseIdLedger();
        if (folder.isEmpty()) {
            return change.apply(ledger);
        }
        try (var file = FileChannel.open(
                folder.get().resolve("coverwright-case-ids"),
                StandardOpenOption.CREATE,
                StandardOpenOption.READ,
                StandardOpenOption.WRITE)) {
            file.lock();
            new String(Channels.newInputStream(file).readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .forEach(ledger.facts::add);
            int known = ledger.facts.size();
            T result = change.apply(ledger);
            for (String fact : ledger.facts.stream().skip(known).toList()) {
                file.write(StandardCharsets.UTF_8.encode(fact + "\n"));
            }
            return result;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Notes that the classes have run, and which ids their cases matched. */
    void addRun(Collection<String> classes, Collection<String> matchedIds) {
        classes.forEach(name -> facts.add(RAN + name));
        matchedIds.forEach(id -> facts.add(MATCHED + id));
    }

    /** Notes that the class may have these ids. That counts until the class has run. */
    void addPossibleOwner(String className, Collection<String> ids) {
        ids.forEach(id -> facts.add(POSSIBLE + id + " " + className));
    }

    boolean isSurveyed() {
        return facts.contains(SURVEYED);
    }

    void markSurveyed() {
        facts.add(SURVEYED);
    }

    /** The ids that no class has matched, and that no class which is yet to run may have. */
    Set<String> unknown(Set<String> ids) {
        var unknown = new LinkedHashSet<>(ids);
        unknown.removeIf(id -> facts.contains(MATCHED + id) || hasPossibleOwner(id));
        return unknown;
    }

    /** The unknown ids that no fork has reported yet. They are marked as reported, so the caller must fail the run. */
    Set<String> takeUnreported(Set<String> ids) {
        Set<String> unreported = unknown(ids);
        unreported.removeIf(id -> !facts.add(REPORTED + id));
        return unreported;
    }

    private boolean hasPossibleOwner(String id) {
        String prefix = POSSIBLE + id + " ";
        return facts.stream()
                .anyMatch(fact -> fact.startsWith(prefix) && !facts.contains(RAN + fact.substring(prefix.length())));
    }
}
