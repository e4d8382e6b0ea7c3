package org.coverwright.internal.technique.decision.table;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.InfeasibleItem;
import org.coverwright.internal.design.ListedCriterion;
import org.coverwright.internal.design.Oracle;
import org.coverwright.internal.design.ParameterValue;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.Interval;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.domain.ScaleDimension;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.model.expression.ParameterValuation;
import org.coverwright.internal.model.expression.Term;
import org.coverwright.internal.model.solver.CanonicalSolution;
import org.coverwright.internal.model.solver.DomainSolver;
import org.coverwright.internal.model.solver.SolverAnswer;
import org.coverwright.internal.util.ListEdits;

/**
 * The valid values that no rule of a table or a graph has a use for, as items. The rules may not tell such a value from
 * another, as with 0.0 and -0.0, or with 100 and the greatest {@code int}, but the code under test can.
 */
public final class UnusedValueCases extends ListedCriterion<String> {

    private final InputModel model;
    private final Oracle oracle;
    private final DomainSolver solver;
    private final List<Case> cases;
    /** Each item's number, by the index of its parameter and the key of its value. */
    private final Map<List<Object>, Integer> numbers = new HashMap<>();

    private UnusedValueCases(String kind, Design design, InputModel model) {
        super(kind);
        this.model = model;
        this.oracle = design.oracle();
        this.solver = new DomainSolver(model.parameters());
        this.cases = new ArrayList<>(design.cases().stream().filter(Case::valid).toList());
    }

    /** Adds an item and a case for each listed value that no valid case of the design has. */
    public static Design addedTo(Design design, InputModel model) {
        var unused = new UnusedValueCases("other-values", design, model);
        List<Case> designed = List.copyOf(unused.cases);
        for (int index = 0; index < model.parameters().size(); index++) {
            if (model.parameters().get(index).domain() instanceof Domain.Listed listed) {
                Set<String> used = keysAt(index, unused.cases);
                for (Value value : listed.values()) {
                    if (value.valid() && !used.contains(value.key())) {
                        if (!unused.add(index, value, designed)) {
                            unused.ruleOut(new InfeasibleItem(unused.item(index, value), "no valid case can have it"));
                        }
                    }
                }
            }
        }
        return unused.joinedWith(design);
    }

    /**
     * Adds an item for each end of a type that a range reaches because it has no end of its own, and a case if the design
     * has none there. Where a constraint keeps a parameter from that end, the parameter is bounded after all.
     */
    static Design withTypeEnds(Design design, InputModel model) {
        var ends = new UnusedValueCases("type-ends", design, model);
        List<Case> designed = List.copyOf(ends.cases);
        for (int index = 0; index < model.parameters().size(); index++) {
            if (model.parameters().get(index).domain() instanceof RangedDomain range
                    && range.scale().dimension() != ScaleDimension.SIZE) {
                List<Interval> stretches = range.stretches();
                for (boolean upper : new boolean[] {false, true}) {
                    Interval stretch = stretches.get(upper ? stretches.size() - 1 : 0);
                    Rational end = upper ? stretch.upper() : stretch.lower();
                    if (end != null && range.isUnbounded(stretch, upper)) {
                        ends.add(index, range.valueAt(end), nearestFirst(designed, index, range, upper));
                    }
                }
            }
        }
        return ends.joinedWith(design);
    }

    /** The cases from one end of the range on. The first is likely to keep its rule when it moves out to that end. */
    private static List<Case> nearestFirst(List<Case> cases, int index, RangedDomain range, boolean upper) {
        Comparator<Rational> order = upper ? Comparator.reverseOrder() : Comparator.naturalOrder();
        return cases.stream()
                .sorted(Comparator.comparing(
                        each -> range.positionOf(each.values().get(index).sample()), Comparator.nullsLast(order)))
                .toList();
    }

    private Design joinedWith(Design design) {
        if (size() == 0) {
            return design;
        }
        List<Case> invalid =
                design.cases().stream().filter(each -> !each.valid()).toList();
        return design.withCases(ListEdits.joined(cases, invalid)).withCriterion(this);
    }

    private static Set<String> keysAt(int index, List<Case> cases) {
        return cases.stream()
                .map(each -> each.inputs().get(index).value().key())
                .collect(Collectors.toSet());
    }

    private String item(int index, Value value) {
        return new ParameterValue(model.parameters().get(index).name(), value).toString();
    }

    /**
     * Puts the value into the first designed case that can take it, or else asks the solver for the other values.
     *
     * @return false if no valid case can have the value
     */
    private boolean add(int index, Value value, List<Case> designed) {
        Term valid = model.nesting().withPresent(List.of(index), model.valid());
        Optional<Case> made = designed.stream()
                .map(each -> ListEdits.with(each.values(), index, value))
                .filter(values -> valid.holds(ParameterValuation.of(values)))
                .map(this::withOutcome)
                .flatMap(Optional::stream)
                .findFirst();
        if (made.isEmpty()) {
            List<List<Value>> noFavourites =
                    Collections.nCopies(model.parameters().size(), List.of());
            SolverAnswer answer = CanonicalSolution.of(solver, valid, Map.of(index, value), noFavourites);
            if (answer instanceof SolverAnswer.Impossible) {
                return false;
            }
            made = answer.solution().flatMap(this::withOutcome);
            if (made.isEmpty() && answer instanceof SolverAnswer.Found) {
                return true; // The input lies in a gap of the table, and gaps are items of their own.
            }
        }
        numbers.put(List.of(index, value.key()), enter(item(index, value)));
        if (!keysAt(index, cases).contains(value.key())) {
            made.ifPresentOrElse(cases::add, () -> leaveUndecided(1));
        }
        return true;
    }

    private Optional<Case> withOutcome(List<Value> values) {
        return oracle.complete(model.caseOf(values));
    }

    @Override
    public void planned(Case testCase, IntConsumer items) {
        List<Value> values = testCase.values();
        for (int index = 0; index < values.size() && testCase.valid(); index++) {
            Integer item = numbers.get(List.of(index, values.get(index).key()));
            if (item != null) {
                items.accept(item);
            }
        }
    }
}
