package org.coverwright.internal.result;

import java.util.HexFormat;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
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
        long start = HexFormat.fromHexDigitsToLong(
                StableHash.of(List.of(method.className(), method.method(), method.parameterTypes())));
        return caseIndex -> (start + caseIndex) % count == index - 1;
    }

    @Override
    public String toString() {
        return index + "/" + count;
    }
}
