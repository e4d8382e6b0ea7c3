package org.coverwright.internal.design;

import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.coverwright.internal.util.VariedList;

/** The inputs of a case that varies a few of a base case's. Its id and its name cost no more than those few. */
public final class VariedInputs extends VariedList<ParameterValue> {
    private final BaseInputs base;

    /**
     * The inputs that many cases are varied from.
     *
     * @param changesFirst whether a case's name starts with what it varies, and not with the first parameter
     */
    public record BaseInputs(List<ParameterValue> inputs, List<String> names, long hash, boolean changesFirst) {
        public BaseInputs(List<ParameterValue> inputs, boolean changesFirst) {
            this(
                    inputs,
                    inputs.stream().map(ParameterValue::parameter).toList(),
                    inputs.stream().mapToLong(ParameterValue::hash).sum(),
                    changesFirst);
        }
    }

    /** @param changes in the order in which a name is to show them */
    public VariedInputs(BaseInputs base, Map<Integer, ParameterValue> changes) {
        super(base.inputs(), changes);
        this.base = base;
    }

    List<String> names() {
        return base.names();
    }

    /** The sum of the inputs' {@linkplain ParameterValue#hash hashes}. */
    long hash() {
        long sum = base.hash();
        for (Map.Entry<Integer, ParameterValue> change : changes().entrySet()) {
            sum += change.getValue().hash() - base.inputs().get(change.getKey()).hash();
        }
        return sum;
    }

    /** The inputs in the order of the case's name. */
    Iterator<ParameterValue> inNameOrder() {
        return !base.changesFirst()
                ? iterator()
                : Stream.concat(
                                changes().values().stream(),
                                IntStream.range(0, size())
                                        .filter(i -> !changes().containsKey(i))
                                        .mapToObj(this::get))
                        .iterator();
    }
}
