package org.coverwright.benchmarks;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.util.Locale;
import org.coverwright.Coverwright;
import org.coverwright.Machine;
import org.coverwright.Range;
import org.coverwright.StateTransitions;
import org.coverwright.TestDesign;
import org.coverwright.Walk;

/**
 * The time to plan 50 transitions whose events carry amounts of up to a million, from a fresh JVM. The argument says
 * whether the model is the {@code diagram}, the same with {@code invalidEvents}, or a {@code machine} with them.
 */
public final class EventDataBenchmark {
    private static final double TARGET_SECONDS = 2;

    enum Stage {
        S0,
        S1,
        S2,
        S3,
        S4,
        S5,
        S6,
        S7,
        S8,
        S9
    }

    sealed interface Command {
        record Deposit(@Range("1..1000000") int amount) implements Command {}

        record Withdraw(@Range("1..1000000") int amount) implements Command {}

        record Limit(@Range("1..1000000") int amount) implements Command {}

        record Transfer(
                @Range("1..1000000") int amount,
                @Range("0..1000000") int fee) implements Command {}

        record Close() implements Command {}
    }

    record Account(int balance, int cap) {}

    private static final String DIAGRAM = """
            [*] --> S0
            S0 --> S0 : deposit [amount <= 667853 and balance < 2777820] / balance += amount
            S0 --> S0 : withdraw [amount <= balance - 5974] / balance -= amount
            S0 --> S1 : limit [amount > 417910 and amount != cap] / cap = amount
            S0 --> S8 : transfer [amount + fee <= cap and fee >= 39]
            S0 --> S7 : close [balance == 1727303] / balance = 0
            S1 --> S1 : deposit [amount <= 661150 and balance < 2680499] / balance += amount
            S1 --> S1 : withdraw [amount <= balance - 949] / balance -= amount
            S1 --> S2 : limit [amount > 473331 and amount != cap] / cap = amount
            S1 --> S2 : transfer [amount + fee <= cap and fee >= 125]
            S1 --> S5 : close [balance == 1083709] / balance = 0
            S2 --> S2 : deposit [amount <= 658550 and balance < 2399253] / balance += amount
            S2 --> S2 : withdraw [amount <= balance - 1770] / balance -= amount
            S2 --> S3 : limit [amount > 301910 and amount != cap] / cap = amount
            S2 --> S3 : transfer [amount + fee <= cap and fee >= 23]
            S2 --> S3 : close [balance == 955954] / balance = 0
            S3 --> S3 : deposit [amount <= 693058 and balance < 2190920] / balance += amount
            S3 --> S3 : withdraw [amount <= balance - 6480] / balance -= amount
            S3 --> S4 : limit [amount > 84678 and amount != cap] / cap = amount
            S3 --> S1 : transfer [amount + fee <= cap and fee >= 152]
            S3 --> S9 : close [balance == 1394891] / balance = 0
            S4 --> S4 : deposit [amount <= 866444 and balance < 2132853] / balance += amount
            S4 --> S4 : withdraw [amount <= balance - 2266] / balance -= amount
            S4 --> S5 : limit [amount > 1930 and amount != cap] / cap = amount
            S4 --> S0 : transfer [amount + fee <= cap and fee >= 224]
            S4 --> S3 : close [balance == 447826] / balance = 0
            S5 --> S5 : deposit [amount <= 574571 and balance < 2303358] / balance += amount
            S5 --> S5 : withdraw [amount <= balance - 5238] / balance -= amount
            S5 --> S6 : limit [amount > 105275 and amount != cap] / cap = amount
            S5 --> S8 : transfer [amount + fee <= cap and fee >= 704]
            S5 --> S3 : close [balance == 480986] / balance = 0
            S6 --> S6 : deposit [amount <= 606442 and balance < 2937156] / balance += amount
            S6 --> S6 : withdraw [amount <= balance - 6378] / balance -= amount
            S6 --> S7 : limit [amount > 157651 and amount != cap] / cap = amount
            S6 --> S0 : transfer [amount + fee <= cap and fee >= 379]
            S6 --> S6 : close [balance == 448035] / balance = 0
            S7 --> S7 : deposit [amount <= 552779 and balance < 2276626] / balance += amount
            S7 --> S7 : withdraw [amount <= balance - 1167] / balance -= amount
            S7 --> S8 : limit [amount > 174987 and amount != cap] / cap = amount
            S7 --> S4 : transfer [amount + fee <= cap and fee >= 847]
            S7 --> S9 : close [balance == 1329227] / balance = 0
            S8 --> S8 : deposit [amount <= 403547 and balance < 2624929] / balance += amount
            S8 --> S8 : withdraw [amount <= balance - 5636] / balance -= amount
            S8 --> S9 : limit [amount > 35614 and amount != cap] / cap = amount
            S8 --> S4 : transfer [amount + fee <= cap and fee >= 373]
            S8 --> S4 : close [balance == 1108195] / balance = 0
            S9 --> S9 : deposit [amount <= 731133 and balance < 2193748] / balance += amount
            S9 --> S9 : withdraw [amount <= balance - 7984] / balance -= amount
            S9 --> S0 : limit [amount > 248746 and amount != cap] / cap = amount
            S9 --> S2 : transfer [amount + fee <= cap and fee >= 68]
            S9 --> S4 : close [balance == 147952] / balance = 0
            """;

