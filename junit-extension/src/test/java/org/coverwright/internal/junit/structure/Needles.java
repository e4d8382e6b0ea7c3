package org.coverwright.internal.junit.structure;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import java.util.Set;
import org.coverwright.Length;
import org.coverwright.Range;

/** Code for a search to cover. Random inputs would almost never make these conditions true. */
final class Needles {
    private static final Set<String> CODES = Set.of("QX-7741", "ZZ-top");

    enum Tier {
        BASIC,
        GOLD
    }

    record Line(
            @Length("0..8") String sku, @Range("1..9999") int qty) {}

    record Order(Tier tier, @Length("0..4") List<Line> lines) {}

    private Needles() {}

    static int fee(Tier tier, int total, String coupon) {
        if (coupon.equals("FREE-7") || (tier == Tier.GOLD && total == 4711)) {
            return 0;
        }
        return 5;
    }

    static boolean numbers(long a, long b, double rate) {
        return 3 * a + 17 == 9_000_000_017L && a - b == 41 && rate > 0.12345 && rate < 0.12346;
    }

    static boolean money(BigDecimal net, LocalDate day) {
        return net.multiply(new BigDecimal("1.25")).compareTo(new BigDecimal("1543.20")) == 0
                && day.plusDays(30).isEqual(LocalDate.of(2031, 3, 1));
    }

    static int texts(String text) {
        if (text.startsWith("urn:") && text.endsWith("/v2") && text.contains("@@")) {
            return 1;
        }
        return switch (text.trim().toUpperCase(java.util.Locale.ROOT)) {
            case "MONTHLY" -> 2;
            default -> CODES.contains(text) ? 3 : 4;
        };
    }

    static boolean nested(Order order) {
        return order.lines().size() == 3
                && order.lines().get(1).sku().equals("B-52")
                && order.lines().get(1).qty() + order.lines().get(2).qty() == 7777;
    }

    static int formats(String text) {
        if (text.matches("[a-z]+@[a-z]+\\.example")) {
            return 1;
        }
        String[] parts = text.split(";", -1);
        try {
            return parts.length == 2
                            && LocalDate.parse(parts[0]).getYear() > 2000
                            && Tier.valueOf(parts[1]) == Tier.GOLD
                    ? 2
                    : 3;
        } catch (RuntimeException unreadable) {
            return 4;
        }
    }

    static boolean plateaus(int flags, long wide, double ratio) {
        return (flags & 0xFF00) == 0x4200 && wide >>> 40 == 77 && ratio == Double.NEGATIVE_INFINITY;
    }

    static boolean digits(String text) {
        boolean all = text.length() == 12;
        for (int i = 0; all && i < 12; i++) {
            all = Character.isDigit(text.charAt(i));
        }
        return all;
    }

    static boolean window(int from, int to) {
        return from > to || to - from == 613 || from == 5000;
    }

    static int share(int total, int people) {
        return total > 900 ? total / (people - 317) : 0;
    }

    static int rounds(int step) {
        int rounds = 0;
        for (int at = 0; at != 12; at += step) {
            rounds++;
        }
        return rounds;
    }

    /** Its last instruction is a jump, and no label follows it. */
    static void waitForEver() {
        while (true) {
            Thread.onSpinWait();
        }
    }

    static boolean isLarge(int amount) {
        return amount > 5000;
    }

    static boolean isOdd(int number) {
        return NeedleTools.parity(number) == 1;
    }

    static int roundsOfTool(int step) {
        return NeedleTools.rounds(step);
    }

    static boolean isFull(List<Integer> basket) {
        return basket.size() > 3;
    }
}
