package org.coverwright.internal.reading.decision;

import java.lang.reflect.ParameterizedType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.coverwright.HitPolicy;
import org.coverwright.Values;
import org.coverwright.internal.decision.Aggregates;
import org.coverwright.internal.decision.Outcome;
import org.coverwright.internal.decision.Output;
import org.coverwright.internal.design.Names;
import org.coverwright.internal.design.Place;
import org.coverwright.internal.design.Text;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.domain.Labels;
import org.coverwright.internal.domain.SetNotation;
import org.coverwright.internal.domain.ValueType;
import org.coverwright.internal.domain.ValueTypes;
import org.coverwright.internal.format.table.Draft;
import org.coverwright.internal.reading.Slot;
import org.coverwright.internal.reading.TestMethod;
import org.coverwright.internal.reading.decision.Headings.Meaning;
import org.jspecify.annotations.Nullable;

/** Reads what a table's rules say happens. */
final class Outcomes {

    private static final Pattern THROWS = Pattern.compile("(?i)throws\\h+(\\S+)");
    private static final Set<String> RETURNS = Set.of("ok", "returns");

    private final Draft draft;
    private final List<Meaning> meanings;
    private final HitPolicy policy;
    private final Cells cells;
    private final ExceptionTypes exceptions;
    private final List<Slot> slots;
    private final List<Output> outputs = new ArrayList<>();

    Outcomes(Draft draft, List<Meaning> meanings, HitPolicy policy, TestMethod method) {
        this.draft = draft;
        this.meanings = meanings;
        this.policy = policy;
        this.cells = new Cells(draft.decimalCommas());
        this.exceptions = new ExceptionTypes(method);
        this.slots = method.signature().outcomes();
        slots.forEach(slot -> outputs.add(output(slot)));
    }

    static boolean isVerdict(String text) {
        return text.equalsIgnoreCase("impossible") || THROWS.matcher(text).matches();
    }

    List<Output> outputs() {
        return outputs;
    }

    private Output output(Slot slot) {
        boolean headed = meanings.stream()
                .anyMatch(meaning -> meaning.equals(new Headings.Result(slot))
                        || (meaning instanceof Headings.Action action && slot.equals(action.slot())));
        if (!headed && policy != HitPolicy.COLLECT_COUNT) {
            throw draft.place()
                    .error(
                            "no heading names the @Expected parameter '" + slot.name() + "'",
                            "Add one, or remove the parameter.");
        }
        Class<?> javaType = Aggregates.makesLists(policy) ? elementType(slot) : slot.type();
        ValueType type = ValueTypes.of(javaType);
        List<Value> priorities = slot.find(Values.class).stream()
                .flatMap(values -> Arrays.stream(values.value()))
                .map(text -> type.literal(text, slot.place()))
                .toList();
        int index = meanings.indexOf(new Headings.Result(slot));
        Draft.Heading heading = index < 0 ? null : draft.headings().get(index);
        if (heading != null && !heading.allowed().isEmpty() && policy != HitPolicy.COLLECT_COUNT) {
            SetNotation allowed = SetNotation.parse(heading.allowed(), heading.place());
            if (allowed.items().stream().allMatch(SetNotation.Literal.class::isInstance)) {
                priorities = allowed.literals().stream()
                        .map(text -> type.literal(text, heading.place()))
                        .toList();
            }
        }
        // In a format with an order of its own, an output that states none has none.
        if (priorities.isEmpty() && javaType.isEnum() && draft.policy() == null) {
            priorities = type.constants().stream().map(Labels::constant).toList();
        }
        return new Output(slot.name(), type, !javaType.isPrimitive(), priorities);
    }

