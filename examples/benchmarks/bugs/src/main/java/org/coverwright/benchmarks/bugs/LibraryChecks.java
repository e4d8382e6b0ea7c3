package org.coverwright.benchmarks.bugs;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.apache.commons.codec.net.QuotedPrintableCodec;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVPrinter;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.csv.QuoteMode;
import org.apache.commons.lang3.math.Fraction;
import org.apache.commons.text.StringEscapeUtils;
import org.apache.commons.text.WordUtils;
import org.apache.commons.text.similarity.LevenshteinDetailedDistance;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.apache.commons.text.similarity.LongestCommonSubsequence;
import org.semver4j.Semver;

/**
 * The checks that every tool's inputs go through. A check notes a bug and does not throw, so that one bug hides no other
 * and nothing is shrunk. A failure counts only if it has that bug's symptom, and an input that no other bug explains.
 */
final class LibraryChecks {

    /** The pre-release part of the regular expression in Semantic Versioning 2.0.0. */
    static final String TAG =
            "(?:0|[1-9]\\d*|\\d*[a-zA-Z-][0-9a-zA-Z-]*)(?:\\.(?:0|[1-9]\\d*|\\d*[a-zA-Z-][0-9a-zA-Z-]*))*";

    static final Set<KnownBug> FOUND = EnumSet.noneOf(KnownBug.class);
    static long executions;

    private LibraryChecks() {}

    private static void note(boolean shown, KnownBug bug) {
        if (shown) {
            FOUND.add(bug);
        }
    }

    static void fractions(int a, int b, int c, int d) {
        executions++;
        Fraction left;
        Fraction right;
        try {
            left = Fraction.getReducedFraction(a, b);
            right = Fraction.getReducedFraction(c, d);
        } catch (ArithmeticException noFraction) {
            return;
        }
        if (c == 0) {
            return;
        }
        BigInteger above = BigInteger.valueOf((long) a * d);
        BigInteger below = BigInteger.valueOf((long) b * c);
        BigInteger common = above.gcd(below).multiply(BigInteger.valueOf(below.signum()));
        boolean fits = above.divide(common).bitLength() < Integer.SIZE
                && below.divide(common).bitLength() < Integer.SIZE;
        try {
            left.divideBy(right);
        } catch (ArithmeticException e) {
            note(fits && right.getNumerator() == Integer.MIN_VALUE, KnownBug.FRACTION_OF_LEAST_INT);
        }
    }

    static void unescapes(String text) {
        executions++;
        try {
            StringEscapeUtils.unescapeCsv(text);
        } catch (IndexOutOfBoundsException e) {
            note(text.equals("\""), KnownBug.LONE_QUOTE);
        }
    }

    static void distances(String left, String right, int limit) {
        executions++;
        int distance = LevenshteinDistance.getDefaultInstance().apply(left, right);
        boolean wrong = distance
                != LevenshteinDetailedDistance.getDefaultInstance()
                        .apply(left, right)
                        .getDistance();
        note(wrong, KnownBug.DETAILED_DISTANCE);
        int limited = new LevenshteinDetailedDistance(limit).apply(left, right).getDistance();
        note(!wrong && limited != (distance <= limit ? distance : -1), KnownBug.LIMITED_DISTANCE);
    }

    static void wraps(String text, int width) {
        executions++;
        try {
            WordUtils.wrap(text, width);
        } catch (IndexOutOfBoundsException e) {
            note(width > Integer.MAX_VALUE / 2, KnownBug.WRAP_OVERFLOW);
        }
    }

    static void subsequences(String left, String right) {
        executions++;
        var common = new LongestCommonSubsequence();
        note(
                common.longestCommonSubsequence(left, right).length() != common.apply(left, right)
                        && (left + right).chars().anyMatch(unit -> Character.isSurrogate((char) unit)),
                KnownBug.HALF_AN_EMOJI);
    }

    static void quotesPrintably(byte[] bytes) {
        executions++;
        byte[] encoded = new QuotedPrintableCodec(true).encode(bytes);
        note(encoded == null && bytes.length > 0, KnownBug.SHORT_BYTES);
        note(
                encoded != null
                        && new String(encoded, StandardCharsets.US_ASCII)
                                .lines()
                                .anyMatch(line -> line.length() > 76),
                KnownBug.LONG_LINE);
    }

    static void ordersVersions(String left, String right) {
        executions++;
        try {
            int order = new Semver("1.0.0-" + left).compareTo(new Semver("1.0.0-" + right));
            note(Integer.signum(order) != Integer.signum(precedence(left, right)), KnownBug.VERSION_ORDER);
        } catch (NumberFormatException e) {
            note((left + "." + right).matches(".*\\d{19}.*"), KnownBug.LONG_NUMBER);
        }
    }

    /** Rule 11.4 of Semantic Versioning 2.0.0. */
    private static int precedence(String left, String right) {
        return Arrays.compare(left.split("\\.", -1), right.split("\\.", -1), (one, other) -> {
            boolean number = one.matches("\\d+");
            if (number != other.matches("\\d+")) {
                return number ? -1 : 1;
            }
            return number ? new BigInteger(one).compareTo(new BigInteger(other)) : one.compareTo(other);
        });
    }

    static void roundTrips(
            QuoteMode mode,
            boolean escape,
            boolean comments,
            boolean trailing,
            String delimiter,
            String first,
            String second) {
        executions++;
        CSVFormat format = CSVFormat.RFC4180
                .builder()
                .setEscape(escape ? Character.valueOf('\\') : null)
                .setQuoteMode(mode)
                .setCommentMarker(comments ? Character.valueOf('#') : null)
                .setTrailingDelimiter(trailing)
                .setDelimiter(delimiter)
                .get();
        // A bug counts if the record fails, and passes once the bug's character is replaced.
        if (!survives(format, first, second)) {
            boolean unquoted = mode == QuoteMode.NONE;
            note(
                    unquoted && survives(format, first.replace('"', 'a'), second.replace('"', 'a')),
                    KnownBug.UNQUOTED_QUOTE);
            note(unquoted && survives(format, first.replaceFirst("^#", "a"), second), KnownBug.UNQUOTED_COMMENT);
            note(
                    delimiter.length() > 1
                            && survives(format, first.replaceFirst("\\|\\z", "a"), second.replaceFirst("\\|\\z", "a")),
                    KnownBug.HALF_A_DELIMITER);
        }
    }

    private static boolean survives(CSVFormat format, String first, String second) {
        var printed = new StringBuilder();
        try (var printer = new CSVPrinter(printed, format)) {
            printer.printRecord(first, second);
            try (CSVParser parser = CSVParser.parse(printed.toString(), format)) {
                return parser.stream().map(CSVRecord::toList).toList().equals(List.of(List.of(first, second)));
            }
        } catch (IOException | UncheckedIOException unreadable) {
            return false;
        }
    }
}
