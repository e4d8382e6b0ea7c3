package org.coverwright.internal.junit.failure;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;

class FailureMessagesTest {

    static class Mismatch extends AssertionError {
        Mismatch() {
            super("differs");
        }

        public Object getExpected() {
            throw new UnsupportedOperationException();
        }

        public Object getActual() {
            return 1;
        }
    }

    static class Wrapping extends RuntimeException {
        Wrapping(int code, IOException cause) {
            super("code " + code, cause);
        }
    }

    static class Wordless extends RuntimeException {}

    private static Throwable reworded(Throwable thrown) {
        return FailureMessages.reword(thrown, "n=7", "Rerun");
    }

    @Test
    void aHandlerStillSeesTheFields() {
        assertThat(reworded(new SQLException("locked", "40001")))
                .hasMessage("n=7\nlocked\nRerun")
                .isInstanceOfSatisfying(
                        SQLException.class,
                        copy -> assertThat(copy.getSQLState()).isEqualTo("40001"));
    }

    @Test
    void anExceptionWithACauseAndNoUsualConstructorKeepsBoth() {
        assertThat(reworded(new Wrapping(3, new IOException("disk"))))
                .isInstanceOf(Wrapping.class)
                .hasMessage("n=7\ncode 3\nRerun")
                .hasRootCauseMessage("disk");
    }

    @Test
    void anAssertionErrorKeepsItsTypeEvenIfItsGettersThrow() {
        assertThat(reworded(new Mismatch())).isInstanceOf(Mismatch.class).hasMessage("n=7\ndiffers\nRerun");
    }

    @Test
    void oneThatCannotTakeAMessageIsWrappedAndStaysAnError() {
        assertThat(reworded(new Wordless()))
                .isNotInstanceOf(AssertionError.class)
                .hasMessageStartingWith("n=7\n" + Wordless.class.getName())
                .hasCauseInstanceOf(Wordless.class);
    }
}
