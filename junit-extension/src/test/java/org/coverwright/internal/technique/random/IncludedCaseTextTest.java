package org.coverwright.internal.technique.random;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Method;
import java.math.BigDecimal;
import java.time.DayOfWeek;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.UUID;
import org.coverwright.Length;
import org.coverwright.Matching;
import org.coverwright.Values;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.parameter.method.TestMethod;
import org.coverwright.internal.technique.random.reader.ContainerLayoutReader;
import org.junit.jupiter.api.Test;
import org.junit.platform.commons.support.HierarchyTraversalMode;
import org.junit.platform.commons.support.ReflectionSupport;

class IncludedCaseTextTest {

    private static final ModelLocation PLACE = new ModelLocation("include");

    static void everyKind(
            long whole,
            float single,
            BigDecimal decimal,
            char letter,
            Instant instant,
            ZonedDateTime zoned,
            @Length("0..20") String text,
            @Length("0..3") List<String> texts,
            @Length("0..3") double[] numbers,
            @Length("0..3") Map<String, Integer> map,
            @Values(
                            value = {"a, b", "null", "\"", "\"\\\"\""},
                            withNull = true)
                    String listed,
            NestedDrawsTest.Basket basket,
            @Length("0..3") List<NestedDrawsTest.Payment> payments,
            @Length("0..3") Map<NestedDrawsTest.Line, List<Instant>> byLine,
            @Length("0..3") Map<UUID, Character> byId,
            @Length("0..3") TreeSet<BigDecimal> sorted,
            @Length("0..3") List<Optional<@Matching(regex = "[!-~]{2}") String>> codes,
            DayOfWeek day) {}

    private static NestedModel model() {
        Method method = ReflectionSupport.findMethods(
                        IncludedCaseTextTest.class,
                        each -> each.getName().equals("everyKind"),
                        HierarchyTraversalMode.TOP_DOWN)
                .get(0);
        var test = new TestMethod(IncludedCaseTextTest.class, method);
        InputModel model = test.modelOfWholeTypes();
        return new NestedModel(model, ContainerLayoutReader.read(model, test));
    }

    @Test
    void whatIsPrintedReadsBackAsTheSameCase() {
        NestedModel model = model();
        var draws = new RandomInputs(model, 1);
        for (int i = 0; i < 300; i++) {
            List<Value> values = draws.next().values();
            String text = IncludedCaseText.write(model, values);
            List<Value> read = IncludedCaseReader.read(model, text, PLACE).values();
            List<Value> drawn = model.model().caseOf(values).values();
            for (int part = 0; part < drawn.size(); part++) {
                assertThat(read.get(part).key()).isEqualTo(drawn.get(part).key());
            }
        }
    }
}
