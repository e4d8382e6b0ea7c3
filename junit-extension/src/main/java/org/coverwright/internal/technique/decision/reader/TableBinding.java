package org.coverwright.internal.technique.decision.reader;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import org.coverwright.HitPolicy;
import org.coverwright.ModelException;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.IntervalSet;
import org.coverwright.internal.model.domain.MemberSet;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.PartPresence;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.internal.model.domain.ValueSet;
import org.coverwright.internal.model.expression.ExpressionScope;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.model.expression.PartNesting;
import org.coverwright.internal.model.expression.Term;
import org.coverwright.internal.parameter.ValueSlot;
import org.coverwright.internal.parameter.method.NamedInputs;
import org.coverwright.internal.parameter.method.TestMethod;
import org.coverwright.internal.technique.decision.format.TableDraft;
import org.coverwright.internal.technique.decision.format.TableDraft.DraftCell;
import org.coverwright.internal.technique.decision.format.TableDraft.DraftHeading;
import org.coverwright.internal.technique.decision.format.TableDraft.HeadingRole;
import org.coverwright.internal.technique.decision.reader.HeadingResolver.ExpressionHeading;
import org.coverwright.internal.technique.decision.reader.HeadingResolver.HeadingMeaning;
import org.coverwright.internal.technique.decision.reader.HeadingResolver.InputHeading;
import org.coverwright.internal.technique.decision.table.ConditionColumn;
import org.coverwright.internal.technique.decision.table.RuleTable;
import org.coverwright.internal.technique.decision.table.TableRule;
import org.coverwright.internal.util.DisplayText;

/** Turns a {@link TableDraft} into a {@link RuleTable}, by the names and types of a method's parameters. */
final class TableBinding {

    private final TableDraft draft;
    private final HitPolicy policy;
    private final TestMethod method;
    private final CellReader cells;
    private final List<HeadingMeaning> meanings;
    private final List<ValueSlot> slots = new ArrayList<>();
    private final List<ValueSlot> unmentioned = new ArrayList<>();
    private final InputModel model;
    private final List<ModelParameter> parameters;

    TableBinding(TableDraft draft, HitPolicy policy, TestMethod method, HeadingResolver headings) {
        this.draft = draft;
        this.policy = policy;
        this.method = method;
        this.cells = new CellReader(draft.decimalCommas());
        this.meanings = draft.headings().stream()
                .map(heading -> meaningOf(heading, headings))
                .toList();
        requireDistinct();
        NamedInputs inputs = headings.inputs();
        var mentioned = new LinkedHashMap<String, ModelParameter>();
        for (HeadingMeaning meaning : meanings) {
            List<ValueSlot> reads = meaning instanceof InputHeading input
                    ? List.of(input.slot())
                    : meaning instanceof ExpressionHeading expression ? expression.reads() : List.of();
            reads.forEach(slot -> mentioned.put(slot.path(), narrowed(slot, inputs.parameterOf(slot))));
        }
        if (mentioned.isEmpty()) {
            throw draft.place().error("no heading names an input", "Head a column with a parameter or a condition.");
        }
        this.model = inputs.model(List.copyOf(mentioned.values()), true);
        this.parameters = model.parameters();
        parameters.forEach(parameter -> slots.add(inputs.slotOf(parameter)));
        slots.stream().filter(slot -> !mentioned.containsKey(slot.path())).forEach(unmentioned::add);
    }

    /** A heading's meaning. Under COLLECT_COUNT, an output means the sole {@code @Expected} parameter, by any name. */
    private HeadingMeaning meaningOf(DraftHeading heading, HeadingResolver headings) {
        List<ValueSlot> outcomes = method.signature().outcomes();
        boolean sole =
                heading.role() == HeadingRole.OUTPUT && policy == HitPolicy.COLLECT_COUNT && outcomes.size() == 1;
        return sole ? new HeadingResolver.ResultHeading(outcomes.get(0)) : headings.meaningOf(heading);
    }

    private void requireDistinct() {
        var seen = new HashSet<HeadingMeaning>();
        for (int i = 0; i < meanings.size(); i++) {
            DraftHeading heading = draft.headings().get(i);
            if (!seen.add(meanings.get(i)) && heading.role() != HeadingRole.INPUT) {
                throw heading.place()
                        .error(
                                "the heading " + DisplayText.quote(heading.text()) + " is there twice",
                                "Remove or rename one.");
            }
        }
    }

    /** The parameter with only the values that the file allows it. */
    private ModelParameter narrowed(ValueSlot slot, ModelParameter parameter) {
        int index = meanings.indexOf(new InputHeading(slot));
        if (index < 0 || draft.headings().get(index).allowed().isEmpty()) {
            return parameter;
        }
        DraftHeading heading = draft.headings().get(index);
        ValueSet allowed = cells.set(new DraftCell(heading.allowed(), heading.place()), parameter);
        if (parameter.domain() instanceof Domain.Listed listed) {
            return slot.with(Domain.Listed.checked(
                    listed.values().stream()
                            .filter(value -> !value.valid()
                                    || allowed.contains(parameter.type().datum(value.sample())))
                            .toList(),
                    heading.place()));
        }
        if (parameter.domain() instanceof RangedDomain ranged && allowed instanceof IntervalSet intervals) {
            var common = new RangedDomain(
                    ranged.scale(), ranged.valid().intersect(intervals), ranged.partitions(), ranged.extras());
            if (common.stretches().isEmpty()) {
                throw heading.place()
                        .error("the file allows no value that '" + slot.name() + "' can take", "Widen its @Range.");
            }
            return slot.with(common);
        }
        return allowed instanceof MemberSet members
                        && !members.excluded()
                        && parameter.type().javaType() == String.class
                ? slot.with(new Domain.Listed(
                        members.named().stream().map(ValueLabels::constant).toList()))
                : parameter;
    }

