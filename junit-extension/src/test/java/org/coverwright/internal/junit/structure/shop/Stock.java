package org.coverwright.internal.junit.structure.shop;

import java.util.List;

/** Code under test in the shapes that JaCoCo and Mockito rewrite. */
public class Stock {
    private final int count;

    public Stock(int count) {
        this.count = count > 0 ? count : 0;
    }

    public int same(int value) {
        return value;
    }

    public Object nothing() {
        return null;
    }

    public String level(List<Integer> orders) {
        long left = count;
        for (int order : orders) {
            if (order < 0 || order > left) {
                break;
            }
            left -= order;
        }
        switch ((int) left) {
            case 0:
                return "none";
            case 1:
                break;
            default:
                try {
                    return new StringBuilder(left > 9 && count > 9 ? "plenty" : "some").toString();
                } finally {
                    same(0);
                }
        }
        return "last";
    }
}
