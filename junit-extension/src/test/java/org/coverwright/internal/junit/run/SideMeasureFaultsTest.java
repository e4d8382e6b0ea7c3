package org.coverwright.internal.junit.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import org.coverwright.EachChoice;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.design.FaultLog;
import org.coverwright.internal.design.SideCriterion;
import org.coverwright.internal.parameter.method.Technique;
import org.coverwright.internal.parameter.method.TechniqueReader;
import org.coverwright.internal.parameter.method.TestMethod;
import org.coverwright.internal.technique.combination.reader.EachChoiceReader;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Who is blamed when a side measure cannot be worked out. */
class SideMeasureFaultsTest {
    private static final RuntimeException BUG = new IndexOutOfBoundsException("a slip of ours");

    private final Logger logger = Logger.getLogger(FaultLog.NAME);
    private final List<LogRecord> warnings = new ArrayList<>();
    private final Handler handler = new Handler() {
        @Override
        public void publish(LogRecord entry) {
            if (entry.getLevel().equals(Level.WARNING)) {
                warnings.add(entry);
            }
        }

        @Override
        public void flush() {}

        @Override
        public void close() {}
    };

    /** Each choice, with a side measure that throws. */
    @Retention(RetentionPolicy.RUNTIME)
    @Technique(FaultyReader.class)
    @interface Faulty {
        EachChoice value() default @EachChoice;

        boolean inModel();
    }

    static final class FaultyReader implements TechniqueReader<Faulty> {
        @Override
        public Design design(Faulty annotation, TestMethod method, DesignOptions options) {
            return new EachChoiceReader().design(annotation.value(), method, options);
        }

        @Override
        public Optional<SideCriterion> nextStrength(Faulty annotation, TestMethod method, Design design) {
            throw annotation.inModel() ? method.place().error("its rule throws", "Mend it.") : BUG;
        }
    }

    static class Fixture {
        @Faulty(inModel = false)
        void ours(boolean flag) {}

        @Faulty(inModel = true)
        void theirs(boolean flag) {}
    }

    @BeforeEach
    void listen() {
        logger.addHandler(handler);
        logger.setUseParentHandlers(false);
    }

    @AfterEach
    void stopListening() {
        logger.removeHandler(handler);
        logger.setUseParentHandlers(true);
    }

    @Test
    void ourOwnExceptionIsCalledOursAndLoggedWithItsTrace() {
        Run run = Run.ofMethod(Fixture.class, "ours");

        assertThat(run.failures()).isEmpty();
        assertThat(run.notMeasured("ours"))
                .singleElement()
                .asString()
                .startsWith("the next strength (a fault in Coverwright");
        assertThat(warnings).extracting(LogRecord::getThrown).containsExactly(BUG);
    }

    @Test
    void aFaultInTheModelIsCalledSoAndIsNoWarning() {
        assertThat(Run.ofMethod(Fixture.class, "theirs").notMeasured("theirs"))
                .contains("the next strength (the model fails on their values)");
        assertThat(warnings).isEmpty();
    }
}
