package org.coverwright.internal.technique.decision.reader;

import java.math.BigDecimal;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.coverwright.ModelException;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.ValueSet;
import org.coverwright.internal.model.domain.ValueType;
import org.coverwright.internal.model.domain.ValueTypes;
import org.coverwright.internal.model.expression.ExpressionBuilder;
import org.coverwright.internal.model.expression.ExpressionNode;
import org.coverwright.internal.model.expression.ExpressionNode.AtomNode;
import org.coverwright.internal.model.expression.ExpressionParser;
import org.coverwright.internal.model.expression.ExpressionScope;
import org.coverwright.internal.model.expression.ParsedExpression;
import org.coverwright.internal.technique.decision.format.CellTestParser;
import org.coverwright.internal.technique.decision.format.FeelParser;
import org.coverwright.internal.technique.decision.format.FeelTranslator;
import org.coverwright.internal.technique.decision.format.TableDraft.DraftCell;
import org.coverwright.internal.technique.decision.table.ConditionColumn;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;

/** Tells the cells that are fixed values from those that are expressions over the inputs, and parses the latter. */
sealed interface CellNotation {

    /** A cell's meaning: either a fixed value, or an expression. */
    record CellMeaning<T>(@Nullable T fixed, @Nullable ParsedExpression expression) {}

    /** @param column null if the heading has no values of its own to choose among, so that each cell is a condition */
    CellMeaning<ValueSet> condition(DraftCell cell, ExpressionNode subject, @Nullable ConditionColumn column);

    CellMeaning<Value> outcome(DraftCell cell, ValueType type);

    /** The cells of a DMN table. */
    record FeelCells(CellReader cells, DmnNames names) implements CellNotation {

        @Override
        public CellMeaning<ValueSet> condition(
                DraftCell cell, ExpressionNode subject, @Nullable ConditionColumn column) {
            // A calculation is null where it has no result, which a set cannot say.
            boolean asksForResult =
                    !(subject instanceof AtomNode) && cell.text().contains("null");
            Optional<DraftCell> set = FeelTranslator.tests(cell);
            return column == null || asksForResult || set.isEmpty()
                    ? new CellMeaning<>(null, FeelParser.tests(cell, subject, names))
                    : new CellMeaning<>(cells.set(set.get(), column.parameter()), null);
        }

        @Override
        public CellMeaning<Value> outcome(DraftCell cell, ValueType type) {
            return FeelTranslator.literal(cell)
                    .map(literal -> new CellMeaning<>(cells.literal(literal, type), null))
                    .orElseGet(() -> new CellMeaning<>(null, FeelParser.value(cell, names)));
        }
    }

    /** Cells in our own notation. One is an expression only if it names an input, so {@code 1-5} is never minus four. */
    record TextCells(CellReader cells, ExpressionScope inputs) implements CellNotation {
        private static final Pattern WORD = Pattern.compile("\\p{L}[\\p{L}\\p{N}_]*+(?:\\.\\p{L}[\\p{L}\\p{N}_]*+)*+");
        private static final Pattern CALCULATION = Pattern.compile("\\p{L}(?:\\h*+\\*|\\h[-+/]\\h)|\\*\\h*+\\p{L}");
        private static final Pattern EQUALITY = Pattern.compile("(?:==?|!=|\u2260)\\h*+(\\S++)");

