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

    public ProbeDataReader(Collection<MeasuredClass> measuredClasses) {
        measuredClasses.stream()
                .filter(measured -> !measured.structure().members().isEmpty())
                .forEach(measured -> byFirstMethod.put(measured.firstMethod(), measured));
    }

    /** The flags that are set in any of the data. A class that none of the data mentions is left out. */
    public Map<MeasuredClass, BitSet> read(List<ProbeData> probeData) {
        var found = new HashMap<MeasuredClass, BitSet>();
        probeData.forEach(data -> data.forEach((method, flags) -> {
            Map.Entry<Integer, MeasuredClass> owner = byFirstMethod.floorEntry(method);
            if (owner == null) {
                return;
            }
            List<ProbedMember> members = owner.getValue().structure().members();
            if (method - owner.getKey() < members.size()) {
                int first = members.get(method - owner.getKey()).firstFlag();
                BitSet set = found.computeIfAbsent(owner.getValue(), unused -> new BitSet());
                for (int i = 0; i < flags.length; i++) {
                    if (flags[i] != 0) {
                        set.set(first + i);
                    }
                }
            }
        }));
        return found;
    }
}
