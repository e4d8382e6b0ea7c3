package org.coverwright.internal.report;

import com.google.gson.JsonParseException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.coverwright.internal.design.FaultLog;
import org.coverwright.internal.report.stored.JsonFields;
import org.jspecify.annotations.Nullable;

/**
 * One run's files in a report folder. The name of each starts with the run's id.
 *
 * <p>The reports and {@code parts/} belong to one run at a time. Another run that may not have ended is <em>set
 * aside</em>: its parts wait in {@code parts/work/} until its next session takes the folder back. Every method that
 * writes needs the folder's lock.
 */
record RunFiles(Path folder, String run) {
    private static final String PART = ".zip";
    private static final String PROCESS = "process.json";
    private static final String SET_ASIDE = "aside";
    private static final String LOST = "lost";
    private static final long LOSS_REMEMBERED_MILLIS = TimeUnit.DAYS.toMillis(1);
    private static final String OTHER_RUN_PROBLEM =
            "Another run was using this report folder, and its results are not in this report."
                    + " Give each run its own coverwright.report.dir.";
    private static final String LOSS_PROBLEM =
            "Another run or a clean emptied this report folder during the run, so earlier results may be missing"
                    + " from this report.";

    static Path partsFolder(Path folder) {
        return folder.resolve("parts");
    }

    static Path workFolder(Path folder) {
        return partsFolder(folder).resolve("work");
    }

    /** The parts that the folder's reports are made from. */
    static List<Path> partsIn(Path folder) throws IOException {
        return list(partsFolder(folder), "*" + PART);
    }

    /** The runs that have a file in the folder. */
    static List<RunFiles> in(Path folder) throws IOException {
        return Stream.concat(partsIn(folder).stream(), list(workFolder(folder), "*").stream())
                .filter(file -> file.getFileName().toString().matches("\\p{Alnum}+-.*"))
                .map(file -> ownerOf(folder, file))
                .distinct()
                .toList();
    }

    static RunFiles ownerOf(Path folder, Path file) {
        String name = file.getFileName().toString();
        return new RunFiles(folder, name.substring(0, name.indexOf('-')));
    }

    /** The markers of the unfinished sessions of all runs in the folder. */
    static List<SessionMarker> markersIn(Path folder) throws IOException {
        return list(workFolder(folder), "*" + SessionMarker.ENDING).stream()
                .map(SessionMarker::new)
                .toList();
    }

    Path workFile(String name) {
        return workFolder(folder).resolve(run + "-" + name);
    }

    Path part(int number) {
        return partsFolder(folder)
                .resolve(run + "-"
                        + "0".repeat(Math.max(0, 6 - Integer.toString(number).length())) + number + PART);
    }

    int partCount() throws IOException {
        return list(partsFolder(folder), run + "-*" + PART).size();
    }

    /** Whether a JVM that is still alive has an unfinished session of this run. */
    boolean hasLiveSession() throws IOException {
        return markersIn(folder).stream()
                .anyMatch(marker -> ownerOf(folder, marker.file()).equals(this) && !marker.isAbandoned());
    }

    void recordProcess(BuildProcess process) throws IOException {
        if (!Files.exists(workFile(PROCESS))) {
            Path draft = Files.writeString(workFile("process"), process.write().toString());
            Files.move(draft, workFile(PROCESS), StandardCopyOption.ATOMIC_MOVE);
        }
    }

    Optional<BuildProcess> process() throws IOException {
        if (!Files.exists(workFile(PROCESS))) {
            return Optional.empty();
        }
        try {
            return Optional.of(BuildProcess.read(JsonFields.parse(Files.readString(workFile(PROCESS)))));
        } catch (JsonParseException | IllegalStateException damaged) {
            FaultLog.debug("read " + workFile(PROCESS), damaged);
            return Optional.empty();
        }
    }

    private boolean isSetAside() {
        return Files.exists(workFile(SET_ASIDE));
    }

    /** Whether the folder's reports are this run's. Only that run has a ledger. */
    boolean ownsFolder() {
        return new ReportFiles(this).hasLedger();
    }

    /** Why the folder's parts lack some results. No part stores these problems, since a later session may end them. */
    static List<String> problemsIn(Path folder, Predicate<SessionMarker> unfinished) throws IOException {
        var problems = new ArrayList<String>();
        for (SessionMarker marker : markersIn(folder)) {
            if (ownerOf(folder, marker.file()).isSetAside()) {
                problems.add(OTHER_RUN_PROBLEM);
            } else if (unfinished.test(marker)) {
                problems.add(marker.problem());
            }
        }
        if (list(workFolder(folder), "*-" + LOST).stream()
                .anyMatch(file -> !ownerOf(folder, file).isSetAside())) {
            problems.add(LOSS_PROBLEM);
        }
        return problems;
    }

    private boolean hasLostParts() {
        return Files.exists(workFile(LOST));
    }

    void noteLoss() throws IOException {
        Files.writeString(workFile(LOST), "");
    }

    /**
     * Makes way for another run. This run is set aside if it may continue, and is otherwise deleted.
     *
     * @param successor the build process of the other run, or null if that run has none
     */
    void makeWayFor(@Nullable BuildProcess successor) throws IOException {
        Optional<BuildProcess> alive = process().filter(process -> BuildProcess.isAlive(process.pid()));
        if (hasLiveSession()) {
            setAside();
        } else if (alive.isEmpty()) {
            delete();
        } else if (successor == null || successor.pid() != alive.get().pid()) {
            setAside();
        } else if (!hasLostParts()) {
            // Both runs come from one daemon, whose earlier runs would pile up if they were kept. This run has ended
            // unless two tasks of one build share the folder, and for that case the loss is noted.
            delete();
            recordProcess(alive.get());
            noteLoss();
            setAside();
        } else if (System.currentTimeMillis()
                        - Files.getLastModifiedTime(workFile(LOST)).toMillis()
                > LOSS_REMEMBERED_MILLIS) {
            delete();
        } else {
            setAside();
        }
    }

    private void setAside() throws IOException {
        Files.writeString(workFile(SET_ASIDE), "");
        new ReportFiles(this).deleteDrafts();
        moveParts(partsFolder(folder), workFolder(folder));
    }

    void bringBack() throws IOException {
        moveParts(workFolder(folder), partsFolder(folder));
        Files.deleteIfExists(workFile(SET_ASIDE));
    }

    private void moveParts(Path from, Path to) throws IOException {
        for (Path part : list(from, run + "-*" + PART)) {
            Files.move(part, to.resolve(part.getFileName()), StandardCopyOption.ATOMIC_MOVE);
        }
    }

    private void delete() throws IOException {
        for (Path place : List.of(partsFolder(folder), workFolder(folder))) {
            for (Path file : list(place, run + "-*")) {
                Files.delete(file);
            }
        }
    }

    private static List<Path> list(Path folder, String glob) throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (var files = Files.newDirectoryStream(folder, glob)) {
            return StreamSupport.stream(files.spliterator(), false).sorted().toList();
        }
    }
}
