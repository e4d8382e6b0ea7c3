package org.coverwright.internal.technique.combination.pict;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import org.coverwright.internal.design.ModelLimits;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.model.expression.ComparisonOperator;
import org.coverwright.internal.model.expression.ModelCondition;
import org.coverwright.internal.model.expression.Term;
import org.coverwright.internal.model.text.TextCursor;
import org.coverwright.internal.util.DisplayText;

/** Reads PICT's constraints by recursive descent. NOT binds tighter than AND, and AND than OR. */
final class PictConstraintParser {
    private final PictFile file;
    private final List<PictColumn> columns;
    private final PictTokens tokens;
    private final Map<Integer, List<PictOperand>> operands = new HashMap<>();

    /** The comparisons read so far, by their text. An exported model repeats a few of them hundreds of thousands of times. */
    private final Map<String, Term> comparisons = new HashMap<>();

    private int depth;

    private PictConstraintParser(PictFile file, List<PictColumn> columns) {
        this.file = file;
        this.columns = columns;
        this.tokens = new PictTokens(file.constraints, file.place);
    }

    static List<ModelCondition> read(PictFile file, List<PictColumn> columns) {
        var reader = new PictConstraintParser(file, columns);
        var conditions = new ArrayList<ModelCondition>();
        while (!reader.tokens.atEnd()) {
            conditions.add(reader.constraint());
        }
        if (columns.isEmpty()) {
            throw file.place.error("there is no parameter", "Declare them above the constraints.");
        }
        return conditions;
    }

    private ModelCondition constraint() {
        tokens.refuseDeclaration();
        int start = tokens.position();
        ModelLocation place = tokens.place();
        Term term;
        if (tokens.takes("IF")) {
            Term premise = anyOf();
            tokens.expect("THEN", "Write IF condition THEN condition;");
            term = Term.or(new Term.Not(premise), anyOf());
            if (tokens.takes("ELSE")) {
                term = Term.and(term, Term.or(premise, anyOf()));
            }
        } else {
            term = anyOf();
        }
        String text = tokens.since(start);
        tokens.expect(";", "End each constraint with a semicolon, and join its parts with AND or OR.");
        return new ModelCondition(text, place, term);
    }

    private Term anyOf() {
        var alternatives = new ArrayList<Term>();
        do {
            var parts = new ArrayList<Term>();
            do {
                parts.add(factor());
            } while (tokens.takes("AND"));
            alternatives.add(parts.size() == 1 ? parts.get(0) : new Term.And(parts));
        } while (tokens.takes("OR"));
        return alternatives.size() == 1 ? alternatives.get(0) : new Term.Or(alternatives);
    }

    /** {@code IsNegative()} with empty brackets asks whether any parameter has a negative value. */
    private Term factor() {
        if (depth++ > ModelLimits.NESTING) {
            throw tokens.place()
                    .error("nesting is deeper than " + ModelLimits.NESTING, "Write it flatter, or split it.");
        }
        Term term;
        if (tokens.sees("[")) {
            term = sharedComparison();
        } else if (tokens.takes("NOT")) {
            term = new Term.Not(factor());
        } else if (tokens.takes("(")) {
            term = anyOf();
            tokens.expect(")", "Close each bracket.");
        } else if (tokens.sees("IsPositive") || tokens.sees("IsNegative")) {
            boolean positive = !tokens.takes("IsNegative") && tokens.takes("IsPositive");
            tokens.expect("(", "Write IsNegative(Name) or IsPositive(Name).");
            ModelLocation place = tokens.place();
            String name = TextCursor.trim(tokens.until(')'));
            var any = new ArrayList<Term>();
            for (PictColumn column : name.isEmpty() ? columns : List.of(columns.get(file.require(name, place)))) {
                var negative = new BitSet();
                for (int i = 0; i < column.owners.size(); i++) {
                    negative.set(i, !column.owners.get(i).valid());
                }
                any.add(among(column, negative));
            }
            term = positive ? new Term.Not(new Term.Or(any)) : new Term.Or(any);
        } else {
            term = comparison();
        }
        depth--;
        return term;
    }

    private Term sharedComparison() {
        String text = tokens.likelyComparison();
        Term term = comparisons.get(text);
        if (term != null) {
            tokens.skip(text.length());
            return term;
        }
        int end = tokens.position() + text.length();
        int warnings = file.warnings.size();
        term = comparison();
        if (tokens.isAt(end) && file.warnings.size() == warnings) {
            comparisons.put(text, term);
        }
        return term;
    }

