package org.coverwright.internal.technique.combination.constraint;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.coverwright.ModelException;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.model.expression.ModelCondition;
import org.coverwright.internal.util.DisplayText;
import org.coverwright.internal.util.WorkBudget;

/** Finds a set of rules that makes some values impossible, and from which no rule can be left out. */
public final class RuleConflicts {
    private static final int MOST_TRIALS = 2_000;
    private static final int MANY_CLAUSES = 300;

    private final AllowedRows allowedRows;
    private final int[] sizes;
    private final int[] columns;
    private final int[] values;
    private final List<List<RuleClause>> rules = new ArrayList<>();
    private final BitSet fixed = new BitSet();
    private final int[][] columnsOf;
    private final Map<Integer, BitSet> rulesOf = new HashMap<>();
    private final WorkBudget trials = new WorkBudget(MOST_TRIALS);

    private RuleConflicts(AllowedRows allowedRows, int[] columns, int[] values) {
        this.allowedRows = allowedRows;
        this.sizes = allowedRows.sizes;
        this.columns = columns;
        this.values = values;
        IdentityHashMap<ModelCondition, List<RuleClause>> bySource = new IdentityHashMap<>();
        for (RuleClause clause : suspectedClauses()) {
            List<RuleClause> rule = bySource.computeIfAbsent(clause.source, source -> new ArrayList<>());
            if (rule.isEmpty()) {
                rules.add(rule);
            }
            rule.add(clause);
        }
        Arrays.stream(columns).forEach(fixed::set);
        this.columnsOf = new int[rules.size()][];
        for (int rule = 0; rule < rules.size(); rule++) {
            columnsOf[rule] = RuleClause.columnsOf(rules.get(rule));
            for (int column : columnsOf[rule]) {
                rulesOf.computeIfAbsent(column, unseen -> new BitSet()).set(rule);
            }
        }
    }

    private List<RuleClause> suspectedClauses() {
        if (allowedRows.clauses.size() >= MANY_CLAUSES) {
            for (int i = 0; i < columns.length && columns.length > 1; i++) {
                if (!allowedRows.admits(new int[] {columns[i]}, new int[] {values[i]})) {
                    return clausesAgainstValue(allowedRows, columns[i], values[i]);
                }
            }
            return clausesOfConflictingRules();
        }
        return allowedRows.isEmpty() ? allowedRows.clauses : allowedRows.clausesAround(columns);
    }

    /** The clauses of rules that make one value impossible. They are found once, since they rule out every tuple with it. */
    private static List<RuleClause> clausesAgainstValue(AllowedRows allowedRows, int column, int value) {
        return allowedRows.clausesAgainstValues.computeIfAbsent(
                List.of(column, value),
                key -> new RuleConflicts(allowedRows, new int[] {column}, new int[] {value})
                        .irreducible().stream().flatMap(List::stream).toList());
    }

    /**
     * The clauses of a few rules that conflict, found without solving them all: start with none, and keep adding clauses that
     * the nearest solution so far breaks.
     */
    private List<RuleClause> clausesOfConflictingRules() {
        List<RuleClause> all = allowedRows.clauses;
        var needed = new ArrayList<RuleClause>();
        var ofRules = new BitSet();
        for (Optional<int[]> row = solution(needed, allowedRows.anyRow);
                row.isPresent();
                row = solution(needed, row.get())) {
            int[] broken = allowedRows.brokenClauses(row.get(), 4 + needed.size() / 2);
            if (broken.length == 0) {
                throw new IllegalStateException("The rules allow the values that were to be explained");
            }
            for (int index : broken) {
                needed.add(all.get(index));
                // A rule's clauses lie together.
                for (int step : new int[] {-1, 1}) {
                    for (int at = index;
                            at >= 0 && at < all.size() && all.get(at).hasSourceOf(all.get(index));
                            at += step) {
                        ofRules.set(at);
                    }
                }
            }
        }
        return ofRules.stream().mapToObj(all::get).toList();
    }

    /** Names, in the user's words, the rules because of which no allowed row has the values. */
    public static String cause(AllowedRows allowedRows, int[] columns, int[] values) {
        return describe(new RuleConflicts(allowedRows, columns, values).irreducible());
    }

    /** The error for rules that allow no row. It names the fewest conflicting rules that a bounded search finds. */
    public static ModelException contradiction(AllowedRows allowedRows, InputModel model) {
        var conflicts = new RuleConflicts(allowedRows, AllowedRows.NO_COLUMNS, AllowedRows.NO_COLUMNS);
        List<List<RuleClause>> found = conflicts.irreducible();
        for (int size = 1; size < found.size(); size++) {
            var smaller = new ArrayList<List<RuleClause>>();
            if (conflicts.extend(smaller, 0, size)) {
                found = smaller;
            }
        }
        return model.place()
                .error(
                        "no valid case obeys " + describe(found),
                        found.size() == 1 ? "Loosen that rule." : "Loosen or remove one of these rules.");
    }

