package org.coverwright.examples.states;

/** An order of items at 10 each, which takes no more once it has come to 100. */
public final class Order {
    public enum Status {
        OPEN,
        PAID
    }

    private Status status = Status.OPEN;
    private int total;

    public void add(int qty) {
        require(status == Status.OPEN && total < 100 && qty >= 1 && qty <= 9);
        total += 10 * qty;
    }

    public void pay(int amount) {
        require(status == Status.OPEN && total > 0 && amount >= total && amount <= 500);
        status = Status.PAID;
    }

    private static void require(boolean allowed) {
        if (!allowed) {
            throw new IllegalStateException("The order cannot take that now");
        }
    }

    public Status status() {
        return status;
    }

    public int total() {
        return total;
    }
}
