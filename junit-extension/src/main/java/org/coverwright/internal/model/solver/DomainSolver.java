package org.coverwright.internal.model.solver;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicBoolean;
import org.coverwright.ModelException;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.PickedFrom;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.domain.ValidityTest;
import org.coverwright.internal.model.domain.ValueGrid;
import org.coverwright.internal.model.expression.Term;
import org.coverwright.internal.util.WorkBudget;

/**
 * Solves a condition over all that the parameters are declared to take. A {@link ConditionSolver} sees only a range's
 * numbers and a list's members. This class adds a range's null and NaN, the decimals between two steps, and the texts
 * that a pattern's samples stand for. So its {@link SolverAnswer.Impossible} holds for the whole declared domains.
 */
public final class DomainSolver {

    private static final int MOST_PINNINGS = 64;

    private static final long SHORT_SEARCH = 30_000;

    private final List<ModelParameter> declared;
    private final List<ModelParameter> stepped;
    private final IdentityHashMap<RangedDomain, RangeTrials> trials = new IdentityHashMap<>();
    private final RangeSweep sweep = new RangeSweep();
    private final SearchAllowance allowance;
    private final ConditionSolver onSteps;

    public DomainSolver(List<ModelParameter> parameters) {
        this(parameters, SearchAllowance.forNewSolver());
    }

    public DomainSolver(List<ModelParameter> parameters, SearchAllowance allowance) {
        this.allowance = allowance;
        this.declared = parameters.stream().map(PickedFrom::declared).toList();
        this.stepped = declared.stream()
                .map(each -> each.domain() instanceof RangedDomain range ? each.with(range.stepped()) : each)
                .toList();
        this.onSteps = new ConditionSolver(stepped, allowance);
    }

    /** Whether the parameter has valid values other than its representatives. */
    public static boolean hasUnlistedValues(ModelParameter parameter) {
        Domain domain = PickedFrom.declared(parameter).domain();
        return !(domain instanceof Domain.Listed listed)
                || !listed.partitions().isEmpty()
                || isSampled(listed)
                || isPartial(listed);
    }

    private static boolean isPartial(Domain domain) {
        return domain instanceof Domain.Listed listed && listed.others().equals(ValidityTest.PARTIAL);
    }

    private static boolean isSampled(Domain domain) {
        return domain instanceof Domain.Listed listed && listed.isSampled();
    }

