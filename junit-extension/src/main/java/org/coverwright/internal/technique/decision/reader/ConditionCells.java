package org.coverwright.internal.technique.decision.reader;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.coverwright.ModelException;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.IntervalSet;
import org.coverwright.internal.model.domain.MemberSet;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.SetNotation;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.internal.model.domain.ValueSet;
import org.coverwright.internal.model.expression.ExpressionBuilder;
import org.coverwright.internal.model.expression.ExpressionNode;
import org.coverwright.internal.model.expression.ExpressionNode.AtomNode;
import org.coverwright.internal.model.expression.ExpressionNode.ChoiceNode;
import org.coverwright.internal.model.expression.ExpressionNode.UnaryNode;
import org.coverwright.internal.model.expression.ExpressionScope;
import org.coverwright.internal.model.expression.ParsedExpression;
import org.coverwright.internal.model.expression.Term;
import org.coverwright.internal.parameter.ValueSlot;
import org.coverwright.internal.technique.decision.format.TableDraft;
import org.coverwright.internal.technique.decision.format.TableDraft.DraftCell;
import org.coverwright.internal.technique.decision.format.TableDraft.DraftHeading;
import org.coverwright.internal.technique.decision.reader.HeadingResolver.ExpressionHeading;
import org.coverwright.internal.technique.decision.reader.HeadingResolver.HeadingMeaning;
import org.coverwright.internal.technique.decision.reader.HeadingResolver.InputHeading;
import org.coverwright.internal.technique.decision.table.ConditionColumn;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;

/**
 * The cells under one heading that is an input. They are read before it is known which inputs the table has, since they
 * may name further ones. They then become a column of fixed sets, and a column for each cell that is an expression.
 */
final class ConditionCells {
    private static final List<Class<?>> COMPUTED_TYPES = List.of(BigInteger.class, BigDecimal.class, Duration.class);

    /** @param cells one for each rule */
    record FilledColumn(ConditionColumn column, List<ValueSet> cells) {}

    private final DraftHeading heading;
    private final HeadingMeaning meaning;
    private final TableDraft.CellStyle style;
    private final List<DraftCell> cells;
    private final Map<String, ValueSet> sets = new HashMap<>();
    private final Map<String, ParsedExpression> expressions = new LinkedHashMap<>();

    /** @param candidates all that a cell may name */
    ConditionCells(
            TableDraft draft, int index, HeadingMeaning meaning, CellNotation notation, ExpressionScope candidates) {
        this.heading = draft.headings().get(index);
        this.meaning = meaning;
        this.style = draft.style();
        this.cells = draft.rules().stream().map(rule -> rule.cells().get(index)).toList();
        ConditionColumn column = ownColumn(candidates);
        ExpressionNode subject = subject(column);
        ConditionColumn like = column == null ? null : withAllowedTexts(column);
        for (DraftCell cell : cells) {
            if (!sets.containsKey(cell.text()) && !expressions.containsKey(cell.text())) {
                CellNotation.CellMeaning<ValueSet> read = notation.condition(cell, subject, like);
                if (read.fixed() != null) {
                    sets.put(cell.text(), checkedForNull(read.fixed(), cell, requireNonNull(column)));
                } else if (!requireNonNull(read.expression()).node().equals(ExpressionBuilder.TRUE)) {
                    expressions.put(cell.text(), read.expression());
                }
            }
        }
        if (column != null && takesUndeclaredTexts(column.parameter()) && style != TableDraft.CellStyle.FEEL) {
            CellWords.requireUnambiguous(
                    cells.stream().filter(cell -> sets.containsKey(cell.text())).toList(), column.parameter(), style);
        }
    }

    private static boolean takesUndeclaredTexts(ModelParameter parameter) {
        return parameter.domain() instanceof Domain.Listed listed
                ? listed.isSampled() && parameter.type().javaType() == String.class
                : parameter.domain() instanceof Domain.Unrestricted;
    }

    private ExpressionNode subject(@Nullable ConditionColumn column) {
        if (meaning instanceof ExpressionHeading expression) {
            return expression.node();
        }
        var name = new AtomNode(((InputHeading) meaning).slot().name(), false);
        return requireNonNull(column).subject() instanceof Term.LengthOf
                ? new UnaryNode(column.name(), "length", name)
                : name;
    }

    /** A cell may name any text that the file allows, although the test's {@code @Values} leave that text out. */
    private ConditionColumn withAllowedTexts(ConditionColumn column) {
        ModelParameter parameter = column.parameter();
        if (heading.allowed().isEmpty()
                || parameter.type().javaType() != String.class
                || !(parameter.domain() instanceof Domain.Listed listed)) {
            return column;
        }
        Stream<Value> allowed = SetNotation.parse(heading.allowed(), heading.place()).literals().stream()
                .map(ValueLabels::constant);
        return new ConditionColumn(
                column.name(),
                column.subject(),
                parameter.with(new Domain.Listed(
                        Stream.concat(listed.values().stream(), allowed).toList(),
                        listed.partitions(),
                        listed.others())),
                null);
    }