    private static String describe(List<List<RuleClause>> rules) {
        List<String> texts = rules.stream()
                .map(rule -> DisplayText.quote(rule.get(0).source.text()))
                .toList();
        return texts.size() == 1
                ? texts.get(0)
                : texts.get(0) + " together with " + DisplayText.list(texts.subList(1, texts.size()));
    }

    /**
     * Drops rules from the back, in batches that grow while the rest still conflict and shrink when they do not. The
     * earliest rules that explain the conflict remain.
     */
    private List<List<RuleClause>> irreducible() {
        var kept = new BitSet();
        kept.set(0, rules.size());
        var suspects = (BitSet) kept.clone();
        int batch = rules.size() / 2;
        while (!suspects.isEmpty() && kept.cardinality() > 1) {
            batch = Math.max(1, Math.min(batch, suspects.cardinality()));
            var fewer = (BitSet) kept.clone();
            int rule = rules.size();
            for (int i = 0; i < batch; i++) {
                rule = suspects.previousSetBit(rule - 1);
                fewer.clear(rule);
            }
            Optional<int[]> row = solution(fewer.stream().mapToObj(rules::get).toList());
            if (row.isEmpty()) {
                kept = fewer;
                suspects.and(kept);
                batch *= 2;
            } else {
                markNeededRules(row.get(), kept, suspects);
                batch /= 2;
            }
        }
        return kept.stream().mapToObj(rules::get).toList();
    }

    /**
     * Belov and Marques-Silva's model rotation. A row that breaks just one of the kept rules proves that rule needed.
     * Changing one cell often breaks just another rule instead, so one solution can prove a whole chain of rules
     * needed.
     */
    private void markNeededRules(int[] start, BitSet kept, BitSet suspects) {
        var pending = new ArrayDeque<RuleBreakingRow>();
        BiConsumer<int[], BitSet> examine = (row, affected) -> {
            int rule = onlyBroken(row, affected, kept);
            if (rule >= 0 && suspects.get(rule)) {
                suspects.clear(rule);
                pending.add(new RuleBreakingRow(row.clone(), rule));
            }
        };
        examine.accept(start, kept);
        while (!pending.isEmpty()) {
            RuleBreakingRow breach = pending.remove();
            for (int column : columnsOf[breach.rule]) {
                int own = breach.row[column];
                for (int value = 0; value < sizes[column] && !fixed.get(column); value++) {
                    breach.row[column] = value;
                    examine.accept(breach.row, requireNonNull(rulesOf.get(column)));
                }
                breach.row[column] = own;
            }
        }
    }

    /** A row, and the one kept rule that it breaks. */
    private static final class RuleBreakingRow {
        final int[] row;
        final int rule;

        RuleBreakingRow(int[] row, int rule) {
            this.row = row;
            this.rule = rule;
        }
    }

    /** The one kept rule among these that the row breaks, or -1 if it breaks none or several. */
    private int onlyBroken(int[] row, BitSet among, BitSet kept) {
        int broken = -1;
        for (int rule = among.nextSetBit(0); rule >= 0; rule = among.nextSetBit(rule + 1)) {
            if (kept.get(rule) && !RuleClause.allHold(rules.get(rule), row)) {
                if (broken >= 0) {
                    return -1;
                }
                broken = rule;
            }
        }
        return broken;
    }

    private boolean extend(List<List<RuleClause>> chosen, int from, int size) {
        if (chosen.size() == size) {
            trials.spend(1);
            return solution(chosen).isEmpty();
        }
        for (int i = from; i + size - chosen.size() <= rules.size() && !trials.isSpent(); i++) {
            chosen.add(rules.get(i));
            if (extend(chosen, i + 1, size)) {
                return true;
            }
            chosen.remove(chosen.size() - 1);
        }
        return false;
    }

    /** A row with the values in question that obeys these rules. */
    private Optional<int[]> solution(List<List<RuleClause>> some) {
        var clauses = new ArrayList<RuleClause>();
        some.forEach(clauses::addAll);
        return solution(clauses, new int[sizes.length]);
    }

    private Optional<int[]> solution(List<RuleClause> clauses, int[] near) {
        int[] row = near.clone();
        for (int i = 0; i < columns.length; i++) {
            row[columns[i]] = values[i];
        }
        return allowedRows.completeUnder(clauses, row, columns) ? Optional.of(row) : Optional.empty();
    }
}
