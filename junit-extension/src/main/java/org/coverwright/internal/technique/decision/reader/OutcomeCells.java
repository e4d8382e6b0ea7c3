package org.coverwright.internal.technique.decision.reader;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.ParameterizedType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.coverwright.HitPolicy;
import org.coverwright.Values;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.NameMatcher;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.SetNotation;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.internal.model.domain.ValueType;
import org.coverwright.internal.model.domain.ValueTypes;
import org.coverwright.internal.model.expression.ExpressionScope;
import org.coverwright.internal.parameter.ValueSlot;
import org.coverwright.internal.parameter.method.TestMethod;
import org.coverwright.internal.technique.decision.format.TableDraft;
import org.coverwright.internal.technique.decision.format.TableDraft.DraftCell;
import org.coverwright.internal.technique.decision.reader.HeadingResolver.ActionHeading;
import org.coverwright.internal.technique.decision.reader.HeadingResolver.HeadingMeaning;
import org.coverwright.internal.technique.decision.reader.HeadingResolver.ResultHeading;
import org.coverwright.internal.technique.decision.table.OutcomeAggregation;
import org.coverwright.internal.technique.decision.table.OutcomeFormula;
import org.coverwright.internal.technique.decision.table.OutputColumn;
import org.coverwright.internal.technique.decision.table.RuleOutcome;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;

/** Reads the cells that give each rule of a table its outcome. */
final class OutcomeCells {

    private static final Pattern THROWS = Pattern.compile("(?i)throws\\h+(\\S+)");
    private static final Set<String> RETURNS = Set.of("ok", "returns");

    private final TableDraft draft;
    private final List<HeadingMeaning> meanings;
    private final HitPolicy policy;
    private final CellNotation notation;
    private final boolean feel;
    private final ExceptionTypes exceptions;
    private final List<ValueSlot> slots;
    private final List<OutputColumn> outputs = new ArrayList<>();

    OutcomeCells(
            TableDraft draft,
            List<HeadingMeaning> meanings,
            HitPolicy policy,
            TestMethod method,
            OutcomeParts parts,
            CellNotation notation) {
        this.draft = draft;
        this.meanings = meanings;
        this.policy = policy;
        this.notation = notation;
        this.feel = draft.style() == TableDraft.CellStyle.FEEL;
        this.exceptions = new ExceptionTypes(method);
        this.slots = parts.predicted(this::isHeaded);
        method.signature().outcomes().stream()
                .filter(whole -> !slots.contains(whole))
                .forEach(this::requireMadeOfParts);
        slots.forEach(slot -> outputs.add(output(slot)));
    }

    private void requireMadeOfParts(ValueSlot whole) {
        if (isHeaded(whole)) {
            throw whole.place().error("the table has headings both for it and for its components", "Keep one kind.");
        } else if (OutcomeAggregation.makesLists(policy)) {
            elementType(whole);
        } else if (whole.type().isAssignableFrom(List.class)) {
            throw whole.place()
                    .error(
                            "the hit policy " + policy + " gives one outcome, not a list",
                            "Declare it as the record itself.");
        }
    }

    static boolean isVerdict(String text) {
        return text.equalsIgnoreCase("impossible") || THROWS.matcher(text).matches();
    }

    List<OutputColumn> outputs() {
        return outputs;
    }

    private boolean isHeaded(ValueSlot slot) {
        return meanings.stream()
                .anyMatch(meaning -> meaning.equals(new ResultHeading(slot))
                        || (meaning instanceof ActionHeading action && slot.equals(action.slot())));
    }