    /** The parameters, with a step for each range of decimals that declares none. */
    public List<ModelParameter> stepped() {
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
    public synchronized SolverAnswer solve(
            Term condition, Map<Integer, Domain> narrowed, Map<Integer, Value> preferred) {
        SolverAnswer answer = solveWithin(condition, narrowed, preferred);
        var pinnings = new ArrayList<>(List.of(narrowed));
        BitSet free = condition.variables();
        narrowed.keySet().forEach(free::clear);
        for (int index : free.stream().toArray()) {
            List<Value> extras = declared.get(index).domain() instanceof RangedDomain range
                    ? range.extras().values().stream().filter(Value::valid).toList()
                    : List.of();
            for (int i = 0, count = extras.isEmpty() ? 0 : pinnings.size(); i < count; i++) {
                if (answer instanceof SolverAnswer.Found) {
                    return answer;
                } else if (pinnings.size() >= MOST_PINNINGS) {
                    return new SolverAnswer.Undecided();
                }
                var pinned = new TreeMap<>(pinnings.get(i));
                pinned.put(index, among(extras));
                pinnings.add(pinned);
                SolverAnswer other = solveWithin(condition, pinned, preferred);
                answer = other instanceof SolverAnswer.Impossible ? answer : other;
            }
        }
        return answer;
    }

    /** Values that satisfy the condition within the declared domains, as near the preferred ones as they can be. */
    public SolverAnswer solve(Term condition, Map<Integer, Value> preferred) {
        return solve(condition, Map.of(), preferred);
    }

    /** As {@link ConditionSolver#closest}, over the whole declared domains. */
    public SolverAnswer closest(Term condition, Term.Comparison line, Map<Integer, Value> preferred) {
        if (solve(Term.and(line, condition), preferred) instanceof SolverAnswer.Found onLine) {
            return onLine;
        }
        SolverAnswer any = solve(condition, preferred);
        if (!(any instanceof SolverAnswer.Found found)) {
            return any;
        }
        if (allowance.isLow()) {
            return new SolverAnswer.Undecided();
        }
        if (onSteps.closest(condition, line, preferred) instanceof SolverAnswer.Found nearest) {
            return nearest;
        }
        // The condition holds only beside a null or between two steps, so the other parameters keep what was found.
        var pinned = new ArrayList<>(stepped);
        BitSet compared = line.variables();
        for (int i = compared.nextClearBit(0); i < pinned.size(); i = compared.nextClearBit(i + 1)) {
            pinned.set(i, pinned.get(i).with(among(List.of(found.values().get(i)))));
        }
        return onSteps.over(pinned).closest(condition, line, preferred) instanceof SolverAnswer.Found nearer
                ? nearer
                : found;
    }

    /** Searches the steps and samples first, since they are easiest to read, and then the values between them. */
    private SolverAnswer solveWithin(Term condition, Map<Integer, Domain> narrowed, Map<Integer, Value> preferred) {
        var parameters = new ArrayList<>(stepped);
        narrowed.forEach(
                (index, domain) -> parameters.set(index, declared.get(index).with(domain)));
        SolverAnswer answer = search(parameters, condition, preferred);
        if (!(answer instanceof SolverAnswer.Impossible)) {
            return answer;
        }
        boolean wider = false;
        for (int index : condition.variables().stream().toArray()) {
            Domain domain = parameters.get(index).domain();
            if (isSampled(domain)) {
                parameters.set(index, declared.get(index).with(new Domain.Unrestricted()));
                wider = true;
            } else if (domain instanceof RangedDomain part
                    && declared.get(index).domain() instanceof RangedDomain whole
                    && whole.scale().grid() instanceof ValueGrid.Continuous) {
                parameters.set(index, declared.get(index).with(part.withScale(whole.scale())));
                wider = true;
            }
        }
        answer = wider ? search(parameters, condition, preferred) : answer;
        return answer instanceof SolverAnswer.Impossible && mayHoldOfUnlisted(parameters, condition)
                ? new SolverAnswer.Undecided()
                : answer;
    }

    /** Whether values that a partial list lacks could satisfy the condition. None of them can be judged, and so none is used. */
    private boolean mayHoldOfUnlisted(List<ModelParameter> parameters, Term condition) {
        var partial = new BitSet();
        condition.variables().stream()
                .filter(index -> isPartial(parameters.get(index).domain()))
                .forEach(partial::set);
        if (partial.isEmpty()) {
            return false;
        }
        var whole = new ArrayList<>(parameters);
        partial.stream()
                .forEach(index -> whole.set(
                        index, whole.get(index).with(Domain.of(whole.get(index).type()))));
        Term withoutJava = new Term.And(condition.conjuncts().stream()
                .filter(part -> !readInJava(part).intersects(partial))
                .toList());
        return !(search(whole, withoutJava, Map.of()) instanceof SolverAnswer.Impossible);
    }

    private SolverAnswer search(List<ModelParameter> parameters, Term condition, Map<Integer, Value> preferred) {
        var unlisted = new BitSet();
        readInJava(condition).stream()
                .filter(index -> !(parameters.get(index).domain() instanceof Domain.Listed))
                .forEach(unlisted::set);
        SolverAnswer answer = unlisted.isEmpty()
                ? run(parameters, condition, preferred)
                : searchThroughJava(parameters, condition, unlisted, preferred);
        return answer instanceof SolverAnswer.Found found ? checkedAgainstPatterns(found.values(), parameters) : answer;
    }

    /** The parameters that rules in Java read. */
    static BitSet readInJava(Term term) {
        var read = term instanceof Term.Opaque ? term.variables() : new BitSet();
        term.children().forEach(child -> read.or(readInJava(child)));
        return read;
    }

    /** @param unlisted the parameters that rules in Java read and whose values are not listed */
    private SolverAnswer searchThroughJava(
            List<ModelParameter> parameters, Term condition, BitSet unlisted, Map<Integer, Value> preferred) {
        Term others = new Term.And(condition.conjuncts().stream()
                .filter(part -> !readInJava(part).intersects(unlisted))
                .toList());
        SolverAnswer withoutJava = run(parameters, others, preferred);
        if (!(withoutJava instanceof SolverAnswer.Found start)) {
            return withoutJava;
        }
        var listed = new ArrayList<>(parameters);
        boolean complete = true;
        for (int index : unlisted.stream().toArray()) {
            if (parameters.get(index).domain() instanceof RangedDomain range
                    && !(range.scale().grid() instanceof ValueGrid.Continuous)) {
                RangeTrials tried = trials.computeIfAbsent(range, RangeTrials::of);
                listed.set(index, parameters.get(index).with(among(tried.values())));
                complete &= tried.complete();
            } else {
                return new SolverAnswer.Undecided();
            }
        }
        var threw = new AtomicBoolean();
        Term guarded = falseWhereJavaThrows(condition, threw);
        SolverAnswer answer = run(listed, guarded, preferred);
        if (!complete && !(answer instanceof SolverAnswer.Found)) {
            // A rule that throws makes each call slow, and leaves nothing to prove.
            answer = threw.get()
                    ? new SolverAnswer.Undecided()
                    : sweep.solve(parameters, guarded, unlisted.nextSetBit(0), start.values());
            answer = answer instanceof SolverAnswer.Undecided
                    ? new ConditionSolver(parameters).solve(guarded, preferred, new WorkBudget(SHORT_SEARCH))
                    : answer;
        }
        return threw.get() && answer instanceof SolverAnswer.Impossible ? new SolverAnswer.Undecided() : answer;
    }

    /** The condition with each rule in Java made false where it throws. {@code threw} is set when that happens. */
    private static Term falseWhereJavaThrows(Term condition, AtomicBoolean threw) {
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
        List<Term> parts = condition.children().stream()
                .map(part -> falseWhereJavaThrows(part, threw))
                .toList();
        return condition instanceof Term.And ? new Term.And(parts) : new Term.Or(parts);
    }

    private SolverAnswer run(List<ModelParameter> parameters, Term condition, Map<Integer, Value> preferred) {
        return onSteps.over(parameters).solve(condition, preferred);
    }

    /** The search invents texts without knowing their pattern. The answer is undecided if one does not match. */
    private SolverAnswer checkedAgainstPatterns(List<Value> values, List<ModelParameter> searched) {
        for (int index = 0; index < values.size(); index++) {
            Object sample = values.get(index).sample();
            Domain domain = searched.get(index).domain();
            boolean refused = domain instanceof RangedDomain range
                    ? sample instanceof String
                            && values.get(index).valid()
                            && !range.valueOf(sample).valid()
                    : domain instanceof Domain.Unrestricted
                            && declared.get(index).domain() instanceof Domain.Listed samples
                            && (sample == null
                                    || !samples.others().admits(sample).orElse(false));
            if (refused) {
                return new SolverAnswer.Undecided();
            }
        }
        return new SolverAnswer.Found(values);
    }
}
