package org.coverwright.internal.structure;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import org.coverwright.internal.cache.FileCache;
import org.coverwright.internal.cache.PackedBytes;
import org.coverwright.internal.structure.model.ClassStructure;
import org.coverwright.internal.structure.model.CodeDecision;
import org.coverwright.internal.structure.model.CodeItem;
import org.coverwright.internal.structure.model.ProbedMember;
import org.coverwright.internal.structure.plan.MethodProbes;
import org.coverwright.internal.structure.plan.ProbePlan;
import org.coverwright.internal.util.LazyList;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the latest probe plan that was made from each class's source. Most classes of a library never run, so only what
 * is asked of every class is read at once, and the rest when something looks at it.
 */
record ProbePlanCache(FileCache files) {
    /** @param source the text of the source file, which the fingerprint covers and the cache does not hold */
    Optional<ProbePlan> read(ClassNest nest, String fingerprint, String source) {
        List<byte[]> pieces = files.read(nameOf(nest.name()), fingerprint).orElse(null);
        if (pieces == null) {
            return Optional.empty();
        }
        var head = new ProbePlanReader(pieces.get(0));
        int methods = head.number();
        int items = head.number();
        var rest = new LazyPlan(pieces.get(1));
        return Optional.of(new ProbePlan(
                new ClassStructure(
                        fingerprint,
                        nest.sourceFile(),
                        source,
                        head.measures(),
                        new LazyList<>(methods, i -> rest.get().members().get(i)),
                        new LazyList<>(items, i -> rest.get().items().get(i)),
                        new LazyList<>(
                                head.number(), i -> rest.get().decisions().get(i)),
                        head.anomalies(),
                        head.gaps(),
                        head.exclusions()),
                new LazyList<>(methods, i -> rest.get().methods().get(i))));
    }

    void write(String className, ProbePlan plan) {
        ClassStructure structure = plan.structure();
        byte[] head = new ProbePlanWriter()
                .number(plan.methods().size())
                .number(structure.items().size())
                .measures(structure.measures())
                .number(structure.decisions().size())
                .anomalies(structure.anomalies())
                .gaps(structure.gaps())
                .exclusions(structure.exclusions())
                .bytes();
        byte[] rest = new ProbePlanWriter()
                .methods(plan.methods())
                .items(structure.items())
                .decisions(structure.decisions())
                .bytes();
        files.write(nameOf(className), structure.fingerprint(), List.of(head, PackedBytes.pack(rest)));
    }

    static String nameOf(String className) {
        return "analysis of " + className;
    }

    private record PlanBulk(
            List<MethodProbes> methods,
            List<ProbedMember> members,
            List<CodeItem> items,
            List<CodeDecision> decisions) {}

    // It takes no lock, because a thread that holds a class loader's lock may ask. Two threads read equal plans.
    private static final class LazyPlan {
        private final byte[] packed;
        private volatile @Nullable PlanBulk bulk;

        LazyPlan(byte[] packed) {
            this.packed = packed;
        }

        PlanBulk get() {
            PlanBulk known = bulk;
            if (known == null) {
                known = read();
                bulk = known;
            }
            return known;
        }

        private PlanBulk read() {
            try {
                var reader = new ProbePlanReader(PackedBytes.unpack(packed));
                List<MethodProbes> methods = reader.methods();
                return new PlanBulk(
                        methods,
                        methods.stream().map(MethodProbes::member).toList(),
                        reader.items(),
                        reader.decisions());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