        @Override
        public CellMeaning<ValueSet> condition(
                DraftCell cell, ExpressionNode subject, @Nullable ConditionColumn column) {
            CellReader.requireFilled(cell);
            if (column == null) {
                return new CellMeaning<>(
                        null,
                        CellReader.isDash(cell.text())
                                ? new ParsedExpression(cell.text(), cell.place(), ExpressionBuilder.TRUE)
                                : CellTestParser.read(inNotation(cell, ValueTypes.of(BigDecimal.class)), subject));
            }
            ModelParameter like = column.parameter();
            if (!isComparedWithInput(cell, like.type())) {
                try {
                    ValueSet set = cells.set(cell, like);
                    if (!(like.domain() instanceof Domain.Listed listed) || listed.isSampled()) {
                        requireNoBareInput(cell, like.type(), subject.text());
                    }
                    return new CellMeaning<>(set, null);
                } catch (ModelException e) {
                    if (like.type().javaType() == String.class || !namesInput(cell, inputs)) {
                        throw CellWords.remedyFor(cell.text())
                                .map(remedy -> cell.place()
                                        .error(DisplayText.quote(cell.text()) + " is not a set of values", remedy, e))
                                .orElse(e);
                    }
                }
            }
            return new CellMeaning<>(null, CellTestParser.read(inNotation(cell, like.type()), subject));
        }

        @Override
        public CellMeaning<Value> outcome(DraftCell cell, ValueType type) {
            boolean marked = cell.text().startsWith("=") && (type.scale() != null || namesInput(cell, inputs));
            if (!marked) {
                try {
                    Value value = cells.literal(cell, type);
                    requireNoBareInput(cell, type, "");
                    return new CellMeaning<>(value, null);
                } catch (ModelException e) {
                    if (type.javaType() == String.class) {
                        throw e;
                    } else if (!namesInput(cell, inputs)) {
                        throw CALCULATION.matcher(cell.text()).find() ? namingNoInput(cell, e) : e;
                    }
                }
            }
            String text =
                    inNotation(cell, type).text().substring(marked ? 1 : 0).strip();
            boolean fractional = CellReader.isNumeric(type) && !CellReader.isWhole(type);
            return new CellMeaning<>(
                    null,
                    new ParsedExpression(text, cell.place(), ExpressionParser.read(text, cell.place(), fractional)));
        }

        private ModelException namingNoInput(DraftCell cell, ModelException asLiteral) {
            return cell.place()
                    .error(
                            DisplayText.quote(cell.text()) + " is no literal, and as a formula it names no input",
                            "Write a value, or calculate it from: "
                                    + DisplayText.list(inputs.parameters().stream()
                                            .map(ModelParameter::name)
                                            .toList()) + ".",
                            asLiteral);
        }

        private DraftCell inNotation(DraftCell cell, ValueType type) {
            return new DraftCell(cells.inNotation(cell, type), cell.place());
        }

        static boolean namesInput(DraftCell cell, ExpressionScope inputs) {
            // An X or an N is a mark, even in a method that has a parameter x or n.
            boolean mark = CellReader.truth(cell.text()).isPresent();
            return WORD.matcher(cell.text())
                    .results()
                    .map(word -> word.group().replaceFirst("\\.(?:length|size)$", ""))
                    .anyMatch(word -> inputs.find(word, cell.place())
                            .filter(index -> !mark
                                    || inputs.parameters().get(index).name().equals(word))
                            .isPresent());
        }

        private boolean isComparedWithInput(DraftCell cell, ValueType type) {
            Matcher equality = EQUALITY.matcher(cell.text());
            return equality.matches() && isTextInput(equality.group(1), type);
        }

        private boolean isTextInput(String name, ValueType type) {
            return type.javaType() == String.class
                    && inputs.parameters().stream()
                            .anyMatch(input -> input.type().javaType() == String.class
                                    && (input.name().equals(name)
                                            || input.path().equals(name)));
        }

        private void requireNoBareInput(DraftCell cell, ValueType type, String heading) {
            String name = cell.text().replaceFirst("^not\\((.*)\\)$", "$1");
            if (!name.equals(heading) && isTextInput(name, type)) {
                throw cell.place()
                        .error(
                                DisplayText.quote(name) + " could be a text or the parameter of that name",
                                "Write " + (name.equals(cell.text()) ? "= " : "!= ") + name
                                        + " for the parameter, or put the text in quotes.");
            }
        }
    }
}