    private @Nullable ConditionColumn ownColumn(ExpressionScope scope) {
        if (meaning instanceof InputHeading input) {
            return columnOf(scope.require(input.slot().name(), heading.place()), scope);
        }
        var expression = (ExpressionHeading) meaning;
        var parsed = new ParsedExpression(expression.text(), heading.place(), expression.node());
        if (style != TableDraft.CellStyle.FEEL) {
            return expression.node() instanceof ChoiceNode ? null : computed(parsed, scope);
        }
        return expression.node() instanceof ChoiceNode || ExpressionBuilder.isLiteral(expression.node())
                ? null
                : calculated(parsed, scope).orElse(null);
    }

    /** The column of a parameter. */
    static ConditionColumn columnOf(int index, ExpressionScope scope) {
        ModelParameter parameter = scope.parameters().get(index);
        if (parameter.domain() instanceof Domain.Unrestricted
                && !parameter.type().javaType().isAssignableFrom(String.class)) {
            throw parameter
                    .place()
                    .error(
                            "the table cannot be checked without knowing the values of "
                                    + parameter.type().name(),
                            "List them with @Values or @ValuesFrom.");
        }
        return ConditionColumn.of(index, parameter);
    }

    /** The column of an expression, which is a condition, a number or a duration. */
    static ConditionColumn computed(ParsedExpression expression, ExpressionScope scope) {
        try {
            return ConditionColumn.computed(expression.text(), scope.condition(expression), Boolean.class);
        } catch (ModelException asCondition) {
            return calculated(expression, scope).orElseThrow(() -> asCondition);
        }
    }

    private static Optional<ConditionColumn> calculated(ParsedExpression expression, ExpressionScope scope) {
        return COMPUTED_TYPES.stream()
                .flatMap(type -> {
                    ModelParameter like = ConditionColumn.computed(expression.text(), Term.Constant.TRUE, type)
                            .parameter();
                    try {
                        return Stream.of(
                                ConditionColumn.computed(expression.text(), scope.valueFor(like, expression), type));
                    } catch (ModelException notOfThisType) {
                        return Stream.empty();
                    }
                })
                .findFirst();
    }

    /** Whether the solver is needed to tell which inputs the cells hold. */
    boolean hasExpressions() {
        return !expressions.isEmpty() || meaning instanceof ExpressionHeading;
    }

    /** Whether a cell names null for this parameter. */
    boolean namesNullOf(ValueSlot slot) {
        return meaning instanceof InputHeading input
                && input.slot().path().equals(slot.path())
                && (sets.values().stream().anyMatch(set -> set.offLine().named().contains(null))
                        || expressions.keySet().stream().anyMatch(text -> text.matches("(?s).*\\bnull\\b.*")));
    }

    List<FilledColumn> columns(ExpressionScope scope) {
        var columns = new ArrayList<FilledColumn>();
        ConditionColumn own = ownColumn(scope);
        if (own != null) {
            ValueSet any = own.parameter().type().all();
            columns.add(new FilledColumn(
                    own,
                    cells.stream()
                            .map(cell -> sets.getOrDefault(cell.text(), any))
                            .toList()));
        }
        ValueSet holds = MemberSet.of(true);
        expressions.forEach((text, expression) -> columns.add(new FilledColumn(
                ConditionColumn.ofCell(
                        new ConditionColumn.WrittenCell(own == null ? heading.text() : own.name(), text),
                        scope.condition(expression)),
                cells.stream()
                        .map(cell -> cell.text().equals(text) ? holds : MemberSet.ALL)
                        .toList())));
        return columns;
    }

    private ValueSet checkedForNull(ValueSet set, DraftCell cell, ConditionColumn column) {
        MemberSet named = set.offLine();
        if (!named.named().contains(null)) {
            return set;
        }
        boolean nullable =
                meaning instanceof InputHeading input && !input.slot().type().isPrimitive();
        boolean canBeNull = column.parameter().domain() instanceof Domain.Listed listed
                ? listed.values().stream().anyMatch(value -> value.sample() == null)
                : nullable;
        // A DMN file is written for every caller, so there the rule is only unreachable in this test.
        if (!named.excluded() && !canBeNull && style != TableDraft.CellStyle.FEEL) {
            throw cell.place()
                    .error(
                            DisplayText.quote(column.name()) + " is never null",
                            "Declare the parameter with a type that can be, and with @Values(withNull = true).");
        }
        if (nullable) {
            return set;
        }
        // Otherwise not(null) would add null to the column.
        var rest = new LinkedHashSet<>(named.named());
        rest.remove(null);
        var members = new MemberSet(rest, named.excluded());
        return set instanceof IntervalSet intervals ? new IntervalSet(intervals.parts(), members) : members;
    }
}
