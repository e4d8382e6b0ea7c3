package org.coverwright.internal.report.stored;

import java.util.List;
import org.coverwright.internal.result.CaseShard;
import org.coverwright.internal.result.CoverageMinimum;
import org.coverwright.internal.result.MethodId;

/** A report part's {@code index.json}: the facts of the whole session, and the list of its methods and classes. */
public record PartIndex(
        List<CaseShard> shards,
        CoverageMinimum minimum,
        List<String> problems,
        List<IndexedMethod> methods,
        List<IndexedClass> classes) {
    public static final int FORMAT = 1;
    /** As format 1, but an entry may be packed with gzip, and then has {@code .gz} after its name. */
    public static final int PACKED_FORMAT = 2;

    /** A method in the part. Its zip entries are in the folder named by {@code number}. */
    public record IndexedMethod(int number, MethodId id, boolean complete) {}

    /**
     * A measured class in the part. The classes are numbered on from the last method.
     *
     * @param fingerprint that of the class's structure; empty if only some methods were selected, and in a part of 0.1.0
     */
    public record IndexedClass(int number, String name, boolean complete, String fingerprint) {}

    /** Reads the format number, which is the one field that every format must have. */
    public static int formatOf(JsonFields json) {
        return json.number("format");
    }

    public JsonFields write(int format) {
        return new JsonFields()
                .put("format", format)
                .putObjects(
                        "shards",
                        shards,
                        shard -> new JsonFields().put("index", shard.index()).put("count", shard.count()))
                .put("minimum", new JsonFields().put("percent", minimum.percent()))
                .putTexts("problems", problems)
                .putObjects(
                        "methods",
                        methods,
                        entry -> new JsonFields()
                                .put("number", entry.number())
                                .put("id", StoredMethod.writeId(entry.id()))
                                .put("complete", entry.complete()))
                .putObjects(
                        "classes",
                        classes,
                        entry -> new JsonFields()
                                .put("number", entry.number())
                                .put("name", entry.name())
                                .put("fingerprint", entry.fingerprint())
                                .put("complete", entry.complete()));
    }

    public static PartIndex read(JsonFields json) {
        return new PartIndex(
                json.objects("shards", shard -> new CaseShard(shard.number("index"), shard.number("count"))),
                new CoverageMinimum(json.object("minimum").decimal("percent")),
                json.texts("problems"),
                json.objects(
                        "methods",
                        entry -> new IndexedMethod(
                                entry.number("number"),
                                StoredMethod.readId(entry.object("id")),
                                entry.flag("complete"))),
                json.objects(
                        "classes",
                        entry -> new IndexedClass(
                                entry.number("number"),
                                entry.text("name"),
                                entry.flag("complete"),
                                entry.has("fingerprint") ? entry.text("fingerprint") : "")));
    }
}
