package org.coverwright;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.coverwright.NestedOrderModels.VALIDATOR;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.coverwright.NestedOrderModels.Card;
import org.coverwright.NestedOrderModels.Cash;
import org.coverwright.NestedOrderModels.Fixture;
import org.coverwright.NestedOrderModels.Offer;
import org.coverwright.NestedOrderModels.Order;
import org.coverwright.NestedOrderModels.Span;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.Design;
import org.coverwright.testing.Designs;
import org.coverwright.testing.Models;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Techniques whose own text names the inputs take nested objects, and try what their text leaves out. Hibernate Validator
 * says which objects are valid, and each fixture works out the expected result from the object itself.
 */
class UnnamedPartsTest {
    private static List<Object> seenBy(String method) {
        Fixture.SEEN.clear();
        Run run = Run.ofMethod(Fixture.class, method);
        assertThat(run.failures()).isEmpty();
        assertThat(run.passed()).isNotEmpty();
        return List.copyOf(Fixture.SEEN);
    }

    private static List<Order> ordersOf(String method) {
        return seenBy(method).stream().map(Order.class::cast).toList();
    }

    private static Stream<Integer> firstQuantities(List<Order> orders) {
        return orders.stream()
                .filter(order -> order.lines() != null && !order.lines().isEmpty())
                .map(order -> order.lines().get(0).qty());
    }

    private static List<String> uncovered(String method) {
        return Models.uncovered(Designs.of(Fixture.class, method));
    }

    @ParameterizedTest
    @ValueSource(strings = {"table", "stacked", "holder", "element", "graph", "outline", "pict", "scenario"})
    void whatIsDeclaredInsideAnObjectIsTried(String method) {
        List<Order> orders = ordersOf(method);

        assertThat(orders).anyMatch(order -> order.billTo() == null);
        assertThat(orders)
                .anyMatch(order -> order.billTo() != null && order.billTo().floor() == 5);
        assertThat(orders).anyMatch(order -> order.coupon().isEmpty());
        assertThat(orders).anyMatch(order -> order.coupon().orElse("").length() == 5);
        assertThat(firstQuantities(orders)).contains(1, 99);
        assertThat(orders)
                .anyMatch(order -> order.lines() != null
                        && order.lines().size() > 1
                        && order.lines().get(order.lines().size() - 1).qty() == 99);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "table",
                "stacked",
                "branches",
                "optional",
                "graphOfParts",
                "built",
                "decidedByCode",
                "refusing",
                "map",
                "measured",
                "paths",
                "bean",
                "holder",
                "element",
                "subtypes",
                "spans",
                "graph",
                "typeTree",
                "sealedTree",
                "outline",
                "pict"
            })
    void everyPredictionHoldsAndEveryItemHasACase(String method) {
        seenBy(method);

        assertThat(uncovered(method)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"table", "pict"})
    void invalidElementsAreTried(String method) {
        assertThat(firstQuantities(ordersOf(method))).contains(0, 100);
    }

    @Test
    void aNullThatTheTableCannotPlaceIsUndecided() {
        assertThat(ordersOf("partAlone"))
                .noneMatch(order ->
                        order.billTo() == null && VALIDATOR.validate(order).isEmpty());

        Design design = Designs.of(Fixture.class, "partAlone");
        assertThat(Designs.criterion(design, "nested values").undecided()).isEqualTo(1);
        assertThat(design.warnings()).anyMatch(warning -> warning.contains("billTo=null"));
    }

    @Test
    void aCaseWithoutThePartCoversNoClassOfIt() {
        Design design = Designs.of(Fixture.class, "outline");
        var items = new ArrayList<String>();
        Criterion classes = design.criteria().stream()
                .filter(each -> each.kind().contains("classes"))
                .findFirst()
                .orElseThrow();

        List<Case> lacking = design.cases().stream()
                .filter(each -> each.describe().contains("billTo=null"))
                .toList();
        lacking.forEach(each -> classes.planned(each, item -> items.add(classes.describe(item))));

        assertThat(lacking).isNotEmpty();
        assertThat(items).noneMatch(item -> item.contains("country"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"subtypes", "sealedTree"})
    void theElementsInsideASubtypeAreTried(String method) {
        List<Object> payments = seenBy(method);

        assertThat(payments).contains(new Cash(true), new Cash(false));
        assertThat(payments.stream()
                        .filter(Card.class::isInstance)
                        .map(card -> ((Card) card).digits().get(0)))
                .contains(1, 9);
    }

    @ParameterizedTest
    @ValueSource(strings = {"typeTree", "random"})
    void elementsAndNullsAreTriedBesideOtherChoices(String method) {
        List<Order> orders = ordersOf(method);

        assertThat(orders).anyMatch(order -> order.billTo() == null);
        assertThat(firstQuantities(orders)).contains(1, 99);
    }

    @Test
    void aCauseIsOffOnlyWhereItsPartExists() {
        Design design = Designs.of(Fixture.class, "graphOfParts");
        Criterion causes = Designs.criterion(design, "causes");
        var items = new ArrayList<String>();

        design.cases().stream()
                .filter(each -> each.inputs().stream()
                        .anyMatch(input -> input.toString().equals("billTo=null")))
                .forEach(each -> causes.planned(each, item -> items.add(causes.describe(item))));

        assertThat(items).isNotEmpty().noneMatch(item -> item.startsWith("high"));
    }

    @Test
    void aPictFileNamesPartsByPath() {
        assertThat(ordersOf("paths"))
                .anyMatch(order -> order.total() == 7
                        && order.lines() != null
                        && !order.lines().isEmpty()
                        && order.lines().get(0).qty() == 42);
    }

    @Test
    void aScenarioLeavesOnlyInvalidValuesUntried() {
        assertThat(uncovered("scenario")).containsExactlyInAnyOrder("tier=~null", "billTo.country=~null");
    }

    @Test
    void aRuleThatOnlyCodeDecidesIsBrokenAndLetsItsPartBeNull() {
        List<Offer> offers =
                seenBy("decidedByCode").stream().map(Offer.class::cast).toList();

        assertThat(offers).anyMatch(offer -> !offer.isReachable()).anyMatch(offer -> offer.billTo() == null);
    }

    @Test
    void anElementsOwnRuleIsBroken() {
        assertThat(seenBy("spans")).anyMatch(span -> ((Span) span).from() >= ((Span) span).to());
    }

    @Test
    void aPictValueThatTheConstraintsForbidIsRefused() {
        assertThatThrownBy(() -> Designs.of(Fixture.class, "pictAgainstConstraints"))
                .hasMessageContaining("its constraints forbid 1000");
    }
}
