package org.coverwright.internal.result;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.util.DisplayText;
import org.coverwright.internal.util.StableHash;

/** One machine's share of the generated cases: number {@code index}, counted from 1, of {@code count}. */
public record CaseShard(int index, int count) {
    public static final CaseShard WHOLE = new CaseShard(1, 1);
    private static final Pattern FORM = Pattern.compile("(\\d{1,6})\\s*/\\s*(\\d{1,6})");

    public CaseShard {
        if (!exists(index, count)) {
            throw new IllegalArgumentException("There is no shard " + index + "/" + count);
        }
    }

    private static boolean exists(int index, int count) {
        return index >= 1 && index <= count && count < 1_000_000;
    }

    public static CaseShard parse(String text, ModelLocation place) {
        Matcher parts = FORM.matcher(text);
        if (parts.matches()) {
            int index = Integer.parseInt(parts.group(1));
            int count = Integer.parseInt(parts.group(2));
            if (exists(index, count)) {
                return new CaseShard(index, count);
            }
        }
        throw place.error(
                DisplayText.quote(text) + " is no shard", "Write 2/8 for the second of eight, counting from 1.");
    }

    /** Tests whether a case index is in this shard. Each method starts its round-robin at a shard of its own. */
    public IntPredicate casesOf(MethodId method) {
        long start = startOf(method);
        return caseIndex -> (start + caseIndex) % count == index - 1;
    }

    /**
     * As {@link #casesOf(MethodId)}, for cases that come in runs, each of which is costly to start. A run is split only to
     * give an idle shard work. The longest pieces are dealt first, each to the shard that has least.
     *
     * @param runs the lengths of the runs, in order
     */
    public IntPredicate casesOf(MethodId method, List<Integer> runs) {
        long start = startOf(method);
        int[] loads = new int[count];
        var idlest = new PriorityQueue<Integer>(
                Comparator.<Integer>comparingInt(shard -> loads[shard]).thenComparingInt(shard -> shard));
        IntStream.range(0, count).forEach(idlest::add);
        var own = new BitSet();
        for (CaseSpan piece : longestFirst(runs)) {
            int shard = idlest.remove();
            loads[shard] += piece.to - piece.from;
            idlest.add(shard);
            own.set(piece.from, piece.to, (start + shard) % count == index - 1);
        }
        return own::get;
    }

    private record CaseSpan(int from, int to) {}

    private List<CaseSpan> longestFirst(List<Integer> runs) {
        int[] parts = runs.stream().mapToInt(run -> 1).toArray();
        int most = Math.min(count, runs.stream().mapToInt(Integer::intValue).sum());
        for (int pieces = runs.size(); pieces < most; pieces++) {
            parts[
                    IntStream.range(0, parts.length)
                            .boxed()
                            .max(Comparator.comparingDouble(run -> (double) runs.get(run) / parts[run]))
                            .orElseThrow()]++;
        }
        var pieces = new ArrayList<CaseSpan>();
        int from = 0;
        for (int run = 0; run < parts.length; run++) {
            int end = from + runs.get(run);
            for (int left = parts[run]; left > 0; left--) {
                int to = from + (end - from) / left;
                pieces.add(new CaseSpan(from, to));
                from = to;
            }
        }
        pieces.sort(Comparator.comparingInt(piece -> piece.from - piece.to));
        return pieces;
    }

    private static long startOf(MethodId method) {
        return HexFormat.fromHexDigitsToLong(
                StableHash.of(List.of(method.className(), method.method(), method.parameterTypes())));
    }

    @Override
    public String toString() {
        return index + "/" + count;
    }
}
