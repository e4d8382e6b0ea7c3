package org.coverwright.internal.parameter.method;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.Oracle;
import org.coverwright.internal.design.ParameterValue;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.edge.RuleBreach;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.model.expression.ModelCondition;
import org.coverwright.internal.model.expression.ParameterValuation;
import org.coverwright.internal.model.expression.PartNesting;
import org.coverwright.internal.model.expression.Term;
import org.coverwright.internal.model.solver.DomainSolver;
import org.coverwright.internal.model.solver.SolverAnswer;
import org.coverwright.internal.parameter.CollectionEnd;
import org.coverwright.internal.parameter.ValueDeclarations;
import org.coverwright.internal.parameter.ValueSlot;
import org.coverwright.internal.parameter.reflection.RecordTypes;
import org.coverwright.internal.util.DisplayText;
import org.coverwright.internal.util.ListEdits;

/**
 * Tries the parts of a test's inputs that a technique's own text does not name. Each of the technique's cases gets nominal
 * values for them. Each further value gets a case of its own, varied from one of the technique's, whose {@link Oracle} says
 * what to expect. A value for which there is no such case stays undecided.
 */
public final class UnnamedParts {
    private static final int MOST_BASES = 50;

    private final Design own;
    private final InputModel whole;
    private final PartDemands demands;
    private final CaseWidening widening;
    private final Oracle oracle;
    private final DomainSolver solver;
    private final Term allowed;
    private final Term valid;
    private final PartValueCriterion criterion;
    private final Map<String, Case> cases = new LinkedHashMap<>();
    private final Set<List<String>> tried = new HashSet<>();
    private final List<BaseCase> bases = new ArrayList<>();
    private final List<String> unplaced = new ArrayList<>();

    /** A valid case of the technique's own, and its row of the whole model. */
    private record BaseCase(Case own, List<Value> row) {}

    private UnnamedParts(Design own, InputModel whole, PartDemands demands, CaseWidening widening) {
        this.own = own;
        this.whole = whole;
        this.demands = demands;
        this.widening = widening;
        this.oracle = widening.widened(own.oracle());
        this.solver = new DomainSolver(whole.parameters());
        this.allowed = ModelCondition.all(
                whole.constraints().stream().filter(this::readsUnnamed).toList());
        this.valid = ModelCondition.all(
                whole.rules().stream().filter(this::readsUnnamed).toList());
        this.criterion = new PartValueCriterion(widening, demands.usesData());
    }

    /** @param named the technique's inputs, under the names that its cases give them */
    public static Design addedTo(Design design, TestMethod method, List<ModelParameter> named, PartDemands demands) {
        Set<String> paths = named.stream().map(ModelParameter::path).collect(Collectors.toSet());
        List<ValueSlot> rest = method.signature().parts().stream()
                .filter(slot -> !paths.contains(slot.path()) && !slot.isExpected())
                .toList();
        // A parameter that declares values in vain is a mistake, which the binding reports.
        if (design.cases().isEmpty()
                || rest.stream().allMatch(ValueSlot::isParameter)
                || rest.stream()
                        .anyMatch(slot -> slot.isParameter() && ValueDeclarations.takesWholeValues(slot.element()))) {
            return design;
        }
        InputModel whole = method.modelOver(UndeclaredParts.parameters(method, named));
        var widening = new CaseWidening(method, whole, design, demands);
        return widening.unnamed().isEmpty() ? design : new UnnamedParts(design, whole, demands, widening).design();
    }

    private boolean readsUnnamed(ModelCondition rule) {
        return rule.term().variables().intersects(widening.unnamed());
    }

    private Design design() {
        own.cases().forEach(this::addOwn);
        // A case that is meant to throw may never come to the part.
        bases.sort(Comparator.comparing(base -> base.own().thrown() != null));
        IntStream.range(0, whole.parameters().size())
                .filter(index -> widening.unnamed().get(index) ? isTried(index) : isNamedHolder(index))
                .forEach(this::addValuesOf);
        if (demands.invalid() != PartDemands.InvalidParts.NONE && !bases.isEmpty()) {
            RuleBreach.near(whole, solver, bases.get(0).row()).stream()
                    .filter(breach -> readsUnnamed(breach.rule()))
                    .forEach(this::addBreach);
        }
        Design wide = own.withCases(List.copyOf(cases.values()))
                .withCriteria(own.criteria().stream()
                        .map(each -> widening.widened(
                                each,
                                (bases.isEmpty()
                                        ? own.cases().get(0)
                                        : bases.get(0).own())))
                        .toList())
                .withOracle(oracle)
                .withMinimal(own.minimal() && cases.size() == own.cases().size());
        if (!unplaced.isEmpty()) {
            wide = wide.withWarnings(List.of("The model does not say what these values lead to, so they are undecided: "
                    + DisplayText.list(unplaced) + ". Name their parts in the model."));
        }
        return criterion.size() + criterion.infeasible().size() > 0 ? wide.withCriterion(criterion) : wide;
    }

