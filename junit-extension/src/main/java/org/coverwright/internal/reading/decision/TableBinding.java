package org.coverwright.internal.reading.decision;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import org.coverwright.HitPolicy;
import org.coverwright.ModelException;
import org.coverwright.internal.decision.Column;
import org.coverwright.internal.decision.Rule;
import org.coverwright.internal.decision.Table;
import org.coverwright.internal.design.Text;
import org.coverwright.internal.domain.Domain;
import org.coverwright.internal.domain.Intervals;
import org.coverwright.internal.domain.Labels;
import org.coverwright.internal.domain.Members;
import org.coverwright.internal.domain.Parameter;
import org.coverwright.internal.domain.Ranged;
import org.coverwright.internal.domain.ValueSet;
import org.coverwright.internal.format.table.Draft;
import org.coverwright.internal.logic.InputModel;
import org.coverwright.internal.logic.Scope;
import org.coverwright.internal.reading.Domains;
import org.coverwright.internal.reading.Slot;
import org.coverwright.internal.reading.TestMethod;
import org.coverwright.internal.reading.decision.Headings.Meaning;

/** Makes a table's text into its model, by the names and types of a method's parameters. */
final class TableBinding {

    private final Draft draft;
    private final HitPolicy policy;
    private final TestMethod method;
    private final Cells cells;
    private final List<Meaning> meanings;
    private final List<Slot> slots = new ArrayList<>();
    private final List<Slot> unmentioned = new ArrayList<>();
    private final List<Parameter> parameters = new ArrayList<>();

    TableBinding(Draft draft, HitPolicy policy, TestMethod method, Headings headings) {
        this.draft = draft;
        this.policy = policy;
        this.method = method;
        this.cells = new Cells(draft.decimalCommas());
        this.meanings = draft.headings().stream()
                .map(heading -> meaningOf(heading, headings))
                .toList();
        requireDistinct();
        for (Slot slot : method.signature().inputs()) {
            boolean mentioned = meanings.stream()
                    .anyMatch(meaning -> meaning.equals(new Headings.Input(slot))
                            || (meaning instanceof Headings.Expression expression
                                    && expression.reads().contains(slot)));
            if (mentioned || Domains.declared(slot, method).isPresent()) {
                slots.add(slot);
                parameters.add(narrowed(slot, headings.parameter(slot)));
                if (!mentioned) {
                    unmentioned.add(slot);
                }
            }
        }
        if (slots.size() == unmentioned.size()) {
            throw draft.place().error("no heading names an input", "Head a column with a parameter or a condition.");
        }
    }

    /** What is counted needs no parameter of its own name. */
    private Meaning meaningOf(Draft.Heading heading, Headings headings) {
        List<Slot> outcomes = method.signature().outcomes();
        boolean sole = heading.role() == Draft.Role.OUTPUT && policy == HitPolicy.COLLECT_COUNT && outcomes.size() == 1;
        return sole ? new Headings.Result(outcomes.get(0)) : headings.meaningOf(heading);
    }

    private void requireDistinct() {
        var seen = new HashSet<Meaning>();
        for (int i = 0; i < meanings.size(); i++) {
            Draft.Heading heading = draft.headings().get(i);
            if (!seen.add(meanings.get(i)) && heading.role() != Draft.Role.INPUT) {
                throw heading.place()
                        .error(
                                "the heading " + Text.quote(heading.text()) + " is there twice",
                                "Remove or rename one.");
            }
        }
    }

    /** The parameter with only the values that the file allows it. */
    private Parameter narrowed(Slot slot, Parameter parameter) {
        int index = meanings.indexOf(new Headings.Input(slot));
        if (index < 0 || draft.headings().get(index).allowed().isEmpty()) {
            return parameter;
        }
        Draft.Heading heading = draft.headings().get(index);
        ValueSet allowed = cells.set(new Draft.Cell(heading.allowed(), heading.place()), parameter);
        if (parameter.domain() instanceof Domain.Listed listed) {
            return slot.with(Domain.Listed.checked(
                    listed.values().stream()
                            .filter(value -> !value.valid()
                                    || allowed.contains(parameter.type().datum(value.sample())))
                            .toList(),
                    heading.place()));
        }
        if (parameter.domain() instanceof Ranged ranged && allowed instanceof Intervals intervals) {
            var common = new Ranged(
                    ranged.scale(), ranged.valid().intersect(intervals), ranged.partitions(), ranged.extras());
            if (common.stretches().isEmpty()) {
                throw heading.place()
                        .error("the file allows no value that '" + slot.name() + "' can take", "Widen its @Range.");
            }
            return slot.with(common);
        }
        return allowed instanceof Members members
                        && !members.excluded()
                        && parameter.type().javaType() == String.class
                ? slot.with(new Domain.Listed(
                        members.named().stream().map(Labels::constant).toList()))
                : parameter;
    }

