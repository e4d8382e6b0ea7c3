package org.coverwright.examples.states;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.coverwright.InvalidThrows;
import org.coverwright.RandomCases;
import org.coverwright.Range;
import org.coverwright.StateTransitions;
import org.coverwright.Step;
import org.coverwright.Walk;
import org.coverwright.examples.states.Order.Status;

class OrderTest {
    sealed interface Command {
        record Add(@Range("1..9") int qty) implements Command {}

        record Pay(@Range("0..500") int amount) implements Command {}
    }

    static final String DIAGRAM = """
            [*] --> Open
            Open --> Open : add [total < 100] / total += 10 * qty
            Open --> Paid : pay [total > 0 and amount >= total]
            Paid --> [*]
            """;

    private final Order order = new Order();

    private static void send(Command command, Order order) {
        if (command instanceof Command.Add add) {
            order.add(add.qty());
        } else if (command instanceof Command.Pay pay) {
            order.pay(pay.amount());
        }
    }

    @StateTransitions(value = DIAGRAM, variables = "total = 0", invalidEvents = true)
    @InvalidThrows(IllegalStateException.class)
    void takesOnlyWhatFits(Walk<Status, Command> walk) {
        walk.run(command -> send(command, order), order::status);
    }

    @StateTransitions(value = DIAGRAM, variables = "total = 0")
    @RandomCases(count = 10, soak = 1_000)
    void keepsItsTotal(Walk<Status, Command> walk) {
        var fresh = new Order();
        for (Step<Status, Command> step : walk) {
            step.run(() -> send(step.event(), fresh));
            assertEquals(step.variables().get("total"), fresh.total());
        }
    }
}
