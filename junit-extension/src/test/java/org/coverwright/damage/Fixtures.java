package org.coverwright.damage;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import org.coverwright.Expected;
import org.coverwright.Length;
import org.coverwright.LockedCases;
import org.coverwright.Pairwise;
import org.coverwright.RandomCases;
import org.coverwright.Range;
import org.coverwright.Scenario;
import org.coverwright.TestCase;
import org.coverwright.Values;
import org.coverwright.Walk;

/** The methods that the damaged models are read for. */
final class Fixtures {
    enum Os {
        MAC,
        IOS,
        LINUX
    }

    enum Shape {
        CIRCLE,
        TRIANGLE
    }

    record Seat(@Range("0..9") int row, boolean aisle) {}

    void rules(
            Os os,
            @Range("-5..50") int n,
            @Range("0.00..9.99") BigDecimal price,
            @Range("2024-01-01..2024-12-31") LocalDate day,
            @Length("0..5") String name) {}

    void listed(
            Os os,
            @Values({"a,b", "c"}) String text,
            @Values(
                            value = {"1", "2", "3", "4", "5", "6", "7"},
                            invalid = "0")
                    int n,
            boolean flag) {}

    void drawn(Os os, @Length("0..3") List<Integer> items, String text, Seat seat) {}

    @RandomCases(count = 3)
    @LockedCases("lock.csv")
    void locked(Os os, @Length("0..3") List<Integer> items, String text, Seat seat, @Expected BigDecimal fee) {}

    void pict(int pages, TestCase testCase) {}

    void table(Os os, @Range("0..999") int weight, BigDecimal total, @Expected BigDecimal fee) {}

    void columns(@Range("1..20") int x, @Range("1..20") int y, @Expected int out) {}

    void dmn(int age, LocalDate visit, String kind, @Expected int fee) {}

    void graph(char first, boolean member, int total, @Expected boolean free, @Expected boolean warn) {}

    void tree(int size, Shape shape, TestCase testCase) {}

    void walk(Walk<String, String> walk) {}

    void scenario(Scenario scenario, @Range("20..500") int amount) {}

    void text(String text) {}

    @Pairwise
    void settings(Os os, boolean flag) {}
}
