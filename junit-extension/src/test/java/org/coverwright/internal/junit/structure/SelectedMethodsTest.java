package org.coverwright.internal.junit.structure;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.function.IntSupplier;
import org.coverwright.StructuralCoverage;
import org.coverwright.internal.junit.structure.shop.Stock;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SelectedMethodsTest {
    static final class Fees {
        Fees(int unused) {
            System.out.flush();
        }

        static int fee(int total) {
            IntSupplier lambda = () -> total > 9 ? 0 : 5;
            return lambda.getAsInt();
        }

        static int fee(List<Map<String, int[]>> items, String... codes) {
            IntSupplier local = new IntSupplier() {
                @Override
                public int getAsInt() {
                    return items.size();
                }
            };
            IntSupplier lambda = () -> codes.length;
            return local.getAsInt() + lambda.getAsInt();
        }

        static final class Builder {
            int build() {
                return 1;
            }
        }
    }

    static class OneOverload {
        @Test
        @StructuralCoverage(value = Fees.class, methods = "fee(int)", statements = 100, mcdc = 100)
        void both() {
            Fees.fee(1);
            Fees.fee(10);
        }
    }

    @Test
    void figuresAndMinimumsAreOfTheSelectedMethodWithItsLambda() {
        Run run = Run.of(OneOverload.class);

        assertThat(run.failures()).isEmpty();
        assertThat(run.console()).contains("$Fees, fee(int): fully covered, with 3 statements, 2 decisions");
        assertThat(Measured.of(run, Fees.class).json().get("selectedMethods")).hasToString("[\"fee(int)\"]");
    }

    static class Names {
        @Test
        @StructuralCoverage(value = Fees.class, methods = "fee")
        void overloads() {}

        @Test
        @StructuralCoverage(value = Fees.class, methods = "Fees#fee( java.util.List<Map<String, int[]>>, String... )")
        void generic() {}

        @Test
        @StructuralCoverage(
                value = Fees.class,
                methods = {"Fees", "Builder.build"})
        void constructorAndNested() {}

        @Test
        @StructuralCoverage(value = Fees.class, methods = "fees")
        void misspelt() {}

        @Test
        @StructuralCoverage(
                value = {Fees.class, Stock.class},
                methods = "fee")
        void idleClass() {}
    }

    @ParameterizedTest
    @CsvSource({"overloads, 0/8", "generic, 0/5", "constructorAndNested, 0/2"})
    void namesAreReadAsPeopleWriteThem(String test, String statements) {
        assertThat(Measured.of(Run.ofMethod(Names.class, test), Fees.class).ratio("statements"))
                .isEqualTo(statements);
    }

    @ParameterizedTest
    @CsvSource({"misspelt, These can be named: Fees(int)", "idleClass, methods names no method of"})
    void aNameOrAClassThatSelectsNothingIsAnError(String test, String message) {
        assertThat(Run.ofMethod(Names.class, test).failures())
                .singleElement()
                .asString()
                .contains(message);
    }
}
