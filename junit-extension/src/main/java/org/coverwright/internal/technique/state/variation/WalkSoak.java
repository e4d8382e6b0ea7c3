package org.coverwright.internal.technique.state.variation;

import java.util.Iterator;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Soak;

/** A soak of random walks. Each is made when it is asked for, and counted toward the items once it has run. */
public record WalkSoak(Supplier<Supplier<Case>> series, long size) implements Soak {
    @Override
    public Iterator<SoakInput> inputs() {
        Supplier<Case> cases = series.get();
        return Stream.<SoakInput>generate(() -> new WalkInput(cases.get()))
                .limit(size)
                .iterator();
    }

    private record WalkInput(Case toCase) implements SoakInput {
        @Override
        public Object member(int index) {
            return toCase.inputs().get(index).value();
        }

        @Override
        public boolean valid() {
            return toCase.valid();
        }

        @Override
        public boolean mayAddCoverage() {
            return true;
        }
    }
}
