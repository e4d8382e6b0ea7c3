package org.coverwright.internal.technique.decision.reader;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.coverwright.HitPolicy;
import org.coverwright.internal.design.Value;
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
import org.coverwright.internal.model.expression.ParsedExpression;
import org.coverwright.internal.model.expression.PartNesting;
import org.coverwright.internal.model.expression.Term;
import org.coverwright.internal.model.solver.DomainSolver;
import org.coverwright.internal.parameter.ValueSlot;
import org.coverwright.internal.parameter.method.NamedInputs;
import org.coverwright.internal.parameter.method.TestMethod;
import org.coverwright.internal.technique.decision.format.TableDraft;
import org.coverwright.internal.technique.decision.format.TableDraft.DraftCell;
import org.coverwright.internal.technique.decision.format.TableDraft.DraftHeading;
import org.coverwright.internal.technique.decision.format.TableDraft.HeadingRole;
import org.coverwright.internal.technique.decision.reader.HeadingResolver.HeadingMeaning;
import org.coverwright.internal.technique.decision.reader.HeadingResolver.InputHeading;
import org.coverwright.internal.technique.decision.table.ConditionColumn;
import org.coverwright.internal.technique.decision.table.RuleTable;
import org.coverwright.internal.technique.decision.table.TableRule;
import org.coverwright.internal.util.DisplayText;

/**
 * Turns a {@link TableDraft} into a {@link RuleTable}, by the names and types of a method's parameters. Headings, cells
 * and formulas may each name inputs. So they are bound twice: to all that could be named, and then to the table's inputs.
 */
final class TableBinding {
    private final TableDraft draft;
    private final HitPolicy policy;
    private final CellReader cells;
    private final NamedInputs inputs;
    private final List<HeadingMeaning> meanings;
    private final List<ConditionCells> conditions = new ArrayList<>();
    private final OutcomeCells outcomes;
    private final List<ParsedExpression> requiredConflicts;
    private final Map<String, ModelParameter> mentioned = new LinkedHashMap<>();
    private final InputModel model;
    private final List<ModelParameter> parameters;

    TableBinding(TableDraft draft, HitPolicy policy, TestMethod method, HeadingResolver headings) {
        this.draft = draft;
        this.policy = policy;
        this.cells = new CellReader(draft.style());
        this.inputs = headings.inputs();
        DmnNames dmn = draft.style() == TableDraft.CellStyle.FEEL
                ? new DmnNames(draft, method, inputs, headings.outcomes())
                : null;
        this.meanings = draft.headings().stream()
                .map(heading -> dmn == null ? headings.meaningOf(heading) : dmn.meaningOf(heading))
                .toList();
        requireDistinct();
        if (meanings.stream().noneMatch(HeadingMeaning::isInput)) {
            throw draft.place().error("no heading names an input", "Head a column with a parameter or a condition.");
        }
        var candidates = new ExpressionScope(inputs.candidates().stream()
                .map(each -> narrowed(inputs.slotOf(each), each))
                .toList());
        CellNotation notation =
                dmn == null ? new CellNotation.TextCells(cells, candidates) : new CellNotation.FeelCells(cells, dmn);
        var read = new BitSet();
        for (int i = 0; i < meanings.size(); i++) {
            if (meanings.get(i).isInput()) {
                conditions.add(new ConditionCells(draft, i, meanings.get(i), notation, candidates));
                conditions
                        .get(conditions.size() - 1)
                        .columns(candidates)
                        .forEach(filled -> read.or(filled.column().subject().variables()));
            }
        }
        this.outcomes = new OutcomeCells(draft, meanings, policy, method, headings.outcomes(), notation);
        BitSet calculatedFrom = outcomes.inputsOfFormulas(candidates);
        read.or(calculatedFrom);
        this.requiredConflicts = dmn == null ? List.of() : dmn.conflictsInRequiredTables();
        requiredConflicts.forEach(
                conflict -> read.or(candidates.condition(conflict).variables()));
        boolean solved = !calculatedFrom.isEmpty() || conditions.stream().anyMatch(ConditionCells::hasExpressions);
        read.stream()
                .mapToObj(candidates.parameters()::get)
                .forEach(each -> mentioned.put(each.path(), solved ? withNamedNull(each) : each));
        this.model = inputs.model(List.copyOf(mentioned.values()), true);
        this.parameters = model.parameters();
    }

    /** A cell that names null adds it to its column. The solver must find it among the declared values too. */
    private ModelParameter withNamedNull(ModelParameter parameter) {
        ValueSlot slot = inputs.slotOf(parameter);
        return parameter.domain() instanceof RangedDomain range
                        && !slot.type().isPrimitive()
                        && range.extras().values().stream().noneMatch(extra -> extra.sample() == null)
                        && conditions.stream().anyMatch(each -> each.namesNullOf(slot))
                ? parameter.with(range.withExtras(range.extras().with(ValueLabels.constant(null))))
                : parameter;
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
        ModelParameter unlisted =
                parameter.type().javaType() == String.class ? parameter.with(new Domain.Unrestricted()) : parameter;
        ValueSet allowed = cells.set(new DraftCell(heading.allowed(), heading.place()), unlisted);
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
        return parameters.stream()
                .filter(parameter -> !mentioned.containsKey(parameter.path()))
                .map(parameter -> "No heading names '" + parameter.name()
                        + "', so every rule is tested with several of its values.")
                .toList();
    }

    RuleTable table() {
        var scope = new ExpressionScope(parameters);

        requireNoRequiredConflict(scope);
        var columns = new ArrayList<ConditionColumn>();
        var sets = new ArrayList<List<ValueSet>>();
        var read = new BitSet();
        for (ConditionCells condition : conditions) {
            for (ConditionCells.FilledColumn filled : condition.columns(scope)) {
                columns.add(filled.column());
                sets.add(filled.cells());
                read.or(filled.column().subject().variables());
            }
        }
        for (int index = read.nextClearBit(0); index < parameters.size(); index = read.nextClearBit(index + 1)) {
            ConditionColumn column = ConditionCells.columnOf(index, scope);
            columns.add(column);
            sets.add(Collections.nCopies(
                    draft.rules().size(), column.parameter().type().all()));
        }
        var rules = new ArrayList<TableRule>();
        for (TableDraft.DraftRule entry : draft.rules()) {
            int index = rules.size();
            rules.add(new TableRule(
                    entry.name(),
                    entry.position(),
                    withHolders(sets.stream().map(column -> column.get(index)).toList(), columns),
                    outcomes.of(entry, scope)));
        }
        return new RuleTable(
                draft.place(),
                model,
                columns,
                outcomes.outputs(),
                rules,
                policy,
                outcomes.otherwise(scope),
                draft.style() == TableDraft.CellStyle.FEEL);
    }

    /** A DMN engine fails where a required table breaks its hit policy, so no outcome can be expected there. */
    private void requireNoRequiredConflict(ExpressionScope scope) {
        for (ParsedExpression conflict : requiredConflicts) {
            Optional<List<Value>> input = new DomainSolver(parameters)
                    .solve(Term.and(model.valid(), scope.condition(conflict)), Map.of())
                    .solution();
            if (input.isPresent()) {
                throw conflict.place()
                        .error(
                                "conflict: " + conflict.text() + " and an earlier rule both match "
                                        + model.caseOf(input.get()).describe(),
                                "Narrow one of them, or choose a hit policy that lets them overlap.");
            }
        }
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
}
