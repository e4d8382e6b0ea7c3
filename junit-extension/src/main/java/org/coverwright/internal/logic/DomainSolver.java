package org.coverwright.internal.logic;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.coverwright.ModelException;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.domain.Domain;
import org.coverwright.internal.domain.Grid;
import org.coverwright.internal.domain.Membership;
import org.coverwright.internal.domain.Parameter;
import org.coverwright.internal.domain.PickedFrom;
import org.coverwright.internal.domain.Ranged;
import org.coverwright.internal.search.Budget;

/**
 * Solves a condition over all that the parameters are declared to take. A {@link Solver} knows a range by its positions
 * and a list by its members. This class adds the rest: a range's null and NaN, the decimals between two steps, and the
 * texts that a pattern's samples stand for. So its {@link Answer.Impossible} is true of the whole declared domains.
 */
public final class DomainSolver {

    private static final int MOST_PINNINGS = 64;

    /** After so many searches that spend their whole budget, the others get a short one. */
    private static final int MOST_SPENT_SEARCHES = 8;

    private static final long SHORT_SEARCH = 30_000;

    private final List<Parameter> declared;
    private final List<Parameter> stepped;
    private final IdentityHashMap<Ranged, RangeTrials> trials = new IdentityHashMap<>();
    private final RangeSweep sweep = new RangeSweep();
    private int spentSearches;

    public DomainSolver(List<Parameter> parameters) {
        this.declared = parameters.stream().map(PickedFrom::declared).toList();
        this.stepped = declared.stream()
                .map(each -> each.domain() instanceof Ranged range ? each.with(range.stepped()) : each)
                .toList();
    }

    /** Whether the parameter has valid values other than its representatives. */
    public static boolean hasUnlistedValues(Parameter parameter) {
        Domain domain = PickedFrom.declared(parameter).domain();
        return !(domain instanceof Domain.Listed listed) || !listed.partitions().isEmpty() || isSampled(listed);
    }

    private static boolean isSampled(Domain domain) {
        return domain instanceof Domain.Listed listed && !listed.others().equals(Membership.NONE);
    }

    /** The parameters, with a step for each range of decimals that declares none. */
    public List<Parameter> stepped() {
        return stepped;
    }

    /** A domain of just these values, which a search may then pick even if they are invalid. */
    public static Domain among(List<Value> values) {
        return new Domain.Listed(
                values.stream().map(value -> value.withValidity(true)).toList());
    }

    /**
     * Values that satisfy the condition.
     *
     * @param narrowed by parameter index, the domains that replace the declared ones
     * @param preferred by parameter index, values to keep or to stay near
     */
    public synchronized Answer solve(Term condition, Map<Integer, Domain> narrowed, Map<Integer, Value> preferred) {
        Answer answer = solveWithin(condition, narrowed, preferred);
        var pinnings = new ArrayList<>(List.of(narrowed));
        for (int index : free(condition, narrowed)) {
            List<Value> extras = declared.get(index).domain() instanceof Ranged range
                    ? range.extras().values().stream().filter(Value::valid).toList()
                    : List.of();
            for (int i = 0, count = extras.isEmpty() ? 0 : pinnings.size(); i < count; i++) {
                if (answer instanceof Answer.Found) {
                    return answer;
                } else if (pinnings.size() >= MOST_PINNINGS) {
                    return new Answer.Undecided();
                }
                var pinned = new TreeMap<>(pinnings.get(i));
                pinned.put(index, among(extras));
                pinnings.add(pinned);
                Answer other = solveWithin(condition, pinned, preferred);
                answer = other instanceof Answer.Impossible ? answer : other;
            }
        }
        return answer;
    }

    private static int[] free(Term condition, Map<Integer, Domain> narrowed) {
        return condition.variables().stream()
                .filter(index -> !narrowed.containsKey(index))
                .toArray();
    }

    /** Looks among the steps and the samples first, since their values read best, and then between them. */
    private Answer solveWithin(Term condition, Map<Integer, Domain> narrowed, Map<Integer, Value> preferred) {
        var parameters = new ArrayList<>(stepped);
        narrowed.forEach(
                (index, domain) -> parameters.set(index, declared.get(index).with(domain)));
        Answer answer = search(parameters, condition, preferred);
        if (!(answer instanceof Answer.Impossible)) {
            return answer;
        }
        boolean wider = false;
        for (int index : condition.variables().stream().toArray()) {
            Domain domain = parameters.get(index).domain();
            if (isSampled(domain)) {
                parameters.set(index, declared.get(index).with(new Domain.Unrestricted()));
                wider = true;
            } else if (domain instanceof Ranged part
                    && declared.get(index).domain() instanceof Ranged whole
                    && whole.scale().grid() instanceof Grid.Continuous) {
                parameters.set(
                        index,
                        declared.get(index)
                                .with(new Ranged(whole.scale(), part.valid(), part.partitions(), part.extras())));
                wider = true;
            }
        }
        return wider ? search(parameters, condition, preferred) : answer;
    }

