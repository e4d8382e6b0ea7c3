package org.coverwright;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.technique.state.DiagramDesigns;
import org.coverwright.internal.technique.state.PlannedWalk;
import org.coverwright.testing.Designs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What probing finds in machines whose guards ask about collections, texts and decimals. */
class ReferenceModelTest {
    enum State {
        OPEN,
        SHUT
    }

    sealed interface Call {
        record Put(@Length("1..3") String key) implements Call {}

        record Flush() implements Call {}
    }

    sealed interface Payment {
        record Pay(@Range("0.01..9999.99") BigDecimal amount) implements Payment {}

        record Redeem(String code) implements Payment {}
    }

    static class Cache extends Machine<State, Call, Set<String>> {
        Cache() {
            super(State.OPEN, Set.of());
            from(State.OPEN)
                    .on(Call.Put.class)
                    .when("hit", (keys, put) -> keys.contains(put.key()))
                    .stay();
            from(State.OPEN)
                    .on(Call.Put.class)
                    .when("room", (keys, put) -> !keys.contains(put.key()) && keys.size() < 20)
                    .update((keys, put) -> Set.copyOf(
                            Stream.concat(keys.stream(), Stream.of(put.key())).toList()))
                    .stay();
            from(State.OPEN)
                    .on(Call.Put.class)
                    .when("full", (keys, put) -> !keys.contains(put.key()) && keys.size() >= 20)
                    .stay();
            from(State.OPEN)
                    .on(Call.Flush.class)
                    .when("few", keys -> keys.size() < 12)
                    .stay();
            from(State.OPEN)
                    .on(Call.Flush.class)
                    .when("many", keys -> keys.size() >= 12)
                    .to(State.SHUT);
            end(State.SHUT);
        }
    }

    static class Bill extends Machine<State, Payment, BigDecimal> {
        Bill() {
            super(State.OPEN, new BigDecimal("250.00"));
            from(State.OPEN)
                    .on(Payment.Pay.class)
                    .when((due, pay) -> pay.amount().compareTo(due) <= 0)
                    .update((due, pay) -> due.subtract(pay.amount()))
                    .stay();
            from(State.OPEN)
                    .on(Payment.Redeem.class)
                    .when((due, redeem) -> redeem.code().equals("FREE") && due.compareTo(BigDecimal.valueOf(40)) < 0)
                    .to(State.SHUT);
            end(State.SHUT);
        }
    }

    record Purse(boolean checked, int coins) {}

    sealed interface Move {
        record Earn(@Range("1..1000000") int coins) implements Move {}

        record Check() implements Move {}

        record Leave() implements Move {}
    }

    static class Gate extends Machine<State, Move, Purse> {
        Gate() {
            super(State.OPEN, new Purse(false, 0));
            from(State.OPEN)
                    .on(Move.Earn.class)
                    .when(purse -> purse.coins() < 2_000_000)
                    .update((purse, earn) -> new Purse(purse.checked(), purse.coins() + earn.coins()))
                    .stay();
            from(State.OPEN)
                    .on(Move.Check.class)
                    .update(purse -> new Purse(true, purse.coins()))
                    .stay();
            from(State.OPEN)
                    .on(Move.Leave.class)
                    .when(purse -> purse.checked() && purse.coins() > 765_432)
                    .to(State.SHUT);
            end(State.SHUT);
        }
    }

    record Shelf(List<Integer> items) {}

    record Store(Shelf shelf) {}

    /** A stack of at most three numbers, from which {@code Leave} takes one. */
    abstract static class Pile<V> extends Machine<State, Move, V> {
        Pile(Function<List<Integer>, V> keep, Function<V, List<Integer>> items) {
            super(State.OPEN, keep.apply(List.of()));
            from(State.OPEN)
                    .on(Move.Earn.class)
                    .when(pile -> items.apply(pile).size() < 3)
                    .update((pile, earn) ->
                            keep.apply(Stream.concat(items.apply(pile).stream(), Stream.of(earn.coins()))
                                    .toList()))
                    .stay();
            from(State.OPEN)
                    .on(Move.Leave.class)
                    .when(pile -> !items.apply(pile).isEmpty())
                    .update(pile ->
                            keep.apply(items.apply(pile).stream().skip(1).toList()))
                    .stay();
        }
    }

    static class PlainPile extends Pile<List<Integer>> {
        PlainPile() {
            super(items -> items, items -> items);
        }
    }

    static class NestedPile extends Pile<Store> {
        NestedPile() {
            super(items -> new Store(new Shelf(items)), store -> store.shelf().items());
        }
    }

    /** Probing cannot look into an {@code Optional}. */
    static class Slot extends Machine<State, Move, Optional<Integer>> {
        Slot() {
            super(State.OPEN, Optional.empty());
            from(State.OPEN)
                    .on(Move.Earn.class)
                    .update((slot, earn) -> Optional.of(earn.coins()))
                    .stay();
            from(State.OPEN).on(Move.Leave.class).when(slot -> slot.isPresent()).stay();
        }
    }

