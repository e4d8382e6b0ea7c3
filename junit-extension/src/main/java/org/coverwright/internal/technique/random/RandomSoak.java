package org.coverwright.internal.technique.random;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Set;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Soak;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.technique.partition.BoundaryHits;
import org.jspecify.annotations.Nullable;

/**
 * A soak of random inputs in constant memory: it remembers only which classes, boundaries and rule items were reached.
 */
record RandomSoak(NestedModel nested, BoundaryHits measures, long seed, long size) implements Soak {

    @Override
    public Iterator<SoakInput> inputs() {
        return new SoakInputs();
    }

    private final class SoakInputs implements Iterator<SoakInput> {

        private final InputModel model = nested.model();
        private final RandomInputs draws = new RandomInputs(nested, seed);
        private final List<Set<@Nullable Object>> unseenBoundaries = new ArrayList<>();
        private final List<Set<Object>> seenClasses = new ArrayList<>();
        private final BitSet seenOfRules = new BitSet();
        private final boolean hasRules = !model.rules().isEmpty();
        private long drawn;

        SoakInputs() {
            for (int i = 0; i < model.parameters().size(); i++) {
                var keys = new HashSet<@Nullable Object>();
                for (Value boundary : measures.boundaries(i)) {
                    keys.add(boundaryKey(i, boundary.sample()));
                }
                unseenBoundaries.add(keys);
                seenClasses.add(new HashSet<>());
            }
        }

        /** A key that is equal for all instances at one boundary, such as all strings of the greatest length. */
        private @Nullable Object boundaryKey(int parameter, @Nullable Object instance) {
            if ((instance instanceof Number && !(instance instanceof BigDecimal))
                    || !(model.parameters().get(parameter).domain() instanceof RangedDomain range)) {
                return instance;
            }
            return range.positionOf(instance);
        }

        @Override
        public boolean hasNext() {
            return drawn < size;
        }

        @Override
        public SoakInput next() {
            if (drawn++ >= size) {
                throw new NoSuchElementException();
            }
            RandomInputs.DrawnInput draw = draws.next();
            boolean valid = draw.isValid();
            return new SoakInput() {
                @Override
                public Object member(int index) {
                    return draw.member(index);
                }

                @Override
                public boolean valid() {
                    return valid;
                }

                @Override
                public Case toCase() {
                    return model.caseOf(draw.values());
                }

                @Override
                public boolean mayAddCoverage() {
                    return isNew(draw, valid);
                }
            };
        }

        private boolean isNew(RandomInputs.DrawnInput draw, boolean valid) {
            if (draw.isSolved()) {
                return true;
            }
            int before = seenOfRules.cardinality();
            if (hasRules) {
                measures.rulesReached(draw, seenOfRules::set);
            }
            boolean isNew = seenOfRules.cardinality() > before;
            for (int i = 0; valid && i < seenClasses.size(); i++) {
                Set<@Nullable Object> unseen = unseenBoundaries.get(i);
                if (draw.has(i)) {
                    isNew |= seenClasses.get(i).add(draw.classOf(i));
                    isNew |= !unseen.isEmpty() && unseen.remove(boundaryKey(i, draw.get(i)));
                }
            }
            return isNew;
        }
    }
}
