package org.coverwright.internal.result;

import java.util.Arrays;

/** Writes natural numbers as text: five bits to a digit, lowest first, with a sixth bit that says that more follow. */
public final class PackedNumbers {
    private static final String DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
    private static final int BITS = 5;
    private static final int MORE = 1 << BITS;

    private PackedNumbers() {}

    public static void append(StringBuilder text, int number) {
        int rest = number;
        for (; rest >= MORE; rest >>>= BITS) {
            text.append(DIGITS.charAt(MORE | (rest & (MORE - 1))));
        }
        text.append(DIGITS.charAt(rest));
    }

    public static int[] unpack(String text) {
        int[] numbers = new int[text.length()];
        int count = 0;
        int number = 0;
        int shift = 0;
        for (int i = 0; i < text.length(); i++) {
            int digit = DIGITS.indexOf(text.charAt(i));
            number |= (digit & (MORE - 1)) << shift;
            shift += BITS;
            if (digit < MORE) {
                numbers[count++] = number;
                number = 0;
                shift = 0;
            }
        }
        return Arrays.copyOf(numbers, count);
    }

    /** Packs a set as the gaps between its members in rising order. Sorts the array that it is given. */
    public static String packSet(int[] members) {
        Arrays.sort(members);
        var text = new StringBuilder(2 * members.length);
        int last = -1;
        for (int member : members) {
            if (member != last) {
                append(text, member - last - 1);
                last = member;
            }
        }
        return text.toString();
    }

    public static int[] unpackSet(String text) {
        int[] members = unpack(text);
        for (int i = 1; i < members.length; i++) {
            members[i] += members[i - 1] + 1;
        }
        return members;
    }
}