    static class Models {
        @StateTransitions(machine = Slot.class)
        void slot(Walk<State, Move> walk) {}

        @StateTransitions(machine = PlainPile.class)
        void plainPile(Walk<State, Move> walk) {}

        @StateTransitions(machine = NestedPile.class)
        void nestedPile(Walk<State, Move> walk) {}

        @StateTransitions(machine = Gate.class, invalidEvents = true)
        void gate(Walk<State, Move> walk) {}

        @StateTransitions(machine = Cache.class)
        void cache(Walk<State, Call> walk) {}

        @StateTransitions(machine = Bill.class)
        void bill(Walk<State, Payment> walk) {}
    }

    private static List<PlannedWalk> walks(Design design) {
        return design.cases().stream().map(PlannedWalk::in).toList();
    }

    @Test
    void aCacheIsFilledWithNewKeysAndTriedOnBothSidesOfEachSize() {
        Design design = Designs.of(Models.class, "cache");
        var seen = new ArrayList<String>();
        for (PlannedWalk walk : walks(design)) {
            var keys = new HashSet<String>();
            for (PlannedWalk.WalkMove move : walk.moves()) {
                int size = keys.size();
                seen.add((move.data().create() instanceof Call.Put put ? keys.add(put.key()) ? "new" : "hit" : "flush")
                        + " at " + size);
            }
        }

        assertThat(seen).contains("new at 19", "new at 20", "flush at 11", "flush at 12");
        assertThat(DiagramDesigns.figures(design, "transitions")).isEqualTo("5 of 5");
        // Four guards on the size have two sides each. Looking a key up adds only the edge of the empty set.
        assertThat(Designs.criterion(design, "guard-edges").size()).isBetween(8, 11);
    }

    @ParameterizedTest
    @CsvSource({"plainPile", "nestedPile"})
    void aStackIsTriedWhenItIsEmptyAndWhenItIsFull(String method) {
        Design design = Designs.of(Models.class, method);
        var refused = new ArrayList<String>();
        for (PlannedWalk walk : walks(design)) {
            int size = 0;
            for (PlannedWalk.WalkMove move : walk.moves()) {
                boolean pushes = move.data().create() instanceof Move.Earn;
                refused.add(move.valid() ? "" : (pushes ? "push at " : "pop at ") + size);
                size += pushes ? 1 : -1;
            }
        }

        assertThat(refused).contains("pop at 0", "push at 3");
        assertThat(Designs.criterion(design, "guard-edges").size()).isEqualTo(4);
    }

    @Test
    void aGuardWhoseEdgeCannotBeProbedIsStillSeenToRefuse() {
        assertThat(walks(Designs.of(Models.class, "slot")))
                .filteredOn(walk -> !walk.isValid())
                .extracting(PlannedWalk::label)
                .containsExactly("~Leave in OPEN");
    }

    @Test
    void aTextInTheCodeIsSentAndADecimalVariableIsBroughtToItsEdge() {
        var redeemedAt = new ArrayList<String>();
        for (PlannedWalk walk : walks(Designs.of(Models.class, "bill"))) {
            var due = new BigDecimal("250.00");
            for (PlannedWalk.WalkMove move : walk.moves()) {
                if (move.data().create() instanceof Payment.Pay pay) {
                    due = due.subtract(pay.amount());
                } else if (move.data().create().equals(new Payment.Redeem("FREE"))) {
                    redeemedAt.add(due.toPlainString());
                }
            }
        }

        assertThat(redeemedAt).contains("39.99", "40.00");
    }

    @Test
    void anEdgeIsFoundThatAnotherVariableHidesAtFirst() {
        var leftWith = new ArrayList<Integer>();
        for (PlannedWalk walk : walks(Designs.of(Models.class, "gate"))) {
            var purse = new Purse(false, 0);
            for (PlannedWalk.WalkMove move : walk.moves()) {
                Object event = move.data().create();
                if (event instanceof Move.Leave && purse.checked()) {
                    leftWith.add(purse.coins());
                }
                purse = new Purse(
                        purse.checked() || event instanceof Move.Check,
                        purse.coins() + (event instanceof Move.Earn earn ? earn.coins() : 0));
            }
        }

        assertThat(leftWith).contains(765_432, 765_433);
    }

    @Test
    void aDeclaredValueThatNoArrowAcceptsIsSentAsAnInvalidEvent() {
        Design design = Designs.of(Models.class, "bill");

        assertThat(Designs.criterion(design, "event-values").undecided()).isZero();
        assertThat(walks(design))
                .anyMatch(walk -> !walk.isValid()
                        && walk.data(walk.size() - 1).create().equals(new Payment.Pay(new BigDecimal("9999.99"))));
    }
}
