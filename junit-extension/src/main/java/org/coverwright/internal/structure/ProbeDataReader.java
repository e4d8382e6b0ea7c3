package org.coverwright.internal.structure;

import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.coverwright.internal.structure.model.ProbedMember;
import org.coverwright.internal.structure.probe.ProbeData;

/** Translates {@link ProbeData}, whose flags are numbered by method, into the flags of each measured class. */
public final class ProbeDataReader {
    private final TreeMap<Integer, MeasuredClass> byFirstMethod = new TreeMap<>();

    /** Takes a method's flags, of which the first is flag {@code first} of its class. */
    public interface MethodFlagsVisitor {
        void visit(MeasuredClass measured, int first, byte[] flags);
    }

    public ProbeDataReader(Collection<MeasuredClass> measuredClasses) {
        measuredClasses.stream()
                .filter(measured -> !measured.structure().members().isEmpty())
                .forEach(measured -> byFirstMethod.put(measured.firstMethod(), measured));
    }

    /** The flags that are set in any of the data. A class that none of the data mentions is left out. */
    public Map<MeasuredClass, BitSet> read(List<ProbeData> probeData) {
        var found = new HashMap<MeasuredClass, BitSet>();
        for (ProbeData data : probeData) {
            visit(
                    data,
                    (measured, first, flags) ->
                            copy(flags, found.computeIfAbsent(measured, unused -> new BitSet()), first));
        }
        return found;
    }

    /** Passes on the flags of each entered method of the measured classes. */
    public void visit(ProbeData data, MethodFlagsVisitor visitor) {
        data.forEach((method, flags) -> {
            Map.Entry<Integer, MeasuredClass> owner = byFirstMethod.floorEntry(method);
            if (owner == null) {
                return;
            }
            List<ProbedMember> members = owner.getValue().structure().members();
            if (method - owner.getKey() < members.size()) {
                visitor.visit(
                        owner.getValue(), members.get(method - owner.getKey()).firstFlag(), flags);
            }
        });
    }

    /** Sets a bit for each flag that is set, from {@code first} on. */
    public static void copy(byte[] flags, BitSet target, int first) {
        for (int i = 0; i < flags.length; i++) {
            if (flags[i] != 0) {
                target.set(first + i);
            }
        }
    }
}