    List<String> notes() {
        return unmentioned.stream()
                .map(slot ->
                        "No heading names '" + slot.name() + "', so every rule is tested with several of its values.")
                .toList();
    }

    RuleTable table() {
        var scope = new ExpressionScope(parameters);

        var columns = new ArrayList<ConditionColumn>();
        var sets = new ArrayList<List<ValueSet>>();
        for (int i = 0; i < meanings.size(); i++) {
            if (meanings.get(i) instanceof InputHeading input) {
                columns.add(columnOf(input.slot()));
            } else if (meanings.get(i) instanceof ExpressionHeading expression) {
                columns.add(HeadingResolver.column(
                        expression.text(), scope, draft.headings().get(i).place()));
            } else {
                continue;
            }
            sets.add(setsUnder(i, columns.get(columns.size() - 1)));
        }
        for (ValueSlot slot : unmentioned) {
            ConditionColumn column = columnOf(slot);
            columns.add(column);
            sets.add(Collections.nCopies(
                    draft.rules().size(), column.parameter().type().all()));
        }
        var outcomes = new OutcomeCells(draft, meanings, policy, method);
        var rules = new ArrayList<TableRule>();
        for (TableDraft.DraftRule entry : draft.rules()) {
            int index = rules.size();
            rules.add(new TableRule(
                    entry.name(),
                    entry.position(),
                    withHolders(sets.stream().map(column -> column.get(index)).toList(), columns),
                    outcomes.of(entry)));
        }
        return new RuleTable(draft.place(), model, columns, outcomes.outputs(), rules, policy, outcomes.otherwise());
    }

    /** A rule's cells, narrowed so that a rule which asks about a part matches only where the part's holder has it. */
    private List<ValueSet> withHolders(List<ValueSet> written, List<ConditionColumn> columns) {
        if (model.nesting().isFlat()) {
            return written;
        }
        var narrowed = new ArrayList<>(written);
        for (int i = 0; i < columns.size(); i++) {
            if (!written.get(i).complement().isEmpty()) {
                columns.get(i).subject().variables().stream().forEach(part -> requirePresent(part, narrowed, columns));
            }
        }
        return narrowed;
    }

    private void requirePresent(int part, List<ValueSet> ruleCells, List<ConditionColumn> columns) {
        int holder = model.nesting().holderOf(part);
        if (holder == PartNesting.NONE) {
            return;
        }
        PartPresence presence = Objects.requireNonNull(parameters.get(part).presence());
        Term subject = ConditionColumn.of(holder, parameters.get(holder)).subject();
        int column = columns.stream().map(ConditionColumn::subject).toList().indexOf(subject);
        if (column < 0 || presence.bySize() != (subject instanceof Term.LengthOf)) {
            throw draft.place()
                    .error(
                            "the table asks about '" + parameters.get(part).name() + "', and no column says where '"
                                    + parameters.get(holder).name() + "' has that part",
                            "Head a column with '" + parameters.get(holder).name() + "' alone.");
        }
        ruleCells.set(column, ruleCells.get(column).intersect(presence.where()));
        requirePresent(holder, ruleCells, columns);
    }

    private ConditionColumn columnOf(ValueSlot slot) {
        int index = slots.indexOf(slot);
        ModelParameter parameter = parameters.get(index);
        if (parameter.domain() instanceof Domain.Unrestricted && !slot.type().isAssignableFrom(String.class)) {
            throw slot.place()
                    .error(
                            "the table cannot be checked without knowing the values of "
                                    + parameter.type().name(),
                            "List them with @Values or @ValuesFrom.");
        }
        return ConditionColumn.of(index, parameter);
    }

    private List<ValueSet> setsUnder(int heading, ConditionColumn column) {
        var known = new HashMap<String, ValueSet>();
        boolean nullable = meanings.get(heading) instanceof InputHeading input
                && !input.slot().type().isPrimitive();
        return draft.rules().stream()
                .map(rule -> rule.cells().get(heading))
                .map(cell -> known.computeIfAbsent(cell.text(), text -> {
                    ValueSet set = setOf(cell, column);
                    MemberSet named = set.offLine();
                    if (named.named().contains(null) && !named.excluded() && !canBeNull(column, nullable)) {
                        throw cell.place()
                                .error(
                                        DisplayText.quote(column.name()) + " is never null",
                                        "Declare the parameter with a type that can be, and with @Values(withNull = true).");
                    }
                    return nullable ? set : withoutNull(set, named);
                }))
                .toList();
    }

    private ValueSet setOf(DraftCell cell, ConditionColumn column) {
        try {
            return cells.set(cell, column.parameter());
        } catch (ModelException e) {
            String remedy = CellHints.remedyFor(
                            cell.text(), column.name(), method.signature().inputs())
                    .orElseThrow(() -> e);
            throw cell.place().error(DisplayText.quote(cell.text()) + " is not a set of values", remedy, e);
        }
    }

    private static boolean canBeNull(ConditionColumn column, boolean nullable) {
        return column.parameter().domain() instanceof Domain.Listed listed
                ? listed.values().stream().anyMatch(value -> value.sample() == null)
                : nullable;
    }

    /** The set without null among its named values, so that {@code not(null)} does not add null to the column. */
    private static ValueSet withoutNull(ValueSet set, MemberSet named) {
        if (!named.named().contains(null)) {
            return set;
        }
        var rest = new LinkedHashSet<>(named.named());
        rest.remove(null);
        var members = new MemberSet(rest, named.excluded());
        return set instanceof IntervalSet intervals ? new IntervalSet(intervals.parts(), members) : members;
    }
}
