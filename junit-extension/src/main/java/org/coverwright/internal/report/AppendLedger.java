package org.coverwright.internal.report;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.coverwright.internal.report.stored.JsonFields;
import org.coverwright.internal.result.MethodId;
import org.coverwright.internal.result.RunResult;

/**
 * What a fork must know of a run's report files in order to append to them without reading them.
 *
 * @param parts how many report parts the files were made from
 * @param files the extent of each {@link AppendableFormat}'s file, by file name
 * @param methods the {@link #hash} of each method in the files
 * @param summary what is known of {@code summary.md}
 * @param classes for each measured class, the number of the last part that holds it
 */
record AppendLedger(
        int parts,
        Map<String, FileExtent> files,
        Set<Integer> methods,
        SummaryExtent summary,
        Map<String, Integer> classes) {

    static final AppendLedger EMPTY =
            new AppendLedger(0, Map.of(), Set.of(), new SummaryExtent(0, 0, 0, 0, 0), Map.of());

    /** The byte offsets at which the methods' sections, the classes' sections and the whole file end. */
    record FileExtent(long sections, long classes, long whole) {}

    /**
     * @param methods how many the summary counts
     * @param complete how many of them are fully covered
     * @param head the length in bytes of the {@link MarkdownSummary#head}
     * @param whole that of the file
     * @param table that of the work file with the methods' {@link SummaryTable}; 0 if no fork may append yet
     */
    record SummaryExtent(int methods, int complete, int head, int whole, int table) {}

    JsonFields write() {
        var extents = new JsonFields();
        files.forEach((name, extent) -> extents.put(
                name,
                new JsonFields()
                        .put("sections", extent.sections())
                        .put("classes", extent.classes())
                        .put("whole", extent.whole())));
        var partOfClass = new JsonFields();
        classes.forEach(partOfClass::put);
        return new JsonFields()
                .put("parts", parts)
                .put("files", extents)
                .putNumbers("methods", methods)
                .put(
                        "summary",
                        new JsonFields()
                                .put("methods", summary.methods())
                                .put("complete", summary.complete())
                                .put("head", summary.head())
                                .put("whole", summary.whole())
                                .put("table", summary.table()))
                .put("classes", partOfClass);
    }

    static AppendLedger read(JsonFields json) {
        var files = new HashMap<String, FileExtent>();
        for (String name : json.object("files").keys()) {
            JsonFields extent = json.object("files").object(name);
            files.put(
                    name,
                    new FileExtent(
                            extent.longNumber("sections"), extent.longNumber("classes"), extent.longNumber("whole")));
        }
        var classes = new HashMap<String, Integer>();
        JsonFields partOfClass = json.object("classes");
        partOfClass.keys().forEach(name -> classes.put(name, partOfClass.number(name)));
        return new AppendLedger(
                json.number("parts"),
                files,
                new HashSet<>(json.numbers("methods")),
                readSummary(json.object("summary")),
                classes);
    }

    private static SummaryExtent readSummary(JsonFields json) {
        return new SummaryExtent(
                json.number("methods"),
                json.number("complete"),
                json.number("head"),
                json.number("whole"),
                json.number("table"));
    }

    static int hash(MethodId id) {
        return List.of(id.className(), id.method(), id.parameterTypes()).hashCode();
    }

    /** Whether a fork may append these results: the sorting forks are past, and no method is in the files yet. */
    boolean allowsAppending(RunResult results) {
        return parts >= ReportFiles.SORTING_FORKS
                && results.methods().stream().noneMatch(method -> methods.contains(hash(method.id())));
    }

    /** The parts with each class's latest results, and the last part, which has the run's shards and problems. */
    List<Integer> partsToRead() {
        var numbers = new TreeSet<>(classes.values());
        numbers.add(parts - 1);
        return List.copyOf(numbers);
    }
}
