package org.coverwright.internal.technique.syntax;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.coverwright.internal.util.ListEdits;

/**
 * A set of Unicode code points, as ranges in order that neither touch nor overlap.
 *
 * @param horizon the last code point that cases are made from; past it, membership may depend on the JDK
 */
public record CharacterSet(List<CodePointRange> spans, int horizon) {
    private static final String PLAINEST = "abcdefghijklmnopqrstuvwxyz0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

    /** A range of code points that includes both its ends. */
    public record CodePointRange(int first, int last) {}

    public CharacterSet {
        var merged = new ArrayList<CodePointRange>();
        for (CodePointRange span : spans.stream()
                .sorted(Comparator.comparingInt(CodePointRange::first))
                .toList()) {
            int top = merged.size() - 1;
            if (top >= 0 && span.first() <= merged.get(top).last() + 1) {
                merged.set(
                        top,
                        new CodePointRange(
                                merged.get(top).first(),
                                Math.max(span.last(), merged.get(top).last())));
            } else {
                merged.add(span);
            }
        }
        spans = List.copyOf(merged);
    }

    public CharacterSet(List<CodePointRange> spans) {
        this(spans, Character.MAX_CODE_POINT);
    }

    /** @param ends the first and the last of each range in turn */
    public static CharacterSet of(int... ends) {
        return new CharacterSet(IntStream.range(0, ends.length / 2)
                .mapToObj(i -> new CodePointRange(ends[2 * i], ends[2 * i + 1]))
                .toList());
    }

    private CharacterSet union(CharacterSet other) {
        return new CharacterSet(ListEdits.joined(spans, other.spans));
    }

    public CharacterSet complement() {
        var gaps = new ArrayList<CodePointRange>();
        int next = 0;
        for (CodePointRange span : spans) {
            if (span.first() > next) {
                gaps.add(new CodePointRange(next, span.first() - 1));
            }
            next = span.last() + 1;
        }
        if (next <= Character.MAX_CODE_POINT) {
            gaps.add(new CodePointRange(next, Character.MAX_CODE_POINT));
        }
        return new CharacterSet(gaps);
    }

    CharacterSet without(CharacterSet other) {
        return complement().union(other).complement();
    }

    boolean contains(int point) {
        int low = 0;
        int high = spans.size() - 1;
        while (low <= high) {
            int middle = (low + high) >>> 1;
            if (point < spans.get(middle).first()) {
                high = middle - 1;
            } else if (point > spans.get(middle).last()) {
                low = middle + 1;
            } else {
                return true;
            }
        }
        return false;
    }

    /** The ends of each range, in order. An end among the surrogates moves inwards, because a pair would fuse. */
    List<Integer> ends() {
        var ends = new LinkedHashSet<Integer>();
        for (CodePointRange span : spans) {
            int first = isSurrogate(span.first()) ? Character.MAX_SURROGATE + 1 : span.first();
            int last = Math.min(horizon, isSurrogate(span.last()) ? Character.MIN_SURROGATE - 1 : span.last());
            if (first <= last) {
                ends.add(first);
                ends.add(last);
            }
        }
        return List.copyOf(ends);
    }

    /** The code points just outside each range. */
    List<Integer> neighbours() {
        // A range that takes surrogates and ends at FFFF may speak of UTF-16 units, and then U+10000 is two of them.
        boolean units = contains(Character.MIN_SURROGATE);
        return spans.stream()
                .flatMap(span -> Stream.of(span.first() - 1, span.last() + 1))
                .filter(point -> point >= 0 && point <= horizon)
                .filter(point -> !units || point != Character.MIN_SUPPLEMENTARY_CODE_POINT)
                .distinct()
                .toList();
    }

    /** The most ordinary member: a letter, a digit, or at least a visible character. */
    int plainest() {
        return plainestFirst().filter(this::contains).findFirst().orElseGet(() -> ends().get(0));
    }

    static IntStream plainestFirst() {
        return IntStream.concat(PLAINEST.chars(), IntStream.concat(IntStream.rangeClosed('!', '~'), IntStream.of(' ')));
    }

    static boolean isSurrogate(int point) {
        return point >= Character.MIN_SURROGATE && point <= Character.MAX_SURROGATE;
    }

    /** {@code 'a'}, or {@code U+0009} for anything but visible ASCII. */
    static String name(int point) {
        return point > ' ' && point <= '~' ? "'" + (char) point + "'" : String.format(Locale.ROOT, "U+%04X", point);
    }
}
