package org.coverwright.internal.technique.partition;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.coverwright.ModelException;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.edge.RuleBreach;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.model.expression.ModelCondition;
import org.coverwright.internal.model.expression.ParameterValuation;
import org.coverwright.internal.model.expression.PartNesting;
import org.coverwright.internal.model.expression.Term;
import org.coverwright.internal.model.solver.DomainSolver;
import org.coverwright.internal.model.solver.SolverAnswer;
import org.coverwright.internal.util.VariedList;

/** Fills in the parameters that a case is not about, so that the model's rules hold. They stay nominal if they can. */
public final class CaseCompletion {

    private final InputModel model;
    private final DomainSolver solver;
    private final Term allowed;
    private final Term valid;
    private final RuleChecklist checklist;
    private final List<Value> base;

    /**
     * Finds the base values.
     *
     * @throws ModelException if the rules leave no valid case
     */
    CaseCompletion(InputModel model, List<Value> nominal) {
        this.model = model;
        this.solver = new DomainSolver(model.parameters());
        this.allowed = model.allowed();
        this.valid = model.valid();
        this.checklist = new RuleChecklist(valid);
        SolverAnswer answer = complete(nominal, Map.of(), valid);
        if (answer instanceof SolverAnswer.Impossible) {
            throw model.place()
                    .error(
                            "no valid values satisfy " + ModelCondition.texts(model.rules()),
                            "Loosen a rule, or widen the values.");
        }
        this.base = answer.solution().orElse(nominal);
    }

    InputModel model() {
        return model;
    }

    /** The condition that no constraint is broken. */
    Term allowed() {
        return allowed;
    }

    /** The condition that neither a constraint nor a rule of validity is broken. */
    Term valid() {
        return valid;
    }

    RuleChecklist checklist() {
        return checklist;
    }

    /** The base values: the nominal ones, changed as far as the rules demand. */
    List<Value> base() {
        return base;
    }

    /**
     * Finds values near the base that satisfy the condition and keep the choices, which are given by parameter index. Each
     * chosen parameter is present, if it is a part of another.
     */
    SolverAnswer complete(Map<Integer, ValueChoice> chosen, Term condition) {
        return complete(base, chosen, model.nesting().withPresent(chosen.keySet(), condition));
    }

    /** Gives each holder that lacks the part a value that has it, so that the solver is needed for rules alone. */
    private void changeHolders(int part, List<Value> row, Map<Integer, Value> changes) {
        int holder = model.nesting().holderOf(part);
        if (holder == PartNesting.NONE) {
            return;
        }
        Term hasPart = model.nesting().conditionOf(part);
        if (!hasPart.holds(ParameterValuation.of(row))) {
            model.parameters().get(holder).domain().representatives().stream()
                    .filter(value -> value.valid() && hasPart.holds(index -> value.sample()))
                    .findFirst()
                    .ifPresent(value -> changes.putIfAbsent(holder, value));
        }
        changeHolders(holder, row, changes);
    }

    private SolverAnswer complete(List<Value> start, Map<Integer, ValueChoice> chosen, Term condition) {
        var changes = new HashMap<Integer, Value>();
        List<Value> row = new VariedList<>(start, changes);
        chosen.forEach((index, choice) -> changes.put(index, choice.value()));
        chosen.keySet().forEach(part -> changeHolders(part, row, changes));
        if (condition.holds(ParameterValuation.of(row))) {
            return new SolverAnswer.Found(row);
        }
        if (condition.variables().stream()
                .allMatch(i -> chosen.containsKey(i) && chosen.get(i).isSingle())) {
            return new SolverAnswer.Impossible();
        }
        var narrowed = new TreeMap<Integer, Domain>();
        chosen.forEach((index, choice) -> narrowed.put(index, choice.members()));
        SolverAnswer answer = solver.solve(condition, narrowed, preferring(row));
        if (!(answer instanceof SolverAnswer.Found found)) {
            return answer;
        }
        var values = new ArrayList<>(found.values());
        chosen.forEach((index, choice) -> values.set(index, markedLike(values.get(index), choice.value())));
        return new SolverAnswer.Found(values);
    }

    /** For each rule of validity, values near the base that break it. */
    List<RuleBreach> breaches() {
        return RuleBreach.near(model, solver, base);
    }

    /** The solver's member of a class, with the validity and the class name of the class's representative. */
    private static Value markedLike(Value member, Value representative) {
        Value value = member.withValidity(representative.valid());
        return representative.partition() == null ? value : value.inPartition(representative.partition());
    }

    private static Map<Integer, Value> preferring(List<Value> row) {
        var preferred = new TreeMap<Integer, Value>();
        row.forEach(value -> preferred.put(preferred.size(), value.withValidity(true)));
        return preferred;
    }
}
