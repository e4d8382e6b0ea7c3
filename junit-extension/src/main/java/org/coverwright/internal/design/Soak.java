package org.coverwright.internal.design;

import java.util.Iterator;

/** Inputs that are too many to have a test each, and so run one after another inside one test. */
public interface Soak {

    /** The same inputs on every call, each made when it is asked for. */
    Iterator<SoakInput> inputs();

    /** These inputs, and then the other's. */
    default Soak then(Soak other) {
        return () -> new Iterator<>() {
            private final Iterator<SoakInput> first = inputs();
            private final Iterator<SoakInput> second = other.inputs();

            @Override
            public boolean hasNext() {
                return first.hasNext() || second.hasNext();
            }

            @Override
            public SoakInput next() {
                return first.hasNext() ? first.next() : second.next();
            }
        };
    }

    /** One input. It is cheaper than a {@link Case}, which is made only on demand. */
    interface SoakInput {

        /** The value of the parameter at this index: a {@link Value}, or else the immutable instance itself. */
        Object member(int index);

        boolean valid();

        Case toCase();

        /** Whether this input may cover an item that no earlier one did. It is called once, after the input passed. */
        boolean mayAddCoverage();
    }
}