    private OutputColumn output(ValueSlot slot) {
        if (!isHeaded(slot) && policy != HitPolicy.COLLECT_COUNT) {
            throw draft.place()
                    .error(
                            "no heading names the @Expected parameter '" + slot.name() + "'",
                            "Add one, or remove the parameter.");
        }
        Class<?> javaType =
                OutcomeAggregation.makesLists(policy) && slot.isExpected() ? elementType(slot) : slot.type();
        ValueType type = ValueTypes.of(javaType);
        List<Value> priorities = slot.find(Values.class).stream()
                .flatMap(values -> Arrays.stream(values.value()))
                .map(text -> type.literal(text, slot.place()))
                .toList();
        int index = meanings.indexOf(new ResultHeading(slot));
        TableDraft.DraftHeading heading = index < 0 ? null : draft.headings().get(index);
        if (heading != null && !heading.allowed().isEmpty() && policy != HitPolicy.COLLECT_COUNT) {
            SetNotation allowed = SetNotation.parse(heading.allowed(), heading.place());
            if (allowed.items().stream().allMatch(SetNotation.SetLiteral.class::isInstance)) {
                priorities = allowed.literals().stream()
                        .map(text -> type.literal(text, heading.place()))
                        .toList();
            }
        }
        // DMN states its own priorities, so there an enum's order does not stand in for missing ones.
        if (priorities.isEmpty() && javaType.isEnum() && draft.policy() == null) {
            priorities = type.constants().stream().map(ValueLabels::constant).toList();
        }
        return new OutputColumn(slot.name(), type, !javaType.isPrimitive(), priorities);
    }

    private Class<?> elementType(ValueSlot slot) {
        if (slot.type().isAssignableFrom(List.class)
                && slot.genericType() instanceof ParameterizedType list
                && list.getActualTypeArguments()[0] instanceof Class<?> element) {
            return element;
        }
        throw slot.place()
                .error(
                        "the hit policy " + policy + " gives a list of outcomes",
                        "Declare it as List<" + ValueTypes.of(slot.type()).name() + ">.");
    }

    /** The indexes of the inputs that any outcome is calculated from. */
    BitSet inputsOfFormulas(ExpressionScope scope) {
        var read = new BitSet();
        Stream.concat(draft.rules().stream().map(rule -> of(rule, scope)), Stream.ofNullable(otherwise(scope)))
                .flatMap(outcome -> outcome instanceof RuleOutcome.Returns returns
                        ? returns.formulas().values().stream()
                        : Stream.empty())
                .forEach(formula -> read.or(formula.variables()));
        return read;
    }

    RuleOutcome of(TableDraft.DraftRule rule, ExpressionScope scope) {
        var verdicts = new LinkedHashSet<RuleOutcome>();
        var given = new HashMap<ValueSlot, DraftCell>();
        for (int i = 0; i < meanings.size(); i++) {
            HeadingMeaning meaning = meanings.get(i);
            DraftCell cell = rule.cells().get(i);
            if (meaning.isInput() || (cell.text().isEmpty() && draft.blankActions())) {
                continue;
            }
            if (!feel) {
                CellReader.requireFilled(cell);
            }
            ValueSlot slot = meaning instanceof ResultHeading result ? result.slot() : null;
            if (meaning instanceof ActionHeading action) {
                if (!isMarked(cell)) {
                    continue;
                }
                slot = action.slot();
                cell = new DraftCell(action.text(), cell.place());
            }
            if (!feel && isVerdict(cell.text()) && (slot == null || !isConstant(slot, cell.text()))) {
                verdicts.add(verdict(cell));
            } else if (slot == null) {
                requireReturning(cell);
            } else if (given.put(slot, cell) != null) {
                throw cell.place().error("the rule gives '" + slot.name() + "' a second value", "Mark only one.");
            }
        }
        ModelLocation place = draft.place().then(rule.position());
        if (verdicts.isEmpty()) {
            return returning(given, place, scope);
        }
        if (verdicts.size() > 1
                || given.values().stream()
                        .anyMatch(cell -> !CellReader.isDash(cell.text())
                                && CellReader.truth(cell.text()).orElse(true))) {
            throw place.error(
                    "a rule that throws or is impossible has another outcome too", "Write - for its other outcomes.");
        }
        return verdicts.iterator().next();
    }

