package org.coverwright;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import java.util.TreeSet;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.technique.state.DiagramDesigns;
import org.coverwright.internal.technique.state.PlannedWalk;
import org.coverwright.testing.Designs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EventDataTest {
    enum State {
        OPEN,
        PAID,
        SHUT
    }

    enum Tender {
        CASH,
        CARD
    }

    sealed interface Command {
        record Add(@Range("1..1000000") int qty) implements Command {}

        record Pay(@Range("0..9000000") int amount, Tender tender) implements Command {}

        record Close() implements Command {}
    }

    sealed interface Booking {
        @ValidWhen("from <= to")
        record Stay(
                @Range("1..30") int from,
                @Range("1..30") int to,
                @Length("1..8") String guest) implements Booking {}

        record Tip(
                @Range("0.00..50.00") BigDecimal sum,
                @Length("0..3") List<@Range("1..5") Integer> stars) implements Booking {}
    }

    sealed interface Reading {
        record Heat(@Range("0..100") double degrees) implements Reading {}

        record Visit(@Range("2024-01-01..2024-12-31") LocalDate day) implements Reading {}
    }

    static class Till extends Machine<State, Command, Integer> {
        Till() {
            super(State.OPEN, 0);
            from(State.OPEN)
                    .on(Command.Add.class)
                    .when(total -> total < 2_500_000)
                    .update((total, add) -> total + add.qty())
                    .stay();
            from(State.OPEN)
                    .on(Command.Pay.class)
                    .when("enough", (total, pay) -> total > 0 && pay.amount() >= 2 * total + 7)
                    .to(State.PAID);
            from(State.OPEN)
                    .on(Command.Close.class)
                    .when("lucky", total -> total == 1_777_777)
                    .to(State.SHUT);
            end(State.PAID);
            end(State.SHUT);
        }
    }

    static class Models {
        @StateTransitions(variables = "total = 0", value = """
                [*] --> Open
                Open --> Open : add(qty) [total < 2500000] / total += qty
                Open --> Paid : pay [total > 0 and amount >= 2 * total + 7]
                Open --> Shut : close [total == 1777777]
                """, invalidEvents = true)
        void diagram(Walk<State, Command> walk) {}

        @StateTransitions(machine = Till.class, invalidEvents = true)
        void machine(Walk<State, Command> walk) {}

        @StateTransitions(
                variables = "total = 0",
                switches = 1,
                routesUpTo = 2,
                cover = StateTransitions.Cover.TRANSITIONS,
                value = """
                [*] --> Open
                Open --> Open : add / total += 2 * qty
                Open --> Open : pay [amount <= total and amount % 2 == 0] / total -= amount
                Open --> Shut : close [total < 0]
                Open --> Paid : close [total == 1999998]
                """)
        void neverOverdrawn(Walk<State, Command> walk) {}

        @StateTransitions("""
                [*] --> Open
                state check <<choice>>
                Open --> check : pay
                check --> Paid : [amount > 5000 or tender == CASH]
                check --> Shut : [else]
                """)
        void choice(Walk<State, Command> walk) {}

        @StateTransitions(invalidEvents = true, value = """
                [*] --> Open
                Open --> Paid : stay [to - from >= 3 and length(guest) > 2]
                Paid --> Shut : tip [sum > 12.5 and size(stars) == 2]
                """)
        void rules(Walk<State, Booking> walk) {}

        @StateTransitions(
                variables = "total = 0",
                cover = StateTransitions.Cover.NAMED_ROUTES,
                value = """
                [*] --> Open
                Open --> Open : add / total += qty
                Open --> Paid : pay [amount == total]
                """,
                routes = {
                    "given: add(7), add(qty=5), pay(amount=12, tender=CARD)",
                    "found: add(41), pay",
                    "short: add(7), ~pay(amount=6, tender=CASH)"
                })
        void routes(Walk<State, Command> walk) {}

        @StateTransitions(value = "[*] --> Open\nOpen --> Paid : stay [guest == \"Ann\"]", invalidEvents = true)
        void oneGuest(Walk<State, Booking> walk) {}

        @StateTransitions(variables = "chosen = CASH", value = """
                [*] --> Open
                Open --> Paid : pay / chosen = tender
                Paid --> Shut : pay [tender != chosen and chosen == CARD]
                """)
        void rememberedConstant(Walk<State, Command> walk) {}

        @StateTransitions(variables = "last = 2024-01-01", invalidEvents = true, value = """
                [*] --> Open
                Open --> Open : visit [day > last] / last = day
                Open --> Shut : heat [last >= 2024-10-01]
                """)
        void rememberedDate(Walk<State, Reading> walk) {}

        @StateTransitions(variables = "sum = 20.5", invalidEvents = true, value = """
                [*] --> Open
                Open --> Open : heat [sum + degrees <= 150] / sum += degrees
                Open --> Shut : visit [sum > 130]
                """)
        void summedDoubles(Walk<State, Reading> walk) {}

        @StateTransitions("[*] --> Open\nOpen --> Paid : add [amount > 1]")
        void otherEventsComponent(Walk<State, Command> walk) {}

        @StateTransitions(value = "[*] --> Open\nOpen --> Paid : add [qty > 1]", variables = "qty = 0")
        void twoMeanings(Walk<State, Command> walk) {}

        @StateTransitions("[*] --> Open\nOpen --> Paid : add(qty > 1)")
        void guardInParentheses(Walk<State, Command> walk) {}

        @StateTransitions("[*] --> Open\nOpen --> Paid : refund")
        void unknownEvent(Walk<State, Command> walk) {}

        @StateTransitions(value = "[*] --> Open\nOpen --> Paid : add [qty > 5]", routes = "r: add(5)")
        void illegalRoute(Walk<State, Command> walk) {}

        @StateTransitions(value = "[*] --> Open\nOpen --> Paid : add [qty > 5]", routes = "r: ~add(6)")
        void validEventCalledInvalid(Walk<State, Command> walk) {}
    }

    private static List<PlannedWalk> walks(String method) {
        return Designs.of(Models.class, method).cases().stream()
                .map(PlannedWalk::in)
                .toList();
    }

    private static List<Object> events(String method) {
        return walks(method).stream()
                .flatMap(walk -> walk.moves().stream())
                .map(move -> move.data().create())
                .toList();
    }

    @ParameterizedTest
    @CsvSource({"diagram", "machine"})
    void bothSidesOfEachEdgeAreTriedOverRangesOfMillions(String method) {
        var seen = new TreeSet<String>();
        for (PlannedWalk walk : walks(method)) {
            int total = 0;
            for (PlannedWalk.WalkMove move : walk.moves()) {
                Object event = move.data().create();
                if (event instanceof Command.Pay pay && move.data().valid()) {
                    assertThat(move.valid()
                                    || move.transition().from() != 0
                                    || total == 0
                                    || pay.amount() < 2 * total + 7)
                            .isTrue();
                    seen.add(total > 0 ? "pay over by " + (pay.amount() - 2 * total - 7) : "");
                    seen.add(pay.amount() >= 2 * total + 7 ? "pay at " + total : "");
                } else if (move.data().valid()) {
                    seen.add(event.getClass().getSimpleName() + " at " + total);
                    total += event instanceof Command.Add add ? add.qty() : 0;
                }
            }
        }

        assertThat(seen)
                .contains("pay over by 0", "pay over by -1", "pay at 0", "pay at 1")
                .contains("Add at 2499999", "Add at 2500000")
                .contains("Close at 1777776", "Close at 1777777", "Close at 1777778");
        assertThat(Designs.of(Models.class, method).criteria()).allMatch(criterion -> criterion.undecided() == 0);
    }

    @Test
    void whatNoDataCanEnableIsProvedInfeasible() {
        Design design = Designs.of(Models.class, "neverOverdrawn");

        assertThat(DiagramDesigns.figures(design, "transitions")).isEqualTo("3 of 3, 1 infeasible");
        assertThat(DiagramDesigns.figures(design, "transition-pairs")).isEqualTo("6 of 6, 2 infeasible");
        // Both routes of one step, and add or pay after either; only add can come before the closing at 1,999,998.
        assertThat(DiagramDesigns.figures(design, "routes")).isEqualTo("7 of 7, 5 infeasible");
        // Only the guard keeps the total even, so that an even amount is never just one too much.
        assertThat(design.criteria()).allMatch(criterion -> criterion.undecided() == 0);
    }

    @Test
    void aChoicesGuardReadsTheEventThatLedToIt() {
        assertThat(events("choice")).contains(new Command.Pay(5000, Tender.CARD), new Command.Pay(5001, Tender.CARD));
        assertThat(events("choice"))
                .anyMatch(event -> ((Command.Pay) event).tender() == Tender.CASH)
                .anyMatch(event -> ((Command.Pay) event).amount() == 9_000_000);
    }

    @Test
    void lengthsDecimalsAndTheRecordsRulesAreHonoured() {
        List<PlannedWalk.WalkMove> moves =
                walks("rules").stream().flatMap(walk -> walk.moves().stream()).toList();

        for (PlannedWalk.WalkMove move : moves) {
            if (move.valid() && move.data().create() instanceof Booking.Stay stay) {
                assertThat(stay.to() - stay.from()).isGreaterThanOrEqualTo(3);
                assertThat(stay.guest().length()).isBetween(3, 8);
            }
        }
        assertThat(events("rules"))
                .anyMatch(event -> event instanceof Booking.Stay stay && stay.from() > stay.to() && stay.from() <= 30)
                .anyMatch(event ->
                        event instanceof Booking.Stay stay && stay.guest().length() == 9)
                .anyMatch(event -> event instanceof Booking.Tip tip && tip.sum().equals(new BigDecimal("12.51")))
                .anyMatch(event -> event instanceof Booking.Tip tip && tip.sum().equals(new BigDecimal("12.50")))
                .anyMatch(
                        event -> event instanceof Booking.Tip tip && tip.stars().contains(6));
    }

    @Test
    void invalidDataDoesNotStandForValidDataThatAGuardRefuses() {
        assertThat(walks("oneGuest"))
                .anyMatch(walk -> !walk.isValid()
                        && walk.size() == 1
                        && walk.moves().get(0).data().valid()
                        && walk.moves().get(0).data().create() instanceof Booking.Stay);
    }

    @Test
    void aVariableCanHoldAnEventsConstantOrDate() {
        assertThat(walks("rememberedConstant"))
                .extracting(PlannedWalk::label)
                .anyMatch(label -> label.matches(".*tender=CARD\\), pay\\(.*tender=CASH\\) -> Shut"));
        assertThat(events("rememberedDate"))
                .contains(new Reading.Visit(LocalDate.of(2024, 9, 30)), new Reading.Visit(LocalDate.of(2024, 10, 1)));
        assertThat(Designs.of(Models.class, "rememberedDate").criteria()).allMatch(each -> each.undecided() == 0);
    }

    @Test
    void codeThatSumsDoublesAgreesWithTheModelAtItsEdges() {
        var sums = new TreeSet<Double>();
        for (PlannedWalk walk : walks("summedDoubles")) {
            double sum = 20.5;
            for (PlannedWalk.WalkMove move : walk.moves()) {
                if (move.data().valid()
                        && move.transition().from() == 0
                        && move.data().create() instanceof Reading.Heat heat) {
                    sum += heat.degrees();
                    sums.add(sum);
                    assertThat(move.valid()).as(walk.label()).isEqualTo(sum <= 150);
                }
            }
        }

        assertThat(sums).contains(130.0, 130.25, 150.0, 150.25);
        assertThat(Designs.of(Models.class, "summedDoubles").criteria()).allMatch(each -> each.undecided() == 0);
    }

    @Test
    void aRouteGivesItsDataOrLeavesItToThePlanner() {
        assertThat(walks("routes"))
                .extracting(PlannedWalk::label)
                .containsExactly(
                        "add(qty=7), add(qty=5), pay(amount=12, tender=CARD) -> Paid",
                        "add(qty=41), pay(amount=41, tender=CASH) -> Paid",
                        "add(qty=7), ~pay(amount=6, tender=CASH) in Open");
    }

    @ParameterizedTest
    @CsvSource({
        "otherEventsComponent, amount",
        "twoMeanings, 'qty' is both a variable and a component of 'add'",
        "guardInParentheses, Put a guard in brackets",
        "unknownEvent, refund",
        "illegalRoute, cannot happen in Open",
        "validEventCalledInvalid, is no invalid event in Open"
    })
    void aFaultyModelSaysWhatIsWrong(String method, String message) {
        assertThatThrownBy(() -> Designs.of(Models.class, method))
                .isInstanceOf(ModelException.class)
                .hasMessageContaining(message.startsWith("qty") ? "is both a variable" : message);
    }
}