    private void addOwn(Case testCase) {
        List<Value> start = widening.rowOf(testCase);
        Term holders = widening.neededHolders(widening.suppliedBy(testCase));
        // A case that is meant to break a rule must still do so once it has all its parts.
        boolean breaksRule = !testCase.valid()
                && !whole.validWhen().isEmpty()
                && testCase.values().stream().allMatch(Value::valid);
        Term kept = breaksRule ? Term.and(holders, new Term.Not(ModelCondition.all(whole.validWhen()))) : holders;
        Optional<List<Value>> row = solved(start, Term.and(kept, valid), widening.unnamed());
        if (!testCase.valid()) {
            row = row.or(() -> solved(start, Term.and(kept, allowed), widening.unnamed()));
        }
        if (row.isEmpty() && solver.solve(holders, Map.of()) instanceof SolverAnswer.Impossible) {
            throw whole.place()
                    .error(
                            "no one value has all the parts that the model names",
                            "Name the input that holds them too, or give each subtype a test of its own.");
        }
        row.ifPresent(found -> {
            add(widening.wide(testCase, found, -1));
            if (testCase.valid() && demands.usesData().test(testCase)) {
                bases.add(new BaseCase(testCase, found));
            }
        });
    }

    private void add(Case wide) {
        cases.putIfAbsent(wide.id(), wide);
        criterion.triedBy(wide).forEach(value -> tried.add(PartValueCriterion.keyOf(value)));
    }

    /** False where there is nothing to choose, and for a subtype's component that the technique varies itself. */
    private boolean isTried(int index) {
        ModelParameter part = whole.parameters().get(index);
        boolean alone = part.domain().representatives().size() == 1 && part.domain() instanceof Domain.Listed;
        return part.type().javaType() != CollectionEnd.class
                && !(alone && part.presence() == null)
                && !(demands.opensSubtypes()
                        && isInSubtype(index)
                        && !RecordTypes.isRecord(part.type().javaType()));
    }

    /** Rules about an object's parts may be covered while the object is never null, so its own values are items here. */
    private boolean isNamedHolder(int index) {
        return demands.predicts()
                && !oracle.equals(Oracle.NONE)
                && whole.parameters().get(index).domain() instanceof Domain.Listed
                && IntStream.range(index + 1, whole.nesting().endOfParts(index))
                        .anyMatch(part -> !widening.unnamed().get(part));
    }

    private boolean isInSubtype(int index) {
        int holder = whole.nesting().holderOf(index);
        return holder != PartNesting.NONE
                && ValueDeclarations.isSealed(
                        whole.parameters().get(holder).type().javaType())
                && (!widening.unnamed().get(holder) || isInSubtype(holder));
    }

    private void addValuesOf(int index) {
        ModelParameter part = whole.parameters().get(index);
        for (Value value : part.domain().representatives()) {
            if (!value.valid() && !demands.countsInvalidValuesOf(part.domain())) {
                continue;
            }
            var item = new ParameterValue(part.name(), value);
            boolean wanted = value.valid() || demands.invalid() != PartDemands.InvalidParts.UNDECIDED;
            if (wanted && !tried.contains(PartValueCriterion.keyOf(item))) {
                varied(index, value, valid)
                        .or(() -> value.valid() ? Optional.empty() : varied(index, value, allowed))
                        .ifPresent(this::add);
            }
            boolean planned = tried.contains(PartValueCriterion.keyOf(item));
            if (!planned && isImpossible(index, value)) {
                criterion.addInfeasible(item.toString(), "it cannot go with " + ModelCondition.texts(whole.rules()));
            } else {
                criterion.add(item, planned);
                if (!planned) {
                    unplaced.add(item.toString());
                }
            }
        }
    }

