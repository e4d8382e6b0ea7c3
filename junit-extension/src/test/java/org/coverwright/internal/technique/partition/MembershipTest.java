package org.coverwright.internal.technique.partition;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Collection;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.coverwright.Combine;
import org.coverwright.Points;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.NamedCases;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.ElementFiller;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.NumberScale;
import org.coverwright.internal.model.domain.RangeParser;
import org.coverwright.internal.model.domain.SizedDomains;
import org.coverwright.internal.model.domain.ValueType;
import org.coverwright.internal.model.domain.ValueTypes;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.technique.random.NestedModel;
import org.coverwright.internal.technique.random.RandomDesigner;
import org.coverwright.internal.util.DisplayText;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds every technique's marks to Java's own comparison of the value with the declared ends. */
class MembershipTest {

    private static final ModelLocation PLACE = new ModelLocation("model");

    /** @param next the neighbour above, as Java's own arithmetic gives it */
    record Kind<T extends Comparable<? super T>>(
            Class<T> type, List<T> extremes, Function<Random, T> any, UnaryOperator<T> next) {
        @Override
        public String toString() {
            return type.getSimpleName();
        }

        T draw(Random random) {
            return random.nextInt(3) == 0 ? extremes.get(random.nextInt(extremes.size())) : any.apply(random);
        }
    }

    private static long wide(Random random) {
        return random.nextLong() >> random.nextInt(64);
    }

    private static LocalDateTime moment(Random random) {
        return LocalDateTime.ofEpochSecond(wide(random) >> 12, random.nextInt(1_000_000_000), ZoneOffset.UTC);
    }

    static List<Kind<?>> kinds() {
        return List.of(
                new Kind<>(Byte.class, List.of(Byte.MIN_VALUE, Byte.MAX_VALUE), r -> (byte) r.nextInt(), x ->
                        (byte) (x + 1)),
                new Kind<>(Short.class, List.of(Short.MIN_VALUE, Short.MAX_VALUE), r -> (short) r.nextInt(), x ->
                        (short) (x + 1)),
                new Kind<>(
                        Integer.class,
                        List.of(Integer.MIN_VALUE, 0, Integer.MAX_VALUE),
                        r -> (int) wide(r),
                        x -> x + 1),
                new Kind<>(Long.class, List.of(Long.MIN_VALUE, Long.MAX_VALUE), MembershipTest::wide, x -> x + 1),
                new Kind<>(Character.class, List.of('\0', '\uFFFF'), r -> (char) r.nextInt(), x -> (char) (x + 1)),
                new Kind<>(
                        Float.class,
                        List.of(-Float.MAX_VALUE, Float.MIN_VALUE, Float.MAX_VALUE),
                        r -> wide(r) / 1e6f,
                        Math::nextUp),
                new Kind<>(
                        Double.class,
                        List.of(-Double.MAX_VALUE, Double.MIN_VALUE, Double.MAX_VALUE),
                        r -> wide(r) / 1e6,
                        Math::nextUp),
                new Kind<>(
                        BigInteger.class,
                        List.of(BigInteger.TEN.pow(40)),
                        r -> BigInteger.valueOf(wide(r)),
                        BigInteger.ONE::add),
                new Kind<>(
                        BigDecimal.class,
                        List.of(new BigDecimal("0.000")),
                        r -> BigDecimal.valueOf(wide(r), 3),
                        new BigDecimal("0.001")::add),
                new Kind<>(
                        Year.class,
                        List.of(Year.of(Year.MIN_VALUE), Year.of(Year.MAX_VALUE)),
                        r -> Year.from(moment(r)),
                        x -> x.plusYears(1)),
                new Kind<>(
                        YearMonth.class,
                        List.of(YearMonth.from(LocalDate.MIN), YearMonth.from(LocalDate.MAX)),
                        r -> YearMonth.from(moment(r)),
                        x -> x.plusMonths(1)),
                new Kind<>(
                        LocalDate.class,
                        List.of(LocalDate.MIN, LocalDate.MAX),
                        r -> moment(r).toLocalDate(),
                        x -> x.plusDays(1)),
                new Kind<>(
                        LocalTime.class,
                        List.of(LocalTime.MIN, LocalTime.MAX),
                        r -> moment(r).toLocalTime(),
                        x -> x.plusNanos(1)),
                new Kind<>(
                        LocalDateTime.class,
                        List.of(LocalDateTime.MIN, LocalDateTime.MAX),
                        MembershipTest::moment,
                        x -> x.plusNanos(1)),
                new Kind<>(
                        OffsetDateTime.class,
                        List.of(LocalDateTime.MAX.atOffset(ZoneOffset.UTC)),
                        r -> moment(r).atOffset(ZoneOffset.UTC),
                        x -> x.plusNanos(1)),
                new Kind<>(
                        ZonedDateTime.class,
                        List.of(LocalDateTime.MIN.atZone(ZoneOffset.UTC)),
                        r -> moment(r).atZone(ZoneOffset.UTC),
                        x -> x.plusNanos(1)),
                new Kind<>(
                        Instant.class,
                        List.of(Instant.MIN, Instant.MAX),
                        r -> moment(r).toInstant(ZoneOffset.UTC),
                        x -> x.plusNanos(1)),
                new Kind<>(
                        Duration.class,
                        List.of(Duration.ZERO, Duration.ofSeconds(Long.MAX_VALUE, 999_999_999)),
                        r -> Duration.ofMillis(wide(r)),
                        x -> x.plusNanos(1)));
    }