    private Class<?> elementType(Slot slot) {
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

    Outcome of(Draft.Entry rule) {
        var verdicts = new LinkedHashSet<Outcome>();
        var given = new HashMap<Slot, Draft.Cell>();
        for (int i = 0; i < meanings.size(); i++) {
            Meaning meaning = meanings.get(i);
            Draft.Cell cell = rule.cells().get(i);
            if (meaning.isInput() || (cell.text().isEmpty() && draft.blankActions())) {
                continue;
            }
            Cells.requireFilled(cell);
            Slot slot = meaning instanceof Headings.Result result ? result.slot() : null;
            if (meaning instanceof Headings.Action action) {
                if (!isMarked(cell)) {
                    continue;
                }
                slot = action.slot();
                cell = new Draft.Cell(action.text(), cell.place());
            }
            if (isVerdict(cell.text()) && (slot == null || !isConstant(slot, cell.text()))) {
                verdicts.add(verdict(cell));
            } else if (slot == null) {
                requireReturning(cell);
            } else if (given.put(slot, cell) != null) {
                throw cell.place().error("the rule gives '" + slot.name() + "' a second value", "Mark only one.");
            }
        }
        Place place = draft.place().then(rule.position());
        if (verdicts.isEmpty()) {
            return returning(given, place);
        }
        if (verdicts.size() > 1
                || given.values().stream()
                        .anyMatch(cell -> !Cells.isDash(cell.text())
                                && Cells.truth(cell.text()).orElse(true))) {
            throw place.error(
                    "a rule that throws or is impossible has another outcome too", "Write - for its other outcomes.");
        }
        return verdicts.iterator().next();
    }

    /** An enum may have its own IMPOSSIBLE, which is then written exactly so. */
    private boolean isConstant(Slot slot, String text) {
        return outputs.get(slots.indexOf(slot)).type().constants().stream()
                .anyMatch(constant -> Labels.constant(constant).label().equals(text));
    }

    private static boolean isMarked(Draft.Cell cell) {
        return !Cells.isDash(cell.text())
                && Cells.truth(cell.text())
                        .orElseThrow(() -> cell.place()
                                .error(
                                        Text.quote(cell.text()) + " is no mark",
                                        "Write X where the rule takes the action, and - where it does not."));
    }

    private static void requireReturning(Draft.Cell cell) {
        if (!Cells.isDash(cell.text()) && !RETURNS.contains(Names.fold(cell.text()))) {
            throw cell.place()
                    .error(
                            "no @Expected parameter takes " + Text.quote(cell.text()),
                            "Name one after the heading, or write ok, impossible or throws SomeException.");
        }
    }

    private Outcome verdict(Draft.Cell cell) {
        Matcher thrown = THROWS.matcher(cell.text());
        return thrown.matches()
                ? new Outcome.Throws(exceptions.named(thrown.group(1), cell.place()))
                : new Outcome.Impossible();
    }

    /** The outcome where no rule matches, if the format states one. An output with no default is then null. */
    Outcome.@Nullable Returns otherwise() {
        var given = new HashMap<Slot, Draft.Cell>();
        for (int i = 0; i < meanings.size(); i++) {
            if (meanings.get(i) instanceof Headings.Result result) {
                given.put(
                        result.slot(),
                        draft.otherwise()
                                .getOrDefault(
                                        i,
                                        new Draft.Cell(
                                                "null", draft.headings().get(i).place())));
            }
        }
        return draft.otherwise().isEmpty() || policy == HitPolicy.COLLECT_COUNT
                ? null
                : returning(given, draft.place());
    }

    private Outcome.Returns returning(Map<Slot, Draft.Cell> given, Place place) {
        var values = new ArrayList<Value>();
        for (int i = 0; i < slots.size(); i++) {
            Output output = outputs.get(i);
            Draft.Cell cell = given.get(slots.get(i));
            if (policy == HitPolicy.COLLECT_COUNT) {
                values.add(Labels.constant(1));
            } else if (cell != null) {
                values.add(checked(cells.literal(cell, output.type()), output, cell.place()));
            } else if (output.type().javaType() == Boolean.class) {
                values.add(Labels.constant(false));
            } else {
                throw place.error("the rule gives '" + output.name() + "' no value", "Write one, or mark an action.");
            }
        }
        return new Outcome.Returns(values);
    }

    private static Value checked(Value value, Output output, Place place) {
        if (value.sample() == null) {
            if (!output.nullable()) {
                throw place.error(
                        "'" + output.name() + "' cannot be null",
                        "Declare it as " + output.type().name() + ".");
            }
        } else if (!output.priorities().isEmpty()
                && output.priorities().stream()
                        .noneMatch(allowed ->
                                Aggregates.identity(output, allowed).equals(Aggregates.identity(output, value)))) {
            throw place.error(
                    Text.quote(value.label()) + " is not a value of '" + output.name() + "'",
                    "Use one of: "
                            + Text.list(output.priorities().stream()
                                    .map(Value::label)
                                    .toList()) + ".");
        }
        return value;
    }
}