    private boolean isImpossible(int index, Value value) {
        Term condition = whole.nesting().withPresent(List.of(index), value.valid() ? whole.valid() : whole.allowed());
        return solver.solve(condition, Map.of(index, DomainSolver.among(List.of(value))), Map.of())
                instanceof SolverAnswer.Impossible;
    }

    /** A case with the value. The named inputs stay as in a base if they can; else the oracle must take the new ones. */
    private Optional<Case> varied(int index, Value value, Term rules) {
        var free = (BitSet) widening.unnamed().clone();
        free.clear(index);
        Optional<Case> kept = variedWithin(free, index, value, rules);
        if (kept.isPresent() || own.oracle().equals(Oracle.NONE) || !widening.hasFixedInputs()) {
            return kept;
        }
        free.set(0, whole.parameters().size());
        free.clear(index);
        return variedWithin(free, index, value, Term.and(rules, value.valid() ? whole.valid() : whole.allowed()));
    }

    private Optional<Case> variedWithin(BitSet free, int index, Value value, Term rules) {
        Term present = whole.nesting().withPresent(List.of(index), rules);
        boolean holds = whole.nesting().endOfParts(index) > index + 1;
        for (BaseCase base : likely(index)) {
            // Only a holder's own value may take a named part away.
            Term condition =
                    holds ? present : Term.and(present, widening.neededHolders(widening.suppliedBy(base.own())));
            Optional<Case> made = solved(ListEdits.with(base.row(), index, value), condition, free)
                    .flatMap(row -> predicted(base, row, index));
            if (made.isPresent()) {
                return made;
            }
        }
        return Optional.empty();
    }

    /** The first few bases, of which those that have the part already come first. */
    private List<BaseCase> likely(int index) {
        Term present = new Term.And(whole.nesting().presence(index));
        return Stream.concat(
                        bases.stream()
                                .filter(base -> present.holds(ParameterValuation.of(base.row())))
                                .limit(MOST_BASES),
                        bases.stream()
                                .filter(base -> !present.holds(ParameterValuation.of(base.row())))
                                .limit(MOST_BASES))
                .toList();
    }

    private Optional<Case> predicted(BaseCase base, List<Value> row, int varied) {
        Case wide = widening.wide(base.own(), row, varied);
        Case bare = new Case(wide.inputs(), row.get(varied).valid(), List.of(), null, "");
        if (!bare.valid()) {
            return oracle.complete(bare);
        }
        Optional<Case> seen = widening.narrow(wide);
        if (seen.isPresent() && seen.get().id().equals(base.own().id())) {
            return Optional.of(wide);
        }
        return demands.predicts() && oracle.equals(Oracle.NONE) ? Optional.empty() : oracle.complete(bare);
    }

    private void addBreach(RuleBreach breach) {
        int read = breach.rule().term().variables().length() - 1;
        String path = whole.parameters().get(read).name();
        String description = DisplayText.quote(breach.rule().text()) + " is broken at " + path;
        if (breach.witness() instanceof SolverAnswer.Impossible) {
            criterion.addInfeasible(description, RuleBreach.UNBREAKABLE);
            return;
        }
        Optional<Case> made = breach.witness()
                .solution()
                .filter(row -> demands.invalid() != PartDemands.InvalidParts.UNDECIDED)
                .map(row ->
                        new Case(widening.wide(bases.get(0).own(), row, read).inputs(), false, List.of(), null, ""))
                .flatMap(oracle::complete);
        made.ifPresent(this::add);
        criterion.add(description, breach, made.isPresent());
    }

    /** The row, with its free values changed as far as the condition demands. */
    private Optional<List<Value>> solved(List<Value> row, Term condition, BitSet free) {
        if (condition.holds(ParameterValuation.of(row))) {
            return Optional.of(row);
        }
        var fixed = new TreeMap<Integer, Domain>();
        var preferred = new TreeMap<Integer, Value>();
        condition.variables().stream().forEach(index -> {
            if (free.get(index)) {
                preferred.put(index, row.get(index));
            } else {
                fixed.put(index, DomainSolver.among(List.of(row.get(index))));
            }
        });
        return solver.solve(condition, fixed, preferred).solution().map(found -> {
            var changed = new ArrayList<>(row);
            preferred.keySet().forEach(index -> changed.set(index, found.get(index)));
            return changed;
        });
    }
}
