package org.coverwright.internal.report;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.coverwright.internal.report.stored.JsonFields;
import org.coverwright.internal.result.MethodId;

/**
 * What a fork must know of a run's reports to add to them without reading them.
 *
 * @param parts how many parts they were made from
 * @param files the extent of each growing sheet, by file name
 * @param methods a hash of each method that they hold
 * @param rows the summary's table of those methods
 * @param classes for each measured class, the number of the last part that holds it
 */
record AppendLedger(
        int parts,
        Map<String, Extent> files,
        Set<Integer> methods,
        MarkdownSummary.Rows rows,
        Map<String, Integer> classes) {

    static final AppendLedger EMPTY = new AppendLedger(0, Map.of(), Set.of(), MarkdownSummary.Rows.NONE, Map.of());

    /** In bytes: where the methods' sections end, and where the file does. */
    record Extent(long sections, long whole) {}

    JsonFields write() {
        var extents = new JsonFields();
        files.forEach((name, extent) -> extents.put(
                name, new JsonFields().put("sections", extent.sections()).put("whole", extent.whole())));
        var partOfClass = new JsonFields();
        classes.forEach(partOfClass::put);
        return new JsonFields()
                .put("parts", parts)
                .put("files", extents)
                .putNumbers("methods", methods)
                .putObjects(
                        "shownRows",
                        rows.shown(),
                        row -> new JsonFields().put("complete", row.complete()).put("text", row.text()))
                .put("rows", rows.count())
                .put("completeRows", rows.complete())
                .put("classes", partOfClass);
    }

    static AppendLedger read(JsonFields json) {
        var files = new HashMap<String, Extent>();
        for (String name : json.object("files").keys()) {
            JsonFields extent = json.object("files").object(name);
            files.put(
                    name,
                    new Extent(
                            extent.decimal("sections").longValue(),
                            extent.decimal("whole").longValue()));
        }
        var classes = new HashMap<String, Integer>();
        JsonFields partOfClass = json.object("classes");
        partOfClass.keys().forEach(name -> classes.put(name, partOfClass.number(name)));
        var rows = new MarkdownSummary.Rows(
                json.objects("shownRows", row -> new ReportFormat.Section(row.flag("complete"), row.text("text"))),
                json.number("rows"),
                json.number("completeRows"));
        return new AppendLedger(json.number("parts"), files, new HashSet<>(json.numbers("methods")), rows, classes);
    }

    static int hash(MethodId id) {
        return List.of(id.className(), id.method(), id.parameterTypes()).hashCode();
    }

    boolean mayHold(MethodId id) {
        return methods.contains(hash(id));
    }

    /** The parts that have the classes' latest results, and the last, which has the run's shards and problems. */
    List<Integer> partsToRead() {
        var numbers = new TreeSet<>(classes.values());
        numbers.add(parts - 1);
        return List.copyOf(numbers);
    }
}
