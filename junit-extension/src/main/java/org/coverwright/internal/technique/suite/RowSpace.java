package org.coverwright.internal.technique.suite;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.ParameterValue;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.model.expression.ModelCondition;
import org.coverwright.internal.model.expression.ParameterValuation;
import org.coverwright.internal.model.expression.Term;
import org.coverwright.internal.model.solver.DomainSolver;
import org.coverwright.internal.technique.random.NestedModel;
import org.coverwright.internal.util.DisplayText;

/**
 * All the cases that a method's model allows, of which its design has a few. A row has a value for each input, which is
 * {@link Value#ABSENT} for one that its case lacks.
 */
public final class RowSpace {
    private final NestedModel nested;
    private final InputModel model;
    private final Design design;
    private final List<String> names;
    private final Map<String, Integer> indexes = new HashMap<>();
    private final Map<String, Case> designed = new HashMap<>();
    private final Set<List<String>> shapes;
    private final DomainSolver solver;
    private final boolean invalidCases;
    private final BitSet optional = new BitSet();

    /** @param nested has a parameter for each of the design's inputs, in their order */
    public RowSpace(NestedModel nested, Design design) {
        this.nested = nested;
        this.model = nested.model();
        this.design = design;
        this.names = model.parameters().stream().map(ModelParameter::name).toList();
        this.shapes = design.inputNames();
        this.solver = new DomainSolver(model.parameters());
        this.invalidCases = design.cases().stream().anyMatch(each -> !each.valid());
        names.forEach(name -> indexes.put(name, indexes.size()));
        // A tree's classification is an input of only the cases that reach it.
        names.forEach(name -> optional.set(
                names.indexOf(name), shapes.size() > 1 && shapes.stream().anyMatch(shape -> !shape.contains(name))));
        design.cases().forEach(each -> designed.put(each.id(), each));
    }

    NestedModel nested() {
        return nested;
    }

    public List<ModelParameter> parameters() {
        return model.parameters();
    }

    boolean hasInvalidCases() {
        return invalidCases;
    }

    Design design() {
        return design;
    }

    List<String> names() {
        return names;
    }

    List<Value> rowOf(Case testCase) {
        if (testCase.names().equals(names)) {
            return testCase.values();
        }
        var row = new ArrayList<>(Collections.nCopies(names.size(), Value.ABSENT));
        for (ParameterValue input : testCase.inputs()) {
            Optional.ofNullable(indexes.get(input.parameter())).ifPresent(index -> row.set(index, input.value()));
        }
        return row;
    }

    /** The distinct values that the design gives an input. A PICT value's aliases share a key, and count apart. */
    Collection<Value> chosenFor(int input) {
        var values = new LinkedHashMap<List<String>, Value>();
        for (Case each : design.cases()) {
            Value value = shapes.size() == 1
                    ? each.inputs().get(input).value()
                    : rowOf(each).get(input);
            if (!value.isAbsent() && !value.isRestated()) {
                values.putIfAbsent(List.of(value.key(), value.label()), value);
            }
        }
        return values.values();
    }

    /** The row with these values, in which each other input is absent. */
    List<Value> rowWith(SortedMap<Integer, Value> given) {
        var row = new ArrayList<>(Collections.nCopies(names.size(), Value.ABSENT));
        given.forEach(row::set);
        return row;
    }

    /** Whether the row lacks a value that its case needs. */
    boolean isOpen(List<Value> row) {
        return IntStream.range(0, row.size())
                .anyMatch(i -> row.get(i).isAbsent()
                        && !isOptional(i)
                        && model.nesting().exists(i, row));
    }

    private boolean isOptional(int input) {
        return optional.get(input);
    }

    /** The case that has these values and needs no more, if the model allows it. */
    Optional<Case> wholeCase(SortedMap<Integer, Value> given) {
        List<Value> row = rowWith(given);
        return isOpen(row) ? ownCase(model.caseOf(row)) : caseOf(row);
    }

