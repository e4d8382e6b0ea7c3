package org.coverwright;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.stream.JsonWriter;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.coverwright.testing.Designs;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MachineTest {
    enum Door {
        SHUT,
        OPEN,
        GONE
    }

    enum Act {
        PUSH,
        PULL,
        KNOCK,
        KICK
    }

    record Wear(int uses, List<Act> knocks) {}

    static class Hinge extends Machine<Door, Act, Wear> {
        Hinge() {
            super(Door.SHUT, new Wear(0, List.of()));
            from(Door.SHUT)
                    .on(Act.PUSH)
                    .when("sound", wear -> wear.uses() < 2)
                    .update(wear -> new Wear(wear.uses() + 1, List.of()))
                    .output("creak")
                    .to(Door.OPEN);
            from(Door.SHUT).on(Act.PUSH).when(wear -> wear.uses() == 2).to(Door.GONE);
            from(Door.OPEN).on(Act.PULL).to(Door.SHUT);
            from(Door.SHUT, Door.OPEN).on(Act.KNOCK).stay();
            output(Door.OPEN, "draught");
            end(Door.GONE);
        }
    }

    static class Unfinished extends Machine<Door, Act, Void> {
        Unfinished() {
            super(Door.SHUT);
            from(Door.SHUT).on(Act.PUSH);
        }
    }

    static class Mutating extends Machine<Door, Act, List<Act>> {
        Mutating() {
            super(Door.SHUT, new ArrayList<>());
            from(Door.SHUT)
                    .on(Act.PUSH)
                    .update(acts -> {
                        acts.add(Act.PUSH);
                        return acts;
                    })
                    .stay();
        }
    }

    static class Incomparable extends Machine<Door, Act, int[]> {
        Incomparable() {
            super(Door.SHUT, new int[1]);
        }
    }

    static class Throwing extends Machine<Door, Act, Integer> {
        Throwing() {
            super(Door.SHUT, 0);
            from(Door.SHUT).on(Act.PUSH).when(n -> 1 / n > 0).stay();
        }
    }

    enum Where {
        EMPTY,
        ARRAY,
        OBJECT,
        NAMED,
        DONE
    }

    enum Call {
        BEGIN_ARRAY,
        END_ARRAY,
        BEGIN_OBJECT,
        END_OBJECT,
        NAME,
        VALUE
    }

    /** Its variable is the open brackets, innermost first. */
    static class Json extends Machine<Where, Call, String> {
        Json() {
            super(Where.EMPTY, "");
            constrain(open -> open.length() <= 2);
            from(Where.EMPTY).on(Call.VALUE).to(Where.DONE);
            from(Where.ARRAY).on(Call.VALUE).stay();
            from(Where.OBJECT).on(Call.NAME).to(Where.NAMED);
            from(Where.NAMED).on(Call.VALUE).to(Where.OBJECT);
            Source anyValue = from(Where.EMPTY, Where.ARRAY, Where.NAMED);
            anyValue.on(Call.BEGIN_ARRAY).update(open -> "[" + open).to(Where.ARRAY);
            anyValue.on(Call.BEGIN_OBJECT).update(open -> "{" + open).to(Where.OBJECT);
            for (Arrow end : List.of(
                    from(Where.ARRAY).on(Call.END_ARRAY), from(Where.OBJECT).on(Call.END_OBJECT))) {
                Arrow close = end.update(open -> open.substring(1));
                close.when("outermost", open -> open.length() == 1).to(Where.DONE);
                close.when("in an array", open -> open.startsWith("[", 1)).to(Where.ARRAY);
                close.when("in an object", open -> open.startsWith("{", 1)).to(Where.OBJECT);
            }
            end(Where.DONE);
        }
    }

    static class Writes {
        @StateTransitions(machine = Json.class, invalidEvents = true)
        @InvalidThrows(IllegalStateException.class)
        void json(Walk<Where, Call> walk) {
            var writer = new JsonWriter(Writer.nullWriter());
            walk.run(call -> {
                switch (call) {
                    case BEGIN_ARRAY -> writer.beginArray();
                    case END_ARRAY -> writer.endArray();
                    case BEGIN_OBJECT -> writer.beginObject();
                    case END_OBJECT -> writer.endObject();
                    case NAME -> writer.name("a");
                    case VALUE -> writer.value(1);
                }
            });
        }
    }

    @Test
    void aConstrainedStackModelsARealJsonWriter() {
        Run run = Run.of(Writes.class);

        assertThat(run.failures()).isEmpty();
        assertThat(run.coverage("json", "transitions"))
                .isEqualTo("total=16 passed=16 failed=0 notRun=0 undecided=0 infeasible=0");
        assertThat(run.coverage("json", "invalid-events"))
                .isEqualTo("total=18 passed=18 failed=0 notRun=0 undecided=0 infeasible=0");
    }

    static class Uses {
        static final Set<String> SEEN = new TreeSet<>();

        @StateTransitions(machine = Hinge.class, invalidEvents = true)
        void hinge(Walk<Door, Act> walk) {
            for (Step<Door, Act> step : walk) {
                if (step.isValid() && step.event() == Act.PUSH) {
                    assertThat(step.variables())
                            .containsEntry("uses", step.variables(Wear.class).uses());
                    SEEN.add(step.label() + " " + step.stateOutput() + " "
                            + step.variables().get("uses"));
                }
            }
        }

        @StateTransitions(machine = Hinge.class)
        void swapped(Walk<Act, Door> walk) {}

        @StateTransitions(machine = Hinge.class, variables = "n = 0")
        void twoModels(Walk<Door, Act> walk) {}

        @StateTransitions(machine = Unfinished.class)
        void unfinished(Walk<Door, Act> walk) {}

        @StateTransitions(machine = Mutating.class)
        void mutating(Walk<Door, Act> walk) {}

        @StateTransitions(machine = Incomparable.class)
        void incomparable(Walk<Door, Act> walk) {}

        @StateTransitions(machine = Throwing.class)
        void throwing(Walk<Door, Act> walk) {}
    }

    @Test
    void aMachinesGuardsUpdatesAndOutputsShapeItsWalks() {
        Run run = Run.ofMethod(Uses.class, "hinge");

        assertThat(run.failures()).isEmpty();
        assertThat(run.console()).doesNotContain("warning");
        assertThat(run.coverage("hinge", "transitions")).startsWith("total=5 passed=5");
        assertThat(run.coverage("hinge", "invalid-events")).startsWith("total=8 passed=8");
        assertThat(Uses.SEEN)
                .containsExactly(
                        "PUSH [guard 2]  2", "PUSH [sound] / creak draught 1", "PUSH [sound] / creak draught 2");
    }

    @ParameterizedTest
    @CsvSource({
        "swapped, Give the Walk the machine",
        "twoModels, Give only one model",
        "unfinished, an arrow from SHUT leads nowhere",
        "mutating, the update changed the value that it was given",
        "incomparable, has no equals of its own",
        "throwing, PUSH in SHUT: the guard or the update threw java.lang.ArithmeticException"
    })
    void aFaultyMachineIsAModelError(String method, String message) {
        assertThatThrownBy(() -> Designs.of(Uses.class, method))
                .isInstanceOf(ModelException.class)
                .hasMessageContaining(message);
    }
}
