package org.coverwright.internal.parameter.source;

import java.util.ArrayList;
import java.util.List;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.IntervalSet;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.domain.ValueLabels;

/** Values for {@code @Email}. The specification leaves its meaning to each validator, so only plain cases are used. */
final class EmailAddresses {
    private static final List<String> WELL_FORMED = List.of("ada@example.com", "first.last+tag@mail.example.org");
    private static final List<String> MALFORMED =
            List.of("example.com", "@example.com", "ada@", "a da@example.com", "a@da@example.com");

    private static final int SHORTEST = "a@b.test".length();

    // RFC 5321's limits on an address and on its local part, and a label that keeps within DNS's.
    private static final int LONGEST = 254;
    private static final int LOCAL_PART = 64;
    private static final int LABEL = 60;

    private EmailAddresses() {}

    /** @param lengths what the other constraints allow */
    static List<Value> within(IntervalSet lengths) {
        var addresses = new ArrayList<>(WELL_FORMED);
        for (Rational end : lengths.ends()) {
            for (long length = end.toLong() - 1; length <= end.toLong() + 1; length++) {
                if (length == 0 || (length >= SHORTEST && length <= LONGEST)) {
                    addresses.add(ofLength((int) length));
                }
            }
        }
        var values = new ArrayList<Value>();
        addresses.stream()
                .distinct()
                // Validators differ on the empty text, unless its length decides.
                .filter(text -> !text.isEmpty() || !lengths.contains(Rational.ZERO))
                .forEach(text -> values.add(
                        ValueLabels.constant(text).withValidity(lengths.contains(Rational.of(text.length())))));
        MALFORMED.forEach(text -> values.add(ValueLabels.constant(text).withValidity(false)));
        return values;
    }

    private static String ofLength(int length) {
        if (length == 0) {
            return "";
        }
        int local = Math.min(LOCAL_PART, length - SHORTEST + 1);
        var host = new StringBuilder("b".repeat(length - local - "@.test".length()));
        for (int dot = LABEL; dot < host.length() - 1; dot += LABEL) {
            host.setCharAt(dot, '.');
        }
        return "a".repeat(local) + "@" + host + ".test";
    }

    /** Whether the text is so plain an address that every validator takes it. */
    static boolean isPlain(String text) {
        return text.matches("[a-z0-9]{1,64}@[a-z0-9]{1,63}(\\.[a-z]{2,63}){0,2}");
    }
}
