package org.coverwright.internal.parameter.validation;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Texts for {@code @Email}. The specification leaves its meaning to each validator, so only plain cases are judged. */
public final class EmailAddresses {
    /** Two well-formed addresses, and then malformed ones. */
    public static final List<String> EXAMPLES = List.of(
            "ada@example.com",
            "first.last+tag@mail.example.org",
            "example.com",
            "@example.com",
            "ada@",
            "a da@example.com",
            "a@da@example.com");

    /** The addresses that every validator takes, if they are not too long. */
    public static final String PLAIN =
            "[a-zA-Z0-9_+-]+(\\.[a-zA-Z0-9_+-]+)*@([a-zA-Z0-9]+(-[a-zA-Z0-9]+)*\\.)+[a-zA-Z]{2,}";

    private static final Pattern PLAIN_PATTERN = Pattern.compile(PLAIN);
    private static final Pattern MALFORMED =
            Pattern.compile("[^@]++|@[^@]*+|[^@]++@|[^\"@]*+@[^\"@]*+@[^\"]*+|\\w++ \\w++@[^@]*+");
    private static final Pattern LONG_LABEL = Pattern.compile("[^.@]{64}");
    private static final int SHORTEST = "a@b.test".length();

    // RFC 5321's limits on an address and on its local part, and a label that keeps within DNS's.
    private static final int LONGEST = 254;
    private static final int LOCAL_PART = 64;
    private static final int LABEL = 60;

    private EmailAddresses() {}

    /** A well-formed address, unless none can be so short or so long. */
    public static Optional<String> ofLength(int length) {
        if (length < SHORTEST || length > LONGEST + 1) {
            return Optional.empty();
        }
        int local = Math.min(LOCAL_PART, length - SHORTEST + 1);
        var host = new StringBuilder("b".repeat(length - local - "@.test".length()));
        for (int dot = LABEL; dot < host.length() - 1; dot += LABEL) {
            host.setCharAt(dot, '.');
        }
        return Optional.of("a".repeat(local) + "@" + host + ".test");
    }

    /** Empty where validators differ, as they do on the empty text. */
    static Optional<Boolean> isWellFormed(String text) {
        if (MALFORMED.matcher(text).matches()) {
            return Optional.of(false);
        }
        int at = text.indexOf('@');
        boolean plain = text.length() <= LONGEST
                && at <= LOCAL_PART
                && PLAIN_PATTERN.matcher(text).matches()
                && !LONG_LABEL.matcher(text).find(at);
        return plain ? Optional.of(true) : Optional.empty();
    }
}
