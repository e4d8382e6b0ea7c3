package org.coverwright.benchmarks;

import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import org.sat4j.core.VecInt;
import org.sat4j.minisat.SolverFactory;
import org.sat4j.specs.ContradictionException;
import org.sat4j.specs.ISolver;
import org.sat4j.specs.TimeoutException;

/**
 * Checks a covering array with none of Coverwright's code. Each row must obey the rules, and a SAT solver must prove
 * impossible each tuple that no row has.
 */
final class ArrayChecker {
    private final ISolver solver = SolverFactory.newDefault();
    private final int[][] variables;
    private final BitSet[][] rowsWith;

    private ArrayChecker(ReferenceModel model, List<int[]> rows) throws ContradictionException {
        this.variables = new int[model.sizes().size()][];
        this.rowsWith = new BitSet[variables.length][];
        solver.setTimeoutOnConflicts(Integer.MAX_VALUE);
        for (int column = 0; column < variables.length; column++) {
            variables[column] = new int[model.sizes().get(column)];
            rowsWith[column] = new BitSet[variables[column].length];
            for (int value = 0; value < variables[column].length; value++) {
                variables[column][value] = solver.nextFreeVarId(true);
                rowsWith[column][value] = new BitSet();
            }
            solver.addExactly(new VecInt(variables[column].clone()), 1);
            for (int row = 0; row < rows.size(); row++) {
                rowsWith[column][rows.get(row)[column]].set(row);
            }
        }
        for (ReferenceModel.ReferenceRule rule : model.rules()) {
            solver.addClause(
                    rule instanceof ReferenceModel.NotAll not ? someFails(not) : new VecInt().push(literal(rule)));
        }
    }

    /** @param table tab-separated, with a heading, and values such as {@code v3} */
    static boolean covers(ReferenceModel model, int strength, String table) {
        List<int[]> rows = table.lines()
                .skip(1)
                .map(line -> Stream.of(line.split("\t", -1))
                        .mapToInt(cell -> Integer.parseInt(cell.substring(1)))
                        .toArray())
                .toList();
        var all = new BitSet();
        all.set(0, rows.size());
        try {
            return rows.stream().allMatch(row -> model.rules().stream().allMatch(rule -> rule.holds(row)))
                    && new ArrayChecker(model, rows).coversExtensions(new VecInt(), all, 0, strength);
        } catch (ContradictionException | TimeoutException e) {
            throw new IllegalStateException("The model cannot be solved", e);
        }
    }

    private VecInt someFails(ReferenceModel.NotAll rule) throws ContradictionException {
        var clause = new VecInt();
        for (ReferenceModel.ReferenceRule part : rule.parts()) {
            clause.push(-literal(part));
        }
        return clause;
    }

    /** Tseitin's encoding. */
    private int literal(ReferenceModel.ReferenceRule rule) throws ContradictionException {
        if (rule instanceof ReferenceModel.HasValue test) {
            return variables[test.column()][test.value()];
        }
        VecInt clause = someFails((ReferenceModel.NotAll) rule);
        int literal = solver.nextFreeVarId(true);
        for (int i = 0; i < clause.size(); i++) {
            solver.addClause(new VecInt().push(-clause.get(i)).push(literal));
        }
        solver.addClause(clause.push(-literal));
        return literal;
    }

    private boolean coversExtensions(VecInt tuple, BitSet having, int from, int room) throws TimeoutException {
        if (having.isEmpty()) {
            return !solver.isSatisfiable(tuple);
        }
        for (int column = from; column < variables.length && room > 0; column++) {
            for (int value = 0; value < variables[column].length; value++) {
                BitSet withValue = rowsWith[column][value];
                boolean judgedAlone = !tuple.isEmpty() && withValue.isEmpty();
                if (judgedAlone || (room == 1 && having.intersects(withValue))) {
                    continue;
                }
                var both = (BitSet) having.clone();
                both.and(withValue);
                tuple.push(variables[column][value]);
                if (!coversExtensions(tuple, both, column + 1, room - 1)) {
                    return false;
                }
                tuple.pop();
            }
        }
        return true;
    }
}