    List<String> notes() {
        return unmentioned.stream()
                .map(slot ->
                        "No heading names '" + slot.name() + "', so every rule is tested with several of its values.")
                .toList();
    }

    Table table() {
        var scope = new Scope(parameters);
        InputModel model = method.modelOver(parameters);
        var columns = new ArrayList<Column>();
        var sets = new ArrayList<List<ValueSet>>();
        for (int i = 0; i < meanings.size(); i++) {
            if (meanings.get(i) instanceof Headings.Input input) {
                columns.add(columnOf(input.slot()));
            } else if (meanings.get(i) instanceof Headings.Expression expression) {
                columns.add(Headings.column(
                        expression.text(), scope, draft.headings().get(i).place()));
            } else {
                continue;
            }
            sets.add(setsUnder(i, columns.get(columns.size() - 1)));
        }
        for (Slot slot : unmentioned) {
            Column column = columnOf(slot);
            columns.add(column);
            sets.add(Collections.nCopies(
                    draft.rules().size(), column.like().type().all()));
        }
        var outcomes = new Outcomes(draft, meanings, policy, method);
        var rules = new ArrayList<Rule>();
        for (Draft.Entry entry : draft.rules()) {
            int index = rules.size();
            rules.add(new Rule(
                    entry.name(),
                    entry.position(),
                    sets.stream().map(column -> column.get(index)).toList(),
                    outcomes.of(entry)));
        }
        return new Table(draft.place(), model, columns, outcomes.outputs(), rules, policy, outcomes.otherwise());
    }

    private Column columnOf(Slot slot) {
        int index = slots.indexOf(slot);
        Parameter parameter = parameters.get(index);
        if (parameter.domain() instanceof Domain.Unrestricted && !slot.type().isAssignableFrom(String.class)) {
            throw slot.place()
                    .error(
                            "the table cannot be checked without knowing the values of "
                                    + parameter.type().name(),
                            "List them with @Values or @ValuesFrom.");
        }
        return Column.of(index, parameter);
    }

    private List<ValueSet> setsUnder(int heading, Column column) {
        var known = new HashMap<String, ValueSet>();
        boolean nullable = meanings.get(heading) instanceof Headings.Input input
                && !input.slot().type().isPrimitive();
        return draft.rules().stream()
                .map(rule -> rule.cells().get(heading))
                .map(cell -> known.computeIfAbsent(cell.text(), text -> {
                    ValueSet set = setOf(cell, column);
                    Members named = set instanceof Intervals intervals ? intervals.offLine() : (Members) set;
                    if (named.named().contains(null) && !named.excluded() && !canBeNull(column, nullable)) {
                        throw cell.place()
                                .error(
                                        Text.quote(column.name()) + " is never null",
                                        "Declare the parameter with a type that can be, and with @Values(withNull = true).");
                    }
                    return nullable ? set : withoutNull(set, named);
                }))
                .toList();
    }

    private ValueSet setOf(Draft.Cell cell, Column column) {
        try {
            return cells.set(cell, column.like());
        } catch (ModelException e) {
            String remedy = Slips.remedyFor(
                            cell.text(), column.name(), method.signature().inputs())
                    .orElseThrow(() -> e);
            throw cell.place().error(Text.quote(cell.text()) + " is not a set of values", remedy, e);
        }
    }

    private static boolean canBeNull(Column column, boolean nullable) {
        return column.like().domain() instanceof Domain.Listed listed
                ? listed.values().stream().anyMatch(value -> value.sample() == null)
                : nullable;
    }

    /** A cell that names null makes it one of the column's values, and so {@code not(null)} must not. */
    private static ValueSet withoutNull(ValueSet set, Members named) {
        if (!named.named().contains(null)) {
            return set;
        }
        var rest = new LinkedHashSet<>(named.named());
        rest.remove(null);
        var members = new Members(rest, named.excluded());
        return set instanceof Intervals intervals ? new Intervals(intervals.parts(), members) : members;
    }
}
