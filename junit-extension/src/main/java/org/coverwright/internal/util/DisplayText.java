package org.coverwright.internal.util;

import java.util.Collection;
import java.util.HexFormat;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Puts users' text into names and messages so that it stays visible, short and the same on every JDK and locale. */
public final class DisplayText {
    private static final int QUOTE_LENGTH = 200;
    private static final int LIST_LENGTH = 12;
    private static final int LISTED_LENGTH = 1_000;

    /**
     * The character that makes a build server's command of the text around it. Azure Pipelines ({@code ##vso[}), TeamCity
     * ({@code ##teamcity[}) and GitHub Actions ({@code ##[}) find theirs anywhere in a line. GitHub's {@code ::name::} must
     * begin one, and no such name is made of hex digits, as a group of an IPv6 address is.
     */
    private static final Pattern COMMAND_MARK = Pattern.compile(
            "(?<=#)#(?=[a-zA-Z]{0,20}\\[)|^\\h*+:(?=:(?![0-9a-fA-F]{1,4}:)[a-zA-Z][\\w-]{0,40}+(?:::|\\h.{0,4000}?::))",
            Pattern.MULTILINE);

    /** What a terminal acts on: control characters except tabs and line ends, and overrides of writing direction. */
    private static final Pattern CONTROL =
            Pattern.compile("[\\p{Cc}\\u202A-\\u202E\\u2066-\\u2069&&[^\\t\\n\\r]]|\\r(?!\\n)");

    private DisplayText() {}

    /**
     * Text of any number of lines that neither a terminal nor a build server will obey. The characters that they would are
     * written as Java escapes.
     */
    public static String inert(String text) {
        for (int i = 0; i < text.length(); i++) {
            char unit = text.charAt(i);
            if ((unit < ' ' && unit != '\n') || unit > '~') {
                return withoutCommands(withLastEscaped(CONTROL, text));
            }
        }
        return withoutCommands(text);
    }

    private static String withoutCommands(String text) {
        return text.contains("##") || text.contains("::") ? withLastEscaped(COMMAND_MARK, text) : text;
    }

    private static String withLastEscaped(Pattern pattern, String text) {
        return pattern.matcher(text)
                .replaceAll(match -> Matcher.quoteReplacement(
                        text.substring(match.start(), match.end() - 1) + escaped(text.charAt(match.end() - 1))));
    }

    private static String escaped(char unit) {
        return "\\u" + HexFormat.of().withUpperCase().toHexDigits(unit);
    }

    /** One {@linkplain #inert inert} line, with invisible and broken characters as Java escapes too. Backslashes stay. */
    public static String visible(String text) {
        if (isPrintableAscii(text)) {
            return withoutCommands(text);
        }
        var out = new StringBuilder(text.length());
        text.codePoints().forEach(point -> {
            switch (point) {
                case '\n' -> out.append("\\n");
                case '\r' -> out.append("\\r");
                case '\t' -> out.append("\\t");
                default -> {
                    if (isHidden(point)) {
                        for (char unit : Character.toChars(point)) {
                            out.append(escaped(unit));
                        }
                    } else {
                        out.appendCodePoint(point);
                    }
                }
            }
        });
        return withoutCommands(out.toString());
    }

    /** The text with each of its lines {@linkplain #visible visible}, and {@code \n} between them. */
    public static String visibleLines(String text) {
        if (text.indexOf('\n') < 0) {
            return visible(text);
        }
        var lines = new StringJoiner("\n");
        for (String line : text.replace(System.lineSeparator(), "\n").split("\n", -1)) {
            lines.add(visible(line));
        }
        return lines.toString();
    }

    private static boolean isPrintableAscii(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) < ' ' || text.charAt(i) > '~') {
                return false;
            }
        }
        return true;
    }

    // Fixed ranges, because Character.getType follows each JDK's own Unicode version.
    private static boolean isHidden(int point) {
        return point < 0x20
                || (point >= 0x7F && point <= 0xA0)
                || point == 0xAD
                || (point >= 0x2000 && point <= 0x200F)
                || (point >= 0x2028 && point <= 0x202F)
                || (point >= 0x205F && point <= 0x206F)
                || point == 0x3000
                || (point >= 0xD800 && point <= 0xDFFF)
                || point == 0xFEFF
                || (point & 0xFFFE) == 0xFFFE;
    }

    /** The text as a Java string literal. */
    public static String literal(String text) {
        return '"' + visible(text.replace("\\", "\\\\").replace("\"", "\\\"")) + '"';
    }

    /** The text in single quotes and capped in length, for an error message. */
    public static String quote(String text) {
        return "'" + visible(cap(text, QUOTE_LENGTH)) + "'";
    }

    /** At most {@code length} characters of the text, ending in {@code ...} if it was cut. */
    public static String cap(String text, int length) {
        if (text.length() <= length) {
            return text;
        }
        int end = length - 3;
        return text.substring(0, Character.isHighSurrogate(text.charAt(end - 1)) ? end - 1 : end) + "...";
    }

    /** As {@link #cap}, but keeps both ends, since a failure's message ends with what was found. */
    public static String capInMiddle(String text, int length) {
        if (text.length() <= length) {
            return text;
        }
        int start = text.length() - length / 2;
        return cap(text, length / 2) + text.substring(Character.isLowSurrogate(text.charAt(start)) ? start + 1 : start);
    }

    /** A whole number with thousands separators. */
    public static String count(Number number) {
        // String.format would load the JDK's locale data into every test JVM.
        var digits = new StringBuilder(number.toString());
        for (int at = digits.length() - 3; at > 0 && digits.charAt(at - 1) != '-'; at -= 3) {
            digits.insert(at, ',');
        }
        return digits.toString();
    }

    /** {@code 1 case}, {@code 2 cases}. */
    public static String count(long number, String noun) {
        return count(number) + " " + noun + (number == 1 ? "" : "s");
    }

    /** The first few items with commas between, and the number of the rest. */
    public static String list(Collection<String> items) {
        String shown = items.stream()
                .limit(LIST_LENGTH)
                .map(item -> visible(cap(item, LISTED_LENGTH)))
                .collect(Collectors.joining(", "));
        return items.size() <= LIST_LENGTH ? shown : shown + " and " + count(items.size() - LIST_LENGTH) + " more";
    }
}