    /** Whether a case with these values could have further ones. */
    boolean leavesRoom(SortedMap<Integer, Value> given) {
        List<Value> row = rowWith(given);
        return IntStream.range(0, row.size())
                .anyMatch(i -> row.get(i).isAbsent() && model.nesting().exists(i, row));
    }

    private Optional<Case> ownCase(Case made) {
        return Optional.ofNullable(designed.get(made.id()))
                .filter(own -> labelsOf(rowOf(own)).equals(labelsOf(made.values())));
    }

    /** The case of a row, with its validity and its predicted outcome. Empty if the model rules it out. */
    Optional<Case> caseOf(List<Value> row) {
        Case made = model.caseOf(row);
        Optional<Case> own = ownCase(made);
        if (own.isPresent() || !model.allows(row)) {
            return own;
        }
        List<ParameterValue> inputs = IntStream.range(0, row.size())
                .filter(i -> !row.get(i).isAbsent() || !isOptional(i))
                .mapToObj(made.inputs()::get)
                .toList();
        return design.suiteRules()
                .admission()
                .complete(new Case(inputs, made.valid(), List.of(), null, ""))
                .flatMap(design.oracle()::complete);
    }

    private static List<String> labelsOf(List<Value> row) {
        return row.stream().map(Value::label).toList();
    }

    /** Why no case has these values. */
    String whyRuledOut(SortedMap<Integer, Value> given) {
        List<Value> row = rowWith(given);
        return firstBroken(
                        model.constraints().stream()
                                .filter(rule -> !isOpen(row)
                                        || rule.term().variables().stream()
                                                .noneMatch(
                                                        input -> row.get(input).isAbsent())),
                        row)
                .orElse("the model rules it out");
    }

    /** Why an invalid case is unlike those of the design, and so must be marked to be meant. Empty if it is like them. */
    Optional<String> whyUnexpected(Case invalid) {
        Optional<String> broken = firstBroken(model.validWhen().stream(), rowOf(invalid));
        if (!invalidCases) {
            return Optional.of(broken.orElse("it is invalid") + ", and the test has no invalid cases");
        }
        return broken.isPresent()
                        || designed.containsKey(invalid.id())
                        || !invalid.values().stream().allMatch(Value::valid)
                ? Optional.empty()
                : Optional.of("it is invalid (put ~ before the value at fault if that is meant)");
    }

    private static Optional<String> firstBroken(Stream<ModelCondition> rules, List<Value> row) {
        return rules.filter(rule -> !rule.term().holds(ParameterValuation.of(row)))
                .findFirst()
                .map(rule -> "it breaks " + DisplayText.quote(rule.text()));
    }

    /** The case with the given values, and with the donor's for the other inputs. */
    Optional<Case> completed(SortedMap<Integer, Value> given, List<Value> donor) {
        var row = new ArrayList<>(donor);
        given.forEach(row::set);
        List<Value> ordinary = model.unmasked(row);
        for (int i = 0; i < row.size(); i++) {
            if (!model.nesting().exists(i, row)) {
                row.set(i, Value.ABSENT);
            } else if (row.get(i).isAbsent() && !isOptional(i)) {
                row.set(i, ordinary.get(i));
            }
        }
        return caseOf(row);
    }

    /** A case with the given values that meets the condition, near to another, and valid if it can be. */
    Optional<Case> solved(SortedMap<Integer, Value> given, Term condition, Case near) {
        var fixed = new TreeMap<Integer, Domain>();
        given.forEach((input, value) -> fixed.put(input, DomainSolver.among(List.of(value))));
        List<Value> start = model.unmasked(rowOf(near));
        var preferred = new TreeMap<Integer, Value>();
        start.forEach(value -> preferred.put(preferred.size(), value));
        preferred.putAll(given);
        return solver.solve(Term.and(condition, model.valid()), fixed, preferred)
                .solution()
                .or(() -> solver.solve(Term.and(condition, model.allowed()), fixed, preferred)
                        .solution())
                .flatMap(found -> completed(given, found));
    }

    boolean meets(Case testCase, Term condition) {
        return condition.holds(ParameterValuation.of(rowOf(testCase)));
    }
}