    private Answer search(List<Parameter> parameters, Term condition, Map<Integer, Value> preferred) {
        var unlisted = new BitSet();
        readInJava(condition).stream()
                .filter(index -> !(parameters.get(index).domain() instanceof Domain.Listed))
                .forEach(unlisted::set);
        Answer answer = unlisted.isEmpty()
                ? run(parameters, condition, preferred)
                : searchThroughJava(parameters, condition, unlisted, preferred);
        return answer instanceof Answer.Found found ? checked(found.values(), parameters) : answer;
    }

    /** The parameters that rules in Java read. */
    static BitSet readInJava(Term term) {
        var read = term instanceof Term.Opaque ? term.variables() : new BitSet();
        term.children().forEach(child -> read.or(readInJava(child)));
        return read;
    }

    /** @param unlisted the parameters that rules in Java read and whose values are not listed */
    private Answer searchThroughJava(
            List<Parameter> parameters, Term condition, BitSet unlisted, Map<Integer, Value> preferred) {
        Term others = new Term.And(conjuncts(condition)
                .filter(part -> !readInJava(part).intersects(unlisted))
                .toList());
        Answer withoutJava = run(parameters, others, preferred);
        if (!(withoutJava instanceof Answer.Found start)) {
            return withoutJava;
        }
        var listed = new ArrayList<>(parameters);
        boolean complete = true;
        for (int index : unlisted.stream().toArray()) {
            if (parameters.get(index).domain() instanceof Ranged range
                    && !(range.scale().grid() instanceof Grid.Continuous)) {
                RangeTrials tried = trials.computeIfAbsent(range, RangeTrials::of);
                listed.set(index, parameters.get(index).with(among(tried.values())));
                complete &= tried.complete();
            } else {
                return new Answer.Undecided();
            }
        }
        var threw = new AtomicBoolean();
        Term guarded = guarded(condition, threw);
        Answer answer = run(listed, guarded, preferred);
        if (!complete && !(answer instanceof Answer.Found)) {
            // A rule that throws makes each call slow, and leaves nothing to prove.
            answer = threw.get()
                    ? new Answer.Undecided()
                    : sweep.solve(parameters, guarded, unlisted.nextSetBit(0), start.values());
            answer = answer instanceof Answer.Undecided
                    ? new Solver(parameters).solve(guarded, preferred, new Budget(SHORT_SEARCH))
                    : answer;
        }
        return threw.get() && answer instanceof Answer.Impossible ? new Answer.Undecided() : answer;
    }

    /** The condition, in which a rule in Java allows no values for which it throws. That it did is noted in the flag. */
    private static Term guarded(Term condition, AtomicBoolean threw) {
        if (condition instanceof Term.Opaque code) {
            return new Term.Opaque(code.reads(), values -> {
                try {
                    return code.test().test(values);
                } catch (ModelException cannotJudge) {
                    threw.set(true);
                    return false;
                }
            });
        }
        if (!(condition instanceof Term.And || condition instanceof Term.Or)) {
            return condition;
        }
        List<Term> parts =
                condition.children().stream().map(part -> guarded(part, threw)).toList();
        return condition instanceof Term.And ? new Term.And(parts) : new Term.Or(parts);
    }

    private static Stream<Term> conjuncts(Term term) {
        return term instanceof Term.And and
                ? and.operands().stream().flatMap(DomainSolver::conjuncts)
                : Stream.of(term);
    }

    private Answer run(List<Parameter> parameters, Term condition, Map<Integer, Value> preferred) {
        var budget = new Budget(spentSearches < MOST_SPENT_SEARCHES ? Solver.STEPS : SHORT_SEARCH);
        Answer answer = new Solver(parameters).solve(condition, preferred, budget);
        spentSearches += budget.isSpent() ? 1 : 0;
        return answer;
    }

    /** A solver makes up texts without knowing the pattern that they must match, so each is judged here. */
    private Answer checked(List<Value> values, List<Parameter> searched) {
        for (int index = 0; index < values.size(); index++) {
            Object sample = values.get(index).sample();
            Domain domain = searched.get(index).domain();
            boolean refused = domain instanceof Ranged range
                    ? sample instanceof String
                            && values.get(index).valid()
                            && !range.valueOf(sample).valid()
                    : domain instanceof Domain.Unrestricted
                            && declared.get(index).domain() instanceof Domain.Listed samples
                            && (sample == null
                                    || !samples.others().admits(sample).orElse(false));
            if (refused) {
                return new Answer.Undecided();
            }
        }
        return new Answer.Found(values);
    }
}