    private static List<Design> designs(Class<?> type, Domain domain) {
        var model = new InputModel(
                PLACE, List.of(new ModelParameter("x", ValueTypes.of(type), domain)), List.of(), List.of());
        var depth = new BoundaryDepth(Points.THREE_VALUE, true, true);
        return List.of(
                BoundaryAnalysis.design(model, depth, Combine.ONE_AT_A_TIME, null, DesignOptions.DEFAULT),
                EquivalencePartitioning.design(model, true, Combine.ONE_AT_A_TIME, DesignOptions.DEFAULT),
                ErrorGuessingDesigner.design(
                        model,
                        List.of(),
                        parameter -> false,
                        true,
                        Combine.ONE_AT_A_TIME,
                        false,
                        DesignOptions.DEFAULT),
                new RandomDesigner(new NestedModel(model, List.of()), DesignOptions.DEFAULT).design(List.of(), 2));
    }

    private static List<Value> values(Design design) {
        return design.cases().stream().map(each -> each.inputs().get(0).value()).toList();
    }

    @ParameterizedTest
    @MethodSource("kinds")
    <T extends Comparable<? super T>> void eachMarkIsTheValuesMembership(Kind<T> kind) {
        var random = new Random(kind.toString().hashCode());
        for (int round = 0; round < 30; round++) {
            List<T> ends = Stream.generate(() -> kind.draw(random))
                    .distinct()
                    .limit(2)
                    .sorted()
                    .toList();
            T lower = ends.get(0);
            T upper = ends.get(1);
            // Each end is closed, open or left out.
            int below = kind.next().apply(lower).equals(upper) ? 0 : random.nextInt(3);
            int above = below == 2 ? random.nextInt(2) : random.nextInt(3);
            String text = (below == 1 ? "(" : "[") + (below == 2 ? "" : DisplayText.literal(lower.toString())) + ".."
                    + (above == 2 ? "" : DisplayText.literal(upper.toString())) + (above == 1 ? ")" : "]");
            Predicate<T> member = x -> (below == 2 || x.compareTo(lower) >= below)
                    && (above == 2 || upper.compareTo(x) >= above)
                    && !x.toString().equals("NaN");
            List<Design> designs = designs(kind.type(), RangeParser.range(ValueTypes.of(kind.type()), text, "", PLACE));
            for (Design design : designs) {
                NamedCases.of(design.cases());
                for (Value value : values(design)) {
                    if (!value.label().equals("-0.0")) {
                        assertThat(value.valid())
                                .as("%s in %s", value.label(), text)
                                .isEqualTo(member.test(
                                        kind.type().cast(value.fresh().create())));
                    }
                }
            }
            List<Object> boundaries =
                    values(designs.get(0)).stream().map(Value::sample).toList();
            if (below != 2) {
                assertThat(boundaries).as(text).contains(lower, kind.next().apply(lower));
            }
            if (above != 2) {
                assertThat(boundaries).as(text).contains(upper);
            }
        }
    }

    @Test
    void eachMarkOfAStringOrACollectionIsThatOfItsSize() {
        var random = new Random(5);
        ElementFiller numbers = ElementFiller.of(ValueTypes.of(int.class)).orElseThrow();
        for (int round = 0; round < 60; round++) {
            int least = random.nextInt(20);
            int most = least + random.nextInt(20);
            Class<?> type =
                    List.of(String.class, List.class, Set.class, int[].class).get(round % 4);
            NumberScale scale = type == String.class ? SizedDomains.ofText() : SizedDomains.ofCollection(type, numbers);
            for (Design design : designs(
                    type,
                    SizedDomains.domain(scale, SizedDomains.parse(least + ".." + most, PLACE), List.of(), PLACE))) {
                for (Value value : values(design)) {
                    Object made = value.fresh().create();
                    int size = made instanceof String text
                            ? text.length()
                            : made instanceof int[] array ? array.length : ((Collection<?>) made).size();
                    assertThat(made).isInstanceOf(type);
                    assertThat(value.valid())
                            .as("%s in %d..%d", value.label(), least, most)
                            .isEqualTo(size >= least && size <= most);
                }
            }
        }
    }

    @Test
    void aSteppedDoubleIsNeverRounded() {
        ValueType type = ValueTypes.of(double.class);
        List<Value> values = values(designs(double.class, RangeParser.range(type, ">= 0", "0.1", PLACE))
                .get(0));
        assertThat(values.stream().map(Value::sample)).doesNotHaveDuplicates().contains(-0.1, 0.0, 0.1);
        assertThat(values).allMatch(value -> new BigDecimal(value.label()).scale() <= 1);
        assertThatThrownBy(() -> RangeParser.range(ValueTypes.of(float.class), "0..9000000", "0.01", PLACE))
                .hasMessageContaining("too few digits");
    }
}