    /** Whether the text is exactly a constant of the output's enum, which may have its own IMPOSSIBLE. */
    private boolean isConstant(ValueSlot slot, String text) {
        return outputs.get(slots.indexOf(slot)).type().constants().stream()
                .anyMatch(constant -> ValueLabels.constant(constant).label().equals(text));
    }

    private static boolean isMarked(DraftCell cell) {
        return !CellReader.isDash(cell.text())
                && CellReader.truth(cell.text())
                        .orElseThrow(() -> cell.place()
                                .error(
                                        DisplayText.quote(cell.text()) + " is no mark",
                                        "Write X where the rule takes the action, and - where it does not."));
    }

    private static void requireReturning(DraftCell cell) {
        if (!CellReader.isDash(cell.text()) && !RETURNS.contains(NameMatcher.fold(cell.text()))) {
            throw cell.place()
                    .error(
                            "no @Expected parameter takes " + DisplayText.quote(cell.text()),
                            "Name one after the heading, or write ok, impossible or throws SomeException.");
        }
    }

    private RuleOutcome verdict(DraftCell cell) {
        Matcher thrown = THROWS.matcher(cell.text());
        return thrown.matches()
                ? new RuleOutcome.Throws(exceptions.named(thrown.group(1), cell.place()))
                : new RuleOutcome.MarkedImpossible();
    }

    /** The outcome where no rule matches, if the format states one. An output with no default is then null. */
    RuleOutcome.@Nullable Returns otherwise(ExpressionScope scope) {
        var given = new HashMap<ValueSlot, DraftCell>();
        for (int i = 0; i < meanings.size(); i++) {
            if (meanings.get(i) instanceof ResultHeading result) {
                var absent = new DraftCell("null", draft.headings().get(i).place());
                given.put(result.slot(), draft.otherwise().getOrDefault(i, absent));
            }
        }
        return draft.otherwise().isEmpty() || policy == HitPolicy.COLLECT_COUNT
                ? null
                : returning(given, draft.place(), scope);
    }

    private RuleOutcome.Returns returning(Map<ValueSlot, DraftCell> given, ModelLocation place, ExpressionScope scope) {
        var values = new ArrayList<Value>();
        var formulas = new TreeMap<Integer, OutcomeFormula>();
        for (int i = 0; i < slots.size(); i++) {
            OutputColumn output = outputs.get(i);
            DraftCell cell = given.get(slots.get(i));
            if (policy == HitPolicy.COLLECT_COUNT) {
                values.add(ValueLabels.constant(1));
            } else if (cell != null) {
                CellNotation.CellMeaning<Value> read = notation.outcome(cell, output.type());
                OutcomeFormula formula =
                        read.expression() == null ? null : new OutcomeFormula(read.expression(), output, scope, feel);
                if (formula == null || formula.variables().isEmpty()) {
                    values.add(checked(
                            formula == null ? requireNonNull(read.fixed()) : formula.valueAt(List.of(), () -> ""),
                            output,
                            cell.place()));
                } else {
                    values.add(formula.placeholder());
                    formulas.put(i, formula);
                }
            } else if (output.type().javaType() == Boolean.class) {
                values.add(ValueLabels.constant(false));
            } else {
                throw place.error("the rule gives '" + output.name() + "' no value", "Write one, or mark an action.");
            }
        }
        return new RuleOutcome.Returns(values, formulas);
    }

    private static Value checked(Value value, OutputColumn output, ModelLocation place) {
        if (value.sample() == null) {
            if (!output.nullable()) {
                throw place.error(
                        "'" + output.name() + "' cannot be null",
                        "Declare it as " + output.type().name() + ".");
            }
        } else if (!output.allows(value)) {
            throw place.error(
                    DisplayText.quote(value.label()) + " is not a value of '" + output.name() + "'",
                    "Use one of: "
                            + DisplayText.list(output.priorities().stream()
                                    .map(Value::label)
                                    .toList()) + ".");
        }
        return value;
    }
}