    private Term comparison() {
        int start = tokens.position();
        ModelLocation place = tokens.place();
        PictColumn column = column();
        boolean negated = tokens.takes("NOT");
        Term term;
        if (tokens.takes("IN")) {
            term = membership(column, place);
        } else {
            boolean like = tokens.takes("LIKE");
            if (negated && !like) {
                throw tokens.unexpected("IN or LIKE", "Put NOT before the whole comparison.");
            }
            if (like && isNumeric(column)) {
                throw place.error(
                        "LIKE is for text, and the values of " + DisplayText.quote(column.declared.name())
                                + " are numbers",
                        "Compare them with =, < or IN.");
            }
            BiPredicate<PictOperand, PictOperand> test = like ? PictOperand::isLike : relation();
            if (tokens.sees("[")) {
                term = between(column, test, column(), place);
            } else {
                BitSet satisfying = matching(column, test, literal(column, place));
                int size = column.declared.values().size();
                int count = satisfying.get(0, size).cardinality();
                if (count == 0 || (count == size && size > 1)) {
                    file.warn(
                            place,
                            DisplayText.quote(tokens.since(start)) + " holds for "
                                    + (count == 0 ? "no value" : "every value"));
                }
                term = among(column, satisfying);
            }
        }
        return negated ? new Term.Not(term) : term;
    }

    private PictColumn column() {
        ModelLocation place = tokens.place();
        if (!tokens.takes("[")) {
            throw tokens.unexpected("a parameter", "Write its name in square brackets. A comment needs its own line.");
        }
        return columns.get(file.require(tokens.until(']'), place));
    }

    private BiPredicate<PictOperand, PictOperand> relation() {
        for (ComparisonOperator relation : ComparisonOperator.values()) {
            String symbol = switch (relation) {
                case EQUAL -> "=";
                case UNEQUAL -> "<>";
                default -> relation.symbol();
            };
            if (tokens.takes(symbol)) {
                return (left, right) -> left.is(relation, right);
            }
        }
        throw tokens.unexpected("a relation", "Use =, <>, <, <=, >, >=, IN or LIKE.");
    }

    private Term membership(PictColumn column, ModelLocation place) {
        tokens.expect("{", "Write IN { one, two }.");
        var members = new BitSet();
        do {
            int start = tokens.position();
            BitSet equal =
                    matching(column, (left, right) -> left.is(ComparisonOperator.EQUAL, right), literal(column, place));
            if (equal.get(0, column.declared.values().size()).isEmpty()) {
                file.warn(
                        place, tokens.since(start) + " is not a value of " + DisplayText.quote(column.declared.name()));
            }
            members.or(equal);
        } while (tokens.takes(","));
        tokens.expect("}", "Put commas between the values, and close the set.");
        return among(column, members);
    }

    private PictOperand literal(PictColumn column, ModelLocation place) {
        int start = tokens.position();
        PictOperand literal = tokens.literal(file.dialect);
        if ((literal.number() != null) != isNumeric(column)) {
            throw place.error(
                    DisplayText.quote(column.declared.name()) + " holds " + (isNumeric(column) ? "numbers" : "text")
                            + ", and is compared with " + DisplayText.quote(tokens.since(start)),
                    isNumeric(column) ? "Leave out the quotes." : "Put the value in quotes.");
        }
        return literal;
    }

    private BitSet matching(PictColumn column, BiPredicate<PictOperand, PictOperand> test, PictOperand literal) {
        List<PictOperand> values = operandsOf(column);
        var matching = new BitSet();
        for (int i = 0; i < values.size(); i++) {
            matching.set(i, test.test(values.get(i), literal));
        }
        return matching;
    }

    private static Term among(PictColumn column, BitSet positions) {
        return new Term.Opaque(List.of(column.index), values -> {
            int position = column.positionIn(values);
            return position >= 0 && positions.get(position);
        });
    }

    private Term between(
            PictColumn left, BiPredicate<PictOperand, PictOperand> test, PictColumn right, ModelLocation place) {
        if (left.index == right.index || isNumeric(left) != isNumeric(right)) {
            throw place.error(
                    DisplayText.quote(left.declared.name()) + " is compared with "
                            + DisplayText.quote(right.declared.name()),
                    "Compare two different parameters that both hold numbers or both hold text.");
        }
        List<PictOperand> lefts = operandsOf(left);
        List<PictOperand> rights = operandsOf(right);
        return new Term.Opaque(List.of(left.index, right.index), values -> {
            int first = left.positionIn(values);
            int second = right.positionIn(values);
            return first >= 0 && second >= 0 && test.test(lefts.get(first), rights.get(second));
        });
    }

    private boolean isNumeric(PictColumn column) {
        return operandsOf(column).get(0).number() != null;
    }

    private List<PictOperand> operandsOf(PictColumn column) {
        return operands.computeIfAbsent(column.index, index -> PictOperand.of(column, file.dialect));
    }
}