    /** The same kinds of guard as in the diagram. */
    static final class AccountModel extends Machine<Stage, Command, Account> {
        AccountModel() {
            super(Stage.S0, new Account(0, 0));
            Stage[] stages = Stage.values();
            for (int i = 0; i < stages.length; i++) {
                int spread = 7_919 * i;
                from(stages[i])
                        .on(Command.Deposit.class)
                        .when((account, deposit) ->
                                deposit.amount() <= 600_000 + spread && account.balance() < 2_500_000)
                        .update((account, deposit) -> new Account(account.balance() + deposit.amount(), account.cap()))
                        .stay();
                from(stages[i])
                        .on(Command.Withdraw.class)
                        .when((account, withdraw) -> withdraw.amount() <= account.balance() - spread)
                        .update((account, withdraw) ->
                                new Account(account.balance() - withdraw.amount(), account.cap()))
                        .stay();
                from(stages[i])
                        .on(Command.Limit.class)
                        .when((account, limit) -> limit.amount() > 1_000 + spread && limit.amount() != account.cap())
                        .update((account, limit) -> new Account(account.balance(), limit.amount()))
                        .to(stages[(i + 1) % stages.length]);
                from(stages[i])
                        .on(Command.Transfer.class)
                        .when((account, transfer) ->
                                transfer.amount() + transfer.fee() <= account.cap() && transfer.fee() >= 250)
                        .to(stages[3 * i % stages.length]);
                from(stages[i])
                        .on(Command.Close.class)
                        .when(account -> account.balance() == 1_234_567)
                        .update(account -> new Account(0, account.cap()))
                        .to(stages[7 * i % stages.length]);
            }
        }
    }

    private EventDataBenchmark() {}

    @StateTransitions(value = DIAGRAM, variables = "balance = 0, cap = 0")
    void diagram(Walk<Stage, Command> walk) {}

    @StateTransitions(value = DIAGRAM, variables = "balance = 0, cap = 0", invalidEvents = true)
    void invalidEvents(Walk<Stage, Command> walk) {}

    @StateTransitions(machine = AccountModel.class, invalidEvents = true)
    void machine(Walk<Stage, Command> walk) {}

    public static void main(String[] arguments) {
        String model = arguments.length > 0 ? arguments[0] : "diagram";
        long start = System.nanoTime();
        long ownStart = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        TestDesign design = Coverwright.design(EventDataBenchmark.class, model);
        double seconds = (System.nanoTime() - start) / 1e9;
        double own = (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - ownStart) / 1e9;
        double cpu = ((OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean()).getProcessCpuTime() / 1e9;
        boolean met = seconds < TARGET_SECONDS && design.warnings().isEmpty();
        System.out.printf(
                Locale.ROOT,
                "%s %s: %d walks in %.2f s (target %.0f); %.2f s of CPU in the planning thread, %.2f s in the whole JVM%n",
                met ? "ok  " : "MISS",
                model,
                design.cases().size(),
                seconds,
                TARGET_SECONDS,
                own,
                cpu);
        design.coverage().forEach(System.out::println);
        design.warnings().forEach(System.out::println);
        System.exit(met ? 0 : 1);
    }
}
